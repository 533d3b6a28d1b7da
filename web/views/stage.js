// What Play and Solve share: a large tray, with a panel beside it.
import { html } from "../dom.js";
import { goalLayoutOf } from "../tray/layout.js";
import { Tray } from "../tray/tray.js";

/** @type {(title: string, value: number | string) => HTMLElement} */
export const stat = (title, value) =>
  html("div", {}, html("dt", {}, title), html("dd", {}, value.toLocaleString("en")));

/** @param {import("../api.js").Reading} reading */
export function goalFigure(reading) {
  const layout = goalLayoutOf(reading);
  const picture = layout ? new Tray(layout, "Goal").element : html("code", {}, reading.goal);
  return html(
    "figure",
    { class: `goal ${Math.max(...reading.size) > 6 ? "large" : ""}` },
    html("figcaption", {}, "Goal"),
    picture,
  );
}

/** @param {[string[], string][]} keys */
export function keyHelp(keys) {
  const entries = keys.map(([names, action]) =>
    html("div", {}, html("dt", {}, ...names.map((name) => html("kbd", {}, name))), html("dd", {}, action)),
  );
  return html("dl", { class: "keys muted", "aria-label": "Keys" }, ...entries);
}
