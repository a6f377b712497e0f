// Nonet's own screenshots read back exactly.

import { THEMES } from "./axe.js";
import { HARD } from "./boards.js";
import { expect, test } from "./player.js";

const SCREENS = {
  "a laptop": { viewport: { width: 1280, height: 720 } },
  "a phone": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
};

/** Right and wrong entries, a clash, notes of every digit, and a selected digit that lights up its like. */
async function playSome(player) {
  for (const [cell, digit] of Object.entries({ 2: 6, 3: 1, 22: 3, 40: 9, 65: 8, 53: 5 })) {
    await player.enter(Number(cell), digit);
  }
  for (const [cell, notes] of Object.entries({ 4: "459", 9: "159", 18: "589", 27: "1258", 57: "4567", 76: "8" })) {
    await player.enter(Number(cell), ...[...notes].map((digit) => `Shift+Digit${digit}`));
  }
  await player.enter(44, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
}

async function readsBack(player) {
  const shown = await player.position();
  expect(shown.notes.join("")).not.toBe("");
  await player.upload("screenshot.png", await player.page.screenshot(), "image/png");
  await expect(player.page.locator(".picture")).toBeVisible();
  expect(await player.position()).toEqual(shown);
  await player.press("Cancel", "Dismiss");
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);
    for (const [theme, colorScheme] of THEMES) {
      test(`a screenshot in ${theme}, on a ${colorScheme} system, reads back`, async ({ player, page }) => {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await player.visit(HARD);
        await player.set(theme);
        await playSome(player);
        await readsBack(player);
        await player.press("Notes", "Options for notes", "Fill in notes", "Notes");
        await readsBack(player);
      });
    }
  });
}
