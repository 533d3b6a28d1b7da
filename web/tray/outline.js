/** @import { Point } from "./layout.js" */

/** The side of a cell, in the drawing's units. */
export const CELL = 100;

/** Clockwise around a cell: the corner where each side starts, and its heading. @type {[Point, Point][]} */
// prettier-ignore
const SIDES = [[[0, 0], [0, 1]], [[0, 1], [1, 0]], [[1, 1], [0, -1]], [[1, 0], [-1, 0]]];

/** @typedef {{at: Point, arriving: Point, leaving: Point}} Turn */

/** The turns of each closed walk around the cells, with the inside on its right. @param {Point[]} cells */
function borders(cells) {
  const inside = new Set(cells.map(String));
  /** @type {Map<string, {at: Point, side: number}>} */
  const edges = new Map();
  for (const [row, col] of cells) {
    SIDES.forEach(([corner, [down, right]], side) => {
      /** @type {Point} */
      const at = [row + corner[0], col + corner[1]];
      if (!inside.has(String([row - right, col + down]))) edges.set(`${at},${side}`, { at, side });
    });
  }
  const walked = new Set();
  const loops = [];
  for (let edge of edges.values()) {
    /** @type {Turn[]} */
    const turns = [];
    while (!walked.has(edge)) {
      walked.add(edge);
      const { at, side } = edge;
      const arriving = SIDES[side][1];
      const end = [at[0] + arriving[0], at[1] + arriving[1]];
      // Turning right first keeps apart two cells that touch only at a corner.
      [edge] = [1, 0, 3].flatMap((turn) => edges.get(`${end},${(side + turn) % 4}`) ?? []);
      if (edge.side !== side) turns.push({ at: edge.at, arriving, leaving: SIDES[edge.side][1] });
    }
    if (turns.length) loops.push(turns);
  }
  return loops;
}

/**
 * An SVG path around any cells, holes and all, drawn in from their border and with round corners.
 * @param {Point[]} cells
 * @param {number} inset
 * @param {number} radius
 */
export function outline(cells, inset, radius) {
  const corner = (/** @type {Turn} */ { at, arriving, leaving }) => {
    const x = at[1] * CELL - (arriving[0] + leaving[0]) * inset;
    const y = at[0] * CELL + (arriving[1] + leaving[1]) * inset;
    const [from, to] = [
      [x - arriving[1] * radius, y - arriving[0] * radius],
      [x + leaving[1] * radius, y + leaving[0] * radius],
    ];
    return `${from}Q${x},${y} ${to}`;
  };
  return borders(cells)
    .map((turns) => `M${turns.map(corner).join("L")}Z`)
    .join("");
}
