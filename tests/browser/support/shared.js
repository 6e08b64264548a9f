// What the tests share, started once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, launch, openDevice } from "./browser.js";
import { hostExport, startServer } from "./sites.js";

/** @import { Site } from "./sites.js" */
/** @typedef {Parameters<typeof openDevice>[2] & { site?: Site }} Options */
/** @typedef {Awaited<ReturnType<typeof openDevice>>} Device */

export const server = await startServer();
export const exported = await hostExport();
const browser = await launch();

export const stopAll = () => Promise.all([browser.close(), server.stop(), exported.stop()]);

/**
 * A browser test. It fails if any of its devices logs anything or calls on another host.
 * @param {string} name
 * @param {(device: (options?: Options) => Promise<Device>) => Promise<void>} body
 * @param {RegExp} [expected] What the browser itself logs of a failure that the test brings about.
 */
export function scenario(name, body, expected) {
  test(name, async () => {
    /** @type {Device[]} */
    const devices = [];
    try {
      await body(async ({ site = server, ...options } = {}) => {
        const device = await openDevice(browser, site, { ...DESK, ...options });
        devices.push(device);
        return device;
      });
    } finally {
      await Promise.all(devices.map(({ context }) => context.close()));
    }
    const faults = devices.flatMap((device) => device.faults);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}
