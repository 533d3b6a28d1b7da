import * as api from "../api.js";
import { html } from "../dom.js";
import { keyHelp } from "../shell/keys.js";
import { Latest, working } from "../shell/latest.js";
import { TRANSPORT_KEYS } from "../shell/transport.js";
import { announce, counted, messageOf, sentence, unitOf } from "../shell/words.js";
import { after, layoutOf } from "../tray/layout.js";
import { readPlayed, stepsOf } from "../tray/moves.js";
import { Tray } from "../tray/tray.js";
import { MoveList } from "./solve/move-list.js";
import { createPlayer } from "./solve/player.js";
import { goalFigure } from "./stage.js";

/** On a larger tray of tiles, a proof has no chance within the server's time limit. */
const MOST_PROVABLE_CELLS = 25;

/** @param {api.Result} result */
const lengthOf = (result) => result.length ?? result.best_length ?? Infinity;

/** @param {api.Result} result */
function effort({ expanded, seconds }) {
  const time = seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms` : `${seconds.toFixed(1)} s`;
  return `${counted(expanded, "node")} expanded in ${time}.`;
}

/** @type {import("../view.js").Mount} */
export function mount(root, context) {
  const { about, query, reading, params, remember, navigate, signal } = context;
  const layout = layoutOf(reading);
  const unit = unitOf(reading);
  const playedSteps = readPlayed(layout, params.get("played") ?? "")?.flat() ?? [];
  const isFromPlayed = playedSteps.length > 0 && params.get("from") === "played";
  const played = isFromPlayed ? (params.get("played") ?? "") : "";
  const start = after(layout.start, isFromPlayed ? playedSteps : []);
  /** The shortest so far. @type {api.Result | null} */
  let best = null;
  let bound = 0;

  const tray = new Tray({ ...layout, start }, "Board");
  const list = new MoveList(context, (at) => player.seek(at));
  const player = createPlayer(tray, context, (at, isPlaying) => {
    list.mark(at);
    if (!isPlaying && best) remember({ move: at ? String(at) : null });
  });
  const request = new Latest(signal);
  const headline = html("div", { class: "headline" }, html("p", { class: "count" }, html("output", {}, "…")));
  const status = html("div", { class: "stack status" });

  /** @param {boolean} optimal */
  function solve(optimal) {
    const stop = () => {
      request.stop();
      conclude("You stopped the search.");
    };
    status.replaceChildren(working(optimal ? `Proving, for up to ${about.limits.seconds} s…` : "Searching…", stop));
    const options = optimal ? { ...query.options, optimal } : query.options;
    request.run(
      (signal) => api.solve({ ...query, played, options }, signal),
      take,
      (error) => conclude(messageOf(error)),
    );
  }

  /** @param {api.Solution} solution */
  function take({ result, notations }) {
    const found = result.moves ?? result.best_moves;
    const moves = found === undefined ? null : stepsOf(layout, start, found);
    bound = Math.max(bound, result.lower_bound ?? 0);
    if (result.status === "unsolvable") return refute(result.message ?? reading.message ?? "");
    if (moves && (!best || result.optimal || moves.length < lengthOf(best))) {
      const at = best ? 0 : Number(params.get("move"));
      best = result;
      list.load(notations);
      player.load(moves, at);
    }
    conclude(result.status === "solved" ? "" : sentence(result.message ?? "the search stopped"));
  }

  /** @param {string} reason */
  function refute(reason) {
    headline.replaceChildren(html("h2", {}, "Unsolvable"));
    status.replaceChildren(html("p", { class: "note bad" }, sentence(reason)));
    player.element.hidden = keys.hidden = true;
    announce(`Unsolvable. ${sentence(reason)}`);
  }

  /** Says what is known, and offers the search that could add to it. @param {string} trouble */
  function conclude(trouble) {
    const isProved = best !== null && (best.optimal || lengthOf(best) === bound);
    const proof = isProved ? "Proved shortest" : "Not proved shortest";
    if (best) {
      const length = lengthOf(best);
      const count = html(
        "p",
        { class: "count" },
        html("output", {}, length.toLocaleString("en")),
        " ",
        html("span", {}, length === 1 ? unit : `${unit}s`),
      );
      headline.replaceChildren(count, html("p", { class: `badge ${isProved ? "good" : "warn"}` }, proof));
      announce(`Solved in ${counted(length, unit)}. ${proof}. ${trouble}`);
    } else {
      headline.replaceChildren(html("h2", {}, "No solution yet"));
      announce(trouble);
    }
    const canProve = reading.kind === "blocks" || reading.size[0] * reading.size[1] <= MOST_PROVABLE_CELLS;
    const again = html(
      "button",
      { type: "button", onclick: () => solve(best !== null) },
      best ? "Try to prove the shortest" : "Search again",
    );
    const parts = [
      trouble && html("p", { class: "note warn" }, trouble),
      !isProved && bound > 0 && html("p", {}, `The shortest has at least ${counted(bound, unit)}.`),
      !isProved && (canProve || !best) && again,
      best && html("p", { class: "muted" }, effort(best)),
    ];
    status.replaceChildren(...parts.filter((part) => part instanceof Node));
  }

  const onchange = () => navigate({ from: isFromPlayed ? null : "played", move: null });
  const origin = html(
    "label",
    { class: "row" },
    html("input", { type: "checkbox", checked: isFromPlayed, onchange }),
    "Start where I left off in Play",
  );
  const keys = keyHelp(TRANSPORT_KEYS);
  const panel = html(
    "div",
    { class: "card panel" },
    html("div", { class: "score" }, headline, goalFigure(reading)),
    playedSteps.length > 0 && origin,
    status,
    list.element,
  );
  const table = html("div", { class: "table" }, tray.element, player.element);
  root.append(
    html(
      "div",
      { class: "stage with-player" },
      table,
      html("div", { class: "side" }, panel, html("div", { class: "help" }, keys)),
    ),
  );
  solve(false);
}
