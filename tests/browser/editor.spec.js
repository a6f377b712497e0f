import { EMPTY, edited } from "./boards.js";
import { expect, test } from "./player.js";

test("givens, digits and notes are typed by keyboard, outlast a reload, and are played", async ({ player, page }) => {
  await player.visit();
  await player.press("Open", "Type in a puzzle");
  await expect(player.page.locator(".editor p")).toHaveText(/0 or Space skips one\.$/, { useInnerText: true });
  await page.keyboard.type("19");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2 m4n56");
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "true");
  const typed = await player.position();
  expect(typed).toMatchObject({ givens: edited(EMPTY, { 0: 1, 1: 2 }), entries: edited(EMPTY, { 3: 4 }) });
  expect(typed.notes[4]).toBe("56");

  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+z");
  await expect(player.cell(3)).toBeFocused();
  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+y");
  await player.reload();
  await player.press("Play");
  await expect(player.button("Hint")).toBeEnabled();
  expect(await player.position()).toEqual(typed);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the keypad skips and takes back, and the help names only its keys", async ({ player }) => {
    await player.visit();
    await player.press("Open", "Type in a puzzle");
    await expect(player.page.locator(".editor p")).toHaveText(/cell\. Skip leaves one empty\.$/, {
      useInnerText: true,
    });
    for (const key of ["1", "Skip", "9", "Erase", "3", "My digits", "4", "Notes", "5"]) await player.button(key).tap();
    await player.shows(edited(EMPTY, { 0: 1, 2: 3 }), "given");
    await player.shows(edited(EMPTY, { 3: 4 }), "player");
    await expect(player.cell(4)).toHaveAccessibleName("row 1, column 5, empty, notes 5");
  });
});
