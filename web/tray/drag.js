import { OFFSETS, WAYS, after, plus, push } from "./layout.js";

/** @import { Point, Step } from "./layout.js" */

/** In cells: a shorter drag is a click, and a longer one at least a flick. */
const FLICK = 0.12;

/** A piece that follows the pointer as far as the rules let it. Its steps count only when it is let go. */
export class Drag {
  /** Each position on the way, with the steps that reach it and where the pointer then holds the piece. */
  #trail;
  /** The steps that the piece is leaning into. @type {Step[]} */
  #leaning = [];
  #lean = 0;
  isClick = true;

  /**
   * @param {import("./tray.js").Tray} tray
   * @param {number} piece
   * @param {Point} grip
   */
  constructor(tray, piece, grip) {
    this.tray = tray;
    this.piece = piece;
    this.origin = tray.position;
    this.#trail = [{ position: tray.position, steps: /** @type {Step[]} */ ([]), grip }];
  }

  get #here() {
    return this.#trail[this.#trail.length - 1];
  }

  /** The legal push that goes most towards the pointer. @param {Point} pointer */
  #pull(pointer) {
    const { position, grip } = this.#here;
    const pulls = WAYS.map((way) => ({
      way,
      reach: (pointer[0] - grip[0]) * OFFSETS[way][0] + (pointer[1] - grip[1]) * OFFSETS[way][1],
    }));
    const strongest = pulls.filter(({ reach }) => reach > 0).sort((a, b) => b.reach - a.reach);
    if (strongest[0]?.reach > FLICK) this.isClick = false;
    return strongest
      .map((pull) => ({ ...pull, steps: push(this.tray.layout, position, { piece: this.piece, way: pull.way }) }))
      .find(({ steps }) => steps.length);
  }

  /** @param {Point} pointer */
  follow(pointer) {
    let pull;
    while ((pull = this.#pull(pointer)) && pull.reach > 0.5001) {
      const { position, steps, grip } = this.#here;
      const next = after(position, pull.steps);
      // Going back to where it has been takes those steps back.
      const seen = this.#trail.findIndex((earlier) => String(earlier.position) === String(next));
      if (seen >= 0) this.#trail.length = seen + 1;
      else this.#trail.push({ position: next, steps: [...steps, ...pull.steps], grip: plus(grip, OFFSETS[pull.way]) });
    }
    const { position } = this.#here;
    for (const { piece } of this.#leaning) this.tray.place(piece, this.tray.position[piece]);
    if (position !== this.tray.position) this.tray.show(position, { duration: 70 });
    [this.#leaning, this.#lean] = [pull?.steps ?? [], pull?.reach ?? 0];
    for (const { piece, way } of this.#leaning) {
      this.tray.place(piece, plus(position[piece], [OFFSETS[way][0] * this.#lean, OFFSETS[way][1] * this.#lean]));
    }
  }

  /** The steps that letting go makes. */
  get steps() {
    return this.#trail.length === 1 && this.#lean > FLICK ? this.#leaning : this.#here.steps;
  }
}
