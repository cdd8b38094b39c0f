// Rows, grids and buttons. What a button does is in its data, for keys.js and main.js to read.

import { labelFor, markNames, picture, shownCards } from './cards.js';
import { childrenOf, make, rebuild, reconcile, setAttribute, setTabStop } from './dom.js';

/** @param {Row} row */
function rowFace(row) {
  const words = row.title ?? (row.cards ? '' : row.text ?? '');
  const [first, ...rest] = words.split('\n');
  const values = row.values ?? [];
  const face = make('span', 'face',
    words ? make('span', 'words', make('span', 'first-line', first), rest.join('\n')) : undefined,
    ...values.map((value) => make('span', values.length > 1 ? 'value column' : 'value', value)),
    row.cards && shownCards(row.cards));
  face.setAttribute('aria-hidden', 'true');
  return face;
}

/**
 * @param {HTMLElement} item
 * @param {Row} row
 */
export function fillRow(item, row) {
  item.className = `row ${row.style}`;
  // A screen reader takes the name when a row has the focus, and the text when it browses.
  if (item.tagName !== 'BUTTON') setAttribute(item, 'role', 'listitem');
  setAttribute(item, 'aria-label', row.text);
  rebuild(item, row, () => [make('span', 'unseen', row.text), rowFace(row)]);
}

/**
 * @param {HTMLElement} item
 * @param {Choices} choices
 * @param {number} position
 */
function setChoices(item, { choose, confirm, current }, position) {
  setAttribute(item, 'data-choose', choose && `${choose}(${position})`);
  setAttribute(item, 'data-action', confirm && `${confirm}(${position})`);
  item.classList.toggle('current', current === position);
}

/** @param {string} className */
function makeButton(className = '') {
  const button = make('button', className);
  button.setAttribute('type', 'button');
  return button;
}

/**
 * @param {HTMLElement} parent
 * @param {List} list
 */
export function showRows(parent, list) {
  const kind = list.confirm ? 'button' : 'p';
  setAttribute(parent, 'role', list.confirm || !list.rows?.length ? undefined : 'list');
  reconcile(parent, list.rows ?? [], (_, position) => `${kind} ${position}`,
    () => list.confirm ? makeButton() : make('p'), (item, row, position) => {
      fillRow(item, row);
      setChoices(item, list, position);
    });
  setTabStop(parent, childrenOf(parent)[list.current ?? -1]);
}

/**
 * @param {HTMLElement} parent
 * @param {Grid} grid
 */
export function showGrid(parent, grid) {
  parent.className = grid.columns ? 'grid cells' : 'grid choices';
  setAttribute(parent, 'data-columns', grid.columns);
  parent.style.setProperty('--columns', `${grid.columns ?? ''}`);
  reconcile(parent, grid.cards, (_, position) => `${position}`, () => makeButton(),
    (item, card, position) => {
      item.className = markNames(card);
      item.dataset.suit = card.card === 'space' ? '' : card.card.slice(-1);
      setAttribute(item, 'aria-label', card.label);
      setChoices(item, grid, position);
      rebuild(item, [card.card, card.caption, card.note], () => [
        grid.columns ? undefined : picture(card.card, 'small'),
        labelFor('figure', card.caption ?? ''), labelFor('remark', card.note ?? '')]);
    });
  setTabStop(parent, childrenOf(parent)[grid.current ?? -1]);
}

/**
 * @param {HTMLElement} parent
 * @param {Button[]} buttons
 */
export function showButtons(parent, buttons) {
  reconcile(parent, buttons, (button) => button.action, () => makeButton(), (item, button) => {
    item.className = button.style ?? '';
    item.dataset.action = button.action;
    setAttribute(item, 'aria-pressed', button.pressed);
    setAttribute(item, 'type', button.action === 'join' ? 'submit' : 'button');
    rebuild(item, button.label, () => [make('span', '', button.label)]);
  });
}

/**
 * @param {HTMLElement} parent
 * @param {Meld[]} melds
 */
export function showMelds(parent, melds) {
  reconcile(parent, melds, (_, position) => `${position}`, () => makeButton(), (item, meld) => {
    item.className = meld.marked ? 'meld marked' : 'meld';
    item.dataset.action = 'play.lay-on';
    item.dataset.onto = meld.cards[0].card;
    setAttribute(item, 'aria-label', meld.label);
    rebuild(item, meld.cards, () => [shownCards(meld.cards)]);
  });
  setTabStop(parent);
}
