"""No call ignores a keyword, and an error names it as Python spells it."""

import pytest
import taquin

EASY = "4 1 3/7 0 5/8 2 6"
CORNER = "start: A./.. goal: ../.A"


@pytest.mark.parametrize("call", [taquin.Search, taquin.solve])
def test_tiles_refuse_a_metric_of_blocks(call):
    with pytest.raises(taquin.InputError, match='`metric="move"` is for blocks'):
        call(EASY, metric="move")
    call(EASY, metric="step")


@pytest.mark.parametrize(("metric", "length"), [("step", 2), ("slide", 2), ("move", 1)])
def test_a_search_of_blocks_counts_in_its_metric(metric, length):
    assert taquin.Search(CORNER, metric=metric).run().cost == length


@pytest.mark.parametrize("limit", ["max_expanded", "max_generated", "time_limit"])
def test_a_scramble_keeps_its_limits_with_or_without_a_search(limit):
    assert taquin.solve(taquin.scramble("3x3", walk=5, **{limit: 1000})).length == 5
    assert taquin.solve(taquin.scramble("3x3", depth=5, **{limit: 1000})).length == 5


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: taquin.scramble(walk=1, depth=1), "walk"),
        (lambda: taquin.scramble("5x5", depth=1), "depth"),
        (lambda: taquin.solve(EASY, time_limit=-1), "time_limit"),
        (lambda: taquin.audit("manhattan", count=0), "count"),
        (lambda: taquin.audit("manhattan", partition="aab/abb/ab_"), "partition"),
        (lambda: taquin.audit(lambda board, goal: 0, partition="aab/abb/ab_"), "partition"),
        (lambda: taquin.experiment("nodes", budgets=5), "budgets"),
    ],
)
def test_an_error_names_the_keyword_and_no_flag(call, name):
    with pytest.raises(taquin.InputError, match=f"`{name}`") as raised:
        call()
    assert "--" not in str(raised.value)


def test_a_result_in_a_batch_keeps_the_command_lines_words():
    [result] = taquin.solve_many(["4 1 2 0 5 3"])
    assert result.status == "invalid"
    assert "--size" in result.message


def test_an_encoding_holds_for_the_puzzle_and_its_goal(tmp_path):
    start, goal = tmp_path / "start.txt", tmp_path / "goal.txt"
    start.write_text("1 2 3/4 0 6/7 5 8", encoding="utf-16-le")
    goal.write_text("1 2 3/4 5 6/7 0 8", encoding="utf-16-le")
    assert taquin.Search(start, goal=goal, encoding="utf-16le").run().actions == ["D"]
    with pytest.raises(taquin.InputError, match="klingon"):
        taquin.Search(start, encoding="klingon")
