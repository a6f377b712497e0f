// Playwright for the benches, from whose folder Node would not find tests/node_modules.

export * from "@playwright/test";
