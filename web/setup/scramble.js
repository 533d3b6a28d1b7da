import * as api from "../api.js";
import { html } from "../dom.js";
import { keptByOtherTiles } from "../shell/address.js";
import { Latest, working } from "../shell/latest.js";
import { Fields, VERBATIM, form, submitButton } from "./form.js";

const MIXES = {
  easy: ["Easy", "A short walk from the goal"],
  uniform: ["Uniform", "Any solvable board, all equally likely"],
  exact: ["Exact", "A set number of single moves from the goal"],
};
const USUAL_SIDES = [3, 4, 5];

/** The bar's Scramble button repeats the last choice. */
let last = { mix: "uniform", depth: 12 };

/** @type {(size: number[], goal: string, how: typeof last, signal: AbortSignal) => ReturnType<typeof api.scramble>} */
async function scramble([rows, cols], goal, { mix, depth }, signal) {
  const distance = { easy: { walk: 2 * (rows + cols) }, exact: { depth } }[mix];
  for (;;) {
    const drawn = await api.scramble({ size: `${rows}x${cols}`, goal, ...distance }, signal);
    // One 2x2 in twelve is already solved, which only an exact depth can have asked for.
    if (drawn.puzzle !== drawn.goal || mix === "exact") return drawn;
  }
}

/** Another start for the same goal. @type {(reading: api.Reading, signal: AbortSignal) => Promise<{puzzle: string, goal: string}>} */
export async function quickScramble(reading, signal) {
  const { size, goal, tiles } = reading;
  const labels = tiles?.labels;
  if (!labels) return scramble(size, goal ?? "", last, signal);
  // The server scrambles numbers, which then get their labels back.
  const labelled = (/** @type {string} */ board) => board.replace(/\d+/g, (tile) => labels[Number(tile)]);
  for (;;) {
    const drawn = await scramble(size, String(tiles?.goal), last, signal);
    const found = { puzzle: labelled(drawn.puzzle), goal: labelled(drawn.goal) };
    if (found.puzzle !== found.goal || last.mix === "exact") return found;
  }
}

/** @param {import("./setup.js").Setup} setup */
export function scramblePanel({ about, query, reading, choose, signal }) {
  const fields = new Fields("scramble");
  const request = new Latest(signal);
  let { mix } = last;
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
        html("input", { type: "radio", name: "mix", checked: value === mix, onchange: () => chooseMix(value) }),
        title,
      ),
      html("span", { class: "muted" }, detail),
    ),
  );
  const goal = html("input", { ...VERBATIM, placeholder: "last, first, spiral or a board" });
  const depth = html("input", { type: "number", min: 0, max: 999, required: true, value: last.depth });
  const depthField = fields.add("depth", "Moves in the shortest solution", depth);
  const status = html("div", { hidden: true }, working("Looking for a board…", stop));

  function stop() {
    request.stop();
    status.hidden = true;
  }

  /** @param {string} chosen */
  function chooseMix(chosen) {
    mix = chosen;
    depthField.hidden = depth.disabled = mix !== "exact";
    depthField.scrollIntoView({ block: "nearest" });
  }

  function markUsual() {
    USUAL_SIDES.forEach((side, index) => {
      usual[index].ariaPressed = String(Number(rows.value) === side && Number(cols.value) === side);
    });
  }

  function submit() {
    const how = { mix, depth: depth.disabled ? last.depth : depth.valueAsNumber };
    fields.clear();
    status.hidden = mix !== "exact";
    request.run(
      (signal) => scramble([Number(rows.value), Number(cols.value)], goal.value, how, signal),
      ({ puzzle, goal }) => {
        last = how;
        // An exact depth counts single tiles.
        choose({ puzzle, goal, ...(mix !== "exact" && reading?.tiles && keptByOtherTiles(query, false)) });
      },
      (error) => {
        stop();
        fields.blame(error);
      },
    );
  }
  markUsual();
  chooseMix(mix);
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
    depthField,
    status,
    fields.general,
    submitButton("Scramble"),
  );
}
