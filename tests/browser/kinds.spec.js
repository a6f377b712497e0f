import { expectNoViolation } from "./axe.js";
import { expect, test } from "./player.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function start(player, kind, level) {
  await player.visit();
  await player.press("New", kind);
  await player.dialog.locator(".levels").getByRole("button", { name: level }).click();
  await expect(player.page.locator(".caption")).toHaveText(`${kind}, ${level}`);
}

for (const [kind, size, rule] of [
  ["Mini 4×4", 4],
  ["Mini 6×6", 6],
  ["Diagonal", 9, "diagonal also holds 1 to 9"],
  ["Windoku", 9, "window also holds 1 to 9"],
  ["Jigsaw", 9, "region holds 1 to 9"],
]) {
  test(`a new ${kind} is played, hinted, saved to a file and finished`, async ({ player, page, browser }) => {
    await start(player, kind, "Easy");
    await expect(player.cells).toHaveCount(size * size);
    await expect(page.locator(".key")).toHaveCount(size + 1);
    if (rule) await expect(page.locator(".rule")).toContainText(rule);
    for (const button of await page.getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 1 });
    await player.press("Hint", "Show me", "Apply");
    await expect(page.locator("[data-origin=player]")).toHaveCount(1);
    const [board, names] = [await player.board(), await player.cellNames()];
    const file = await player.download("Menu", "Save to file");
    await player.reload();
    await player.shows(board);
    await player.press("Finish");
    await player.isTold("0 by search");

    const other = new player.constructor(await (await browser.newContext()).newPage(), player.url);
    await (await other.visit()).upload("game.txt", file);
    await other.shows(board);
    expect(await other.cellNames()).toEqual(names);
  });
}

test("the arrows and the digits keep to a small board, which can show shapes", async ({ player, page }) => {
  await player.visit("1200340000000000-j1122112233443344");
  await player.enter(3, "ArrowRight", "End", 9, "PageDown", 2);
  await player.shows("1200340000000002");
  await player.set("Shapes");
  const outlines = (digits) => digits.map((digit) => getComputedStyle(digit, "::before").clipPath);
  expect(new Set(await page.locator(".digit").evaluateAll(outlines)).size).toBe(4);
  await expectNoViolation(page, "shapes");
});
