import { announce } from "../shell/words.js";
import { ARROW_KEYS, BLANK, OFFSETS, pieceAt, plus } from "./layout.js";

/**
 * Lets any two tiles change places: pick one and then the other, or drag one onto the other.
 * @param {import("./tray.js").Tray} tray Its blank is a piece too.
 * @param {(text: string) => void} changed Gets the board as the program reads it.
 */
export function allowSwapping(tray, changed) {
  const { element, pieces, layout } = tray;
  let picked = -1;
  /** @type {{piece: number, grip: import("./layout.js").Point} | null} */
  let held = null;

  const labelOf = (/** @type {number} */ piece) => layout.pieces[piece].label;
  const spoken = (/** @type {number} */ piece) => (layout.pieces[piece].name === BLANK ? "the blank" : labelOf(piece));

  /** @param {number} piece */
  function mark(piece) {
    picked = piece;
    pieces.forEach((tile, index) => {
      tile.classList.toggle("chosen", index === piece);
      tile.ariaPressed = String(index === piece);
    });
  }

  /** @type {(a: number, b: number) => void} */
  function swap(a, b) {
    tray.show(tray.position.with(a, tray.position[b]).with(b, tray.position[a]), { duration: 220 });
    mark(-1);
    announce(`Swapped ${spoken(a)} and ${spoken(b)}.`);
    const rows = Array.from({ length: layout.size[0] }, () => Array(layout.size[1]));
    tray.position.forEach(([row, col], piece) => (rows[row][col] = labelOf(piece)));
    changed(rows.map((row) => row.join(" ")).join("/"));
  }

  /** @param {number} piece */
  function pick(piece) {
    if (picked < 0 || picked === piece) mark(picked < 0 ? piece : -1);
    else swap(picked, piece);
  }

  /** The tray is one stop for the Tab key. @param {number} piece */
  function makeStop(piece) {
    pieces.forEach((tile, index) => (tile.tabIndex = index === piece ? 0 : -1));
  }

  pieces.forEach((tile, piece) => {
    tile.role = "button";
    tile.classList.add("free");
    tile.onfocus = () => makeStop(piece);
    tile.onkeydown = (event) => {
      const way = ARROW_KEYS[event.key];
      if (way) pieces[pieceAt(layout, tray.position, plus(tray.position[piece], OFFSETS[way]))]?.focus();
      else if (event.key === "Enter" || event.key === " ") pick(piece);
      else return;
      event.preventDefault();
    };
  });
  element.onpointerdown = (event) => {
    const piece = pieceAt(layout, tray.position, tray.cellOf(event));
    if (piece < 0 || !event.isPrimary || event.button !== 0) return;
    held = { piece, grip: tray.pointOf(event) };
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!held || !event.isPrimary) return;
    const [row, col] = tray.pointOf(event);
    const isAway = pieceAt(layout, tray.position, tray.cellOf(event)) !== held.piece;
    // The drawing has no depth but its order.
    if (isAway && tray.marks.previousSibling !== pieces[held.piece]) tray.marks.before(pieces[held.piece]);
    tray.place(held.piece, plus(tray.position[held.piece], [row - held.grip[0], col - held.grip[1]]));
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (!held || !event.isPrimary) return;
    const under = event.type === "pointerup" ? pieceAt(layout, tray.position, tray.cellOf(event)) : -1;
    if (under === held.piece) pick(under);
    else if (under >= 0) swap(held.piece, under);
    held = null;
    tray.show(tray.position);
  };
  element.role = "application";
  element.classList.add("live");
  mark(-1);
  makeStop(0);
}
