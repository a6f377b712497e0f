import AxeBuilder from "@axe-core/playwright";
import { expect } from "./player.js";

/** Each theme's name in the settings, and the system's scheme that it is tried on. */
export const THEMES = [
  ["Light", "dark"],
  ["Dark", "light"],
  ["High contrast", "light"],
  ["High contrast", "dark"],
];

export async function expectNoViolation(page, screen) {
  await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect.soft(found, screen).toEqual([]);
}
