import { expect, open, startServer, test } from "./support.js";

test("the address holds the puzzle and the view, through reload and back", async ({ page }) => {
  const title = page.getByRole("heading", { level: 2 }).first();
  await open(page, { puzzle: "1 2 3 4 0 5", size: "2x3" });
  await page.getByRole("link", { name: "Solve" }).click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Solve" })).toHaveAttribute("aria-current", "page");
  await expect(title).toHaveText("5-puzzle");
  await page.getByRole("button", { name: "Scramble" }).click();
  await expect(page).toHaveURL(/goal=/);
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("application")).toHaveAccessibleName("Board: 1 2 3 / 4 space 5");
});

test("moves in the address that cannot be made are said, and the theme is kept", async ({ page }) => {
  await open(page, { puzzle: "1 2 3/4 0 5", played: "UUU" });
  await expect(page.getByText("these cannot be made on this puzzle")).toBeVisible();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a stopped server is said plainly", async ({ page, consoleErrors }) => {
  const server = await startServer();
  try {
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(page.getByRole("application")).toBeVisible();
  } finally {
    await server.stop();
  }
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#connection")).toContainText("The server has stopped");
  // The browser itself logs each request that fails.
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.includes("net::ERR_")));
});
