import signal
import threading

import pytest
import taquin

EASY = "4 1 3/7 0 5/8 2 6"
ENDLESS = {"algorithm": "idastar", "heuristic": "misplaced"}
HARD = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"


def manhattan(board, goal):
    places = ((board.find(tile), goal.find(tile)) for tile in board if tile)
    return sum(abs(row - home_row) + abs(col - home_col) for (row, col), (home_row, home_col) in places)


def solve_many(board, **options):
    return taquin.solve_many([board] * 3, **options)


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "greedy", "beam"])
def test_a_function_gives_the_built_in_counts_but_no_proof(algorithm):
    built_in = taquin.solve(EASY, algorithm=algorithm)
    for own in [
        taquin.solve(EASY, algorithm=algorithm, heuristic=manhattan),
        *solve_many(EASY, algorithm=algorithm, heuristic=manhattan),
    ]:
        assert (own.moves, own.generated, own.optimal) == (built_in.moves, built_in.generated, False)


@pytest.mark.parametrize("algorithm", ["auto", "bfs"])
def test_a_goal_test_finds_what_the_same_rule_does(algorithm):
    own = taquin.solve(EASY, algorithm=algorithm, goal=lambda board: sum(board.rows[0]) == 15)
    assert (own.length, own.optimal) == (taquin.solve(EASY, goal="sum(row 1) = 15").length, True)
    assert own.path()[-1] == taquin.Board(own.goal)


@pytest.mark.parametrize("solve", [taquin.solve, solve_many])
@pytest.mark.parametrize("keyword", ["heuristic", "goal"])
def test_an_exception_arrives_unchanged(solve, keyword):
    error = KeyError("mine")

    def fail(*_):
        raise error

    with pytest.raises(KeyError) as raised:
        solve(HARD, algorithm="astar", **{keyword: fail})
    assert raised.value is error
    assert raised.traceback[-1].name == "fail"


@pytest.mark.parametrize("value", [float("nan"), -1, None, "3", [1], 1j])
def test_a_heuristic_must_give_a_number_from_zero_up(value):
    with pytest.raises(taquin.InputError, match=r"the heuristic gives .* for \d \d \d/"):
        taquin.solve(EASY, algorithm="astar", heuristic=lambda board, goal: value)


def test_a_goal_test_that_changes_its_answer_is_an_error():
    answers = iter([False, False, True])
    with pytest.raises(taquin.InputError, match="refused the same"):
        taquin.solve(EASY, algorithm="bfs", goal=lambda board: next(answers, False))


def test_a_callback_may_call_the_solver():
    def perfect(board, goal):
        return taquin.solve(board, goal=goal).length

    assert taquin.solve(EASY, algorithm="astar", heuristic=perfect).expanded == 8
    assert solve_many(EASY, algorithm="astar", heuristic=perfect)[2].expanded == 8


@pytest.mark.parametrize(
    "work",
    [
        lambda: taquin.solve(HARD, **ENDLESS),
        lambda: solve_many(HARD, **ENDLESS),
        lambda: taquin.solve(HARD, algorithm="idastar", heuristic=manhattan),
        lambda: taquin.solve(taquin.scramble("5x5", seed=3), optimal=True),
        lambda: taquin.scramble("4x4", count=10**6, walk=10**6),
    ],
)
def test_other_threads_run_and_ctrl_c_ends_endless_work(work):
    # The timer's thread can only run if the work has released the GIL.
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
