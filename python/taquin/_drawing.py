"""Trays and solutions as HTML for notebooks. All of the user's text is escaped."""

from __future__ import annotations

from html import escape

MOST_CELLS = 10_000
"""A larger picture would make a notebook slow."""

_TILE = "#1f5f8b"
_WALL = "#555"
_BLOCKS = ["#b5482f", "#1f5f8b", "#3c7a4e", "#96641a", "#6b4f9e", "#1d7a80", "#9c3f6e", "#5b6b2a"]


def tray(text: str, is_tiles: bool, side: int = 40) -> str:
    """Draws a board or an arrangement of blocks, given on one line with `/` between its rows."""
    rows = [row.split() if " " in text else list(row) for row in text.split("/")]
    if len(rows) * len(rows[0]) > MOST_CELLS:
        return f"<p>A {len(rows)}x{len(rows[0])} tray</p>"
    cells = [name for row in rows for name in row]
    blank = "." if not is_tiles else "_" if "_" in cells else "0"
    names = sorted(set(cells) - {blank, "#"})
    is_plain = is_tiles and len(names) + 1 == len(cells)
    colours = {name: _TILE if is_plain else _BLOCKS[index % len(_BLOCKS)] for index, name in enumerate(names)}
    shapes: list[str] = []
    labels: dict[object, str] = {}
    for top, row in enumerate(rows):
        for left, name in enumerate(row):
            if name == blank:
                continue
            # A cell reaches into the next one of its block, so that the block is one piece.
            is_wide = not is_tiles and row[left + 1 : left + 2] == [name]
            is_tall = not is_tiles and top + 1 < len(rows) and rows[top + 1][left : left + 1] == [name]
            is_square = is_wide and is_tall and rows[top + 1][left + 1 : left + 2] == [name]
            corner = f'x="{10 * left + 1}" y="{10 * top + 1}" rx="1.5" fill="{colours.get(name, _WALL)}"'
            spans = {(1 + is_wide, 1), (1, 1 + is_tall)} if not is_square else {(2, 2)}
            shapes += [
                f'<rect {corner} width="{10 * wide - 1}" height="{10 * tall - 1}"/>'
                for wide, tall in sorted(spans)
            ]
            if name != "#":
                fit = f' font-size="{13 / len(name):.2f}"' if len(name) > 3 else ""
                label = f'<text x="{10 * left + 5.5}" y="{10 * top + 7}"{fit}>{escape(name)}</text>'
                labels.setdefault((top, left) if is_tiles else name, label)
    width, height = 10 * len(rows[0]) + 1, 10 * len(rows) + 1
    return (
        f'<svg role="img" aria-label="{escape(text)}" viewBox="0 0 {width} {height}"'
        f' width="{width * side // 10}"><rect width="{width}" height="{height}" rx="2" fill="#8884"/>'
        f'{"".join(shapes)}<g fill="#fff" font-family="sans-serif" font-size="4.4" text-anchor="middle">'
        f"{''.join(labels.values())}</g></svg>"
    )


def solution(summary: str, steps: list[str], moves: list[str], is_tiles: bool) -> str:
    """Draws each step under the move that leads to it."""
    captions = ["start", *(f"{number}. {move}" for number, move in enumerate(moves, 1))]
    figures = "".join(
        f'<div style="font-size:small">{escape(caption)}<br>{tray(step, is_tiles, side=24)}</div>'
        for caption, step in zip(captions, steps, strict=False)
    )
    return f'<p>{escape(summary)}</p><div style="display:flex;flex-wrap:wrap;gap:10px">{figures}</div>'
