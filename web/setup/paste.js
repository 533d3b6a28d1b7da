import * as api from "../api.js";
import { html } from "../dom.js";
import { keptByOtherTiles } from "../shell/address.js";
import { Latest } from "../shell/latest.js";
import { sentence } from "../shell/words.js";
import { layoutOf } from "../tray/layout.js";
import { Tray } from "../tray/tray.js";
import { Fields, VERBATIM, form, submitButton, verdict } from "./form.js";

/** @type {Record<string, api.Query>} */
const EXAMPLES = {
  Tiles: { puzzle: "start:\n2 8 3\n1 6 4\n7 _ 5\ngoal:\n1 2 3\n8 _ 4\n7 6 5" },
  Letters: { puzzle: "RATE\nYOUR\nMIND\nPLA_", goal: "RATE/YOUR/MIND/PAL_" },
  Colours: {
    puzzle: "blue red green\ngreen blue red\nred green _",
    goal: "red red red/green green green/blue blue _",
    form: "grid",
  },
  Blocks: { puzzle: "start:\nAAB#\nA.C.\nD...\ngoal:\n...#\n..AA\n..A." },
  "Rush Hour": { puzzle: "ooBCCoooBoDEAABoDEoFFoGGoooHooIIoHox" },
};
/** These stand first. Equal labels side by side may be tiles or one block, and only the user knows which. */
const FORMS = { "": "whatever fits", grid: "tiles", blocks: "blocks" };
/** Milliseconds without typing, after which the text is read. */
const PAUSE = 200;
/** A longer text goes into the address as the program writes it, and not as it was typed. */
const LONGEST_KEPT = 1000;

/** @param {import("./setup.js").Setup} setup */
export function pastePanel({ about, query, reading, choose, signal }) {
  const fields = new Fields("paste");
  const request = new Latest(signal);
  const puzzle = html("textarea", { ...VERBATIM, rows: 9, wrap: "off", placeholder: "4 1 3\n7 2 6\n_ 5 8" });
  const goal = html("input", { ...VERBATIM, placeholder: "last, spiral, a board…" });
  const size = html("input", { ...VERBATIM, placeholder: "3x4" });
  const others = about.forms.filter(({ name }) => !Object.hasOwn(FORMS, name));
  const forms = [...Object.entries(FORMS), ...others.map(({ name, title }) => [name, `${name}: ${title}`])];
  const readAs = html("select", {}, ...forms.map(([value, title]) => html("option", { value }, title)));
  const preview = html("div", { class: "preview" });
  const findings = html("div", { class: "stack", role: "status" });
  let timer = 0;

  /** @param {(reading: api.Reading) => void} then */
  function read(then) {
    clearTimeout(timer);
    const typed = { puzzle: puzzle.value, goal: goal.value, size: size.value, form: readAs.value };
    request.run(
      (signal) => api.read(typed, signal),
      then,
      (error) => {
        show(null);
        fields.blame(error);
      },
    );
  }

  /** @param {api.Reading | null} found */
  function show(found) {
    fields.clear();
    preview.replaceChildren(found ? new Tray(layoutOf(found), "Preview").element : "The board appears here");
    const notices = found?.notices.map((notice) => html("p", { class: "note warn" }, sentence(notice))) ?? [];
    findings.replaceChildren(...(found ? [verdict(found), ...notices] : []));
  }

  function typed() {
    clearTimeout(timer);
    request.stop();
    if (puzzle.value.trim()) timer = setTimeout(() => signal.aborted || read(show), PAUSE);
    else show(null);
  }

  /** @param {api.Reading} found */
  function use(found) {
    const hasLabels = Boolean(found.tiles?.labels);
    const kept = found.tiles && reading?.tiles ? keptByOtherTiles(query, hasLabels) : {};
    if (puzzle.value.length > LONGEST_KEPT) {
      return choose({ puzzle: found.puzzle, goal: found.goal, form: hasLabels ? "grid" : null, ...kept });
    }
    const [aim, tray, form] = [goal, size, readAs].map(({ value }) => value.trim() || null);
    choose({ puzzle: puzzle.value.trimEnd(), goal: aim, size: tray, form, ...kept });
  }

  /** @param {api.Query} text */
  function fill(text) {
    [puzzle.value, goal.value, size.value] = [text.puzzle, text.goal ?? "", text.size ?? ""];
    // A link may give a form's other name, or a wrong one.
    if (text.form && ![...readAs.options].some(({ value }) => value === text.form))
      readAs.append(html("option", {}, text.form));
    readAs.value = text.form ?? "";
    read(show);
  }

  const examples = Object.entries(EXAMPLES).map(([title, text]) =>
    html("button", { type: "button", class: "example", onclick: () => fill(text) }, title),
  );
  const panel = form(
    () => read(use),
    html("div", { class: "paste-fields" }, fields.add("puzzle", "Tiles or blocks, in any form", puzzle), preview),
    html("div", { class: "row muted" }, "Examples:", ...examples),
    html(
      "div",
      { class: "paste-options" },
      fields.add("goal", "Goal (optional)", goal),
      fields.add("size", "Size (optional)", size),
      fields.add("form", "Read as", readAs),
    ),
    findings,
    fields.general,
    submitButton("Use this puzzle"),
  );
  panel.addEventListener("input", typed);
  show(null);
  // A board that is unreadable or unsolvable is there to be mended. Otherwise the field is free for a new one.
  if (!reading || reading.solvable === false) fill(query);
  else if (reading.blocks) fill({ puzzle: reading.puzzle });
  return panel;
}
