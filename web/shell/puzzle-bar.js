// The strip above every view, which names the puzzle and changes it.
import { html } from "../dom.js";
import { quickScramble } from "../setup/scramble.js";
import { openSetup } from "../setup/setup.js";
import { layoutOf } from "../tray/layout.js";
import { Tray } from "../tray/tray.js";
import { icon } from "./icons.js";
import { Latest } from "./latest.js";
import { announce, classicTitle, counted, messageOf, sentence } from "./words.js";

/** @import { Reading } from "../api.js" */
/** @import { Current, Navigate } from "../setup/setup.js" */

/** @type {Record<string, string>} */
const METRICS = { step: "steps: one cell", slide: "slides: one straight run", move: "moves: any route" };

/** @type {(current: Current, reading: Reading) => [string, string]} */
function titles({ about, query }, { size: [rows, cols], blocks, solvable }) {
  if (!blocks) return [`${rows * cols - 1}-puzzle`, `${rows} × ${cols} · ${solvable ? "solvable" : "unsolvable"}`];
  const name = about.classics.includes(query.puzzle) ? classicTitle(query.puzzle) : "Block puzzle";
  return [
    name,
    `${rows} × ${cols} · ${counted(blocks.blocks.length, "block")}${blocks.lengthwise ? " · lengthwise" : ""}`,
  ];
}

/**
 * @param {HTMLElement} root
 * @param {Navigate} navigate
 */
export function puzzleBar(root, navigate) {
  /** @type {Current} */
  let current;
  const scrambling = new Latest();
  const name = html("div", { class: "puzzle-name" });
  const notes = html("p", { class: "note warn" });
  const metric = html("select", { onchange: () => navigate({ metric: metric.value, move: null, step: null }) });
  const counting = html("label", { class: "counting" }, html("span", { class: "muted" }, "Count"), metric);
  const scramble = html(
    "button",
    { type: "button", onclick: scrambleAgain },
    icon("scramble"),
    html("span", {}, "Scramble"),
  );
  const change = html(
    "button",
    { type: "button", "aria-haspopup": "dialog", onclick: () => openSetup(current, navigate) },
    icon("edit"),
    html("span", {}, "Change puzzle"),
  );

  function scrambleAgain() {
    const { reading } = current;
    if (!reading) return;
    scramble.ariaBusy = "true";
    scrambling.run(
      (signal) => quickScramble(reading, signal),
      ({ puzzle, goal }) => {
        navigate({ puzzle, goal });
        announce(`Scrambled: ${puzzle}`);
      },
      (error) => {
        scramble.ariaBusy = null;
        notes.textContent = messageOf(error);
      },
    );
  }

  /** @param {Current} next */
  function show(next) {
    current = next;
    const { about, reading } = next;
    const [title, detail] = reading ? titles(next, reading) : ["No puzzle", "The one in the address cannot be read"];
    const picture = reading
      ? [html("div", { "aria-hidden": "true" }, new Tray(layoutOf(reading), "Start").element)]
      : [];
    scrambling.stop();
    scramble.ariaBusy = null;
    name.replaceChildren(...picture, html("div", {}, html("h2", {}, title), html("p", { class: "muted" }, detail)));
    notes.textContent = reading?.notices.map(sentence).join(" ") ?? "";
    scramble.hidden = !reading?.tiles;
    counting.hidden = !reading?.blocks;
    metric.replaceChildren(...about.metrics.map((value) => html("option", { value }, METRICS[value] ?? value)));
    metric.value = reading?.metric ?? "";
    if (!root.hasChildNodes()) root.append(name, counting, scramble, change, notes);
  }

  return {
    show,
    /** Opens the puzzle's text for mending. @type {(next: Current, refusal: import("../api.js").Refusal) => void} */
    refuse(next, refusal) {
      show(next);
      notes.textContent = messageOf(refusal);
      openSetup(next, navigate);
    },
  };
}
