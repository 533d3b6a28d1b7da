// The keys of the Watch view. They work wherever a control does not want them itself.

const PAN_PIXELS = 80;

export const KEY_HELP = [
  ["← →", "Step"],
  ["Space", "Run or pause"],
  ["Home End", "Jump"],
  ["Shift arrows", "Pan"],
  ["+ −", "Zoom"],
  ["0", "Fit"],
  ["F", "Follow"],
];

/**
 * @param {import("./transport.js").Transport} transport
 * @param {import("./tree.js").Tree} tree
 * @param {AbortSignal} signal
 */
export function listenForKeys(transport, tree, signal) {
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => transport.go(transport.at - 1),
    ArrowRight: () => transport.go(transport.at + 1),
    Home: () => transport.go(0),
    End: () => transport.go(transport.length),
    " ": () => transport.toggle(),
    "Shift ArrowLeft": () => tree.pan(PAN_PIXELS, 0),
    "Shift ArrowRight": () => tree.pan(-PAN_PIXELS, 0),
    "Shift ArrowUp": () => tree.pan(0, PAN_PIXELS),
    "Shift ArrowDown": () => tree.pan(0, -PAN_PIXELS),
    "+": () => tree.zoom(1),
    "=": () => tree.zoom(1),
    "-": () => tree.zoom(-1),
    0: () => tree.setMode("fit"),
    f: () => tree.toggleFollowing(),
    F: () => tree.toggleFollowing(),
  };
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element))
      return;
    if (target.closest("input:not([type=range]), select, textarea, dialog")) return;
    if (key === " " && target.closest("button, summary")) return;
    const action = (event.shiftKey && actions[`Shift ${key}`]) || actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  }
  document.addEventListener("keydown", press, { signal });
}
