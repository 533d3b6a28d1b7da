// Plays a solution on a tray.
import { html } from "../../dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { announce } from "../../shell/words.js";
import { after, reversed } from "../../tray/layout.js";
import { inWords } from "../../tray/moves.js";

/** @import { Position, Step } from "../../tray/layout.js" */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** Milliseconds at a speed of 1: for each move, and for each cell of its route. */
const MOVE_TIME = 330;
const STEP_TIME = 120;

export class Player {
  #tray;
  #changed;
  /** @type {Step[][]} */
  #moves = [];
  /** @type {Position} */
  #start;
  /** The request for the next frame, while it plays. */
  #frame = 0;
  #toggle = html("button", { type: "button", class: "primary icon-button toggle", onclick: () => this.toggle() });
  #scrubber = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Move",
    oninput: () => this.seek(this.#scrubber.valueAsNumber),
  });
  #place = html("span", { class: "place muted" });
  #speed = html("select", { "aria-label": "Speed" }, ...SPEEDS.map((value) => html("option", { value }, `${value}×`)));
  /** How many moves have been made. */
  at = 0;

  /**
   * @param {import("../../tray/tray.js").Tray} tray
   * @param {import("../../view.js").Context} context
   * @param {(at: number, isPlaying: boolean) => void} changed
   */
  constructor(tray, { params, remember, signal }, changed) {
    this.#tray = tray;
    this.#changed = changed;
    this.#start = tray.position;
    this.#speed.value = String(SPEEDS.find((speed) => speed === Number(params.get("speed"))) ?? 1);
    this.#speed.onchange = () => remember({ speed: this.#speed.value });
    const buttons = html(
      "div",
      { class: "transport" },
      iconButton("first", "To the start", () => this.seek(0)),
      iconButton("back", "Step back", () => this.seek(this.at - 1)),
      this.#toggle,
      iconButton("forward", "Step forward", () => this.seek(this.at + 1)),
      iconButton("last", "To the end", () => this.seek(Infinity)),
    );
    this.element = html(
      "fieldset",
      { class: "player", "aria-label": "Player" },
      this.#scrubber,
      this.#place,
      buttons,
      this.#speed,
    );
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.#refresh();
  }

  /** @type {(moves: Step[][], at: number) => void} */
  load(moves, at) {
    this.#halt();
    this.#moves = moves;
    this.at = 0;
    this.#tray.show(this.#start, { duration: 0 });
    this.#go(at, 0);
  }

  /** Pauses after this many moves. @param {number} to */
  seek(to) {
    this.#halt();
    this.#go(to, undefined);
    if (document.activeElement !== this.#scrubber) announce(this.#spoken());
  }

  toggle() {
    if (this.#frame || !this.#moves.length) return this.seek(this.at);
    const isOver = this.at === this.#moves.length;
    let due = performance.now() + (isOver ? MOVE_TIME : 0);
    const tick = (/** @type {number} */ now) => {
      let to = this.at;
      let time = 0;
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      due = Math.max(due, now - 100);
      while (due <= now && to < this.#moves.length) {
        time = (MOVE_TIME + STEP_TIME * this.#moves[to++].length) / Number(this.#speed.value);
        due += time;
      }
      this.#frame = to < this.#moves.length ? requestAnimationFrame(tick) : 0;
      if (to > this.at) this.#go(to, time > 30 ? time * 0.7 : 0);
      if (!this.#frame) announce(this.#spoken());
    };
    this.#frame = requestAnimationFrame(tick);
    this.#go(isOver ? 0 : this.at, undefined);
  }

  #halt() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @type {(wanted: number, duration: number | undefined) => void} */
  #go(wanted, duration) {
    const to = Math.max(0, Math.min(wanted, this.#moves.length));
    const between = this.#moves.slice(Math.min(this.at, to), Math.max(this.at, to)).flat();
    const steps = to < this.at ? reversed(between) : between;
    this.#tray.show(after(this.#tray.position, steps), { route: Math.abs(to - this.at) === 1 ? steps : [], duration });
    this.at = to;
    this.#refresh();
    this.#changed(to, this.#frame !== 0);
  }

  #spoken() {
    const { at } = this;
    return at ? `Move ${at} of ${this.#moves.length}: ${inWords(this.#tray.layout, this.#moves[at - 1])}` : "The start";
  }

  #refresh() {
    const { length } = this.#moves;
    const label = this.#frame ? "Pause" : "Play";
    this.element.disabled = length === 0;
    this.#scrubber.max = String(length);
    this.#scrubber.value = String(this.at);
    this.#scrubber.ariaValueText = this.#spoken();
    this.#place.textContent = `${this.at} / ${length}`;
    this.#tray.element.classList.toggle("solved", length > 0 && this.at === length);
    if (this.#toggle.ariaLabel === label) return;
    this.#toggle.ariaLabel = this.#toggle.title = label;
    this.#toggle.replaceChildren(icon(this.#frame ? "pause" : "play"));
  }
}
