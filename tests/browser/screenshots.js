// Takes the README's pictures into docs/images. Given a folder, it instead takes every kind there:
// fresh, half done and finished, at both sizes and in both themes. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESK, goTo, launch, openDevice, PHONE, settled, tool } from "./support/browser.js";
import { finger, mouse } from "./support/hands.js";
import { ENTER } from "./support/pointing.js";
import { enterHalf } from "./support/scenes.js";
import { KINDS, ROOT, SUNDAY, startServer, THURSDAY } from "./support/sites.js";

/** @import { Page } from "playwright-core" */

const [gallery] = process.argv.slice(2);
const folder = gallery ?? mkdtempSync(join(tmpdir(), "hapax-pictures-"));
mkdirSync(folder, { recursive: true });
const [site, browser] = await Promise.all([startServer(), launch()]);

/**
 * @param {Page} page
 * @param {string} name
 */
async function take(page, name) {
  await page.waitForFunction(() => !document.querySelector(".icon:empty"));
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
  }
}

const SIZES = [
  { name: "desk", size: DESK, use: mouse, date: THURSDAY },
  { name: "phone", size: { ...PHONE, deviceScaleFactor: 2 }, use: finger, date: SUNDAY },
];

for (const { name, size, use, date } of SIZES) {
  const { context, open } = await openDevice(browser, site, size);
  const page = await open("");
  const hand = await use(page);
  await take(page, `${name}-home`);
  for (const kind of KINDS) {
    const solved = await site.solved(date, kind);
    await goTo(page, `${kind}/${date}`);
    if (gallery) await take(page, `${name}-${kind}-fresh`);
    await enterHalf(page, hand, kind, solved);
    if (kind === "grid" && name === "phone") await hand.press(page.locator(".block-nav .pill"));
    await take(page, `${name}-${kind}-half`);
    await hand.press(tool(page, "Hint"));
    await page.locator(".note").waitFor();
    await page.mouse.move(0, 0);
    await take(page, `${name}-${kind}-hint`);
    if (!gallery) continue;
    await ENTER[kind](page, hand, solved);
    await page.locator(".finish").waitFor();
    await take(page, `${name}-${kind}-finished`);
  }
  await context.close();
}
await Promise.all([browser.close(), site.stop()]);

/**
 * Sets pictures side by side, in few enough colours to be a small file.
 * @param {string} name
 * @param {string[]} parts
 * @param {string[]} [options]
 */
function publish(name, parts, options = []) {
  const images = join(ROOT, "docs/images");
  mkdirSync(images, { recursive: true });
  const sources = parts.map((part) => join(folder, `${part}.png`));
  const small = ["+append", "+dither", "-colors", "255", "-strip", `PNG8:${join(images, name)}`];
  execFileSync("convert", [...sources, ...options, ...small]);
}

if (!gallery) {
  publish("home.png", ["desk-home-light"]);
  publish("grid.png", ["desk-grid-hint-light"]);
  const phones = KINDS.map((kind, i) => `phone-${kind}-half-${i % 2 ? "dark" : "light"}`);
  publish("phones.png", phones, ["-resize", "50%", "-bordercolor", "#8b8d94", "-border", "3"]);
  rmSync(folder, { recursive: true });
}
