import * as api from "../api.js";
import { html } from "../dom.js";
import { Latest } from "../shell/latest.js";
import { Fields, VERBATIM, form, submitButton } from "./form.js";

const MIXES = {
  easy: ["Easy", "A short walk from the goal"],
  uniform: ["Uniform", "Any solvable board, all equally likely"],
};
const USUAL_SIDES = [3, 4, 5];

/** The bar's Scramble button repeats the last choice. */
let mix = "uniform";

/** @type {(size: number[], goal: string, signal: AbortSignal) => ReturnType<typeof api.scramble>} */
function scramble([rows, cols], goal, signal) {
  const walk = mix === "easy" ? 2 * (rows + cols) : undefined;
  return api.scramble({ size: `${rows}x${cols}`, goal, walk }, signal);
}

/** Another start for the same goal. @type {(reading: api.Reading, signal: AbortSignal) => Promise<{puzzle: string, goal: string}>} */
export function quickScramble({ size, goal }, signal) {
  return scramble(size, goal ?? "", signal);
}

/** @param {import("./setup.js").Setup} setup */
export function scramblePanel({ about, reading, choose, signal }) {
  const fields = new Fields("scramble");
  const request = new Latest(signal);
  const sides = Array.from({ length: about.limits.tiles_side - 1 }, (_, index) => index + 2);
  const [rows, cols] = (reading?.tiles ? reading.size : [3, 3]).map((chosen) =>
    html(
      "select",
      { onchange: markUsual },
      ...sides.map((side) => html("option", { selected: side === chosen }, side)),
    ),
  );
  const usual = USUAL_SIDES.map((side) => {
    const onclick = () => {
      rows.value = cols.value = String(side);
      markUsual();
    };
    return html(
      "button",
      { type: "button", class: "choice", onclick },
      html("strong", {}, `${side} × ${side}`),
      html("span", { class: "muted" }, `${side * side - 1}-puzzle`),
    );
  });
  const mixes = Object.entries(MIXES).map(([value, [title, detail]]) =>
    html(
      "label",
      { class: "choice" },
      html(
        "strong",
        {},
        html("input", { type: "radio", name: "mix", checked: value === mix, onchange: () => (mix = value) }),
        title,
      ),
      html("span", { class: "muted" }, detail),
    ),
  );
  const goal = html("input", { ...VERBATIM, placeholder: "last, first, spiral or a board" });

  function markUsual() {
    USUAL_SIDES.forEach((side, index) => {
      usual[index].ariaPressed = String(Number(rows.value) === side && Number(cols.value) === side);
    });
  }

  const submit = () =>
    request.run(
      (signal) => scramble([Number(rows.value), Number(cols.value)], goal.value, signal),
      ({ puzzle, goal }) => choose({ puzzle, goal }),
      (error) => fields.blame(error),
    );
  markUsual();
  return form(
    submit,
    html("fieldset", {}, html("legend", {}, "Size"), html("div", { class: "choices" }, ...usual)),
    html(
      "div",
      { class: "scramble-fields" },
      fields.add("size", "Rows", rows),
      fields.add("cols", "Columns", cols),
      fields.add("goal", "Goal (optional)", goal),
    ),
    html("fieldset", {}, html("legend", {}, "Mix"), html("div", { class: "choices" }, ...mixes)),
    fields.general,
    submitButton("Scramble"),
  );
}
