// The buttons, scrubber, keys and clock that choose a place in a sequence: a solution's moves, or a search's steps.
import { html } from "../dom.js";
import { icon, iconButton } from "./icons.js";
import { bindKeys } from "./keys.js";

/**
 * @typedef {object} Plan
 * @property {string} noun What it counts.
 * @property {{key: string, values: number[], usual: number, unit: string}} speeds `key` is its name in the address.
 * @property {(index: number) => number} timeOf Milliseconds for one item, at a speed of 1.
 * @property {(from: number, time: number | undefined) => void} changed Gets the place before, and while it plays the
 *   milliseconds until the next.
 */

/** @type {import("./keys.js").KeyHelp} */
export const TRANSPORT_KEYS = [
  [["Space"], "Play or pause"],
  [["←", "→"], "Step"],
  [["Home", "End"], "Jump"],
];

/** Milliseconds. A hidden tab gets no frames, and must not leap ahead when it is shown again. */
const LONGEST_LAG = 250;
/** Milliseconds for which a replay shows the start. */
const REWIND_PAUSE = 330;

export class Transport {
  /** How many items have been passed. */
  at = 0;
  length = 0;
  #plan;
  /** The request for the next frame, while it plays. */
  #frame = 0;
  #toggle = html("button", { type: "button", class: "primary icon-button", onclick: () => this.toggle() });
  #back = [
    iconButton("first", "To the start", () => this.seek(0)),
    iconButton("back", "Step back", () => this.seek(this.at - 1)),
  ];
  #forward = [
    iconButton("forward", "Step forward", () => this.seek(this.at + 1)),
    iconButton("last", "To the end", () => this.seek(this.length)),
  ];
  #place = html("span", { class: "place muted" });
  #speed = html("select", { "aria-label": "Speed" });
  scrubber = html("input", { type: "range", min: 0, oninput: () => this.seek(this.scrubber.valueAsNumber) });

  /**
   * @param {import("../view.js").Context} context
   * @param {Plan} plan
   */
  constructor({ link, remember, signal }, plan) {
    const { key, values, usual, unit } = plan.speeds;
    this.#plan = plan;
    this.scrubber.ariaLabel = plan.noun;
    this.#speed.append(...values.map((value) => html("option", { value }, `${value}${unit}`)));
    this.#speed.value = link.choice(key, values.map(String)) ?? String(usual);
    this.#speed.onchange = () => remember({ [key]: this.#speed.value });
    const buttons = html("div", {}, ...this.#back, this.#toggle, ...this.#forward);
    const parts = [this.scrubber, this.#place, buttons, this.#speed];
    this.element = html("fieldset", { class: "transport", "aria-label": "Playback" }, ...parts);
    bindKeys(
      {
        " ": () => this.toggle(),
        ArrowLeft: () => this.seek(this.at - 1),
        ArrowRight: () => this.seek(this.at + 1),
        Home: () => this.seek(0),
        End: () => this.seek(this.length),
      },
      signal,
    );
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.#refresh();
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** Starts a new sequence, and jumps into it. @type {(length: number, at: number) => void} */
  load(length, at) {
    [this.length, this.at] = [length, 0];
    this.#halt();
    this.#go(at, 0);
  }

  /** Pauses at a place. @param {number} at */
  seek(at) {
    this.#halt();
    this.#go(at, undefined);
  }

  toggle() {
    if (this.isPlaying || this.length === 0) return this.seek(this.at);
    const isOver = this.at === this.length;
    let due = performance.now() + (isOver ? REWIND_PAUSE : 0);
    const tick = (/** @type {number} */ now) => {
      let [to, time] = [this.at, 0];
      due = Math.max(due, now - LONGEST_LAG);
      while (due <= now && to < this.length) {
        time = this.#plan.timeOf(to++) / Number(this.#speed.value);
        due += time;
      }
      this.#frame = to < this.length ? requestAnimationFrame(tick) : 0;
      if (to > this.at) this.#go(to, time);
    };
    this.#frame = requestAnimationFrame(tick);
    this.#go(isOver ? 0 : this.at, undefined);
  }

  #halt() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @type {(wanted: number, time: number | undefined) => void} */
  #go(wanted, time) {
    const from = this.at;
    this.at = Math.max(0, Math.min(this.length, Math.floor(wanted) || 0));
    this.#refresh();
    this.#plan.changed(from, time);
  }

  #refresh() {
    const { at, length } = this;
    const total = length.toLocaleString("en");
    this.element.disabled = length === 0;
    this.scrubber.max = String(length);
    this.scrubber.value = String(at);
    this.#place.textContent = `${at.toLocaleString("en")} / ${total}`;
    // Room for its longest text keeps the scrubber still.
    this.element.style.setProperty("--letters", String(2 * total.length + 2));
    // A button that was truly disabled would lose the keyboard's focus.
    for (const button of this.#back) button.ariaDisabled = String(at === 0);
    for (const button of this.#forward) button.ariaDisabled = String(at === length);
    const label = this.isPlaying ? "Pause" : "Play";
    // Replacing the icon between a press and its release would swallow the click.
    if (this.#toggle.ariaLabel === label) return;
    this.#toggle.ariaLabel = this.#toggle.title = label;
    this.#toggle.replaceChildren(icon(this.isPlaying ? "pause" : "play"));
  }
}
