// At the goal: the player's count beside the shortest.
import * as api from "../../api.js";
import { html } from "../../dom.js";
import { Latest, working } from "../../shell/latest.js";
import { announce, counted, messageOf, sentence, unitOf } from "../../shell/words.js";
import { stat } from "../stage.js";

export class Finish {
  #context;
  #request;
  /** @type {api.Result | null} */
  #result = null;
  element = html("div", { class: "note good finish", hidden: true });

  /** @param {import("../../view.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#request = new Latest(context.signal);
  }

  hide() {
    this.#request.stop();
    this.element.hidden = true;
  }

  /**
   * @param {number} count
   * @param {api.Result | null} known A search from the start, if there has been one.
   */
  show(count, known) {
    this.element.hidden = false;
    this.#result ??= known;
    if (this.#result) return this.#compare(count, this.#result);
    const stop = () => {
      this.#request.stop();
      this.#say(count, null, "The search for the shortest solution was stopped.");
    };
    this.#say(count, null, "");
    this.element.append(working("Finding the shortest…", stop));
    this.#request.run(
      (signal) => api.solve(this.#context.query, signal),
      ({ result }) => this.#compare(count, (this.#result = result)),
      (error) => this.#say(count, null, messageOf(error)),
    );
  }

  /** @type {(count: number, result: api.Result) => void} */
  #compare(count, { length, best_length, optimal, lower_bound, message }) {
    const best = length ?? best_length;
    const over = (/** @type {number} */ least) => counted(count - least, unitOf(this.#context.reading));
    if (count === (optimal ? best : lower_bound))
      this.#say(count, ["Shortest", count], "Perfect: no solution is shorter.");
    else if (best === undefined) this.#say(count, null, sentence(message ?? "the search found no solution to compare"));
    else if (optimal) this.#say(count, ["Shortest", best], `That is ${over(best)} more than the shortest.`);
    else {
      const praise = count < best ? "You beat the solver. " : "";
      const bound = lower_bound === null ? "" : `: the shortest has at least ${lower_bound.toLocaleString("en")}`;
      this.#say(count, ["Best known", best], `${praise}Its solution is not proved shortest${bound}.`);
    }
  }

  /** @type {(count: number, best: [string, number] | null, remark: string) => void} */
  #say(count, best, remark) {
    const stats = html("dl", { class: "stats" }, stat("You", count), best && stat(...best));
    this.element.replaceChildren(html("h2", {}, "Solved"), stats, html("p", {}, remark));
    announce(`Solved in ${counted(count, unitOf(this.#context.reading))}. ${remark}`);
  }
}
