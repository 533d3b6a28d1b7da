// The buttons, scrubber and clock that choose the step.
import { html } from "../../dom.js";
import { icon } from "../../shell/icons.js";
import { number } from "../lab/words.js";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 500];
const USUAL_SPEED = 2;

/** @type {(name: Parameters<typeof icon>[0], label: string, key: string, onclick: () => void) => HTMLButtonElement} */
function button(name, label, key, onclick) {
  return html("button", { type: "button", "aria-label": label, title: `${label} (${key})`, onclick }, icon(name));
}

export class Transport {
  at = 0;
  length = 0;
  #frame = 0;
  #onStep;
  #run = button("play", "Run", "Space", () => this.toggle());
  #back = [
    button("first", "Go to the start", "Home", () => this.go(0)),
    button("back", "Step back", "←", () => this.go(this.at - 1)),
  ];
  #forward = [
    button("forward", "Step forward", "→", () => this.go(this.at + 1)),
    button("last", "Go to the end", "End", () => this.go(this.length)),
  ];
  #scrubber = html("input", { type: "range", min: 0, "aria-label": "Step" });
  #place = html("span", { class: "watch-place" });
  #speed = html(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((value) => html("option", { value }, `${value} / s`)),
  );

  /**
   * @param {import("../../view.js").Context} context
   * @param {() => void} onStep
   */
  constructor({ params, remember, signal }, onStep) {
    this.#onStep = onStep;
    this.#run.classList.add("primary");
    this.#speed.value = String(SPEEDS.find((speed) => String(speed) === params.get("rate")) ?? USUAL_SPEED);
    this.#speed.addEventListener("change", () => remember({ rate: this.#speed.value }));
    this.#scrubber.addEventListener("input", () => this.go(this.#scrubber.valueAsNumber));
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.element = html(
      "fieldset",
      { class: "watch-transport", "aria-label": "Playback" },
      html("div", { class: "watch-buttons" }, ...this.#back, this.#run, ...this.#forward),
      this.#scrubber,
      this.#place,
      this.#speed,
    );
  }

  get isRunning() {
    return this.#frame !== 0;
  }

  /** @type {(length: number, at: number) => void} */
  load(length, at) {
    this.length = length;
    this.#scrubber.max = String(length);
    // Room for its longest text keeps the scrubber still.
    this.#place.style.minWidth = `${7 + 2 * number(length).length}ch`;
    this.element.disabled = length === 0;
    this.go(at);
  }

  /** Pauses at a step. @param {number} at */
  go(at) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#show(at);
  }

  toggle() {
    if (this.isRunning || this.length === 0) return this.go(this.at);
    let [owed, last] = [0, performance.now()];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead on its return.
      owed += (Math.min(now - last, 250) / 1000) * Number(this.#speed.value);
      last = now;
      this.#frame = requestAnimationFrame(tick);
      if (owed >= 1) this.#show(this.at + Math.floor(owed));
      owed %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
    this.#show(this.at === this.length ? 0 : this.at + 1);
  }

  /** @param {number} at */
  #show(at) {
    if (this.isRunning && at >= this.length) return this.go(at);
    this.at = Math.max(0, Math.min(this.length, Math.floor(at) || 0));
    this.#scrubber.value = String(this.at);
    this.#place.textContent = `Step ${number(this.at)} of ${number(this.length)}`;
    // A button that was truly disabled would lose the keyboard's focus.
    for (const each of this.#back) each.ariaDisabled = String(this.at === 0);
    for (const each of this.#forward) each.ariaDisabled = String(this.at === this.length);
    const label = this.isRunning ? "Pause" : "Run";
    // Replacing the icon between a press and its release would swallow the click.
    if (this.#run.ariaLabel !== label) this.#run.replaceChildren(icon(this.isRunning ? "pause" : "play"));
    this.#run.ariaLabel = label;
    this.#run.title = `${label} (Space)`;
    this.#onStep();
  }
}
