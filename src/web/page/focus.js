// Where the focus goes, and what a screen reader is told.

import { byId, childrenOf, make, setTabStop } from './dom.js';

/** A screen reader drops what it is saying when the focus moves, so the news waits for that. */
const FOCUS_SPEECH_MS = 150;
/** A hidden tab draws no frames. */
const SLOWEST_FRAME_MS = 1000;
const SPEECH_KEPT_MS = 10000;

/** @type {HTMLElement | null} where the focus last was on the table */
let origin = null;
/** The card of the hand that last had it, and its position. */
let handCard = '';
let handPosition = 0;
let focusSpoken = Promise.resolve();
/** @type {string[]} */
const unsaid = [];
let linesSaid = 0;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
  });
}

/** A browser tells the screen reader of a change only when it next draws, which can be late. */
async function waitForFocusSpeech() {
  await Promise.race([new Promise(requestAnimationFrame), pause(SLOWEST_FRAME_MS)]);
  await pause(FOCUS_SPEECH_MS);
}

/** They take turns, since Orca skips a region's change when a later one is already waiting. */
function nextLiveRegion() {
  const regions = childrenOf(byId('speech'));
  return regions[linesSaid++ % regions.length];
}

/** @param {string} text */
export function say(text) {
  if (unsaid.push(text) > 1) return;
  focusSpoken.then(() => {
    // As one line: of several that come together, a screen reader may take only the last.
    const line = nextLiveRegion().appendChild(make('p', '', unsaid.splice(0).join(' ')));
    setTimeout(() => line.remove(), SPEECH_KEPT_MS);
  });
}

export function focused() {
  return /** @type {HTMLElement} */ (document.activeElement);
}

/** @param {Element} element */
export function zoneOf(element) {
  return element.closest('[data-zone]')?.getAttribute('data-zone') ?? undefined;
}

/** @param {boolean} isOpen */
export function openDrawer(isOpen) {
  byId('drawer').setAttribute('aria-expanded', `${isOpen}`);
  byId('game').classList.toggle('drawer-open', isOpen);
  byId('log').scrollTop = byId('log').scrollHeight;
}

/** @param {string} selector */
function find(selector) {
  return [...document.querySelectorAll(selector)]
    .map((element) => /** @type {HTMLElement} */ (element)).find(isShown);
}

/** @param {Element | null} element */
function isShown(element) {
  return Boolean(element?.getClientRects().length && !element.closest('[inert]'));
}

/** The best place for the focus when it has no better one. */
function findHome() {
  const hand = childrenOf(byId('hand'));
  return find('#page .current') ?? find('#page [tabindex="0"]') ?? find('#result [tabindex="0"]')
    ?? find('#bench') ?? hand.find((card) => card.dataset.card === handCard)
    ?? hand[Math.min(handPosition, hand.length - 1)]
    ?? find('#moves button');
}

/** @param {string} place as the server names it */
function findPlace(place) {
  switch (place) {
    case 'page':
      return find('#name[aria-invalid="true"]') ?? find('#page .current') ?? find('#page .row');
    case 'result': return find('#result .row');
    case 'stock': return find('#piles > :first-child');
    case 'discards': return find('#spread > :last-child') ?? find('#piles > :last-child');
    case 'pass': return find('#moves [data-action="play.pass"]');
    case 'chat': return byId('chat');
    case 'log': return find('#log > :last-child');
    case 'back': return isShown(origin) ? origin : undefined;
    default:
      return find(`#hand [data-card="${place}"]`) ?? find(`[data-zone="${place}"] .current`)
        ?? find(`[data-zone="${place}"] [data-list] > :first-child`);
  }
}

/**
 * @param {string} place
 * @param {boolean} isAskedFor by the player, and not just by the course of the game
 */
export function moveFocus(place, isAskedFor) {
  const staysInPanel = !isAskedFor && focused().closest('#talk');
  if (byId('side').querySelector(`[data-zone="${place}"]`)) openDrawer(true);
  const target = findPlace(place) ?? findHome();
  if (!staysInPanel) target?.focus();
  else if (place !== 'hand') say(target?.getAttribute('aria-label') ?? '');
}

/** Call it after a change that may have taken away what had the focus. */
export function rescueFocus() {
  if (focused() !== document.body && isShown(focused())) return;
  findHome()?.focus({ preventScroll: true });
}

document.addEventListener('focusin', () => {
  const element = focused();
  const list = element.parentElement;
  focusSpoken = waitForFocusSpeech();
  if (list?.dataset.list !== undefined) setTabStop(list, element);
  if (zoneOf(element) === 'table') origin = element;
  if (list !== byId('hand')) return;
  handCard = element.dataset.card ?? '';
  handPosition = childrenOf(list).indexOf(element);
});
