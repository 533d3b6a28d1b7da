// What shortening saved, and where the player's solution wasted it.
import { html } from "../../dom.js";
import { figure, isSameScore } from "../../shell/scoring.js";
import { capitalised } from "../../shell/words.js";
import { textOf } from "./picker.js";

/**
 * @param {import("../../api.js").Shortened["result"]} result
 * @param {import("../../shell/scoring.js").Scoring} scoring
 * @param {(at: number) => void} show Plays the player's own solution, from after this many moves.
 */
export function stretchList(result, scoring, show) {
  const given = result.given_cost ?? result.given_length;
  const score = scoring.of(result) ?? given;
  const amount = (/** @type {number} */ saved) => (scoring.hasCosts ? figure(saved) : scoring.say(saved));
  const yours = `Yours ${scoring.hasCosts ? "costs" : "has"} ${amount(given)}`;
  const summary = isSameScore(score, given)
    ? `${yours}, and ${result.optimal ? `none is ${scoring.better}` : `nothing ${scoring.better} was found`}.`
    : `${yours}, so this saves ${amount(given - score)}.`;
  const unit = capitalised(scoring.unit);
  const items = result.stretches.map(({ from, to, replacement, saving }) => {
    const place = from === to ? `${unit} ${from}` : `${unit}s ${from} to ${to}`;
    const cure = replacement.length
      ? `play ${textOf(replacement)} instead`
      : `leave ${from === to ? "it" : "them"} out`;
    const button = html(
      "button",
      { type: "button", title: "Show it on the board", onclick: () => show(from - 1) },
      place,
    );
    return html("li", {}, button, ` waste${from === to ? "s" : ""} ${amount(saving)}: ${cure}.`);
  });
  const list = html("ul", { class: "stretches", "aria-label": "Wasteful stretches" }, ...items);
  return html("div", { class: "note" }, html("p", {}, summary), items.length > 0 && list);
}
