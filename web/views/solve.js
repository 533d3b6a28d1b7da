import * as api from "../api.js";
import { html } from "../dom.js";
import { keyHelp } from "../shell/keys.js";
import { Latest, working } from "../shell/latest.js";
import { Scoring, figure, isSameScore } from "../shell/scoring.js";
import { TRANSPORT_KEYS } from "../shell/transport.js";
import { announce, capitalised, counted, messageOf, sentence } from "../shell/words.js";
import { after, layoutOf } from "../tray/layout.js";
import { readPlayed, stepsOf } from "../tray/moves.js";
import { Tray } from "../tray/tray.js";
import { MoveList } from "./solve/move-list.js";
import { solutionPicker, textOf } from "./solve/picker.js";
import { createPlayer } from "./solve/player.js";
import { stretchList } from "./solve/stretches.js";
import { taskOf } from "./solve/task.js";
import { goalFigure } from "./stage.js";

/** On a larger tray of tiles, a proof has no chance within the server's time limit. */
const MOST_PROVABLE_CELLS = 25;

/** @param {api.Result} result */
function effort({ expanded, seconds }) {
  const time = seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms` : `${seconds.toFixed(1)} s`;
  return `${counted(expanded, "node")} expanded in ${time}.`;
}

/** @type {import("../view.js").Mount} */
export function mount(root, context) {
  const { about, query, reading, link, remember, navigate, signal } = context;
  const layout = layoutOf(reading);
  const scoring = new Scoring(context);
  const playedText = link.text("played") ?? "";
  const playedSteps = readPlayed(layout, playedText)?.flat() ?? [];
  const task = taskOf(link, playedSteps.length > 0);
  const { shortens, isFromPlayed } = task;
  const played = isFromPlayed ? playedText : "";
  const start = after(layout.start, isFromPlayed ? playedSteps : []);
  /** The best so far, and its score. @type {{result: api.Result, length: number, score: number} | null} */
  let best = null;
  /** Whether the search is for every optimal solution. */
  let wantsAll = task.listsAll;
  /** Where the address puts the first solution that is played. */
  let firstMove = task.move;
  let bound = 0;

  const tray = new Tray({ ...layout, start }, "Board");
  const list = new MoveList(context, (at) => player.seek(at));
  const player = createPlayer(tray, context, (at, isPlaying) => {
    list.mark(at);
    if (!isPlaying && best) remember({ move: at ? String(at) : null });
  });
  const request = new Latest(signal);
  const writing = new Latest(signal);
  const findings = html("div", { class: "stack status" });
  const headline = html("div", { class: "headline" }, html("p", { class: "count" }, html("output", {}, "…")));
  const status = html("div", { class: "stack status" });

  function stop() {
    request.stop();
    conclude("You stopped the search.");
  }

  /** @param {boolean} optimal */
  function solve(optimal) {
    const doing = wantsAll ? "Counting" : optimal ? "Proving" : "";
    status.replaceChildren(working(doing ? `${doing}, for up to ${about.limits.seconds} s…` : "Searching…", stop));
    const options = { ...query.options, optimal: optimal || undefined, all: wantsAll || undefined };
    request.run(
      (signal) => api.solve({ ...query, played, options }, signal),
      take,
      (error) => conclude(messageOf(error)),
    );
  }

  function shorten() {
    status.replaceChildren(working("Shortening your solution…", stop));
    request.run(
      (signal) => api.shorten({ ...query, played: playedText }, signal),
      compare,
      (error) => (error instanceof api.Refusal && error.field ? refuse(messageOf(error)) : conclude(messageOf(error))),
    );
  }

  /** Offers the better solution and the player's own. @param {api.Shortened} answer */
  function compare({ result, given }) {
    const better = result.moves ?? given;
    const mine = html("input", { type: "checkbox", checked: task.showsMine, onchange: () => playChosen() });
    function playChosen() {
      remember({ mine: mine.checked ? "1" : null });
      play(mine.checked ? given : better);
    }
    const stretches = stretchList(result, scoring, (at) => {
      mine.checked = true;
      playChosen();
      player.seek(at);
    });
    findings.replaceChildren(stretches, html("label", { class: "row" }, mine, "Play my own moves"));
    bound = scoring.boundOf(result);
    best = { result, length: result.length ?? 0, score: scoring.of(result) ?? 0 };
    playChosen();
    conclude("");
  }

  function listAll() {
    wantsAll = true;
    remember({ all: "1" });
    solve(false);
  }

  /** @param {api.Solution} solution */
  function take({ result, notations }) {
    const found = result.moves ?? result.best_moves;
    const moves = found === undefined ? null : stepsOf(layout, start, found);
    const score = scoring.of(result) ?? Infinity;
    const trouble = result.status === "solved" ? "" : sentence(result.message ?? "the search stopped");
    bound = Math.max(bound, scoring.boundOf(result));
    if (result.status === "unsolvable") return refute(result.message ?? reading.message ?? "");
    if (moves && (!best || result.optimal || score < best.score)) {
      best = { result, length: moves.length, score };
      if (result.solutions?.length) return offer(result);
      play(found ?? "", notations);
    }
    conclude(trouble);
  }

  /** Lists the optimal solutions, and plays the one that the address names. @param {api.Result} result */
  function offer(result) {
    const solutions = result.solutions ?? [];
    const pick = (/** @type {number} */ index) => {
      remember({ solution: index ? String(index + 1) : null });
      const length = play(solutions[index]);
      // Solutions of one cost may differ in length.
      if (best) best.length = length;
      conclude("");
    };
    const chosen = task.solution > 1 ? (link.count("solution", 1, solutions.length) ?? 1) - 1 : 0;
    findings.replaceChildren(solutionPicker(result, scoring.best, chosen, pick));
    pick(chosen);
  }

  /** Puts moves on the tray and in the list, and counts them. @type {(solution: api.Moves, notations?: api.Notations) => number} */
  function play(solution, notations) {
    const moves = stepsOf(layout, start, solution) ?? [];
    writing.stop();
    list.load(notations ?? []);
    player.load(moves, firstMove && (link.count("move", 0, moves.length) ?? 0));
    firstMove = 0;
    if (!notations) {
      writing.run(
        (signal) => api.write({ ...query, played }, textOf(solution), signal),
        (listing) => list.load(listing.notations),
        (error) => conclude(messageOf(error)),
      );
    }
    return moves.length;
  }

  /** The played moves cannot be shortened. @param {string} reason */
  function refuse(reason) {
    const onclick = () => navigate({ shorten: null });
    headline.replaceChildren(html("h2", {}, "No solution yet"));
    status.replaceChildren(
      html("p", { class: "note bad", role: "alert" }, reason),
      html("button", { type: "button", onclick }, "Just solve the puzzle"),
    );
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
    const isProved = best !== null && (best.result.optimal || isSameScore(best.score, bound));
    const proof = capitalised(scoring.proof(isProved));
    if (best) {
      const { length, score } = best;
      const count = html(
        "p",
        { class: "count" },
        html("output", {}, figure(score)),
        " ",
        html("span", {}, scoring.caption(length)),
      );
      headline.replaceChildren(count, html("p", { class: `badge ${isProved ? "good" : "warn"}` }, proof));
      announce(`Solved in ${scoring.sayBoth(length, scoring.hasCosts ? score : null)}. ${proof}. ${trouble}`);
    } else {
      headline.replaceChildren(html("h2", {}, "No solution yet"));
      announce(trouble);
    }
    const canProve = reading.kind === "blocks" || reading.size[0] * reading.size[1] <= MOST_PROVABLE_CELLS;
    /** @type {(title: string, onclick: () => void) => HTMLElement} */
    const button = (title, onclick) => html("button", { type: "button", onclick }, title);
    const parts = [
      trouble && html("p", { class: "note warn" }, trouble),
      !isProved && bound > 0 && html("p", {}, `${capitalised(scoring.sayBound(bound))}.`),
      !best && button("Search again", shortens ? shorten : () => solve(false)),
      !best && wantsAll && button("Find just one", () => navigate({ all: null, solution: null })),
      best && !isProved && canProve && !shortens && button(`Try to prove the ${scoring.best}`, () => solve(true)),
      best &&
        isProved &&
        best.length > 0 &&
        !findings.hasChildNodes() &&
        button(`List all ${scoring.best} solutions`, listAll),
      best && shortens && button("Solve it afresh", () => navigate({ shorten: null, mine: null, move: null })),
      best && html("p", { class: "muted" }, effort(best.result)),
    ];
    status.replaceChildren(...parts.filter((part) => part instanceof Node));
  }

  const onchange = () => navigate({ from: isFromPlayed ? null : "played", move: null, solution: null });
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
    playedSteps.length > 0 && !shortens && origin,
    findings,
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
  if (shortens) shorten();
  else solve(false);
}
