// The algorithm, its heuristic, and the conventions that it takes.
import { html } from "../../dom.js";
import { Form, choiceField, numberIn, textField } from "../lab/form.js";
import { ALGORITHMS, GOAL_TESTS, HEURISTICS, PRUNES, TIES } from "../lab/words.js";

/** @import { Options } from "../../api.js" */

/**
 * @param {import("../../view.js").Context} context
 * @param {() => void} onChange
 */
export function createSettings({ about, reading, params }, onChange) {
  const names = about.algorithms.map(({ name }) => name);
  const usualHeuristic = reading.kind === "tiles" ? "manhattan" : "blocking";
  const mover = reading.kind === "tiles" ? "the blank's moves" : "a block's directions";
  const algorithm = choiceField("algorithm", "Algorithm", names, ALGORITHMS, "astar");
  const heuristic = choiceField("heuristic", "Heuristic", about.heuristics[reading.kind], HEURISTICS, usualHeuristic);
  const order = textField("order", "Move order", `The order in which ${mover} are tried.`, "UDLR");
  const choices = {
    prune: choiceField("prune", "Pruning", about.prunes, PRUNES, "graph"),
    goal_test: choiceField("goal_test", "Goal test", about.goal_tests, GOAL_TESTS, "expand"),
    ties: choiceField("ties", "Ties", about.ties, TIES, "deep"),
  };
  const numbers = {
    weight: textField(
      "weight",
      "Weight",
      "f = g + weight × h. Above 1 it hurries, and proves nothing.",
      "1",
      "decimal",
    ),
    beam_width: textField("beam_width", "Beam width", "The boards kept at each depth.", "10", "numeric"),
  };
  const maxDepth = textField(
    "max_depth",
    "Depth limit",
    "Nodes this deep are tested, not expanded.",
    "none",
    "numeric",
  );
  const conventions = [order, ...Object.values(choices), ...Object.values(numbers), maxDepth];
  const summary = html("span", { class: "muted" });
  const form = new Form([algorithm, heuristic, ...conventions], params, () => {
    fitToAlgorithm((field) => (field.get() === field.usual ? null : field.get()));
    onChange();
  });

  /**
   * Shows what the algorithm takes. A convention that was not chosen follows the algorithm's default.
   * @param {(field: import("../lab/form.js").Field) => string | null} chosen
   */
  function fitToAlgorithm(chosen) {
    const taken = about.algorithms[names.indexOf(algorithm.get())];
    const defaults = /** @type {Record<string, unknown>} */ (taken.conventions);
    heuristic.element.hidden = !taken.informed;
    for (const field of [...Object.values(choices), ...Object.values(numbers)]) {
      field.element.hidden = (defaults[field.key] ?? null) === null;
    }
    for (const field of Object.values(choices).filter(({ element }) => !element.hidden)) {
      const value = chosen(field);
      field.usual = String(defaults[field.key]);
      field.set(value);
    }
    summary.textContent = conventions
      .filter((field) => !field.element.hidden && (field.get() || field === order))
      .map((field) => `${field.key.replace("_", " ")} ${field.get() || "UDLR"}`)
      .join(" · ");
  }
  fitToAlgorithm((field) => params.get(field.key));

  const element = html(
    "section",
    { class: "card watch-settings", "aria-label": "The search" },
    html("div", { class: "watch-method" }, algorithm.element, heuristic.element),
    html(
      "details",
      {},
      html("summary", {}, "Conventions ", summary),
      html("div", { class: "lab-fields" }, ...conventions.map((field) => field.element)),
    ),
  );

  /** @returns {Options} */
  function options() {
    const isUsed = (/** @type {{element: HTMLElement}} */ field) => !field.element.hidden;
    const texts = [algorithm, heuristic, order, ...Object.values(choices)].filter(isUsed);
    const amounts = [...Object.values(numbers), maxDepth].filter(isUsed);
    return Object.fromEntries([
      ...texts.map((field) => [field.key, field.get() || undefined]),
      ...amounts.map((field) => [field.key, numberIn(field, field === numbers.weight ? "decimal" : "whole")]),
    ]);
  }
  return { element, form, options };
}
