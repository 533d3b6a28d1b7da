// The bar's controls for what a move is, and what it costs.
import * as api from "../api.js";
import { html } from "../dom.js";
import { VERBATIM } from "../setup/form.js";
import { Latest } from "./latest.js";
import { messageOf } from "./words.js";

/** @import { Current, Navigate } from "../setup/setup.js" */

/** @type {Record<api.Reading["kind"], Record<string, string>>} */
const METRICS = {
  tiles: { step: "tiles", slide: "pushes" },
  blocks: { step: "steps: one cell", slide: "slides: one straight run", move: "moves: any route" },
};
const NAMED_COSTS = { heavy: "number", inverse: "1 / number", sqrt: "√ number" };
const BY_TILE = "by-tile";
const BY_DIRECTION = "by-direction";
/** @type {Record<string, string>} */
const HELP = {
  [BY_TILE]: "A cost for each different tile, in sorted order",
  [BY_DIRECTION]: "A cost for each way that the space goes",
};

/** The entry of the menu that a cost belongs under. @param {string} cost */
function kindOf(cost) {
  const name = cost.trim().toLowerCase();
  return !name || Object.hasOwn(NAMED_COSTS, name) ? name : /[=:]/.test(name) ? BY_DIRECTION : BY_TILE;
}

/** What each step costs, as a sentence. @param {string} cost */
export function explainCost(cost) {
  const price = {
    heavy: "the tile’s number",
    inverse: "1 over the tile’s number",
    sqrt: "the square root of the tile’s number",
    [BY_DIRECTION]: "what the list gives for the way that the space goes",
  }[kindOf(cost)];
  return `Each step of a tile costs ${price ?? "that tile’s entry in the list"}.`;
}

/** @param {Navigate} navigate */
export function measureControls(navigate) {
  /** @type {Current} */
  let current;
  const request = new Latest();
  const metric = html("select", { onchange: () => navigate({ metric: metric.value }) });
  const costs = { "": "none", ...NAMED_COSTS, [BY_TILE]: "by tile…", [BY_DIRECTION]: "by direction…" };
  const cost = html(
    "select",
    { onchange: () => (cost.value in HELP ? offerList() : use(cost.value)) },
    ...Object.entries(costs).map(([value, title]) => html("option", { value }, title)),
  );
  const list = html("input", { ...VERBATIM, id: "cost-list" });
  const listLabel = html("label", { class: "muted", for: list.id });
  const error = html("p", { class: "note warn", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    use(list.value.trim());
  };
  const listForm = html("form", { class: "cost-list", onsubmit }, listLabel, list, html("button", {}, "Apply"));
  const [counting, costing] = Object.entries({ Count: metric, Cost: cost }).map(([title, control]) =>
    html("label", { class: "counting" }, html("span", { class: "muted" }, title), control),
  );

  /** Goes to this cost, if it suits the puzzle. @param {string} text */
  function use(text) {
    const options = { metric: metric.value || undefined, cost: text || undefined };
    request.run(
      (signal) => api.read({ ...current.query, options }, signal),
      () => navigate({ cost: text || null }),
      (refusal) => {
        if (!(cost.value in HELP)) showCost();
        error.textContent = messageOf(refusal);
      },
    );
  }

  function offerList() {
    const { query, reading } = current;
    const given = query.options?.cost ?? "";
    const different = new Set(/** @type {unknown[]} */ (reading?.tiles?.labels ?? reading?.tiles?.start)).size - 1;
    const even = cost.value === BY_TILE ? Array(different).fill(1).join() : "U=1,D=1,L=1,R=1";
    list.value = kindOf(given) === cost.value ? given : even;
    listLabel.textContent = HELP[cost.value];
    listForm.hidden = false;
    error.textContent = "";
  }

  function showCost() {
    cost.value = kindOf(current.query.options?.cost ?? "");
    listForm.hidden = true;
    if (cost.value in HELP && current.reading?.tiles) offerList();
  }

  return {
    menus: html("div", { class: "measure" }, counting, costing),
    details: [listForm, error],
    /** @param {Current} next */
    show(next) {
      current = next;
      const { reading } = next;
      const metrics = Object.entries(reading ? METRICS[reading.kind] : {});
      request.stop();
      error.textContent = "";
      counting.hidden = !reading;
      costing.hidden = !reading?.tiles;
      metric.replaceChildren(...metrics.map(([value, title]) => html("option", { value }, title)));
      metric.value = reading?.metric ?? "";
      showCost();
    },
  };
}
