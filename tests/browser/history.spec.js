import { EASY, edited, MASTER } from "./boards.js";
import { expect, test } from "./player.js";

test("Back closes what is on top, Forward brings it back, and with nothing open Back leaves", async ({
  player,
  page,
}) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.press("Hint", "Show me");
  await player.page.getByText("How it works").click();
  await player.press("Learn this");
  await expect(page).toHaveURL(/#lesson=/);
  await player.press("Menu");
  const layers = [player.dialog, player.button("Close the lesson"), player.button("Apply")];
  for (const layer of layers) {
    await expect(layer).toBeVisible();
    await page.goBack();
    await expect(layer).toBeHidden();
  }
  await player.shows(edited(EASY, { 0: 4 }));
  for (const layer of layers.toReversed()) {
    await page.goForward();
    await expect(layer).toBeVisible();
  }
  await player.press("Close", "Close the lesson");
  await page.keyboard.press("Escape");
  await expect(layers[2]).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("a reload keeps the page of a lesson, and Back then leads to the game", async ({ player, page }) => {
  await player.visit(EASY);
  await page.goto(`${player.url}#lesson=x-wing`);
  await player.press("Next page");
  await expect(page).toHaveURL(/#lesson=x-wing&page=2$/);
  await player.reload();
  await player.isTold("An example");
  await page.goBack();
  await player.shows(EASY);
});

test("a reload keeps the step of a solution", async ({ player, page }) => {
  await player.visit(MASTER);
  await player.press("Menu", "Watch the solution", "Hardest step");
  await expect(page).toHaveURL(/&how=short&step=/);
  const step = await page.locator(".reading").innerText();
  await player.reload();
  await expect(page.locator(".reading")).toHaveText(step, { useInnerText: true });
});

test("a day's address opens its puzzle", async ({ player, page }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await page.goto(`${player.url}#daily=2026-12-25&level=hard`);
  await expect(page.locator(".caption")).toContainText("25 December 2026");
  await expect(page.locator("header .level")).toHaveText("Hard");
});
