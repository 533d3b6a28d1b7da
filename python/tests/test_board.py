import copy
import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
import taquin
from taquin import BlockPuzzle, Board

ROWS = [[4, 1, 3], [7, 0, 5], [8, 2, 6]]


@pytest.mark.parametrize(
    "tiles",
    [
        "4 1 3/7 _ 5/8 2 6",
        "413705826",
        ROWS,
        (4, 1, 3, 7, None, 5, 8, 2, 6),
        [["4", "1", "3"], ["7", "_", "5"], ["8", "2", "6"]],
        np.array(ROWS),
        np.array(ROWS, dtype=float),
        np.array(ROWS, dtype=np.uint8).ravel(),
        np.asfortranarray(ROWS),
        list(np.array(ROWS)),
        Board(ROWS),
    ],
    ids=repr,
)
def test_every_spelling_is_the_same_board(tiles):
    assert Board(tiles).rows == ((4, 1, 3), (7, 0, 5), (8, 2, 6))
    assert taquin.solve(tiles).length == 8


@pytest.mark.parametrize(
    ("tiles", "words"),
    [
        ([1, 1, 2, 0], "twice"),
        ([[1, 2, 3], [4, 0]], "row"),
        ([1, 2, 3, 4, 5, 0], "size"),
        ([1, 2.5, 3, 0], "whole number or a text, not 2.5"),
        ([1, float("nan"), 3, 0], "whole number"),
        ([True, 2, 3, False], "whole number"),
        ([-2, 2, 3, 0], "-2"),
        ([10**30, 2, 3, 0], "."),
        ({1, 2, 3, 0}, "a board is"),
        (b"1230", "a board is"),
        (None, "a board is"),
        (413705826, "a board is"),
        ([], "."),
        (np.zeros((2, 2, 2)), "whole number"),
        (itertools.count(), "256x256"),
    ],
)
def test_what_is_no_board_says_why(tiles, words):
    for read in (Board, taquin.solve):
        with pytest.raises(taquin.InputError, match=words) as raised:
            read(tiles)
        assert isinstance(raised.value, ValueError)


@pytest.mark.parametrize(
    "value",
    [Board(ROWS), Board(range(6), size="3x2"), BlockPuzzle("klotski"), BlockPuzzle("start: A/. goal: ./A")],
)
def test_a_value_comes_back_from_its_repr_its_pickle_and_a_copy(value):
    for twin in (eval(repr(value)), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert twin == value
        assert hash(twin) == hash(value)


def test_a_board_is_a_sequence_of_its_tiles():
    board = Board(range(6), size=(2, 3))
    assert board != Board(range(6), size=(3, 2))
    assert (len(board), board[-1], board[1, 0], board[1:3], 5 in board) == (6, 5, 3, (1, 2), True)
    assert np.array(board).tolist() == list(board.tiles)
    for index in (6, -7, (2, 0), (0, 3)):
        with pytest.raises(IndexError):
            board[index]
    with pytest.raises(taquin.InputError, match="no tile 6"):
        board.find(6)


def test_lists_give_the_results_of_the_same_text():
    def result(*arguments, **options):
        try:
            return {**taquin.solve(*arguments, **options).to_dict(), "seconds": 0}
        except taquin.InputError as error:
            return str(error)

    boards = [
        ROWS,
        [1, 2, 3, 0],
        [[1, 2, 3], [4, 0, 5]],
        [[1, 2], [3, 0], [5, 4]],
        [1, 2, 3, 4, 0, 5],
        [[1, 0]],
    ]
    for board, goal, size in itertools.product(boards, [None, "first", *boards], [None, "2x3"]):
        as_text = goal if goal in (None, "first") else str(goal)
        assert result(board, goal=goal, size=size) == result(str(board), goal=as_text, size=size)


def test_parity_agrees_with_a_search_over_successors():
    reached, layer = set(), {Board.goal("2x3")}
    while layer:
        reached |= layer
        layer = {after for board in layer for _, after in board.successors()} - reached
    boards = [Board(tiles, size="2x3") for tiles in itertools.permutations(range(6))]
    assert {board for board in boards if board.is_solvable()} == reached


def test_drawings_are_well_formed_and_keep_text_as_text():
    blocks = BlockPuzzle("start:\n<b>&x .\n# .\ngoal:\n. .\n. <b>&x")
    for value, label in [(Board(ROWS), "8"), (blocks, "<b>&x"), (taquin.solve(blocks), "<b>&x")]:
        drawing = ElementTree.fromstring(f"<div>{value._repr_html_().replace('<br>', '<br/>')}</div>")
        assert label in [text.text for text in drawing.iter("text")]
        assert drawing.find(".//b") is None
    assert taquin.solve(ROWS)._repr_html_().count("<svg") == 9
