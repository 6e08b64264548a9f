// Fingers that mean to zoom or scroll, and fingers that hurry.

import assert from "node:assert/strict";
import { goTo, PHONE, spoken, tool } from "./support/browser.js";
import { finger, middle } from "./support/hands.js";
import { squareOn } from "./support/pointing.js";
import { scenario, server } from "./support/shared.js";
import { KINDS, MONDAY, SUNDAY } from "./support/sites.js";

/** @type {Record<string, [begins: string, idle: string]>} Where a touch marks, and where a swipe must not. */
const SPOTS = {
  grid: [".square", ".square"],
  liar: [".spot[aria-label$=floor]", ".spot[aria-label$=floor]"],
  path: [".spot[aria-label*=Tuppence]", ".spot[aria-label$=grass]"],
  web: [".cross", ".cross"],
  bridges: [".knot .disc", ".cross"],
};

for (const kind of KINDS) {
  scenario(`${kind}: a pinch or a swipe leaves no mark`, async (device) => {
    const page = await (await device(PHONE)).open(`${kind}/${MONDAY}`);
    const hand = await finger(page);
    const before = await spoken(page);
    const [begins, idle] = await Promise.all(
      SPOTS[kind].map((spot) => middle(page.locator(spot).first())),
    );
    const centre = await middle(page.locator(".board"));
    /** @type {(from: typeof centre, share: number) => typeof centre} */
    const inward = ({ x, y }, share) => ({
      x: x + (centre.x - x) * share,
      y: y + (centre.y - y) * share,
    });
    const thumb = { x: 2 * centre.x - begins.x, y: 2 * centre.y - begins.y + 20 };

    await hand.drag([0, 30, 90].map((by) => ({ x: idle.x + by, y: idle.y })));
    await hand.touch([[begins], [begins, thumb]]);
    await hand.touch([
      [begins],
      ...[0, 0.3, 0.6].map((share) => [inward(begins, share), inward(thumb, share)]),
    ]);
    // The first finger is already on its way when the second lands.
    await hand.touch([[begins], [inward(begins, 0.7)], [inward(begins, 0.7), thumb]]);
    assert.equal(await spoken(page), before);
    assert.ok(await tool(page, "Undo").isDisabled());
  });
}

scenario("a drag that reports only its corners misses no square, there or back", async (device) => {
  const page = await (await device(PHONE)).open("");
  await goTo(page, `path/${SUNDAY}`);
  const hand = await finger(page);
  const route = /** @type {number[][]} */ ((await server.solved(SUNDAY, "path")).answer).slice(
    0,
    -1,
  );
  const corners = route.filter((_, i) =>
    [0, 1].every((axis) => route[i - 1]?.[axis] !== route[i + 1]?.[axis]),
  );
  assert.ok(corners.length < route.length - 5);
  const points = await Promise.all(corners.map((square) => middle(squareOn(page, square))));
  await hand.drag(points);
  for (const [i, square] of route.entries()) {
    assert.match(
      (await squareOn(page, square).getAttribute("aria-label")) ?? "",
      i ? new RegExp(`step ${i}\\b`) : /start/,
    );
  }
  await hand.drag(points.toReversed());
  assert.doesNotMatch(await spoken(page), /step/);
});
