// The next best move. A solution is kept for every position on it, so following it asks the server nothing.
import * as api from "../../api.js";
import { html } from "../../dom.js";
import { Latest, working } from "../../shell/latest.js";
import { announce, counted, messageOf, sentence, unitOf } from "../../shell/words.js";
import { after } from "../../tray/layout.js";
import { inWords, stepsOf } from "../../tray/moves.js";

/** @import { Position, Step } from "../../tray/layout.js" */

/**
 * @typedef {object} Hint
 * @property {Step[]} steps
 * @property {number} left The moves to the goal, this one included.
 * @property {boolean} isProved
 * @property {boolean} isUnderWay Whether the steps are the rest of a move that has begun.
 */

export class Hints {
  /** Null at a goal. @type {Map<string, Hint | null>} */
  #known = new Map();
  #tray;
  #context;
  #request;
  #stop;
  #advice = html("p", { class: "advice" });
  #distance = html("p", { class: "muted" });
  #card;
  /** The steps of the hint on show. @type {Step[]} */
  steps = [];
  /** The search from the start, if a hint needed it. @type {api.Result | null} */
  fromStart = null;
  element = html("div", { class: "hints" });

  /**
   * @param {import("../../tray/tray.js").Tray} tray
   * @param {import("../../view.js").Context} context
   * @param {{follow: () => void, stop: () => void}} actions
   */
  constructor(tray, context, { follow, stop }) {
    this.#tray = tray;
    this.#context = context;
    this.#request = new Latest(context.signal);
    this.#stop = stop;
    const button = html("button", { type: "button", "aria-keyshortcuts": "N", onclick: follow }, "Make this move");
    this.#card = html("div", { class: "note hint-card" }, this.#advice, this.#distance, button);
  }

  hide() {
    this.#request.stop();
    this.#point([]);
    this.element.replaceChildren();
  }

  /** @param {string} played The moves that lead to the tray's position. */
  show(played) {
    const { position } = this.#tray;
    const known = this.#known.get(String(position));
    this.#request.stop();
    if (known === null) return this.hide();
    if (known) return this.#present(known);
    this.#point([]);
    this.element.replaceChildren(working("Looking for the best move…", this.#stop));
    this.#request.run(
      (signal) => api.solve({ ...this.#context.query, played }, signal),
      ({ result }) => {
        if (!played) this.fromStart = result;
        this.#learn(position, result);
        const hint = this.#known.get(String(position));
        if (hint) this.#present(hint);
        else if (hint === null) this.hide();
        else this.#fail(sentence(result.message ?? "no solution was found"));
      },
      (error) => this.#fail(messageOf(error)),
    );
  }

  /** @type {(position: Position, result: api.Result) => void} */
  #learn(position, result) {
    const found = result.moves ?? result.best_moves;
    const moves = found === undefined ? null : stepsOf(this.#tray.layout, position, found);
    if (!moves) return;
    moves.forEach((steps, index) => {
      steps.forEach((step, made) => {
        const hint = {
          steps: steps.slice(made),
          left: moves.length - index,
          isProved: result.optimal,
          isUnderWay: made > 0,
        };
        this.#known.set(String(position), hint);
        position = after(position, [step]);
      });
    });
    this.#known.set(String(position), null);
  }

  /** @param {Hint} hint */
  #present({ steps, left, isProved, isUnderWay }) {
    const count = counted(isUnderWay ? left - 1 : left, unitOf(this.#context.reading));
    const proof = isProved ? "proved shortest" : "not proved shortest";
    this.#advice.textContent = `Slide ${inWords(this.#tray.layout, steps)}`;
    this.#distance.textContent = `${count} left${isUnderWay ? " after this one" : ""}, ${proof}`;
    // Its button keeps the focus from one hint to the next.
    if (!this.#card.isConnected) this.element.replaceChildren(this.#card);
    this.#point(steps);
    announce(`Hint: ${this.#advice.textContent}. ${this.#distance.textContent}.`);
  }

  /** @param {Step[]} steps */
  #point(steps) {
    this.steps = steps;
    this.#tray.hint(steps);
  }

  /** @param {string} message */
  #fail(message) {
    this.element.replaceChildren(html("p", { class: "note warn", role: "alert" }, `No hint. ${message}`));
  }
}
