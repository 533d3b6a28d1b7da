// Watch a search: the server records it, and this view plays the recording both ways.
import { trace } from "../api.js";
import { html } from "../dom.js";
import { bindKeys, keyHelp } from "../shell/keys.js";
import { Scoring } from "../shell/scoring.js";
import { TRANSPORT_KEYS, Transport } from "../shell/transport.js";
import { counted, sentence } from "../shell/words.js";
import { createSubmitter } from "./lab/submit.js";
import { number } from "./lab/words.js";
import { BoardPainter } from "./watch/board.js";
import { CardPainter } from "./watch/card.js";
import { createLegend } from "./watch/legend.js";
import { livePalette } from "./watch/palette.js";
import { createPanel } from "./watch/panel.js";
import { Playback } from "./watch/playback.js";
import { Scene } from "./watch/scene.js";
import { createSettings } from "./watch/settings.js";
import { tellNode, tellRest, tellStep } from "./watch/story.js";
import { Tree } from "./watch/tree.js";

/** Browsers refuse an address that changes more often than about this many milliseconds. */
const ADDRESS_PAUSE = 350;
/** Steps a second. */
const SPEEDS = { key: "rate", values: [1, 2, 5, 20, 100, 500], usual: 2, unit: " / s" };
const PAN_PIXELS = 80;

/** @type {import("../shell/keys.js").KeyHelp} */
const TREE_KEYS = [
  [["Shift", "arrows"], "Pan"],
  [["+", "−"], "Zoom"],
  [["0"], "Fit"],
  [["F"], "Follow"],
];

/** @param {Tree} tree */
const treeActions = (tree) => ({
  "shift+ArrowLeft": () => tree.pan(PAN_PIXELS, 0),
  "shift+ArrowRight": () => tree.pan(-PAN_PIXELS, 0),
  "shift+ArrowUp": () => tree.pan(0, PAN_PIXELS),
  "shift+ArrowDown": () => tree.pan(0, -PAN_PIXELS),
  "+": () => tree.zoom(1),
  "=": () => tree.zoom(1),
  "-": () => tree.zoom(-1),
  0: () => tree.setMode("fit"),
  f: () => tree.toggleFollowing(),
});

/** @type {import("../view.js").Mount} */
export function mount(root, context) {
  const { query, reading, link, signal } = context;
  const scoring = new Scoring(context);
  /** @type {{scene: Scene, result: import("../api.js").Result} | null} */
  let watched = null;
  /** @type {import("../api.js").Options} */
  let options = {};
  let firstStep = link.count("step") ?? 0;
  let ignoresParity = link.flag("no_parity_check");
  let addressTimer = 0;

  const settings = createSettings(context, restart);
  const tree = new Tree(signal, pick);
  const transport = new Transport(context, { noun: "Step", speeds: SPEEDS, timeOf: () => 1000, changed: showStep });
  const legend = createLegend();
  const panel = createPanel((id) => {
    pick(id);
    tree.setMode("follow");
  });
  const { status, submit } = createSubmitter({ doing: "Searching…", signal, form: settings.form, ask, show });
  const story = html("p", { class: "watch-story", role: "status" });
  const iteration = html("p", { class: "watch-iteration" });
  const rest = html("p", { class: "note warn watch-rest" });
  const unsolvable = html("div", { class: "watch-unsolvable", role: "status", hidden: true });
  tree.element.append(iteration, status, unsolvable);
  const stage = html(
    "section",
    { class: "card watch-stage", "aria-label": "The search, step by step" },
    legend.element,
    tree.element,
    story,
    transport.element,
  );
  const keys = keyHelp([...TRANSPORT_KEYS, ...TREE_KEYS]);
  const side = html("div", { class: "stack watch-side" }, settings.element, rest, keys);
  const view = root.appendChild(html("div", { class: "watch" }, side, stage, panel.element));

  const palette = livePalette(view, signal, () => {
    legend.paint(palette);
    showStep();
  });
  legend.paint(palette);
  bindKeys(treeActions(tree), signal);
  signal.addEventListener("abort", () => clearTimeout(addressTimer));
  submit();

  function restart() {
    firstStep = 0;
    context.remember({ ...settings.form.address(), no_parity_check: ignoresParity ? "1" : null, step: null });
    submit();
  }

  /** @param {AbortSignal} signal */
  function ask(signal) {
    options = { ...query.options, ...settings.options() };
    if (ignoresParity && reading.solvable === false) options.no_parity_check = true;
    return trace({ ...query, options }, signal);
  }

  /** @param {import("../api.js").Trace | null} answer */
  function show(answer) {
    watched = null;
    if (answer?.recording) {
      const card = new CardPainter(new BoardPainter(reading, palette), answer.informed, scoring.hasCosts);
      watched = { scene: new Scene(new Playback(answer.recording), card), result: answer.result };
    }
    unsolvable.hidden = !answer || watched !== null;
    if (answer && !watched) offerAnyway(answer.result.message ?? reading.message ?? "");
    rest.textContent = watched && tellRest(watched.scene.playback, watched.result, scoring);
    for (const text of [story, iteration]) text.replaceChildren();
    panel.clear();
    tree.show(watched?.scene ?? null);
    if (watched && firstStep) firstStep = link.count("step", 0, watched.scene.playback.length) ?? 0;
    transport.load(watched?.scene.playback.length ?? 0, firstStep);
  }

  /** @param {string} reason */
  function offerAnyway(reason) {
    const onclick = () => {
      ignoresParity = true;
      restart();
    };
    unsolvable.replaceChildren(html("h3", {}, "This board cannot be solved"), html("p", {}, sentence(reason)));
    // Only the check of parity can be turned off.
    if (reading.solvable !== false) return;
    unsolvable.append(
      html("p", { class: "muted" }, "A search does not know that, and tries every board that it can reach."),
      html("button", { type: "button", class: "primary", onclick }, "Watch anyway"),
    );
  }

  function showStep() {
    if (!watched) return;
    const { scene } = watched;
    const { playback } = scene;
    if (playback.at !== transport.at) scene.picked = null;
    playback.seek(transport.at);
    scene.arrange();
    const bound = playback.step?.bound;
    const limit = `${options.algorithm === "ids" ? "depth" : "f"} ≤ ${number(bound)}`;
    iteration.textContent = bound === undefined ? "" : `Iteration ${playback.iteration} · ${limit}`;
    panel.show(playback, scene.card, options.algorithm ?? "");
    tree.describe(`The search tree, with ${counted(playback.shown.length, "node")}`);
    pick(scene.picked);
    addressTimer ||= setTimeout(() => {
      addressTimer = 0;
      if (watched) context.remember({ step: transport.at > 0 ? String(transport.at) : null });
    }, ADDRESS_PAUSE);
  }

  /** Tells of this node, or with none of the step. @param {number | null} id */
  function pick(id) {
    if (!watched) return;
    const { scene, result } = watched;
    const { playback } = scene;
    scene.picked = id;
    const [headline, detail] =
      id === null ? tellStep(playback, options, result, scoring) : tellNode(playback, id, scene.card.isInformed);
    const isCut = id === null && playback.at === playback.length && !playback.recording.complete;
    // A screen reader could not keep up with a run.
    story.ariaLive = transport.isPlaying ? "off" : "polite";
    story.replaceChildren(html("b", {}, headline), ` ${detail}`, isCut ? " The recording ends here." : "");
    tree.repaint();
  }
}
