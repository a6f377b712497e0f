import { expectNoViolation, THEMES } from "./axe.js";
import { MASTER } from "./boards.js";
import { expect, test } from "./player.js";

const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

const toolbox = (page) => page.getByRole("group", { name: "Solver's tools" });

/** How many coloured candidates and drawn links the board shows. */
async function expectDrawn(page, colours, links) {
  await expect(page.locator("[role=gridcell] [data-tint]")).toHaveCount(colours);
  await expect(page.locator(".drawn-links path")).toHaveCount(links);
}

test("the tools are away until the menu brings them, and then they stay", async ({ player, page }) => {
  await player.visit(MASTER);
  await type(page, "f b s k l");
  await expect(page.locator("#app")).not.toContainText(/strong|links|solver's/i);
  await player.press("Menu", "More tools", "Solver's tools");
  await expect(toolbox(page)).toBeVisible();
  await player.reload();
  await expect(toolbox(page)).toBeVisible();
  await type(page, "t");
  await expect(toolbox(page)).toBeHidden();
});

test("the keyboard lights, colours, links and clears, and a reload keeps it all to undo", async ({ player, page }) => {
  await player.visit(MASTER);
  await type(page, "t f 8 s b");
  await player.isTold("8 can go in 17 cells. It has 2 strong links.");
  await expect(page.locator(".cell.lit")).toHaveCount(17);
  await expect(page.locator(".lit-links path")).toHaveCount(2);
  await expect(player.cell(47)).toHaveAccessibleName("row 6, column 3, empty, only 2 or 5");
  await expect(player.button("Undo")).toBeDisabled();

  await type(page, "k 1 x 2 l 2 ArrowRight 2 w 2 3 5");
  await expect(page.locator(".link-start path")).toHaveCount(1);
  await type(page, "Escape");
  await expect(page.locator(".link-start path")).toHaveCount(0);
  await expect(player.cell(0)).toHaveAccessibleName(
    "row 1, column 1, empty, 1 coloured yellow, 2 coloured green, strong link from 2 to 2 in row 1, column 2",
  );
  await expect(page.locator(".drawn-links .strong")).toHaveCSS("stroke-dasharray", "none");
  await expect(page.locator(".drawn-links .weak")).not.toHaveCSS("stroke-dasharray", "none");

  await player.reload();
  await expectDrawn(page, 2, 2);
  await type(page, "Shift+K Shift+L");
  await expectDrawn(page, 0, 0);
  await player.reload();
  await player.press("Undo");
  await expectDrawn(page, 0, 2);
  await player.press("Undo");
  await expectDrawn(page, 2, 2);
  await player.press("Redo");
  await expectDrawn(page, 0, 2);
  await player.shows(MASTER);
});

test("a mouse clicks the candidate itself", async ({ player }) => {
  const click = async (cell, digit) => {
    const { width } = await player.cell(cell).boundingBox();
    const along = (place) => (width * (place + 0.5)) / 3;
    await player.cell(cell).click({ position: { x: along((digit - 1) % 3), y: along(Math.floor((digit - 1) / 3)) } });
  };
  await player.visit(MASTER);
  await player.press(
    "Notes",
    "Options for notes",
    "Fill in notes",
    "Notes",
    "Menu",
    "More tools",
    "Solver's tools",
    "Colour candidates",
    "pink",
  );
  await click(0, 7);
  await click(0, 1);
  await click(0, 9);
  await player.press("Draw links", "Weak");
  await click(0, 4);
  await click(2, 9);
  await expect(player.cell(0)).toHaveAccessibleName(
    /7, 1 coloured pink, 7 coloured pink, weak link from 4 to 9 in row 1, column 3$/,
  );
});

test("a step of a hint has the board to itself", async ({ player, page }) => {
  await player.visit(MASTER);
  await type(page, "t k 1 l 2 ArrowRight 2");
  await player.press("Hint", "Show me");
  await expectDrawn(page, 0, 0);
  await type(page, "Escape");
  await expectDrawn(page, 1, 1);
});

for (const [theme, colorScheme] of THEMES) {
  test(`axe finds nothing in the tools in ${theme}, on a ${colorScheme} system`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await player.visit(MASTER);
    await player.set(theme);
    for (const keys of ["t f 2 s b", "k 1 x 2 x 4 x 5 x 7 ArrowRight x 3", "l 2 ArrowDown 2 5"]) {
      await type(page, keys);
      await expectNoViolation(page, keys);
    }
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const size of ["360x640", "390x664", "390x844", "844x390", "1280x720"]) {
    test(`at ${size} a cell and a key do it all, and nothing moves`, async ({ player, page }) => {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await player.visit(MASTER);
      const places = (...parts) => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
      const before = await places(".board", ".keypad", ".tools");
      await player.press("Menu", "More tools", "Solver's tools");
      const expected = [...before, await toolbox(page).boundingBox()];
      const tap = async (...targets) => {
        for (const it of targets) await (typeof it === "number" ? player.cell(it) : player.button(it)).tap();
        expect(await places(".board", ".keypad", ".tools", ".toolbox")).toEqual(expected);
        for (const button of await page.locator(".panel button:visible:not(.dismiss)").all()) {
          await expect(button).toBeInViewport({ ratio: 1 });
          const box = await button.boundingBox();
          expect(Math.min(box.width, box.height), await button.innerText()).toBeGreaterThanOrEqual(44);
        }
      };

      await tap(
        "Digit to highlight",
        "5",
        "Strong links of the highlighted digit",
        "Two left: cells with two candidates",
      );
      await expect(player.button("5")).toHaveAttribute("aria-pressed", "true");
      // The finger lands on the lit 5, which it must not colour.
      await tap("Colour candidates", "blue", 0, "2");
      await expectDrawn(page, 1, 0);
      await tap("8");
      await player.isTold("8 is not a candidate in r1c1.");
      await tap("Draw links", "1");
      await expect(page.getByText("From 1 in r1c1")).toBeVisible();
      await tap("Cancel the link", "2", 1, "2", "Weak", "3", 2, "3");
      await expectDrawn(page, 1, 2);
      await tap("Erase");
      await expectDrawn(page, 1, 1);
      await tap("Clear links", "Colour candidates", "Clear colours");
      await expectDrawn(page, 0, 0);
      await tap("Undo", "Undo");
      await expectDrawn(page, 1, 1);
    });
  }
});
