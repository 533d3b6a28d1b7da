import * as api from "../api.js";
import { html } from "../dom.js";
import { classicTitle, messageOf } from "../shell/words.js";
import { layoutOf } from "../tray/layout.js";
import { Tray } from "../tray/tray.js";

/** @param {import("./setup.js").Setup} setup */
export function classicsPanel({ about, query, choose, signal }) {
  const failure = html("p", { class: "error", role: "alert" });
  const cards = about.classics.map((puzzle) => {
    const picture = html("span", { class: "picture", "aria-hidden": "true" });
    api.read({ puzzle }, signal).then(
      (reading) => picture.append(new Tray(layoutOf(reading), puzzle).element),
      (error) => (failure.textContent = messageOf(error)),
    );
    const attributes = { type: "button", class: "choice", "aria-current": puzzle === query.puzzle && "true" };
    return html("button", { ...attributes, onclick: () => choose({ puzzle }) }, picture, classicTitle(puzzle));
  });
  return html("div", { class: "stack" }, html("div", { class: "classics" }, ...cards), failure);
}
