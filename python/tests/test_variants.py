"""Multi-tile moves, costs, labelled and repeated tiles, all solutions, and shortening."""

import heapq
import itertools
import pickle

import numpy
import pytest
import taquin
from taquin import Board

EASY = "4 1 3/7 0 5/8 2 6"
HEAVY = "236107485"
WORDS = {"puzzle": "GAM/Y.E/ASR", "goal": "YGA/A.M/SRE", "form": "grid"}
COSTS = {
    "heavy": lambda tile, way: tile,
    (3, 1, 2, 0.5, 4): lambda tile, way: (3, 1, 2, 0.5, 4)[tile - 1],
    "U=5,D=1,L=2,R=3": lambda tile, way: {"U": 5, "D": 1, "L": 2, "R": 3}[way],
}


def least_cost(start, goal, step):
    """By Dijkstra's algorithm."""
    order, seen = itertools.count(), set()
    queue = [(0, next(order), start)]
    while (entry := heapq.heappop(queue))[2] != goal:
        cost, _, board = entry
        if board not in seen:
            seen.add(board)
            for way, after in board.successors():
                heapq.heappush(queue, (cost + step(after[board.blank], way), next(order), after))
    return entry[0]


@pytest.mark.parametrize("cost", COSTS)
def test_every_way_to_solve_finds_the_least_cost(cost):
    boards = taquin.scramble("2x3", count=5, seed=2)
    for board, batched in zip(boards, taquin.solve_many(boards, cost=cost), strict=True):
        least = least_cost(board, Board.goal("2x3"), COSTS[cost])
        result = taquin.solve(board, cost=cost)
        assert (result.cost, result.cost_lower_bound, result.optimal, batched.cost) == (
            least,
            least,
            True,
            least,
        )
        assert taquin.Search(board, cost=cost).run().cost == least
        assert (
            taquin.verify(board, result.moves, cost=cost).cost == taquin.verify(board, result).cost == least
        )
        rows = taquin.compare(board, cost=cost, algorithm=["bfs", "ucs"])
        assert ([row["optimal"] for row in rows], rows[1]["cost"]) == ([False, True], least)


def test_a_cost_is_a_name_a_list_an_array_or_a_dict():
    for cost in ["heavy", list(range(1, 9)), range(1, 9), numpy.arange(1, 9)]:
        assert "at a cost of 63, proved cheapest" in repr(taquin.solve(HEAVY, cost=cost))
    assert taquin.solve("123 406 758", cost={"U": 5, "D": 1.5, "L": 2, "R": 3}).cost == 4.5
    assert taquin.solve(HEAVY).cost is None


def test_a_run_is_one_move():
    board = "0 1 2/4 5 3/7 8 6"
    result = taquin.solve(board, metric="mtm")
    assert (result.metric, result.length, result.moves) == ("slide", 2, "RRDD")
    assert result.path() == [Board(board), Board(board).after("RR"), Board.goal("3x3")]
    assert "2. DD" in result._repr_html_()
    assert taquin.verify(board, "RRDD", metric="slide").length == 2
    search = taquin.Search(board, metric="slide", algorithm="bfs")
    assert [node.action for node in search.step().successors] == ["D", "DD", "R", "RR"]
    assert (search.run().actions, search.solution.optimal) == (["RR", "DD"], True)
    assert taquin.inspect(board, metric="slide").heuristics["manhattan"] == 2


def test_labels_are_kept():
    result = taquin.solve(**WORDS)
    assert (result.length, result.start) == (18, "G A M/Y _ E/A S R")
    path = result.path()
    assert (len(path), str(path[-1])) == (19, "Y G A/A _ M/S R E")
    assert path[0].after(result.write_moves("numbers"), notation="numbers") == path[-1]
    assert taquin.solve(path[1], goal=path[-1]).length == 17
    assert taquin.verify(path[0], result, goal=path[-1])
    assert taquin.solve([["b", "a"], [None, "a"]], goal=[["a", "a"], ["b", None]]).length == 3


