import { readFile } from "node:fs/promises";
import { collection, EASY, EASY_SOLVED, edited, HARD, spaced } from "./boards.js";
import { expect, test } from "./player.js";

test("a collection is listed, remembered, marked, and leads to its next puzzle", async ({ player }) => {
  const boards = collection(40);
  await player.visit();
  await player.upload("set.txt", [...boards.slice(0, 2), boards[2].slice(3), ...boards.slice(3)].join("\n"));
  await player.isTold(/line 3/i);
  await expect(player.dialog).toContainText("1–24 of 39");
  await player.dialog.getByRole("button", { name: /^No\. 1$/ }).click();
  await player.shows(boards[0]);
  await player.reload();
  await player.fill(EASY_SOLVED);
  await player.press("Next puzzle");
  await player.shows(boards[1]);
  await player.press("Open", "set.txt (39 boards)", "Next page", "Previous page");
  await expect(player.button("No. 1 Solved")).toBeVisible();
});

test("a long collection opens at any number, and is remembered", async ({ player }) => {
  const boards = collection(50_000);
  await player.visit();
  await player.upload("many.txt", boards.join("\n"));
  await player.dialog.getByLabel("Go to no.").fill("50000");
  await player.press("Go", "No. 50,000");
  await player.shows(boards.at(-1));
  await player.isRated();
  await player.reload();
  await player.press("Open", "many.txt (50,000 boards)");
  await expect(player.button("No. 50,000")).toBeVisible();
});

test("a workbook opens, and only a workbook has its reader fetched", async ({ player, page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.upload("board.txt", HARD);
  await player.shows(HARD);
  expect(fetched.filter((url) => url.includes("workbook"))).toEqual([]);
  await player.upload("Sunday.xlsx", await readFile("tests/fixtures/board.xlsx"));
  await player.shows("002903060040000000609021000005006200001409600006300800000890307000000090090604500");
  expect(fetched.filter((url) => url.includes("workbook"))).not.toEqual([]);
});

test("a file past 64 MiB is refused by its size", async ({ player }) => {
  await player.visit();
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(2 ** 26 + 1)], "huge.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await player.isTold("64 MiB", "alert");
});

test("a file's name and text are shown only as text", async ({ player }) => {
  await player.visit();
  await player.upload("<img src=x>.txt", spaced(HARD));
  await expect(player.page.locator(".caption")).toContainText("<img src=x>.txt");
  await player.upload("bad.txt", spaced(HARD).replace("0 0 2 0 0", "0 0 2 <b>0 0"));
  await player.isTold("<b>", "alert");
  await expect(player.page.locator("img, [role=alert] b")).toHaveCount(0);
});

test("a puzzle is typed in, with its verdict as it grows", async ({ player }) => {
  await player.visit();
  await player.press("Open", "Type in a puzzle");
  await player.page.keyboard.type("77");
  await player.isTold("r1c1 and r1c2 clash");
  await player.cell(0).click();
  await player.page.keyboard.type(HARD.slice(0, 70));
  await player.isTold("Many solutions so far");
  await player.reload();
  await player.cell(70).click();
  await player.page.keyboard.type(HARD.slice(70));
  await player.isTold("One solution");
  await player.press("Play");
  await player.enter(2, 6);
  await player.shows(HARD, "given");
});

test("a board with no solution is mended at the given that the editor marks", async ({ player }) => {
  await player.visit(edited(HARD, { 2: 1 }));
  await player.enter(4, 4);
  await player.press("Finish", "Fix the givens");
  await expect(player.cell(2)).toHaveAccessibleName(/marked/);
  await player.enter(2, "Delete");
  await player.isTold("One solution");
  await player.press("Play");
  await player.shows(HARD, "given");
  await player.shows(edited(HARD, { 4: 4 }));
  await player.press("Games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(1);
});

test("every export of a position opens again as that position", async ({ player, browser }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.enter(2, "Shift+Digit9");
  await player.press("Menu", "Share", "Other formats");
  await player.dialog.getByLabel("My progress").check();
  for (const form of ["Rows of numbers", "One line", "Bordered grid", ".sdk file"]) {
    const other = new player.constructor(await browser.newPage(), player.url);
    await other.visit();
    await other.upload("export", await player.download(`Download: ${form}`));
    await other.shows(edited(EASY, { 0: 4 }));
    await other.shows(EASY, "given");
    if (form === ".sdk file") await expect(other.cell(2)).toHaveAccessibleName(/notes 9/);
    await other.page.close();
  }
});

test("the copied link opens the puzzle", async ({ player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit(EASY);
  await player.press("Menu", "Share", "Copy link");
  await player.isTold("Copied");
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(`${player.url}#p=${EASY}`);
});

test("a position goes to the share sheet, or else to the clipboard, and its link opens it", async ({
  player,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit(EASY);
  await player.enter(0, 4);
  await player.enter(2, "Shift+Digit9");
  await page.evaluate(() => delete Navigator.prototype.share);
  await player.press("Menu", "Share", "Share my progress");
  await player.isTold("The link is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data.url });
  });
  await player.press("Menu", "Share", "Share my progress");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);

  const friend = new player.constructor(await browser.newPage(), player.url);
  await friend.page.goto(link);
  await friend.shows(edited(EASY, { 0: 4 }));
  await friend.shows(EASY, "given");
  await expect(friend.cell(2)).toHaveAccessibleName(/notes 9/);
  await friend.page.close();
});

test("of two files dropped at once, the second is named", async ({ player }) => {
  await player.visit();
  await player.page.evaluate(
    (boards) => {
      const dataTransfer = new DataTransfer();
      for (const [index, board] of boards.entries()) dataTransfer.items.add(new File([board], `${index + 1}.txt`));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [HARD, EASY],
  );
  await player.shows(HARD);
  await player.isTold("did not open “2.txt”");
});

test("printing gives the clean board on one page", async ({ player, page }) => {
  await player.visit(EASY);
  await player.enter(0, 4);
  for (const landscape of [false, true]) {
    expect((await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("body").innerText()).replace(/\s/g, "")).toBe(EASY.replaceAll("0", ""));
});
