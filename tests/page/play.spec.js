import { commandLine, expect, open, test } from "./support.js";

const BOARD = "4 1 3/7 2 6/0 5 8";
const BLOCKS = "start: AAB./C.B./C... goal: ..../..../..AA";

const board = (page) => page.getByRole("application");
const count = (page) => page.locator(".count output");
const piece = (page, name) => board(page).locator(`[data-name="${name}"]`);

/** Where the middle of a cell is on the screen. */
async function cells(page, rows, cols) {
  const box = await board(page).locator(".floor").boundingBox();
  return (row, col) => [box.x + (box.width * (col + 0.5)) / cols, box.y + (box.height * (row + 0.5)) / rows];
}

async function drag(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 2 });
  await page.mouse.up();
}

test("hints lead to the goal with one search, and the count stands beside the optimum", async ({ page }) => {
  const [{ length }] = commandLine("solve", BOARD);
  let searches = 0;
  page.on("request", (request) => (searches += request.url().endsWith("/api/solve")));
  await open(page, { puzzle: BOARD });
  await page.getByRole("button", { name: "Hint" }).click();
  for (let left = length; left > 0; left--) {
    await expect(page.locator(".hint-card")).toContainText(new RegExp(`${left} moves? left, proved shortest`));
    await page.keyboard.press("n");
  }
  await expect(board(page)).toHaveAccessibleName("Board: 1 2 3 / 4 5 6 / 7 8 space");
  await expect(page.locator(".finish dd")).toHaveText([String(length), String(length)]);
  await expect(page.locator(".finish")).toContainText("Perfect");
  expect(searches).toBe(1);
});

test("keys and clicks slide tiles, a reload keeps the moves, and undo takes them back", async ({ page }) => {
  await open(page, { puzzle: BOARD });
  await piece(page, 8).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expect(board(page)).toHaveAccessibleName("Board: 4 1 3 / 7 2 space / 5 8 6");
  await expect(count(page)).toHaveText("3");

  await page.reload();
  await expect(count(page)).toHaveText("3");
  await page.keyboard.press("u");
  await expect(board(page)).toHaveAccessibleName("Board: 4 1 3 / 7 2 6 / 5 8 space");
  await page.getByRole("button", { name: "Restart" }).click();
  await expect(count(page)).toHaveText("0");
  await page.goBack();
  await expect(count(page)).toHaveText("2");
});

test("a block is dragged round corners but not through others, and the metric counts it", async ({ page }) => {
  await open(page, { puzzle: BLOCKS, metric: "slide" });
  const at = await cells(page, 3, 4);
  await drag(page, [at(0, 0), at(0, 2)]);
  await expect(count(page)).toHaveText("0");
  await drag(page, [at(0, 2), at(0, 3)]);
  await drag(page, [at(0, 0), at(0, 1), at(2, 1), at(2, 2)]);
  await expect(board(page)).toHaveAccessibleName("Board: space space space B / C space space B / C space A A");
  const [{ length }] = commandLine("solve", BLOCKS, "--metric", "slide");
  await expect(page.locator(".finish dd")).toHaveText(["4", String(length)]);
  await page.getByRole("combobox", { name: "Count" }).selectOption("move");
  await expect(count(page)).toHaveText("2");
});

test("blocks obey walls and the lengthwise rule, by keyboard too", async ({ page }) => {
  await open(page, { puzzle: "rule: lengthwise\nstart: AA.#/..../BB.. goal: ..../..../..BB" });
  await piece(page, "A").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(piece(page, "A")).toHaveAccessibleName("Block A, row 1, column 2");
  await page.keyboard.press("ArrowRight");
  await expect(piece(page, "A")).toHaveAccessibleName("Block A, row 1, column 2");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(piece(page, "B")).toHaveAccessibleName("Block B, row 3, column 2");
});

test("only the main block enters a gate", async ({ page }) => {
  await open(page, { puzzle: "####\n#a*#\n#  #\n#-##\n ." });
  await piece(page, "a").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(piece(page, "a")).toHaveAccessibleName("Block a, row 3, column 2");
  await page.keyboard.press("ArrowUp");
  await piece(page, "X").focus();
  for (const key of ["ArrowDown", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(piece(page, "X")).toHaveAccessibleName("Block X, row 4, column 2");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a swipe and a tap slide tiles, and a detour shows at the end", async ({ page, context }) => {
    await open(page, { puzzle: "1 2 3/4 5 6/7 0 8", played: "U" });
    const at = await cells(page, 3, 3);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await touch("touchStart", at(2, 1));
    await touch("touchMove", at(1.3, 1));
    await touch("touchEnd");
    await expect(count(page)).toHaveText("2");
    await piece(page, 8).tap();
    await expect(page.locator(".finish")).toContainText("2 moves more than the shortest");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
