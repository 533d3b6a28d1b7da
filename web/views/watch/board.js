// Paints one small board, of tiles or of blocks.

/** @import { Reading, TreeNode } from "../../api.js" */
/** @import { Palette } from "./palette.js" */

export class BoardPainter {
  /**
   * @param {Reading} reading
   * @param {Palette} palette
   */
  constructor(reading, palette) {
    this.rows = reading.size[0];
    this.cols = reading.size[1];
    this.palette = palette;
    this.isTiles = reading.kind === "tiles";
    /** The blocks that the goal names. */
    this.keys = new Set(reading.blocks?.targets.map(({ name }) => name));
    this.cell = this.isTiles ? (Math.max(this.rows, this.cols) <= 3 ? 22 : 19) : 15;
    this.width = this.cols * this.cell;
    this.height = this.rows * this.cell;
  }

  /** @param {TreeNode} node */
  #cellsOf({ state }) {
    return state.includes(" ") || this.cols === 1 ? state.split(/[ /]+/) : [...state.replaceAll("/", "")];
  }

  /**
   * Paints from (0, 0), with the piece that just moved picked out.
   * @param {CanvasRenderingContext2D} pen
   * @param {TreeNode} node
   * @param {TreeNode | undefined} parent
   * @param {boolean} isLettered
   */
  paint(pen, node, parent, isLettered) {
    const { cell, cols, palette } = this;
    const cells = this.#cellsOf(node);
    const moved = this.isTiles ? parent && cells[this.#cellsOf(parent).indexOf("0")] : node.move?.split(" ")[0];
    if (isLettered) pen.font = `600 ${cell * (this.isTiles ? 0.58 : 0.62)}px ${palette.font}`;
    pen.textAlign = "center";
    const lettered = new Set();
    cells.forEach((name, index) => {
      if (name === (this.isTiles ? "0" : ".")) return;
      const [x, y] = [(index % cols) * cell + 1, Math.floor(index / cols) * cell + 1];
      const isKey = this.keys.has(name);
      pen.fillStyle = name === "#" ? palette.ink : name === moved ? palette.moved : isKey ? palette.key : palette.tile;
      // The cells of one block are joined across their gaps.
      const joinsRight = (index + 1) % cols > 0 && cells[index + 1] === name;
      const joinsDown = cells[index + cols] === name;
      const [wide, tall] = [joinsRight ? cell + 1 : cell - 2, joinsDown ? cell + 1 : cell - 2];
      if (this.isTiles && isLettered) {
        pen.beginPath();
        pen.roundRect(x, y, wide, tall, 3);
        pen.fill();
      } else if (joinsRight && joinsDown && cells[index + cols + 1] !== name) {
        pen.fillRect(x, y, wide, cell - 2);
        pen.fillRect(x, y, cell - 2, tall);
      } else pen.fillRect(x, y, wide, tall);
      if (!isLettered || name === "#" || lettered.has(name)) return;
      lettered.add(name);
      pen.fillStyle = name === moved ? palette.card : palette.ink;
      pen.fillText(name, x + cell / 2 - 1, y + cell * 0.66, cell - 3);
    });
  }
}

/**
 * Sizes a canvas for the screen's pixels and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function penFor(canvas, width, height) {
  const ratio = devicePixelRatio;
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}
