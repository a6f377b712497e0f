// A made-up language, half as long again as English and without one plain letter, on every stage of a phone. A plain
// word is then English that was left in the code, and a label that does not fit shows.

import { collection, EASY, EASY_SOLVED, edited, HARD, MASTER, spaced } from "./boards.js";
import { expect, test } from "./player.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = [..."áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúʋŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚƲŴẊÝŽ"];

/** Each word is followed by half of itself. Placeholders stay as they are. */
const madeUp = (english) =>
  english.replace(/\{[^}]*\}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    return [...(word + word.slice(0, word.length / 2))].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
  });

/** What is the same in every language: names, notation, keys, the languages' own names, and this test's files. */
const UNIVERSAL = /Nonet|r\dc\d|\b[A-Z]\b|Shift|Esc|\w+\.(txt|png)/g;

function faults(universal) {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const found = [];
  for (const element of root.querySelectorAll(":not(option, code, pre, input, textarea)")) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name));
    for (const words of [...own, ...labels])
      if (/[a-z]{2}/i.test(words?.replace(universal, "") ?? "")) found.push(`English: ${words}`);

    const box = element.getBoundingClientRect();
    if (!(element instanceof HTMLElement) || box.width <= 1 || element.closest(".unseen, .board, h1")) continue;
    const { overflowX, textOverflow } = getComputedStyle(element);
    const spills = element.scrollWidth > element.clientWidth + 2 && textOverflow !== "ellipsis";
    if (spills && (element.matches("button, .level") || overflowX !== "visible"))
      found.push(`Too wide: ${element.className || element.tagName} ${element.textContent.slice(0, 30)}`);
    if (box.right > innerWidth + 1 || box.left < -1) found.push(`Off the screen: ${element.textContent.slice(0, 30)}`);
  }
  return found;
}

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, serviceWorkers: "block" });

test.beforeEach(async ({ page }) => {
  await page.route("**/languages/en.json", async (route) => {
    const catalogue = await (await route.fetch()).json();
    await route.fulfill({ json: { ...catalogue, messages: madeUp(catalogue.messages) } });
  });
});

/** Presses each button, by the English of its name's start, and looks at what each brings. */
async function tour(player, ...names) {
  for (const name of names) {
    const scope = player.page.locator("dialog[open], .app:not(:has(dialog[open]))");
    await scope
      .getByRole("button", { name: new RegExp(`^${madeUp(name)}`) })
      .first()
      .click();
    await look(player, name);
  }
}

async function look({ page }, place) {
  await expect(page.locator(".task")).toHaveCount(0);
  expect.soft(await page.evaluate(faults, UNIVERSAL), place).toEqual([]);
}

test("the check finds English, and a label that does not fit", async ({ player, page }) => {
  await player.visit(HARD);
  await page.locator(".hint").evaluate((hint) => hint.append("Ůñƀŕéáķáƀĺýĺóñĝ left"));
  expect((await page.evaluate(faults, UNIVERSAL)).join()).toMatch(/English: \S+ left.*Too wide: tool hint/);
});

test("play, notes, hints and tools", async ({ player }) => {
  await player.visit();
  await look(player, "a first visit");
  await player.visit(HARD);
  await player.enter(2, 7);
  await tour(player, "Hint", "Just erase it", "Hint", "Show me", "Apply", "Pause", "Resume");
  await tour(player, "Notes", "Options for notes", "Fill in notes", "Menu", "Set checkpoint", "Dismiss", "Notes");
  await tour(player, "Menu", "More tools", "Solver's tools", "Colour candidates", "Draw links", "Digit to");
});

test("another kind of puzzle", async ({ player }) => {
  await player.visit();
  await tour(player, "New", "Jigsaw", "Hard", "Hint", "Show me", "Menu", "Rules and keys");
});

test("a Killer, and its editor", async ({ player }) => {
  await player.visit();
  await tour(player, "New", "Killer", "Hard", "Cross out", "Hint", "Show me", "New", "Type in a puzzle", "Rules");
});

test("every dialog", async ({ player }) => {
  await player.visit(HARD);
  await player.enter(2, 6);
  await player.upload("set.txt", collection(30).join("\n"));
  await expect(player.dialog).toBeVisible();
  await look(player, "a collection");
  for (const path of [
    ["New", "Calendar and streak"],
    ["New", "Practise a technique"],
    ["Open"],
    ["Learn"],
    ["Games", "Rename", "Cancel", "Delete", "Recently deleted"],
    ["Menu", "Share", "Other formats"],
    ["Menu", "Share", "Continue on another device"],
    ["Menu", "Print"],
    ...["Settings", "Statistics", "Rules and keys"].map((name) => ["Menu", name]),
  ])
    await tour(player, "Close", ...path);
});

test("a solution, a list of steps, and Finish", async ({ player }) => {
  await player.visit(MASTER);
  await tour(player, "Menu", "More tools", "List every step", "List of steps", "Close the explanation");
  await tour(player, "Finish", "Watch the solution", "List of steps", "Hardest", "Link by link", "Next link");
  await tour(player, "Whole step", "List of steps", "Copy for a forum");
});

test("a win and its review", async ({ player, page }) => {
  await player.visit(EASY);
  await player.isRated();
  await player.enter(0, 2);
  await player.enter(0, "Delete");
  await player.fill(EASY_SOLVED);
  await look(player, "a win");
  await tour(player, "Review");
  await page.locator(".moments button").first().click();
  await look(player, "a moment");
  await tour(player, "Show the step");
});

test("lessons and drills", async ({ player }) => {
  await player.visit(HARD);
  await tour(player, "Learn", "X-Wing", "Next page", "Next page", "Try it", "Show me");
  await tour(player, "Learn", "Learn the rules", "Show me", "Learn", "Mixed drill");
});

test("the editor, a picture, and refusals", async ({ player, page }) => {
  await player.visit(HARD);
  const picture = await page.getByRole("grid").screenshot();
  for (const file of [spaced(EASY).slice(0, 120), edited(EASY, { 0: 7 }), ""]) {
    await player.upload("board.txt", file);
    await expect(page.locator(".fault")).toBeVisible();
    await look(player, "a refusal");
    await tour(player, "Dismiss");
  }
  await tour(player, "Open", "Type in a puzzle");
  await player.enter(0, 1, 1);
  await look(player, "a clash in the editor");
  await tour(player, "Rules", "Jigsaw");
  await player.upload("board.png", picture, "image/png");
  await expect(page.locator(".picture")).toBeVisible();
  await tour(player, "Move the corners");
});
