// Joins the connection, the screen and the player's input. The page knows no rules: it shows what
// the server sends, and sends back the names of actions.

import { Connection } from './connection.js';
import { byId, setText } from './dom.js';
import { watchDrags } from './drag.js';
import { focused, moveFocus, openDrawer, rescueFocus, say, zoneOf } from './focus.js';
import { findKey, followArrow, isArrow, isPlain } from './keys.js';
import { showEnd, showUpdate } from './screen.js';

const AWAY_AFTER_MS = 60000;
/** A restarted server is often back before anyone need be told. */
const QUIET_LOSS_MS = 1500;

const words = document.body.dataset;
const nameEntry = /** @type {HTMLInputElement} */ (byId('name'));
const chatEntry = /** @type {HTMLInputElement} */ (byId('chat'));
const connection = new Connection({ update: onUpdate, end: onEnd, lost: onLost });

/** @type {Key[]} */
let keys = [];
let version = '';
let events = 0;
let lastAction = 0;
let isBusy = false;
let awayTimer = 0;
let lossTimer = 0;
/**
 * Input that came before the server had answered the last. It waits, since the answer may move the
 * focus: "7, Enter" must discard the 7.
 * @type {(() => void)[]}
 */
const waiting = [];

/** @param {() => void} input */
function inTurn(input) {
  waiting.push(input);
  takeWaitingInput();
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  byId('game').toggleAttribute('data-busy', busy);
}

function takeWaitingInput() {
  while (!isBusy && waiting.length > 0) waiting.shift()?.();
}

/** @param {HTMLElement} element */
function cardOf(element) {
  const card = element.dataset.onto ?? element.dataset.card;
  return card?.length === 2 ? card : undefined;
}

/**
 * @param {string} action
 * @param {Details} details
 */
function act(action, details = {}) {
  const card = focused().closest('#hand') ? cardOf(focused()) : undefined;
  setBusy(connection.send(
    { action, events, number: ++lastAction, card, zone: zoneOf(focused()), ...details }));
  if (!isBusy) say(words.unsent ?? '');
}

/**
 * @param {HTMLElement} element
 * @param {boolean} isByKey
 */
function activate(element, isByKey) {
  const { action, choose } = element.dataset;
  const card = cardOf(element);
  if (action === 'retry') connection.open();
  else if (element.closest('#hand')) act(isByKey ? 'play.use-card' : 'play.select-card', { card });
  else if (choose && !isByKey) act(choose);
  else if (action) act(action, card ? { card } : {});
}

/**
 * Lets the panels follow a card that has the focus or the pointer.
 * @param {HTMLElement} element
 */
function attend(element) {
  const card = cardOf(element);
  if (element.closest('#spread')) connection.send({ action: 'page.preview', card });
  else if (element.closest('#hand') && document.querySelector('[data-zone="rehearsal"]')) {
    connection.send({ action: 'page.point', card });
  }
}

function clearTrouble() {
  clearTimeout(lossTimer);
  lossTimer = 0;
  if (!byId('trouble').hidden) say(words.online ?? '');
  setText(byId('trouble'), '');
}

/** @param {Update} update */
function onUpdate(update) {
  // The server has been upgraded, and the page with it.
  if (update.version && version && update.version !== version) location.reload();
  version = update.version ?? version;
  keys = update.keys ?? keys;
  events = update.events ?? events;
  showUpdate(update);
  if (update.focus) moveFocus(update.focus, update.done !== undefined);
  rescueFocus();
  clearTrouble();
  update.said?.forEach(say);
  if (update.version && document.hidden) noteVisibility();
  setBusy(isBusy && update.done !== lastAction);
  takeWaitingInput();
}

function dropInput() {
  setBusy(false);
  waiting.length = 0;
}

/** @param {End} end */
function onEnd({ page }) {
  dropInput();
  keys = [];
  clearTrouble();
  nameEntry.value ||= connection.usualName;
  showEnd(page);
  moveFocus('page', true);
}

function onLost() {
  dropInput();
  lossTimer ||= setTimeout(() => {
    setText(byId('trouble'), words.offline);
    say(words.offline ?? '');
  }, QUIET_LOSS_MS);
}

function noteVisibility() {
  const tell = () => connection.send({ action: `page.away(${Number(document.hidden)})` });
  clearTimeout(awayTimer);
  if (document.hidden) awayTimer = setTimeout(tell, AWAY_AFTER_MS);
  else tell();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined} what the key does, unless the browser should have it
 */
function readInput(event) {
  const element = focused();
  const key = findKey(keys, event);
  if (element instanceof HTMLInputElement) {
    return key && /^(Escape|F\d+)$/.test(event.key) ? () => act(key.action) : undefined;
  }
  if (isArrow(event)) return () => followArrow(event.key);
  const isGameButton = element.matches('.card, [data-action]:not([type="submit"])');
  if (event.key === 'Enter' && isPlain(event) && isGameButton) {
    return () => event.repeat || activate(focused(), true);
  }
  // Space presses any other button, as it does everywhere.
  if (event.key === ' ' && element.matches('button') && !element.closest('#hand')) return undefined;
  return key && (() => (key.repeats || !event.repeat) && act(key.action));
}

document.addEventListener('keydown', (event) => {
  const input = readInput(event);
  if (input || event.key === 'Tab') document.body.classList.add('keyboard');
  if (!input) return;
  event.preventDefault();
  inTurn(input);
});

// Firefox presses a button when Space comes up, whatever was done when it went down.
byId('hand').addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());

document.addEventListener('pointerdown', () => document.body.classList.remove('keyboard'));

/** @param {Event} event */
function buttonOf(event) {
  return /** @type {Element} */ (event.target).closest('button');
}

document.addEventListener('click', (event) => {
  const button = buttonOf(event);
  if (button === byId('drawer')) openDrawer(button.getAttribute('aria-expanded') !== 'true');
  else if (!button?.matches('.card, [type="button"]')) return;
  // The second click of a pair plays a card of the hand, and is a slip anywhere else.
  else if (event.detail !== 2) inTurn(() => activate(button, false));
  else if (button.closest('#hand')) inTurn(() => act('play.use-card', { card: cardOf(button) }));
});

document.addEventListener('focusin', () => {
  const { choose } = focused().dataset;
  if (choose) connection.send({ action: choose });
  if (focused().closest('#talk')) connection.send({ action: 'page.see-chat' });
  if (document.body.classList.contains('keyboard')) attend(focused());
});

byId('table').addEventListener('pointerover', (event) => {
  const button = buttonOf(event);
  const isNew = button && !button.contains(/** @type {Node | null} */ (event.relatedTarget));
  if (isNew && event.pointerType === 'mouse' && !document.body.classList.contains('keyboard')) {
    attend(button);
  }
});

byId('page').addEventListener('submit', (event) => {
  event.preventDefault();
  connection.join(nameEntry.value.trim());
});

byId('chat-form').addEventListener('submit', (event) => {
  const text = chatEntry.value;
  event.preventDefault();
  if (connection.send({ action: 'page.chat', text })) chatEntry.value = '';
  else say(words.unsent ?? '');
});

document.addEventListener('visibilitychange', noteVisibility);
addEventListener('hashchange', () => location.reload());
watchDrags((details) => inTurn(() => act('page.drop', details)));
connection.open();
