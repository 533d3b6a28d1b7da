import { commandLine, expect, open, test } from "./support.js";

const BOARD = "4 1 3/7 2 6/0 5 8";

const board = (page) => page.getByRole("img", { name: /^Board/ });
const moves = (page) => page.getByRole("list", { name: "Moves" }).getByRole("listitem");

test("a solution plays to its end, scrubs, steps and is copied", async ({ page, context }) => {
  const [{ moves: letters }] = commandLine("solve", BOARD);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, { view: "solve", puzzle: BOARD, speed: "64" });
  await expect(moves(page)).toHaveText([...letters]);
  await expect(page.locator(".badge")).toHaveText("Proved shortest");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(board(page)).toHaveAccessibleName("Board: 1 2 3 / 4 5 6 / 7 8 space");

  await page.getByRole("slider").fill("1");
  await expect(board(page)).toHaveAccessibleName("Board: 4 1 3 / space 2 6 / 7 5 8");
  await expect(page.getByText("Next: slide 4 down")).toBeVisible();
  await page.getByRole("button", { name: "Step forward" }).click();
  await page.getByRole("button", { name: "Copy the moves" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(letters);

  await page.getByRole("combobox", { name: "Notation" }).selectOption("numbers");
  await page.reload();
  await expect(page.locator(".moves [aria-current]")).toHaveText("4");
});

test("blocks are solved from where the player left off", async ({ page }) => {
  await open(page, { view: "solve", puzzle: "start: AAB./C.B./C... goal: ..../..../..AA", played: "B R" });
  await expect(moves(page)).toHaveCount(2);
  await page.getByRole("checkbox").click();
  await expect(moves(page)).toHaveCount(1);
  await page.keyboard.press("End");
  await expect(board(page)).toHaveAccessibleName(/C space A A$/);
});

test("an unsolvable board gives the library's reason, and is there to be mended", async ({ page }) => {
  await open(page, { view: "solve", puzzle: "2 1 3/4 5 6/7 8 0" });
  await expect(page.getByRole("heading", { name: "Unsolvable" })).toBeVisible();
  await expect(page.locator("main .note.bad")).toContainText("Wrong parity");
  await expect(page.locator("main")).not.toContainText("--");
  await page.getByRole("button", { name: "Change puzzle" }).click();
  await expect(page.getByLabel("Tiles or blocks")).toHaveValue("2 1 3/4 5 6/7 8 0");
});

test("an unproved solution says so, and its proof can be stopped", async ({ page }) => {
  // The real answer is marked as unproved, since a board that is truly so takes seconds. The proof never answers.
  await page.route("**/api/solve", async (route) => {
    if (route.request().postDataJSON().options.optimal) return;
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, result: { ...json.result, optimal: false, lower_bound: 4 } } });
  });
  await open(page, { view: "solve", puzzle: BOARD });
  await expect(page.locator(".badge")).toHaveText("Not proved shortest");
  await expect(page.getByText("The shortest has at least 4 moves.")).toBeVisible();
  await page.getByRole("button", { name: "Try to prove" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("main")).toContainText("You stopped the search.");
  await expect(moves(page)).toHaveCount(6);
});
