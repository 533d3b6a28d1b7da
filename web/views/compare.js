// Compare: several searches on the current puzzle, or one of the experiments.
import { html } from "../dom.js";
import * as address from "../shell/address.js";
import { Link } from "../shell/link.js";
import { mountPuzzle } from "./compare/puzzle.js";
import { mountStudy } from "./compare/study.js";
import { STUDIES } from "./lab/words.js";

/** @type {import("../view.js").Mount} */
export function mount(root, context) {
  const { studies } = context.about;
  const parts = ["", ...studies];
  const body = html("div", { class: "stack" });
  const buttons = parts.map((study) =>
    html(
      "button",
      { type: "button", onclick: () => choose(study) },
      study ? (STUDIES[study]?.[0] ?? study) : "This puzzle",
    ),
  );
  const switcher = html(
    "div",
    { class: "compare-parts" },
    html("div", {}, buttons[0]),
    html("span", { class: "muted", "aria-hidden": "true" }, "or an experiment"),
    html("div", { role: "group", "aria-label": "Experiments" }, ...buttons.slice(1)),
  );
  root.append(html("div", { class: "compare stack" }, switcher, body));
  let showing = new AbortController();
  show(context.link.choice("study", studies) ?? "", context.link);

  /** @param {string} study */
  function choose(study) {
    // Each part starts from its own defaults.
    const cleared = address.ownSettings(address.current()).map(([key]) => [key, null]);
    context.remember({ ...Object.fromEntries(cleared), study: study || null });
    show(study, new Link());
  }

  /**
   * @param {string} study
   * @param {Link} link
   */
  function show(study, link) {
    showing.abort();
    showing = new AbortController();
    buttons.forEach((button, index) => (button.ariaPressed = String(parts[index] === study)));
    body.replaceChildren();
    const own = { ...context, link, signal: AbortSignal.any([context.signal, showing.signal]) };
    if (study) mountStudy(body, own, study);
    else mountPuzzle(body, own);
  }
}
