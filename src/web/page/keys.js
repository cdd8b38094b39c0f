// The keyboard: the game's keys, which the server lists, and the arrows within lists.

import { byId, childrenOf } from './dom.js';
import { focused, moveFocus, zoneOf } from './focus.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];

/**
 * A letter of another script counts as the Latin one on its key, and the top row always has digits.
 * @param {KeyboardEvent} event
 */
function readKey({ key, code }) {
  const position = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isForeign = key.length === 1 && key > '~';
  if (position && (isForeign || (code.startsWith('Digit') && !'/?,.'.includes(key)))) {
    return position.toLowerCase();
  }
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * @param {Key[]} keys
 * @param {KeyboardEvent} event
 */
export function findKey(keys, event) {
  const key = readKey(event);
  // Some layouts need Shift for a digit or a sign.
  const ignoresShift = /^[^a-z ]$/.test(key);
  if (event.altKey || event.metaKey) return undefined;
  return keys.find((known) => known.key === key && known.control === event.ctrlKey
    && (ignoresShift || known.shift === event.shiftKey));
}

/** @param {KeyboardEvent} event */
export function isPlain(event) {
  return !event.altKey && !event.metaKey && !event.ctrlKey && !event.shiftKey;
}

/** @param {KeyboardEvent} event */
export function isArrow(event) {
  return isPlain(event) && ARROWS.includes(event.key);
}

/**
 * Goes to the nearest stop for Tab before or after the focus, within its part of the screen.
 * @param {number} direction
 */
function leaveList(direction) {
  const stops = [...focused().closest('[data-zone]')?.querySelectorAll('*') ?? []]
    .map((element) => /** @type {HTMLElement} */ (element))
    .filter((element) => element.tabIndex === 0 && element.getClientRects().length > 0);
  stops[stops.indexOf(focused()) + direction]?.focus();
}

/**
 * How many items away the next one in the focused column is. The last row may be short.
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} items
 * @param {number} direction
 */
function stepInColumn(grid, items, direction) {
  const columns = Number(grid.dataset.columns);
  const from = items.indexOf(focused());
  const rows = Math.ceil((items.length - from % columns) / columns);
  const row = Math.floor(from / columns);
  return ((row + direction + rows) % rows - row) * columns;
}

/** @param {string} key one of ARROWS */
export function followArrow(key) {
  const list = /** @type {HTMLElement} */ (focused().parentElement);
  const items = childrenOf(list);
  const direction = ['ArrowLeft', 'ArrowUp', 'Home'].includes(key) ? -1 : 1;
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const isList = list.dataset.list !== undefined || list.classList.contains('buttons');
  const runsSideways = !list.classList.contains('rows');
  /** @param {number} step */
  const goRound = (step) => items.at((items.indexOf(focused()) + step) % items.length)?.focus();

  if (key === 'Home' || key === 'End') {
    if (isList) items.at(direction < 0 ? 0 : -1)?.focus();
  } else if (list.dataset.columns) {
    goRound(isSideways ? direction : stepInColumn(list, items, direction));
  } else if (isSideways && isList && runsSideways && items.length > 1) {
    goRound(direction);
  } else if (isSideways) {
    if (zoneOf(focused()) === 'table' && byId('result').hidden) moveFocus('hand', true);
  } else if (isList && !runsSideways && items[items.indexOf(focused()) + direction]) {
    goRound(direction);
  } else {
    leaveList(direction);
  }
}
