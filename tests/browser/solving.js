// Every kind is solved through the page, in every way that a player has.

import assert from "node:assert/strict";
import { DESK, goTo, PHONE, score } from "./support/browser.js";
import { finger, mouse } from "./support/hands.js";
import { ENTER } from "./support/pointing.js";
import { exported, scenario, server } from "./support/shared.js";
import { KINDS, MONDAY, SUNDAY, THURSDAY, WEDNESDAY } from "./support/sites.js";
import { TYPE, tabTo } from "./support/typing.js";

/** @param {import("playwright-core").Page} page */
async function assertPerfect(page) {
  await page.getByRole("heading", { name: "Perfect" }).waitFor();
  assert.match(
    (await page.locator(".finish .stats").textContent()) ?? "",
    /^Score1,000Perfect bonus\+250Time/,
  );
  assert.equal(await score(page), "1,250");
}

const WAYS = [
  { name: "with a mouse at 1280 × 800", site: server, date: THURSDAY, size: DESK, use: mouse },
  { name: "by touch at 360 × 740", site: server, date: SUNDAY, size: PHONE, use: finger },
  {
    name: "in the export, under a sub-path",
    site: exported,
    date: MONDAY,
    size: PHONE,
    use: finger,
  },
];

for (const kind of KINDS) {
  for (const { name, site, date, size, use } of WAYS) {
    scenario(`${kind} is solved ${name}`, async (device) => {
      const page = await (await device({ site, ...size })).open(`${kind}/${date}`);
      await ENTER[kind](page, await use(page), await site.solved(date, kind));
      await assertPerfect(page);
      await goTo(page, `day/${date}`);
      assert.match(await page.locator(`.tile[data-kind=${kind}]`).innerText(), /Perfect · 1,250/);
    });
  }

  scenario(`${kind} is solved by keyboard alone, from a first visit`, async (device) => {
    const page = await (await device({ newcomer: true })).open(`day/${WEDNESDAY}`);
    await tabTo(page, `.tile[data-kind=${kind}]`);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog", { name: "How to play" }).waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".table > .board [tabindex='0']").waitFor({ state: "attached" });
    await tabTo(page, ".table > .board *");
    await TYPE[kind](page, await server.solved(WEDNESDAY, kind));
    await assertPerfect(page);
  });
}
