// What needs neither a browser nor the server.
import { expect, test } from "@playwright/test";
import { withoutFlags } from "../../web/shell/flags.js";
import { columnsOf } from "../../web/views/watch/layout.js";

test("a result's flags become the page's words, and what the user typed stays as it is", () => {
  const cases = {
    "reached the time limit (--time-limit)": "reached the time limit",
    "reached the memory limit (--memory)": "reached the memory limit (taquin serve --memory)",
    "It can reach --goal first and --goal spiral": "It can reach the goal “first” and the goal “spiral”",
    "6 cells could be 2x3 or 3x2: give --size": "6 cells could be 2x3 or 3x2: fill in the size",
    "--beam-width must be at least 1": "the beam width must be at least 1",
    "-a auto and -a idastar keep only the path": "the Solve view and idastar keep only the path",
    '"1 --goal" is not a tile: lower --max-depth': '"1 --goal" is not a tile: lower the depth limit',
  };
  expect(Object.keys(cases).map(withoutFlags)).toEqual(Object.values(cases));
});

test("the layout centres parents and keeps nodes apart, in bushes and in deep chains", () => {
  for (const reach of [1, 3, 40, 5000]) {
    const nodes = [{ parent: null, depth: 0, children: [] }];
    for (let id = 1, seed = 1; id < 5000; id++) {
      seed = (seed * 48271) % 2147483647;
      const parent = id - 1 - (seed % Math.min(id, reach));
      nodes[parent].children.push(id);
      nodes.push({ parent, depth: nodes[parent].depth + 1, children: [] });
    }
    const columns = columnsOf(nodes, [...nodes.keys()]);
    const offCentre = ({ children }, id) =>
      children.length > 0 && Math.abs(columns[children[0]] + columns[children.at(-1)] - 2 * columns[id]) > 1e-6;
    expect(nodes.filter(offCentre)).toEqual([]);
    const crowded = [];
    for (let row = [0]; row.length > 0; row = row.flatMap((id) => nodes[id].children)) {
      crowded.push(...row.filter((id, index) => index > 0 && columns[id] - columns[row[index - 1]] < 1 - 1e-6));
    }
    expect(crowded).toEqual([]);
  }
});
