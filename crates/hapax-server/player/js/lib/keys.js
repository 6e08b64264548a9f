// The keyboard on a board: one tab stop, and arrows inside it.

/** @import { Square } from "../types" */

/** @type {Record<string, Square | undefined>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @param {string} key */
export const isPress = (key) => key === " " || key === "Enter";

/** @param {string} key */
export const isErase = (key) => key === "Backspace" || key === "Delete";

/**
 * Listens for keys that are not the browser's shortcuts. Letters come in lower case.
 * @param {HTMLElement} element
 * @param {(key: string, event: KeyboardEvent) => boolean} handle Says whether it used the key.
 */
export function onKey(element, handle) {
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (handle(key, event)) event.preventDefault();
  });
}

/**
 * Makes an element its board's one tab stop.
 * @param {Element} board
 * @param {HTMLElement | SVGElement} stop
 * @param {boolean} [focus]
 */
export function rove(board, stop, focus = true) {
  board.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  stop.setAttribute("tabindex", "0");
  if (focus) stop.focus({ preventScroll: true });
}
