// A tidy tree: each parent is centred over its children, and subtrees stand as close as their outlines allow.

/**
 * @typedef {object} Outline The outermost columns of a subtree at each depth, the deepest first.
 * @property {number[]} left
 * @property {number[]} right
 * @property {number} shift To add to them all.
 */

/** The columns between two trees. */
const TREE_GAP = 2;

/**
 * Takes linear time and no recursion, since a depth-first tree can be thousands deep.
 * @param {{parent: number | null}[]} nodes By id.
 * @param {number[]} shown Parents first.
 * @returns {Float64Array} Each node's column, by id. The first root is at 0.
 */
export function columnsOf(nodes, shown) {
  const columns = new Float64Array(nodes.length);
  /** The outline of each node's children so far, measured from its last child. @type {Map<number | null, Outline>} */
  const below = new Map();
  const middles = new Float64Array(nodes.length);
  for (const id of shown.toReversed()) {
    const outline = below.get(id) ?? { left: [], right: [], shift: 0 };
    below.delete(id);
    if (outline.left.length > 0) middles[id] = (top(outline.left) + top(outline.right)) / 2 + outline.shift;
    outline.shift -= middles[id];
    outline.left.push(-outline.shift);
    outline.right.push(-outline.shift);
    const { parent } = nodes[id];
    const later = below.get(parent);
    if (later) {
      columns[id] = parent === null ? distanceApart(outline, later) : clearance(outline, later) - 1;
      outline.shift += columns[id];
    }
    below.set(parent, later ? join(outline, later) : outline);
  }
  const origin = columns[shown[0]];
  for (const id of shown) {
    const { parent } = nodes[id];
    columns[id] += parent === null ? -origin : columns[parent] - middles[parent];
  }
  return columns;
}

/** @type {(side: number[], depth?: number) => number} */
const top = (side, depth = 0) => side[side.length - 1 - depth];

/** How far right the first can move until it touches the second. @type {(first: Outline, second: Outline) => number} */
function clearance(first, second) {
  let least = Infinity;
  for (let depth = Math.min(first.left.length, second.left.length) - 1; depth >= 0; depth--) {
    least = Math.min(least, top(second.left, depth) - top(first.right, depth));
  }
  return least + second.shift - first.shift;
}

/** The same for two trees, which must not reach under each other. @type {(first: Outline, second: Outline) => number} */
function distanceApart(first, second) {
  return Math.min(...second.left) + second.shift - Math.max(...first.right) - first.shift - TREE_GAP;
}

/** Writes the shorter outline's outer side into the taller. @type {(first: Outline, second: Outline) => Outline} */
function join(first, second) {
  const [tall, short] = first.left.length > second.left.length ? [first, second] : [second, first];
  const side = short === first ? "left" : "right";
  const start = tall[side].length - short[side].length;
  short[side].forEach((column, index) => (tall[side][start + index] = column + short.shift - tall.shift));
  return tall;
}
