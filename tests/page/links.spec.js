// Links that people write by hand.
import { expect, test } from "./support.js";

const faults = (page) => page.locator("#link-faults");

test("whatever cannot be used in a link is named", async ({ page }) => {
  const cases = {
    "view=slove": "“view” takes play, solve, watch or compare, and not “slove”",
    "costs=heavy": "“costs” has no use in this view",
    "metric=slide&metric=step": "“metric” is given again",
    "view=watch&played=LL": "“played” takes moves of the space",
    "view=solve&speed=3": "“speed” takes 0.5, 1",
    "view=solve&notation=block": "“notation” takes blank, tile, numbers or words",
    "view=solve&move=7": "“move” takes a whole number from 0 to 6 here",
    "view=solve&all=yes": "“all” takes 1, and not “yes”",
    "view=solve&all=1&solution=2": "“solution” takes a whole number from 1 to 1 here",
    "view=solve&solution=1": "“solution” needs “all=1”",
    "view=solve&shorten=1": "“shorten” needs a solution in “played”",
    "view=solve&from=played": "“from” needs moves in “played”",
    "view=watch&algorithm=<b>x": "and not “<b>x”",
    "view=watch&algorithm=bfs&weight=2": "“weight” has no use with the other settings",
    "view=watch&step=-1": "“step” takes a whole number from 0 up",
    "view=compare&algorithms=bfs,astra": "and not “astra”",
    "view=compare&study=width": "“study” takes budget, nodes, length or depth",
  };
  for (const [hash, words] of Object.entries(cases)) {
    await page.goto(`/#${hash}`);
    await expect(faults(page), hash).toContainText(words);
    await expect(faults(page).getByRole("listitem"), hash).toHaveCount(1);
  }
  await page.goto("/?puzzle=1203");
  await expect(faults(page)).toContainText("settings follow “#”");
});

test("a bad metric, cost or form is refused, and can be mended", async ({ page }) => {
  const cases = {
    "metric=move": "is for blocks",
    "cost=cheap": '"cheap" is not a cost',
    "puzzle=klotski&cost=heavy": "is for tiles",
    "puzzle=AB/_C&cost=heavy": "needs numbered tiles",
  };
  for (const [hash, words] of Object.entries(cases)) {
    await page.goto(`/#${hash}`);
    await expect(page.locator("#puzzle"), hash).toContainText(words);
    await expect(page.getByRole("application")).toHaveCount(0);
    await page.getByRole("button", { name: "Count plain moves" }).click();
    await expect(page.getByRole("application")).toBeVisible();
  }
  await page.goto("/#form=tiles2");
  await expect(page.getByLabel("Read as")).toHaveAccessibleDescription(/"tiles2" is not a form/);
});

test("a setting that the page carries to a puzzle that has no use for it is dropped without blame", async ({
  page,
}) => {
  await page.goto("/#view=watch&heuristic=misplaced&rate=5&step=2");
  await expect(page.locator(".watch-story")).toContainText("Expand");
  await expect(faults(page)).toBeEmpty();
  await page.getByRole("button", { name: "Change puzzle" }).click();
  await page.getByRole("tab", { name: "Classics" }).click();
  await page.getByRole("button", { name: "Klotski" }).click();
  await expect(page).toHaveURL(/#view=watch&rate=5&puzzle=klotski$/);
  await expect(faults(page)).toBeEmpty();
});
