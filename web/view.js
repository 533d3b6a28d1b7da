// What the shell gives each view. A view is mounted anew when the view or the puzzle changes, and on back and forward.

/**
 * @typedef {object} Context
 * @property {import("./api.js").About} about
 * @property {import("./api.js").Query} query The puzzle, its goal, its metric and its cost, with no moves played.
 * @property {import("./api.js").Reading} reading
 * @property {import("./shell/link.js").Link} link The address as it was at mounting. A view asks for each of its keys
 *   while it mounts, and the rest are reported.
 * @property {(changes: Record<string, string | null>) => void} remember Writes a view's own settings into the address,
 *   with no new entry in the history and no new mounting. Null removes one.
 * @property {(changes: Record<string, string | null>) => void} navigate Goes to another `view`, `puzzle` or `goal`.
 * @property {AbortSignal} signal Aborted when the view leaves: pass it to requests and listeners.
 */

/** @typedef {(root: HTMLElement, context: Context) => void} Mount */

export {};
