import math
import signal
import statistics
import threading

import pytest
import taquin
from taquin import Board, InputError, audit


def distances(goal):
    found, queue = {goal: 0}, [goal]
    for board in queue:
        for _, neighbour in board.successors():
            if neighbour not in found:
                found[neighbour] = found[board] + 1
                queue.append(neighbour)
    return found


def manhattan(board, goal):
    places = (zip(board.find(tile), goal.find(tile), strict=True) for tile in board if tile)
    return sum(abs(here - home) for place in places for here, home in place)


GOAL = Board("3 0 1/5 2 4")
TRUE = distances(GOAL)


def test_the_true_distance_passes_and_beats_manhattan():
    asked = []
    found = audit(lambda board, goal: asked.append((board, goal)) or TRUE[board], goal=GOAL)
    assert found and found.admissible and found.consistent and found.beats_manhattan and found.exhaustive
    assert len(asked) == found.states == 360
    assert set(asked) == {(board, GOAL) for board in TRUE}
    assert found.mean == found.mean_distance == pytest.approx(statistics.mean(TRUE.values()))
    assert found.mean_baseline == pytest.approx(statistics.mean(manhattan(board, GOAL) for board in TRUE))


def test_the_counterexample_is_the_smallest():
    def eager(board, goal):
        return TRUE[board] + (TRUE[board] >= 7 and board[0] == 5)

    found = audit(eager, goal=GOAL)
    over = found.overestimate
    assert not found and found.admissible is False
    assert over.distance == TRUE[over.state] == min(TRUE[b] for b in TRUE if eager(b, GOAL) > TRUE[b])
    assert f"h({over.state}) = {over.distance + 1}, but its distance is {over.distance}" in str(found)
    assert found._repr_html_().count("<svg") == 3


def test_admissible_is_not_yet_consistent():
    found = audit(lambda board, goal: TRUE[board] * (TRUE[board] % 2), goal=GOAL)
    assert (found.admissible, found.consistent, found.overestimate) == (True, False, None)
    assert [(end.estimate, end.distance) for end in found.inconsistency] == [(3, 3), (0, 2)]


def test_infinity_is_an_overestimate():
    found = audit(lambda board, goal: math.inf, size="2x2")
    assert (found.zero_at_goal, found.overestimate.estimate, found.mean) == (False, math.inf, math.inf)


def test_each_goal_gives_the_command_lines_findings(command_line):
    lines = command_line("audit", "--size", "2x3", "-H", "h2", "--each-goal", "--seed", "5")
    for heuristic in ("h2", manhattan):
        audits = audit(heuristic, size=(2, 3), each_goal=True, seed=5)
        assert len(audits) == 9
        for found, line in zip(audits, lines, strict=True):
            assert (str(found.goal), found.beats_manhattan) == (line["goal"], False)
            for name in ("heuristic", "states", "admissible", "consistent", "mean", "mean_distance"):
                assert getattr(found, name) == line[name]


def test_each_goal_finds_a_heuristic_that_ignores_its_goal():
    audits = audit(lambda board, goal: manhattan(board, Board.goal("2x3")), size="2x3", each_goal=True)
    assert [found.goal for found in audits if found] == [Board.goal("2x3")]


def test_the_eight_puzzle_is_checked_in_full():
    found = audit(lambda board, goal: board != goal)
    assert (found.passes, found.states, round(found.mean_distance, 2)) == (True, 181_440, 21.97)


def test_a_sample_proves_nothing():
    found = audit("linear-conflict", size="3x4", count=2)
    assert (found.passes, found.exhaustive, found.admissible, found.consistent) == (True, False, None, None)
    assert "unrefuted" in str(found)


@pytest.mark.parametrize(
    ("heuristic", "options", "message"),
    [
        (lambda *_: math.nan, {"size": "2x2"}, "gives nan for 1 2/3 0"),
        (lambda *_: -1, {"size": "2x2"}, "gives -1 for"),
        (lambda *_: None, {"size": "2x2"}, "gives None for"),
        (3, {}, "a name or a function"),
        ("manhatan", {}, "not a heuristic"),
        ("h2", {"size": "5x5"}, "up to 16 cells"),
        ("h2", {"count": -1}, "count takes"),
        ("h2", {"each_goal": True, "goal": "first"}, "chooses the goals itself"),
    ],
)
def test_a_mistake_is_named(heuristic, options, message):
    with pytest.raises(InputError, match=message):
        audit(heuristic, **options)


def test_an_exception_or_ctrl_c_ends_it():
    with pytest.raises(ZeroDivisionError):
        audit(lambda *_: 1 / 0, size="2x2")
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        audit("h2", size="4x4", count=10_000)
    with pytest.raises(taquin.StoppedError, match="memory"):
        audit("h2", memory="1M")
