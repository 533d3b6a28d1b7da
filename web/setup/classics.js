import * as api from "../api.js";
import { html } from "../dom.js";
import { classicTitle, messageOf } from "../shell/words.js";
import { layoutOf } from "../tray/layout.js";
import { Tray } from "../tray/tray.js";

/** @type {Record<string, {puzzle: string, goal?: string, form?: string}>} */
const OF_TILES = {
  "Rate Your Mind Pal": { puzzle: "RATE/YOUR/MIND/PLA_", goal: "RATE/YOUR/MIND/PAL_" },
  "Four Colours": { puzzle: "BYRG/GRYB/YBGR/RGB_", goal: "RRRR/GGGG/BBBB/YYY_", form: "grid" },
};

/** @param {import("./setup.js").Setup} setup */
export function classicsPanel({ about, query, choose, signal }) {
  const failure = html("p", { class: "error", role: "alert" });
  const ofBlocks = Object.fromEntries(about.classics.map((puzzle) => [classicTitle(puzzle), { puzzle }]));
  const cards = Object.entries({ ...ofBlocks, ...OF_TILES }).map(([title, classic]) => {
    const picture = html("span", { class: "picture", "aria-hidden": "true" });
    api.read(classic, signal).then(
      (reading) => picture.append(new Tray(layoutOf(reading), title).element),
      (error) => (failure.textContent = messageOf(error)),
    );
    const attributes = { type: "button", class: "choice", "aria-current": classic.puzzle === query.puzzle && "true" };
    return html("button", { ...attributes, onclick: () => choose(classic) }, picture, title);
  });
  return html("div", { class: "stack" }, html("div", { class: "classics" }, ...cards), failure);
}
