import { expectNoViolation, THEMES } from "./axe.js";
import { EASY, EMPTY, edited, HARD } from "./boards.js";
import { photograph } from "./photos.js";
import { expect, test } from "./player.js";

const PICTURE_WASM = "**/picture_bg.wasm";
const IN_PROGRESS = edited(EASY, { 0: 4 });
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };

const straightened = (page) => page.getByRole("img", { name: "The board in your picture" });
const ring = (page, name) => page.getByRole("slider", { name: `${name} corner` });

async function startGame(player) {
  await player.visit(EASY);
  await player.enter(0, 4);
}

async function open(player, photo) {
  await player.upload("photo", await photograph(player.page, photo), photo.type ?? "image/png");
}

async function confirms(player, givens) {
  await expect(straightened(player.page)).toBeVisible();
  await player.shows(givens, "given");
}

/** Where a point of the whole picture is on the screen, from fractions of its width and height. */
async function placeOf(page, across, down) {
  const { x, y, width, height } = await page.getByRole("img", { name: "Your whole picture" }).boundingBox();
  return { x: x + across * width, y: y + down * height };
}

test("a chosen photo is one press from a game and two from a hint, and is not stored", async ({ player, page }) => {
  await startGame(player);
  const buffer = await photograph(page, { board: HARD, turn: 0.08, grain: 10, type: "image/jpeg" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Open", "Choose a picture")]);
  await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await confirms(player, HARD);
  await player.isTold("One solution");
  expect(JSON.stringify(await player.stored()).length).toBeLessThan(5000);

  const { width } = await straightened(page).boundingBox();
  await page.locator(".picture").click({ position: { x: width / 2, y: width / 18 } });
  await expect(player.cell(4)).toBeFocused();
  await expect(page.locator(".picture .cursor")).toHaveAttribute("d", /^M4 0h/);

  await player.press("Play", "Hint");
  await expect(page.locator(".nudge")).toBeVisible();
  await expect(straightened(page)).toHaveCount(0);
  await player.shows(HARD, "given");
});

test("a picture is pasted from the clipboard, and its clear pixels are paper", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit(EASY);
  const copy = (bytes) =>
    navigator.clipboard.write([
      new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
    ]);
  await page.evaluate(copy, [...(await photograph(page, { board: HARD, clear: true }))]);
  await page.keyboard.press("ControlOrMeta+v");
  await confirms(player, HARD);
});

test("a dropped picture is known by its bytes, whatever it is called", async ({ player, page }) => {
  await player.visit(EASY);
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "board.txt", { type: "text/plain" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(drop, [...(await photograph(page, { board: HARD, type: "image/webp" }))]);
  await confirms(player, HARD);
});

test("a picture too large to read whole is shrunk, and its board outlasts a reload", async ({ player, page }) => {
  await player.visit(EASY);
  await open(player, { board: HARD, width: 4400, height: 2400, type: "image/jpeg" });
  await confirms(player, HARD);
  await player.reload();
  await expect(straightened(page)).toHaveCount(0);
  await player.press("Play");
  await player.shows(HARD, "given");
});

test("a doubtful cell is marked and named until it is set", async ({ player, page }) => {
  const draft = { kind: "picture", from: EMPTY, givens: HARD, doubtful: [1], open: true };
  const record = JSON.stringify({ version: 2, drafts: [draft] });
  await page.addInitScript((record) => localStorage.setItem("nonet:drafts", record), record);
  await player.visit();
  const mark = () => player.cell(1).evaluate((cell) => getComputedStyle(cell, "::before").content);
  await expect(player.cell(1)).toHaveAccessibleName("row 1, column 2, 3, given, doubtful");
  await player.isTold("Check r1c2");
  expect(await mark()).toBe('"?"');
  await expectNoViolation(page, "a doubtful cell");
  await page.keyboard.press("3");
  await expect(player.cell(1)).toHaveAccessibleName("row 1, column 2, 3, given");
  expect(await mark()).toBe("none");
});

test("what cannot be read is refused with its reason, and the game goes on", async ({ player, page }) => {
  await startGame(player);
  const whole = await photograph(page, { board: HARD });
  const vast = Buffer.from(whole);
  for (const at of [16, 20]) vast.writeUInt32BE(10_001, at);
  const refusals = [
    [await photograph(page, { board: "" }), "No Sudoku board"],
    [await photograph(page, { board: "100400050020003006600100020050004003" }), "6x6"],
    [whole.subarray(0, 40), "damaged"],
    [vast, "100 megapixels"],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', "of a kind that cannot be opened"],
  ];
  for (const [file, reason] of refusals) {
    await player.upload("picture.png", file, "image/png");
    await player.isTold(reason, "alert");
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(2 ** 26 + 1)], "huge.jpg", { type: "image/jpeg" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await player.isTold("This picture is larger than 64 MiB", "alert");
  await player.shows(IN_PROGRESS);
  await player.press("Undo");
  await player.shows(EASY);
});

test("corners are moved by mouse and by keyboard, and the picture is read within them", async ({ player, page }) => {
  await player.visit(EASY);
  const [left, right] = await Promise.all(
    [HARD, EASY].map((board) => photograph(page, { board, width: 700, height: 700 })),
  );
  const sideBySide = async (halves) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1400, height: 700 });
    for (const [index, bytes] of halves.entries()) {
      canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 700 * index, 0);
    }
    return canvas.toDataURL().split(",")[1];
  };
  await player.upload("two.png", Buffer.from(await page.evaluate(sideBySide, [[...left], [...right]]), "base64"));
  await expect(straightened(page)).toBeVisible();
  const [other, shift] = (await player.board("given")) === HARD ? [EASY, 0.5] : [HARD, 0];

  await player.press("Move the corners");
  const corners = { "Top left": [0.075, 0.15], "Top right": [0.425, 0.15], "Bottom right": [0.425, 0.85] };
  for (const [name, [across, down]] of Object.entries(corners)) {
    const { x, y } = await placeOf(page, across + shift, down);
    await ring(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  }
  for (let steps = 0; steps < 10; steps++) {
    await ring(page, "Bottom left").press(shift ? "Shift+ArrowRight" : "Shift+ArrowLeft");
  }
  await player.press("Read the board");
  await expect(player.dialog).toBeHidden();
  await confirms(player, other);
});

