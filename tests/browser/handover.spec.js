import { expectNoViolation } from "./axe.js";
import { expect, Player, test } from "./player.js";
import { scan } from "./qr.js";

test.use({ viewport: { width: 360, height: 640 }, colorScheme: "dark" });

async function carry(from, to) {
  await from.press("Menu", "Share", "Continue on another device");
  await expect(from.button("Copy link")).toBeInViewport();
  await expectNoViolation(from.page, "a game's code");
  const link = await scan(from.dialog.getByRole("img"));
  await from.press("Close");
  await to.page.goto(link);
  await to.isTold("your other device");
  expect(await to.cellNames()).toEqual(await from.cellNames());
}

test("a daily Killer full of notes goes to another device by its code, and back as the same game", async ({
  player,
  page,
  browser,
}) => {
  const other = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const laptop = new Player(await other.newPage(), player.url);
  await page.goto(`${player.url}#daily=2026-12-25&kind=killer`);
  await expect(page.locator(".sum").first()).toBeVisible();
  await player.press("Notes", "Options for notes", "Fill in notes");
  await player.enter(0, 1, "n");
  await player.enter(40, 5);
  await carry(player, laptop);
  await expect(laptop.page.locator(".caption")).toHaveText("Daily Killer, 25 December 2026");

  await laptop.enter(80, 3);
  await carry(laptop, player);
  await player.reload();
  await expect(player.cell(80)).toHaveAttribute("data-digit", "3");
  await player.press("Games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(1);
});
