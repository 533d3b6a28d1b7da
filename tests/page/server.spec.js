import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { commandLine, expect, test } from "./support.js";

const EASY = "4 1 3/7 0 5/8 2 6";
/** IDA* with this heuristic would not end for years. */
const ENDLESS = {
  puzzle: "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1",
  options: { algorithm: "idastar", heuristic: "misplaced" },
};

function post(server, route, body, signal) {
  return fetch(`${server.url}api/${route}`, { method: "POST", body: JSON.stringify(body), signal });
}

async function answer(server, route, body) {
  return (await post(server, route, body)).json();
}

async function runningSearches(server) {
  return (await (await fetch(`${server.url}api/about`)).json()).running_searches;
}

/** `fetch` would neither send these headers nor keep this path as it is. */
async function plainGet(server, path, headers = {}) {
  const { hostname, port } = new URL(server.url);
  const [response] = await once(httpRequest({ hostname, port, path, headers }).end(), "response");
  return { status: response.statusCode, body: await json(response) };
}

test("only its own host and origin are answered", async ({ server }) => {
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe("127.0.0.1");
  const status = async (headers) => (await plainGet(server, "/api/about", headers)).status;
  expect(await status({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  for (const host of ["example.test", `localhost.example.test:${port}`, `localhost:${port}@example.test`]) {
    expect(await status({ host }), host).toBe(403);
  }
  for (const origin of ["http://example.test", "null", "http://127.0.0.1:1"]) {
    expect(await status({ origin }), origin).toBe(403);
  }
});

test("no request reads a file", async ({ server }) => {
  const folder = mkdtempSync(join(tmpdir(), "taquin-"));
  const file = join(folder, "board.txt");
  writeFileSync(file, EASY);
  expect((await answer(server, "read", { puzzle: file })).error.field).toBe("puzzle");
  expect((await answer(server, "read", { puzzle: EASY, goal: file })).error.field).toBe("goal");
  expect((await answer(server, "scramble", { goal: file })).error.field).toBe("goal");
  for (const options of [{ heuristic_goal: file, algorithm: "astar" }, { cache: folder }, { checkpoint: file }]) {
    expect((await answer(server, "solve", { puzzle: EASY, options })).error.field).toBe("options");
  }
  for (const path of [file, "/../Cargo.toml", "/%2e%2e/Cargo.toml"]) {
    expect((await plainGet(server, path)).status, path).toBe(404);
  }
  rmSync(folder, { recursive: true });
});

test("what is too large or makes no sense is refused with its cause", async ({ server }) => {
  expect((await post(server, "read", { puzzle: " ".repeat(270_000) })).status).toBe(413);
  expect((await post(server, "read", { puzzle: 5 })).status).toBe(400);
  const eleven = Array.from({ length: 121 }, (_, tile) => tile).join(" ");
  for (const [route, body, field, words] of [
    ["read", { puzzle: eleven }, "puzzle", "up to 10x10"],
    ["read", { puzzle: "" }, "puzzle", "no board"],
    ["read", { puzzle: EASY, size: "three" }, "size", "three"],
    ["read", { puzzle: EASY, goal: "1 2/3 0" }, "goal", "2x2"],
    ["read", { puzzle: EASY, played: "UU" }, "played", "move 2"],
    ["read", { puzzle: "klotski", played: "A D" }, "played", "move 1"],
    ["write", { position: { puzzle: EASY, played: "U" }, moves: "U" }, "moves", "move 1"],
    ["read", { puzzle: EASY, form: "tiles2" }, "form", "choose from"],
    ["shorten", { puzzle: EASY, played: "U" }, "played", "goal"],
    ["scramble", { size: "11x11" }, "size", "up to 10x10"],
    ["scramble", { walk: 1e9 }, "walk", "a walk takes at most"],
    ["solve", { puzzle: EASY, options: { time_limit: -1 } }, "options", "the time limit takes seconds"],
    ["trace", { puzzle: EASY, options: { algorithm: "bfs", weight: 2 } }, "options", "cannot use the weight"],
    ["read", { puzzle: EASY, options: { metric: "move" } }, "options", "the metric “move” is for blocks"],
    ["compare", { puzzle: EASY, methods: { algorithms: ["best"] } }, "methods", "choose from"],
    ["experiment", { study: "nodes", count: 1e6 }, "options", "the number of boards takes 1 to 10,000"],
  ]) {
    const response = await post(server, route, body);
    const { error } = await response.json();
    expect(response.status, JSON.stringify(body)).toBe(422);
    expect(error, JSON.stringify(body)).toEqual({ field, message: expect.stringContaining(words) });
  }
});

test("searches are few at once, hold up nothing else, and end when their clients leave", async ({ server }) => {
  const leave = new AbortController();
  const searches = Array.from({ length: 4 }, () => post(server, "solve", ENDLESS, leave.signal).catch(() => "left"));
  await expect.poll(() => runningSearches(server)).toBe(4);
  expect((await answer(server, "read", { puzzle: EASY })).solvable).toBe(true);
  expect((await post(server, "solve", { puzzle: EASY })).status).toBe(429);
  leave.abort();
  expect(await Promise.all(searches)).toEqual(Array(4).fill("left"));
  await expect.poll(() => runningSearches(server)).toBe(0);
  expect((await answer(server, "solve", { puzzle: EASY })).result.length).toBe(8);
});

test("results and scrambles are the command line's", async ({ server }) => {
  for (const puzzle of [EASY, "dads-puzzler"]) {
    const [{ moves, length, expanded }] = commandLine("solve", puzzle, "-a", "bfs");
    const { result, notations } = await answer(server, "solve", { puzzle, options: { algorithm: "bfs" } });
    expect(result).toMatchObject({ moves, length, expanded });
    expect(notations.map((notation) => notation.moves.length)).toEqual(notations.map(() => length));
    expect(await answer(server, "read", { puzzle, played: notations[0].text })).toMatchObject({
      played: length,
      solved: true,
    });
  }
  const [{ start }] = commandLine("scramble", "--size", "3x4", "--seed", "5");
  expect((await answer(server, "scramble", { size: "3x4", seed: 5 })).puzzle).toBe(start);
});
