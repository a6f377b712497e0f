// The daily puzzles: the calendar, the streak and the shared result.

import { expectNoViolation } from "./axe.js";
import { expect, test } from "./player.js";

const MEDIUM = "000160200000007000006023490000002804700458002802300000081230900000500000004089000";
const MEDIUM_SOLVED = "497165283238947516156823497315792864769458132842316759681234975923571648574689321";

test.beforeEach(({ page }) => page.clock.setFixedTime(new Date("2026-12-25T12:00:00Z")));

test("a solved daily puzzle starts a streak, and its result gives nothing away", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await player.visit()).press("New", "Calendar and streak", "Medium Play");
  await player.shows(MEDIUM);
  await player.fill(MEDIUM_SOLVED);
  await player.isTold("Your streak is 1 day.");
  await player.press("Share result");
  await player.isTold("Your result is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Nonet daily, 25 December 2026\n🟦 Medium: 0:00, no hints\n${player.url}#daily=2026-12-25&level=medium`,
  );
  await player.reload();
  await player.press("New", "Calendar and streak");
  await expect(player.button("25 December 2026, Medium solved")).toHaveAttribute("aria-current", "date");
  await expectNoViolation(page, "the calendar");
});

test("the arrows go through the calendar, to past days and never ahead", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await (await player.visit()).press("New", "Calendar and streak");
  await player.button("25 December 2026, none solved").focus();
  for (const [key, date] of [
    ["ArrowRight", "25 December"],
    ["ArrowUp", "18 December"],
    ["PageUp", "30 November"],
    ["ArrowLeft", "29 November"],
  ]) {
    await page.keyboard.press(key);
    await expect(player.button(`${date} 2026, none solved`)).toBeFocused();
  }
  await player.press("Hard Play");
  await expect(page.locator(".caption")).toHaveText("Daily Hard, 29 November 2026");
  await expect(page.locator("header .level")).toHaveText("Hard");
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today is the player's own date, and an open calendar turns over at midnight", async ({ player, page }) => {
    await page.clock.setFixedTime(new Date("2027-01-12T23:59:59+13:00"));
    await (await player.visit()).press("New", "Calendar and streak");
    await expect(player.dialog).toContainText("Today, 12 January 2027");
    await page.clock.setFixedTime(new Date("2027-01-13T00:00:01+13:00"));
    await expect(player.dialog).toContainText("Today, 13 January 2027");
  });
});

test("Finish asks first on a daily puzzle", async ({ player }) => {
  await (await player.visit()).press("New", "Calendar and streak", "Medium Play");
  await player.shows(MEDIUM);
  await player.press("Finish", "Keep playing");
  await player.shows(MEDIUM);
  await player.press("Finish", "Finish");
  await player.shows(MEDIUM_SOLVED);
});
