// One request at a time: it shows that it is working, and can be stopped and started again.
import { Refusal, Unreachable } from "../../api.js";
import { html } from "../../dom.js";

/** @template Answer */
export class Job {
  #running = new AbortController();
  #text = html("span", { role: "status" });
  #button = html("button", { type: "button", onclick: () => (this.#isWorking ? this.#stop() : this.start()) });
  #isWorking = false;
  #plan;
  element = html(
    "div",
    { class: "lab-job", hidden: true },
    html("span", { class: "lab-spinner" }),
    this.#text,
    this.#button,
  );

  /**
   * @param {object} plan
   * @param {string} plan.doing
   * @param {AbortSignal} plan.signal
   * @param {import("./form.js").Form} plan.form
   * @param {(signal: AbortSignal) => Promise<Answer>} plan.ask
   * @param {(answer: Answer | null) => void} plan.show Gets null when what it shows no longer fits the settings.
   */
  constructor(plan) {
    this.#plan = plan;
  }

  async start() {
    const { doing, form, ask, show } = this.#plan;
    this.#running.abort();
    this.#running = new AbortController();
    const signal = AbortSignal.any([this.#plan.signal, this.#running.signal]);
    form.clearErrors();
    show(null);
    this.#say("working", doing);
    try {
      const answer = await ask(signal);
      signal.throwIfAborted();
      this.#isWorking = false;
      this.element.hidden = true;
      show(answer);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
      if (error instanceof Refusal && form.blame(error)) this.#say("stopped", "A setting above needs another look.");
      else this.#say("failed", error.message);
    }
  }

  #stop() {
    this.#running.abort();
    this.#say("stopped", "Stopped.");
  }

  /**
   * @param {"working" | "stopped" | "failed"} state
   * @param {string} text
   */
  #say(state, text) {
    this.#isWorking = state === "working";
    this.element.hidden = false;
    this.element.dataset.state = state;
    this.#text.textContent = text;
    this.#button.textContent = this.#isWorking ? "Stop" : "Try again";
  }
}
