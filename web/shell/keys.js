/** Controls that use the arrow keys or letters themselves. */
const TYPING = "input:not([type=checkbox]), textarea, select, dialog";

/**
 * Gives a view its keys, wherever on the page the focus is.
 * @param {Record<string, () => void>} actions By `event.key`, with letters in lower case and `ctrl+` for Ctrl or Cmd.
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    if (event.altKey || !(target instanceof Element) || target.closest(TYPING)) return;
    if (key === " " && target.closest("button, input, summary")) return;
    const action =
      actions[(event.ctrlKey || event.metaKey ? "ctrl+" : "") + (key.length === 1 ? key.toLowerCase() : key)];
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listener, { signal });
}
