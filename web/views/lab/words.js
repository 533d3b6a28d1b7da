// The names and explanations that the Watch and Compare views show. A choice that has none goes by its own name.

/** @typedef {Record<string, [label: string, explanation: string] | undefined>} Glossary */

/** @type {Glossary} */
export const ALGORITHMS = {
  bfs: ["Breadth-first", "Takes the oldest node, so it finishes each depth before the next. Its answer is shortest."],
  dfs: ["Depth-first", "Takes the newest node, so it dives down one branch. Its answer can be very long."],
  ucs: ["Uniform-cost", "Takes the node with the lowest g, the moves made so far. Its answer is shortest."],
  ids: ["Iterative deepening", "Goes depth-first to a limit, then starts again one deeper. It needs little memory."],
  bidirectional: ["Bidirectional", "Grows one tree from the start and one from the goal, until they meet."],
  greedy: ["Greedy", "Takes the node with the lowest h, whatever it cost to reach. Quick, but seldom shortest."],
  astar: ["A*", "Takes the node with the lowest f = g + h: the moves made, plus an estimate of the moves left."],
  idastar: ["IDA*", "Goes depth-first while f = g + h is within a bound, then starts again with a higher one."],
  beam: ["Beam", "Keeps only the few boards of lowest h at each depth. It can miss the goal altogether."],
};

/** @type {Glossary} */
export const HEURISTICS = {
  misplaced: ["Misplaced tiles", "h counts the tiles that are not home. Each needs at least one move."],
  manhattan: ["Manhattan", "h adds up how far each tile is from home, along rows and columns. It never overestimates."],
  reversals: ["Reversals", "h is Manhattan, plus 2 for each pair of neighbours that sit in each other's homes."],
  euclidean: ["Euclidean", "h adds up each tile's straight-line distance from home."],
  "linear-conflict": [
    "Linear conflict",
    "h is Manhattan, plus 2 for each tile that must leave its line to let others pass.",
  ],
  "walking-distance": [
    "Walking distance",
    "h is the vertical moves needed if columns are ignored, plus the same sideways.",
  ],
  pattern: ["Pattern tables", "h adds up the exact moves that separate groups of tiles need, from tables."],
  distance: ["Distance", "h is the moves that the goal's blocks would need on an otherwise empty tray."],
  blocking: ["Blocking", "h is the moves needed on an empty tray, plus 1 for each block that must get out of the way."],
};

/** @type {Glossary} */
export const PRUNES = {
  none: ["none", "Drops nothing: this is tree search."],
  parent: ["parent", "Never undoes the last move."],
  path: ["path", "Drops a board that is on its own path from the start."],
  closed: ["closed", "Drops a board that was already expanded."],
  graph: ["graph", "Drops a board that was reached before, unless this way is better for the search."],
};

/** @type {Glossary} */
export const GOAL_TESTS = {
  expand: ["expand", "Tests a node when its turn comes."],
  generate: ["generate", "Tests a node as soon as it is made. That is sooner, but A* loses its proof."],
};

/** @type {Glossary} */
export const TIES = {
  deep: ["deep", "Among equals, takes the greater g, then the older."],
  fifo: ["fifo", "Among equals, takes the oldest."],
  lifo: ["lifo", "Among equals, takes the newest."],
};

/** @type {Glossary} */
export const GOALS = {
  last: ["last", "1, 2, ... then the blank."],
  first: ["first", "The blank, then 1, 2, ..."],
  spiral: ["spiral", "Clockwise from the corner."],
};

/** @type {Glossary} */
export const STUDIES = {
  budget: ["Budget", "What share of random boards does each search solve within a budget of nodes?"],
  nodes: ["Nodes", "How many nodes does each search generate, board by board?"],
  length: ["Length", "How long are the solutions that each search finds, board by board?"],
  depth: ["Depth", "How does the work grow with the length of the shortest solution?"],
};

const FORMAT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

/** @param {number | null | undefined} value */
export const number = (value) => (typeof value === "number" ? FORMAT.format(value) : "");