def test_boards_that_look_alike_are_equal():
    board = Board("aa/a_", goal="aa/a_")
    around = board.after("ULDR")
    assert around.tiles != board.tiles and {around, board} == {board}
    assert board != Board("1 2/3 0") and board.is_solvable()
    assert pickle.loads(pickle.dumps(board)) == eval(repr(board)) == Board(board) == board
    assert board._repr_html_().count(">a</text>") == 3
    assert Board("ba/c_").labels == ("b", "a", "c", None) and not Board("ba/c_").is_solvable()
    with pytest.raises(taquin.InputError):
        Board("1 1/2 0")


def misplaced(board, goal):
    return sum(label not in (None, wanted) for label, wanted in zip(board.labels, goal.labels, strict=True))


def test_your_heuristic_and_a_search_see_the_labels():
    ours, built_in = (taquin.solve(**WORDS, algorithm="astar", heuristic=h) for h in (misplaced, "misplaced"))
    assert (ours.length, ours.expanded) == (18, built_in.expanded)
    search = taquin.Search("ba/_a", goal="aa/b_", form="grid")
    assert search.run().states[-1].labels == ("a", "a", "b", None)


def test_an_audit_takes_runs_costs_and_labels():
    found = taquin.audit(misplaced, goal="aab/bc_")
    assert (found.admissible, found.states, str(found.goal)) == (True, 180, "a a b/b c _")
    assert len(taquin.audit(misplaced, size="2x2", each_goal=True, cost="heavy")) == 7
    over = taquin.audit(misplaced, goal="aab/bc_", metric="slide").overestimate
    assert (over.estimate, over.distance, str(over.state)) == (2, 1, "a a b/_ b c")
    cheap = taquin.audit(misplaced, size="2x3", cost="inverse")
    assert (cheap.overestimate.cost, cheap.overestimate.distance, cheap.move_cost) == (0.2, None, 0.2)
    assert "its least cost is 0.2" in repr(cheap)
    with pytest.raises(taquin.InputError, match="pattern cannot take costs"):
        taquin.audit("pattern", size="2x3", cost="heavy")


def test_a_census_is_the_command_lines(command_line):
    [expected] = command_line("census", "--goal", "aab/bc_", "--cost", "1,2,3")
    found = taquin.census(goal="aab/bc_", cost=[1, 2, 3])
    assert vars(found) == {name: expected.get(name) for name in vars(found)}
    assert taquin.census("start: A./.. goal: ../.A", metric="step").layers == [1, 2, 1]
    with pytest.warns(taquin.InputNotice, match="read as labels"):
        assert taquin.census(goal=[[1, 1], [1, 0]]).states == 4


def test_all_solutions_are_listed():
    result = taquin.solve("0 3/2 1", all=True)
    assert (result.solution_count, result.solutions) == (2, ["DRULDR", "RDLURD"])
    assert taquin.solve("0 3/2 1").solutions is None


def test_a_shortened_solution_names_the_waste():
    found = taquin.shorten(EASY, "UD" + taquin.solve(EASY).moves, cost="heavy")
    assert (found.given_length, found.given_cost - found.cost, found.stretches[0]["saving"]) == (10, 2, 2)
    assert taquin.verify(EASY, found) and pickle.loads(pickle.dumps(found)).stretches == found.stretches
    with pytest.raises(taquin.InputError, match="do not solve"):
        taquin.shorten(EASY, "U")


def test_what_takes_only_plain_tiles_says_so(tmp_path):
    with pytest.raises(taquin.InputError, match="labelled"):
        taquin.experiment("nodes", goal="ab/c_")
    with pytest.raises(taquin.InputError, match="labelled"):
        taquin.scramble(goal="ab/c_")
    with pytest.raises(TypeError, match="cost"):
        taquin.experiment("nodes", cost="heavy")
    with pytest.raises(taquin.InputError, match="checkpoint"):
        taquin.solve(EASY, cost="heavy", checkpoint=tmp_path / "run")
