import { HARD, HARD_SOLVED, MASTER } from "./boards.js";
import { expect, test } from "./player.js";

/** Presses Hint until the whole hint is on show, and gives the text of each of its steps. */
async function unfold({ page }) {
  const texts = [];
  await page.keyboard.press("h");
  await page.locator(".nudge").waitFor();
  do {
    await page.keyboard.press("h");
    const placed = await page.locator(".cell:has(.placed)").evaluateAll((cells) => cells.map((it) => it.dataset.cell));
    texts.push(`${await page.locator(".reading > p").first().textContent()} ${placed}`);
  } while (await page.locator(".controls .next").count());
  return texts;
}

const removals = (page) =>
  page
    .locator(".cell .removed")
    .evaluateAll((notes) => notes.map((it) => [it.parentNode.parentNode.dataset.cell, it.dataset.note]));

for (const notes of ["no", "filled-in"]) {
  test(`with ${notes} notes, edited by hand between hints, each Apply shows and no hint repeats`, async ({
    player,
    page,
  }) => {
    test.slow();
    await player.visit(HARD);
    if (notes !== "no") await player.press("Notes", "Options for notes", "Fill in notes", "Notes");
    const seen = [];
    for (let round = 0; (await player.board()) !== HARD_SOLVED; round++) {
      // A false candidate goes out of filled-in notes, or into sparse ones.
      const names = await player.cellNames();
      const cell = names.findLastIndex((name) => (notes === "no" ? /empty$/ : /notes \d.* and \d/).test(name));
      const digit = [...(names[cell]?.split("notes")[1] ?? "12")].find((it) => it > 0 && it !== HARD_SOLVED[cell]);
      if (round % 3 === 0 && cell >= 0) await player.enter(cell, `Shift+Digit${digit}`);
      const before = await player.cellNames();
      const hint = (await unfold(player)).join();
      expect(seen).not.toContain(hint);
      seen.push(hint);
      await page.keyboard.press("h");
      await expect(page.locator(".guide")).toBeHidden();
      expect(await player.cellNames()).not.toEqual(before);
    }
    await player.isTold("Solved in");
  });
}

test("a step that is made by hand is not offered again", async ({ player, page }) => {
  await player.visit(HARD);
  await player.press("Notes", "Options for notes", "Fill in notes", "Notes");
  let made = [];
  while (made.length === 0) {
    await player.press("Hint", "Show me");
    made = await removals(page);
    if (made.length === 0) await player.press("Apply");
  }
  const text = await page.locator(".reading > p").first().textContent();
  for (const [cell, digit] of made) await player.enter(Number(cell), `Shift+Digit${digit}`);
  expect(await unfold(player)).not.toContain(text);
});

test("sparse notes stay on show, and all candidates are an option of Notes", async ({ player, page }) => {
  await player.visit(MASTER);
  await player.enter(80, "Shift+Digit2");
  await player.press("Hint", "Show me");
  const notesShown = async () => (await page.locator(".small").allTextContents()).join().match(/\d/g).length;
  await expect(player.cell(80)).toHaveText("2");
  expect(await notesShown()).toBeLessThan(20);
  await expect(page.locator(".reading h2")).not.toContainText(/\d\.\d/);
  await expect(page.getByRole("list", { name: "Legend" })).toBeVisible();
  await page.getByText("How it works").click();
  await player.press("Options for notes");
  await page.getByRole("switch", { name: "All candidates" }).click();
  await player.press("Close");
  expect(await notesShown()).toBeGreaterThan(150);
});

test("a place that a text names lights up when it is touched or focused", async ({ player, page }) => {
  await player.visit(HARD);
  await player.press("Menu", "Watch the solution");
  await page
    .locator(".reading .place", { hasText: /^(box|row|column) \d/i })
    .first()
    .focus();
  await expect(page.locator(".pointed")).toHaveCount(9);
  const name = page.locator(".reading .place", { hasText: /^r\dc\d/ }).first();
  await name.hover();
  const [, row, , column] = await name.textContent();
  await expect(page.locator(".pointed")).toHaveAccessibleName(new RegExp(`^row ${row}, column ${column}`));
});
