// What the shell gives each view. A view is mounted anew when the view or the puzzle changes, and on back and forward.

/**
 * @typedef {object} Context
 * @property {import("./api.js").About} about
 * @property {import("./api.js").Query} query The puzzle, its goal and its metric, with no moves played.
 * @property {import("./api.js").Reading} reading
 * @property {URLSearchParams} params The address as it was at mounting.
 * @property {(changes: Record<string, string | null>) => void} remember Writes a view's own settings into the address,
 *   with no new entry in the history and no new mounting. Null removes one.
 * @property {(changes: Record<string, string | null>) => void} navigate Goes to another `view`, `puzzle` or `goal`.
 * @property {AbortSignal} signal Aborted when the view leaves: pass it to requests and listeners.
 */

/** @typedef {(root: HTMLElement, context: Context) => void} Mount */

export {};
