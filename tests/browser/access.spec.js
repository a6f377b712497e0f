import { expectNoViolation, THEMES } from "./axe.js";
import { collection, EASY, EASY_SOLVED, HARD, nearlySolved } from "./boards.js";
import { expect, test } from "./player.js";

const DIALOGS = [
  ["New"],
  ["New", "Practise a technique"],
  ["Learn"],
  ["Open"],
  ["Open", "set.txt (30 boards)"],
  ["Games"],
  ["Games", "Rename Shared puzzle"],
  ["Games", "1 damaged record"],
  ["Games", "Delete Shared puzzle", "Recently deleted"],
  ["Menu"],
  ["Menu", "Share", "Other formats"],
  ...["More tools", "Settings", "Statistics", "Rules and keys"].map((name) => ["Menu", name]),
];

/** Every digit's colour against every tint that a cell can have. Axe sees only the pairs that are on the screen. */
function weakPairs() {
  const probe = document.querySelector(".app").appendChild(document.createElement("i"));
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colour) => {
    probe.style.color = colour;
    canvas.fillStyle = getComputedStyle(probe).color;
    canvas.fillRect(0, 0, 1, 1);
    const channels = [...canvas.getImageData(0, 0, 1, 1).data];
    const [r, g, b] = channels.map((c) => (c > 10 ? ((c / 255 + 0.055) / 1.055) ** 2.4 : c / 255 / 12.92));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const variables = (names) => names.split(/\s+/).map((name) => `var(--${name})`);
  const inks = variables(`given player solver clash note centre-note${"123456789".replace(/./g, " digit-$&")}`);
  const against = (inks, grounds) =>
    inks.flatMap((ink) =>
      grounds.flatMap((ground) => {
        const ratio = luminance(ink) / luminance(ground);
        return Math.max(ratio, 1 / ratio) < 4.5 ? [`${ink} on ${ground}, ${JSON.stringify(probe.dataset)}`] : [];
      }),
    );
  const tints = `fault-tint main-tint other-tint special-tint main-house other-house yellow green blue pink orange purple`;
  const weak = [
    against(inks, variables(tints)),
    against(variables("on-selected"), variables("selected selected-fault")),
  ];
  for (const palette of ["Rainbow", "Sea", "Meadow", "Plain"]) {
    for (const box of "012345678") {
      Object.assign(probe.dataset, { palette, box });
      weak.push(against(inks, variables("box peer")));
    }
  }
  probe.style.colorScheme = "light";
  weak.push(against(inks, variables("amber")));
  probe.remove();
  return weak.flat();
}

for (const [theme, colorScheme] of THEMES) {
  test(`axe finds nothing in ${theme}, on a ${colorScheme} system`, async ({ player, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.addInitScript(() => localStorage.setItem("nonet:game:1:2:3", "{"));
    await player.visit(HARD);
    await player.set(theme);
    expect(await page.evaluate(weakPairs)).toEqual([]);
    await player.enter(2, 7);
    await player.enter(3, "Shift+Digit1");
    await player.enter(4, "c", 4, 9, "c", "ArrowDown");
    await expectNoViolation(page, "the board");
    await player.upload("set.txt", collection(30).join("\n"));
    await player.press("Close");
    for (const path of DIALOGS) {
      await player.press(...path);
      await expectNoViolation(page, path.join(", "));
      await player.press("Close");
    }
    await player.enter(2, 7);
    for (const path of [
      ["Hint"],
      ["Just erase it", "Hint", "Show me"],
      ["Finish", "Watch the solution"],
      ["Close the explanation", "Undo", "Pause"],
    ]) {
      await player.press(...path);
      await expectNoViolation(page, path.join(", "));
    }
  });
}

test("the theme follows the system by default", async ({ player, page }) => {
  await player.visit(EASY);
  const looks = [];
  for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { contrast: "more" }]) {
    await page.emulateMedia(media);
    looks.push(await page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor));
  }
  expect(new Set(looks).size).toBe(3);
});

test("a chosen theme is there before the wasm is", async ({ player, page, context }) => {
  await player.visit(EASY);
  await player.set("Dark");
  await context.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a whole game is played by keyboard and ear", async ({ player, page }) => {
  await player.visit(nearlySolved(2));
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press("Tab");
  await expect(player.cell(0)).toBeFocused();
  await expect(player.cell(2)).toHaveAccessibleName("row 1, column 3, 9, given");
  await page.keyboard.press("9");
  await player.isTold("row 1, column 1, 9, clash");
  await page.keyboard.press(EASY_SOLVED[0]);
  await page.keyboard.press("ArrowLeft");
  await expect(player.cell(0)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(player.cell(1)).toBeFocused();
  await page.keyboard.press("h");
  await player.isTold("The last empty cell", "status");
  await page.keyboard.press(EASY_SOLVED[1]);
  await player.isTold("with 1 hint", "status");
});

test("a dialog gives the focus back", async ({ player, page }) => {
  await player.visit(EASY);
  await player.button("Menu").press("Enter");
  await player.button("Settings").press("Enter");
  await page.keyboard.press("Escape");
  await expect(player.button("Menu")).toBeFocused();
});

test("the selection shows in forced colours, and a win keeps still under reduced motion", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await player.visit(nearlySolved(1));
  await expect(player.cell(0)).toHaveCSS("outline-style", "solid");
  await player.fill(EASY_SOLVED);
  await player.isTold("Solved in");
  await expect(player.cell(80)).toHaveCSS("animation-duration", "0s");
});
