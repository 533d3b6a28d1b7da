// Dragging, pinching, the wheel and taps on the tree.

/** @typedef {{x: number, y: number}} Point */

/** A press that strays fewer pixels than this is a tap. */
const TAP_SLOP = 5;

/**
 * @param {HTMLElement} surface
 * @param {object} on
 * @param {(dx: number, dy: number) => void} on.pan
 * @param {(factor: number, point: Point) => void} on.magnify
 * @param {(point: Point) => void} on.tap
 */
export function listenForGestures(surface, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isTap = false;
  const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1;
  });
  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (isTap && distance(from, to) < TAP_SLOP)) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    on.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other || distance(from, other) === 0) return;
    on.magnify(distance(to, other) / distance(from, other), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  });
  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && isTap) on.tap(pointOf(event));
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad comes as small turns of the wheel, with Ctrl.
      on.magnify(Math.exp(-Math.max(-0.5, Math.min(0.5, pixels * (event.ctrlKey ? 0.01 : 0.0025)))), pointOf(event));
    },
    { passive: false },
  );
}
