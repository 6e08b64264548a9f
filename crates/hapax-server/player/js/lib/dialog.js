// Dialogs: a sheet from below on a phone, a card on a desk.

import { button, glyphButton, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog. It leaves the page when it closes.
 * @param {string} title
 * @param {(close: (result?: string) => void) => Child[]} content
 * @returns {Promise<string>} What it was closed with.
 */
export function openDialog(title, content) {
  const dialog = h("dialog", { "aria-label": title });
  const close = (result = "") => dialog.close(result);
  const heading = h("h2", "", title);
  const head = h(
    "div",
    "dialog-head",
    heading,
    glyphButton("close", "Close", () => close()),
  );
  dialog.append(head, h("div", { class: "dialog-body", tabindex: 0 }, content(close)));
  // Only a press that begins on the backdrop counts: the tap that opened the dialog may end there.
  let pressed = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressed && target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Asks before doing something that costs.
 * @param {string} title
 * @param {Child} text
 * @param {string} action
 */
export async function confirmed(title, text, action) {
  const answer = await openDialog(title, (close) => [
    h("p", "", text),
    h(
      "div",
      "actions",
      button({ class: "pill", autofocus: true }, () => close(), "Not yet"),
      button("pill solid", () => close("yes"), action),
    ),
  ]);
  return answer === "yes";
}
