// What the address asks the Solve view to do.

/**
 * @typedef {object} Task
 * @property {boolean} shortens Whether to improve on the played moves.
 * @property {boolean} showsMine Whether to play those moves, and not the better ones.
 * @property {boolean} isFromPlayed Whether to start where they end.
 * @property {boolean} listsAll Whether to find every optimal solution.
 * @property {number} solution Which of those to play, from 1.
 * @property {number} move
 */

/** @type {(link: import("../../shell/link.js").Link, hasPlayed: boolean) => Task} */
export function taskOf(link, hasPlayed) {
  /** @type {(key: string, isMet: boolean, why: string) => boolean} */
  const allow = (key, isMet, why) => isMet || Boolean(link.refuse(key, why));
  const shortens = link.flag("shorten") && allow("shorten", hasPlayed, "needs a solution in “played”");
  const isAlone = (/** @type {string} */ key) => allow(key, !shortens, "does not go with “shorten”");
  const listsAll = link.flag("all") && isAlone("all");
  const isFromPlayed =
    link.choice("from", ["played"]) !== null && allow("from", hasPlayed, "needs moves in “played”") && isAlone("from");
  const solution = link.count("solution", 1);
  return {
    shortens,
    showsMine: link.flag("mine") && allow("mine", shortens, "needs “shorten=1”"),
    isFromPlayed,
    listsAll,
    solution: solution && allow("solution", listsAll, "needs “all=1”") ? solution : 1,
    move: link.count("move") ?? 0,
  };
}
