// The whole browser is killed, in a profile on disk.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { EASY, EMPTY, HARD, HARD_SOLVED } from "./boards.js";
import { expect, Player, test } from "./player.js";

/** Plays in a browser of its own, and kills all its processes a second after the last move. */
async function thenKill(profile, url, play) {
  const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM });
  const session = await context.browser().newBrowserCDPSession();
  const closed = new Promise((resolve) => context.on("close", resolve));
  try {
    const player = new Player(context.pages()[0], url);
    await play(player);
    await player.page.waitForTimeout(1000);
  } finally {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    execFileSync("bash", ["-c", `kill -KILL ${processInfo.map(({ id }) => id).join(" ")} || true`]);
    await closed;
  }
}

test("a kill loses no move, and brings back no deleted game", async ({ site }, info) => {
  test.slow();
  const profile = info.outputPath("profile");
  let board;
  await thenKill(profile, site.url, async (player) => {
    await (await player.visit(EASY)).enter(0, 4);
    // Chromium writes localStorage five seconds after its first change, and then not for a minute.
    await player.page.waitForTimeout(6500);
    await player.press("Games", "Delete Shared puzzle", "Close");
    await player.visit(HARD);
    await player.fill(HARD_SOLVED, 12);
    board = await player.board();
  });
  await thenKill(profile, site.url, async (player) => {
    await (await player.visit()).shows(board);
    await player.fill(HARD_SOLVED, 3);
    board = await player.board();
  });
  await thenKill(profile, site.url, async (player) => {
    await (await player.visit()).shows(board);
    await player.press("Games");
    await expect(player.dialog.getByRole("listitem")).toHaveText([/15 of 53 filled/]);
    await (await player.visit(EASY)).shows(EMPTY, "player");
  });
});
