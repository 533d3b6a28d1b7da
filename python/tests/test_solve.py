import json
import pickle

import numpy as np
import pytest
import taquin

EASY = "4 1 3/7 0 5/8 2 6"


def timeless(fields):
    return {name: value for name, value in fields.items() if name != "seconds"}


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        (EASY, {}),
        (EASY, {"algorithm": "idastar", "heuristic": "h3", "order": "RLDU", "weight": 1.5}),
        (EASY, {"algorithm": "astar", "ties": "lifo", "prune": "closed", "goal_test": "generate"}),
        (EASY, {"algorithm": "beam", "beam_width": 3, "heuristic_goal": "first", "max_generated": 50}),
        (EASY, {"algorithm": "bfs", "goal": "sum(row 1) = 11", "memory": "100M", "threads": 1}),
        (EASY, {"goal": "spiral"}),
        (EASY, {"metric": "mtm", "cost": "sqrt", "algorithm": "astar"}),
        ("dads-puzzler", {"metric": "slide", "time_limit": 60}),
    ],
)
def test_keywords_and_attributes_are_the_command_lines(command_line, puzzle, options):
    flags = [word for name, value in options.items() for word in ("--" + name.replace("_", "-"), str(value))]
    [expected] = command_line("solve", puzzle, *flags)
    result = taquin.solve(puzzle, **options)
    expected["size"] = tuple(expected["size"])
    assert timeless({name: getattr(result, name) for name in expected}) == timeless(expected)
    assert result.to_dict() == json.loads(result.to_json())
    assert {pickle.loads(pickle.dumps(result))} == {result}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"algorithm": "best"}, "choose from"),
        ({"algorithm": "bfs", "weight": 2}, "cannot use `weight`"),
        ({"max_generated": -1}, "max_generated takes a whole number from 0 up, not -1"),
        ({"max_depth": 2.5}, "max_depth takes a whole number"),
        ({"time_limit": float("nan")}, "time_limit"),
        ({"threads": 0}, "1 to"),
        ({"threads": "two"}, "threads"),
        ({"memory": "lots"}, "memory"),
        ({"goal": [[1, 2], [3, 0]]}, "2x2"),
        ({"size": 3}, "size"),
        ({"metric": "move"}, "for blocks"),
        ({"cost": [1, 2]}, "2 costs, and the puzzle has 8 tiles"),
        ({"cost": {"U": 1, "D": 1, "L": 1, "R": float("inf")}}, "positive and finite"),
        ({"cost": {1, 2, 3}}, "cost takes"),
        ({"cost": 3}, "cost takes"),
        ({"all": True, "algorithm": "greedy"}, "`all`"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(taquin.InputError, match=words):
        taquin.solve(EASY, **options)


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match=r"solve\(\) .* 'huristic'. Did you mean 'heuristic'"):
        taquin.solve(EASY, huristic="h1")
    with pytest.raises(TypeError, match=r"verify\(\) .* 'algorithm'"):
        taquin.verify(EASY, "U", algorithm="bfs")
    with pytest.raises(TypeError, match=r"scramble\(\) .* 'weight'"):
        taquin.scramble(weight=2)


def test_a_result_is_true_only_if_solved():
    results = [taquin.solve(EASY), taquin.solve("2130"), taquin.solve(EASY, algorithm="bfs", max_expanded=1)]
    assert list(map(bool, results)) == [True, False, False]


@pytest.mark.parametrize("line", ["", "DR", "[1]", '{"start": "1 2/0 3"}'])
def test_a_line_that_is_no_result_is_refused_at_once(line):
    with pytest.raises(taquin.InputError, match="taquin solve --json"):
        taquin.Result(line)


def test_numbers_may_come_from_numpy_or_be_written_as_floats():
    for limit in (np.int64(10), 1e1):
        assert taquin.solve(EASY, algorithm="bfs", max_generated=limit).generated == 10


def test_a_batch_keeps_its_order_and_a_bad_board_costs_the_others_nothing():
    boards = [taquin.scramble("3x3", depth=depth, seed=depth) for depth in range(20)]
    results = taquin.solve_many([*boards, [1, 1, 2, 0], 7, "213 456 780", "dads-puzzler"])
    assert [result.length for result in results] == [*range(20), None, None, None, 59]
    assert [result.status for result in results[20:23]] == ["invalid", "invalid", "unsolvable"]
    assert results[5].id == "6"
    assert [result.length for result in taquin.solve_many(np.array([board.rows for board in boards]))] == [
        *range(20)
    ]
    assert taquin.solve_many([]) == []


def test_only_a_path_names_a_file(tmp_path):
    file = tmp_path / "boards.csv"
    file.write_text("id,tiles\r\nnear,1 2 3 4 0 6 7 5 8\r\nfar,4 1 3 7 0 5 8 2 6\r\n", encoding="utf-16")
    assert [(result.id, result.length) for result in taquin.solve_many(file)] == [("near", 2), ("far", 8)]
    with pytest.raises(taquin.InputError, match="several"):
        taquin.solve(file)
    for solve in (taquin.solve, taquin.solve_many):
        with pytest.raises(taquin.InputError, match=r"write pathlib\.Path"):
            solve(str(file))
    with pytest.raises(OSError, match="missing"):
        taquin.solve(tmp_path / "missing.txt")


def test_what_was_assumed_is_a_warning_at_the_callers_line():
    with pytest.warns(taquin.InputNotice, match="overrides") as warned:
        taquin.solve("start: 123 406 758 goal: 012 345 678", goal="last")
    assert warned[0].filename == __file__


@pytest.mark.parametrize(
    "puzzle", [EASY, "dads-puzzler", "rule: lengthwise start: AA.B/...B/.... goal: ..AA/..../...."]
)
def test_a_result_verifies_in_each_notation(puzzle):
    result = taquin.solve(puzzle)
    assert taquin.verify(puzzle, result).length == result.length == len(result.path()) - 1
    for notation in (
        ["blank", "tile", "numbers", "words"] if result.kind == "tiles" else ["block", "berkeley"]
    ):
        assert taquin.verify(puzzle, result.write_moves(notation), notation=notation)


def test_a_verdict_names_the_illegal_move():
    verdict = taquin.verify(EASY, ["U", "U"])
    assert (bool(verdict), verdict.illegal_move) == (False, 2)


def test_a_seed_gives_the_command_lines_boards(command_line):
    expected = command_line("scramble", "--size", "3x4", "--goal", "spiral", "--count", "3", "--seed", "9")
    boards = taquin.scramble((3, 4), goal="spiral", count=3, seed=9)
    assert [str(board) for board in boards] == [line["start"] for line in expected]
    for bad in ({"count": -1}, {"count": 10**12}, {"walk": 10**12}, {"walk": 1, "depth": 1}):
        with pytest.raises(taquin.InputError):
            taquin.scramble(**bad)


def test_a_checkpoint_is_the_command_lines(command_line, tmp_path):
    board, file = "11 7 10 14/15 9 6 2/0 4 5 1/3 13 12 8", tmp_path / "run"
    stopped = taquin.solve(board, goal="first", checkpoint=file, max_generated=1000)
    [resumed] = command_line("solve", board, "--goal", "first", "--checkpoint", str(file))
    assert (stopped.status, resumed["length"]) == ("stopped", 64)
    assert taquin.solve(board, goal="first", checkpoint=file).generated == resumed["generated"]
    with pytest.raises(taquin.InputError, match="another puzzle"):
        taquin.solve(EASY, checkpoint=file)
