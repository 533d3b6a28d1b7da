// The buttons, scrubber and clock that choose the step.
import { html, svg } from "../../dom.js";
import { number } from "../lab/words.js";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 500];
const USUAL_SPEED = 2;
const ICONS = {
  start: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  end: "M18 5v14M6 6l7 6-7 6",
  run: "M8 5.5l11 6.5-11 6.5z",
  pause: "M8 6v12M16 6v12",
};

/** @type {(icon: keyof typeof ICONS, label: string, key: string, onclick: () => void) => HTMLButtonElement} */
function button(icon, label, key, onclick) {
  const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] }));
  return html("button", { type: "button", "aria-label": label, title: `${label} (${key})`, onclick }, picture);
}

export class Transport {
  at = 0;
  length = 0;
  #frame = 0;
  #onStep;
  #run = button("run", "Run", "Space", () => this.toggle());
  #back = [
    button("start", "Go to the start", "Home", () => this.go(0)),
    button("back", "Step back", "←", () => this.go(this.at - 1)),
  ];
  #forward = [
    button("forward", "Step forward", "→", () => this.go(this.at + 1)),
    button("end", "Go to the end", "End", () => this.go(this.length)),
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
    this.#run.ariaLabel = this.isRunning ? "Pause" : "Run";
    this.#run.title = `${this.#run.ariaLabel} (Space)`;
    this.#run.querySelector("path")?.setAttribute("d", this.isRunning ? ICONS.pause : ICONS.run);
    this.#onStep();
  }
}
