// A game's review, and what Statistics makes of many.

import { expectNoViolation } from "./axe.js";
import { EASY, EASY_SOLVED, edited } from "./boards.js";
import { expect, test } from "./player.js";

/** Begins the easy board with a long think and a wrong digit in r1c1. */
async function stumble(player, page) {
  await page.clock.install();
  await (await player.visit(EASY)).isRated();
  await page.clock.runFor(70_000);
  await player.enter(0, 9);
}

test("a won game is replayed, and its moments are tried again", async ({ player, page }) => {
  await stumble(player, page);
  await player.enter(0, 4);
  await player.fill(EASY_SOLVED);
  await player.press("Review");
  await expect(page.getByRole("img", { name: /Cells filled.*Wrong digits at 1:1/ })).toBeVisible();
  await expectNoViolation(page, "the replay");

  await page.getByRole("img", { name: /Cells filled/ }).click({ position: { x: 30, y: 20 } });
  await player.shows(EASY);
  const slider = page.getByRole("slider", { name: "Replay" });
  await slider.press("Home");
  await player.shows(EASY);
  await slider.press("ArrowRight");
  await player.shows(edited(EASY, { 0: 9 }));

  await page.getByRole("button", { name: "The first wrong digit" }).click();
  await player.shows(EASY);
  await page.keyboard.press("9");
  await player.isTold("Not that one");
  await expectNoViolation(page, "a moment");
  await player.press("Show the step");
  await expect(player.button("Try again")).toBeFocused();
  await player.page.getByText("How it works").click();
  await player.press("Learn this");
  await expect(page.locator("header .level")).toHaveText("Learning");
  await page.keyboard.press("Escape");
  await expect(player.button("Try again")).toBeVisible();

  await player.press("Menu", "Statistics");
  await expect(player.dialog.getByRole("button", { name: /^Drills: / })).toBeVisible();
  await expectNoViolation(page, "the weak spots");
  await player.dialog.getByRole("button", { name: /^Drills: / }).click();
  await expect(page.locator("header .level")).toHaveText("Learning");
});

test("on a phone, an unfinished game tells its mistakes only when asked", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await stumble(player, page);
  await player.press("Games", "Review Shared puzzle");
  await expect(page.getByRole("slider")).toBeInViewport();
  await expect(player.cell(0)).not.toHaveAccessibleName(/wrong/);
  await player.press("Show mistakes and moments");
  await expect(player.cell(0)).toHaveAccessibleName(/wrong/);
  await page.getByRole("button", { name: "Stuck for" }).click();
  await expect(player.button("9")).toBeInViewport({ ratio: 1 });
  await player.press("Close the review");
  await player.shows(edited(EASY, { 0: 9 }));
});