test("a picture is read with the host gone", async ({ player, page, site }) => {
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  const later = await player.newTab();
  await open(later, { board: HARD });
  await confirms(later, HARD);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the reader is fetched when it is needed, and Cancel stops the wait", async ({ player, page, context }) => {
    const held = [];
    await context.route(PICTURE_WASM, (route) => held.push(route));
    await startGame(player);
    await player.isRated();
    expect(held).toEqual([]);
    await open(player, { board: HARD });
    await expect(page.getByRole("progressbar", { name: "Reading the picture…" })).toBeVisible();
    await player.enter(2, 9);
    await player.press("Cancel");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await held[0].continue();
    await player.shows(edited(IN_PROGRESS, { 2: 9 }));
    await open(player, { board: EASY });
    await confirms(player, EASY);
  });

  test("a reader that does not load is told of, and is tried again", async ({ player, context }) => {
    await context.route(PICTURE_WASM, (route) => route.abort());
    await startGame(player);
    await open(player, { board: HARD });
    await player.isTold("The picture reader could not be loaded", "alert");
    await player.shows(IN_PROGRESS);
    await context.unroute(PICTURE_WASM);
    await open(player, { board: HARD });
    await confirms(player, HARD);
  });

  test("a browser that scrambles pixels is named as the cause", async ({ player, context }) => {
    await context.route("**/picture-loader.js", async (route) => {
      const scramble =
        "OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, w, h) => new ImageData(w, h);";
      await route.fulfill({ contentType: "text/javascript", body: scramble + (await (await route.fetch()).text()) });
    });
    await player.visit(EASY);
    await open(player, { board: HARD });
    await player.isTold("resist fingerprinting", "alert");
  });
});

for (const [theme, colorScheme] of THEMES) {
  test(`axe finds nothing about a picture in ${theme}, on a ${colorScheme} system`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await player.visit(EASY);
    await player.set(theme);
    await open(player, { board: HARD });
    await player.isTold("One solution");
    await expectNoViolation(page, "the editor");
    await player.press("Move the corners");
    await expectNoViolation(page, "the corners");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Take a photo asks for the camera, and Choose a file for anything again", async ({ player, page }) => {
    await player.visit(EASY);
    await player.press("Open");
    const asked = [];
    for (const name of ["Take a photo", "Choose a file"]) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.button(name).tap()]);
      asked.push(await chooser.element().evaluate((input) => [input.accept, input.getAttribute("capture")]));
    }
    expect(asked).toEqual([
      ["image/*", "environment"],
      ["", null],
    ]);
  });

  test("a finger drags a corner where no board was found", async ({ player, page, context }) => {
    await startGame(player);
    await open(player, { board: "" });
    await player.press("Place the corners");
    const session = await context.newCDPSession(page);
    const path = { touchStart: await placeOf(page, 0.15, 0.15), touchMove: await placeOf(page, 0.35, 0.45) };
    for (const [type, point] of Object.entries(path)) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(ring(page, "Top left")).toHaveAttribute("aria-valuetext", /^3[45]\.\d% across, 4[45]\.\d% down$/);
    await player.press("Read the board");
    await player.isTold("Check that each ring", "alert");
    await player.press("Close");
    await expect(page.locator(".fault")).toHaveCount(0);
    await player.shows(IN_PROGRESS);
  });

  test("at every size the board, the picture and the keys are in view", async ({ player, page }) => {
    await player.visit(EASY);
    await open(player, { board: HARD });
    await player.isTold("One solution");
    for (const size of ["320x568", "360x640", "390x844", "667x331", "844x390", "768x1024", "1280x720"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      for (const part of [page.getByRole("grid"), straightened(page), ...(await page.getByRole("button").all())]) {
        await expect(part, size).toBeInViewport({ ratio: 0.99 });
        const box = await part.boundingBox();
        expect(Math.min(box.width, box.height), `${size} ${await part.innerText()}`).toBeGreaterThanOrEqual(44);
      }
    }
  });
});
