import { html } from "../dom.js";

/** @typedef {[keys: string[], action: string][]} KeyHelp */

/** Controls that use the arrow keys or letters themselves. */
const TYPING = "input:not([type=checkbox], [type=range]), textarea, select, dialog";

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const control = ctrlKey || metaKey ? "ctrl+" : "";
  return control + (key.length === 1 ? key.toLowerCase() : `${shiftKey ? "shift+" : ""}${key}`);
}

/**
 * Gives a view its keys, wherever on the page the focus is.
 * @param {Record<string, () => void>} actions By `event.key`, with letters in lower case, `ctrl+` for Ctrl or Cmd, and
 *   `shift+` before a key that types nothing.
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    if (event.altKey || !(target instanceof Element) || target.closest(TYPING)) return;
    if (key === " " && target.closest("button, [type=checkbox], summary")) return;
    const action = actions[nameOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listener, { signal });
}

/** @param {KeyHelp} keys */
export function keyHelp(keys) {
  const entries = keys.map(([names, action]) =>
    html("div", {}, html("dt", {}, ...names.map((name) => html("kbd", {}, name))), html("dd", {}, action)),
  );
  return html("dl", { class: "keys muted", "aria-label": "Keys" }, ...entries);
}
