// Shows each part of the screen as the server sends it.

import { moveCards, showFan, shownCards } from './cards.js';
import {
  byId, childrenOf, make, rebuild, reconcile, setAttribute, setTabStop, setText,
} from './dom.js';
import { fillRow, showButtons, showGrid, showMelds, showRows } from './lists.js';

/**
 * @param {HTMLElement} plate
 * @param {Seat} seat
 */
function showPlate(plate, seat) {
  plate.className = seat['to-move'] ? 'plate to-move' : 'plate';
  rebuild(plate, [seat.label, seat.name, seat.status, seat.score, seat.laid], () => {
    const face = make('span', 'face', make('bdi', 'name', seat.name),
      seat.status && make('small', '', seat.status), make('span', 'score', seat.score),
      seat.laid && make('small', '', seat.laid));
    face.setAttribute('aria-hidden', 'true');
    return [make('span', 'unseen', seat.label), face];
  });
}

/** @param {Seat[]} seats */
function showOthers(seats) {
  byId('others').dataset.count = `${seats.length}`;
  reconcile(byId('others'), seats, (_, position) => `${position}`,
    () => make('div', 'seat', make('p'), make('div', 'held'), make('div', 'melds')),
    (place, seat) => {
      const [plate, held, melds] = childrenOf(place);
      showPlate(plate, seat);
      held.setAttribute('aria-hidden', 'true');
      held.classList.toggle('backs', seat.cards[0]?.card === 'back');
      held.dataset.count = `${seat.cards.length}`;
      rebuild(held, seat.cards, () => [shownCards(seat.cards)]);
      showMelds(melds, seat.melds);
    });
}

/** @param {Seat} seat */
function showOwnSeat(seat) {
  byId('table').classList.toggle('open-melds', Boolean(seat['open-melds']));
  showPlate(byId('own-plate'), seat);
  showMelds(byId('own-melds'), seat.melds);
  showFan(byId('hand'), seat.cards, (card) => card.card);
}

/** @param {NonNullable<Update['piles']>} piles */
function showPiles({ piles, spread }) {
  showFan(byId('piles'), piles, (_, position) => `${position}`);
  showFan(byId('spread'), spread, (card) => card.card);
  childrenOf(byId('piles')).forEach((pile, position) => {
    pile.dataset.action = position === 0 ? 'play.draw' : 'play.use-pile';
  });
  childrenOf(byId('spread')).forEach((card) => {
    card.dataset.action = 'play.use-pile';
  });
  if (!byId('spread').contains(document.activeElement)) {
    setTabStop(byId('spread'), childrenOf(byId('spread')).at(-1));
  }
}

/** @param {Status} status */
function showStatus(status) {
  for (const name of /** @type {const} */ (['news', 'prompt', 'rule', 'deadwood', 'bench'])) {
    setText(byId(name), status[name]);
  }
  showButtons(byId('moves'), status.moves);
  showButtons(byId('tools'), status.tools);
}

/** @param {Row[] | null} rows */
function showResult(rows) {
  byId('table').classList.toggle('counted', rows !== null);
  byId('result').hidden = rows === null;
  // The result tells of these cards, and there is nothing left to do with them.
  byId('hand').inert = rows !== null;
  showRows(byId('result'), { rows: rows ?? [] });
}

/** @param {Panel[]} panels */
function showPanels(panels) {
  reconcile(byId('panels'), panels, (panel) => panel.id, (panel) => {
    const key = make('kbd', '', panel.key);
    const box = make('div', 'panel', make('h2', '', panel.title, key), make('p', 'answer-line'),
      make('div'), make('div', 'legend'), make('div', 'rows'), make('div', 'buttons'));
    key.setAttribute('aria-hidden', 'true');
    box.setAttribute('role', 'group');
    box.setAttribute('aria-label', panel.title);
    box.dataset.zone = panel.id;
    return box;
  }, (box, panel) => {
    const [, answer, grid, legend, rows, buttons] = childrenOf(box);
    setText(answer, panel.answer);
    if (panel.grid) showGrid(grid, panel.grid);
    legend.setAttribute('aria-hidden', 'true');
    rebuild(legend, panel.legend ?? [], () =>
      (panel.legend ?? []).map(({ label, style }) => make('span', style, label)));
    showRows(rows, panel);
    showButtons(buttons, panel.buttons);
  });
}

/** @param {NonNullable<Update['log']>} change */
function showLog({ start, kept, rows }) {
  const log = byId('log');
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  childrenOf(log).forEach((item, position) => {
    if (position < start || position >= start + kept) item.remove();
  });
  rows.forEach((row) => fillRow(log.appendChild(make('p')), row));
  setTabStop(log, log.contains(document.activeElement) ? undefined : childrenOf(log).at(-1));
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

/** @param {Page | null} page */
export function showPage(page) {
  byId('connecting').hidden = true;
  byId('page').hidden = !page;
  byId('table').hidden = Boolean(page);
  if (!page) return;
  byId('page').dataset.page = page.id;
  setText(byId('page-title'), page.title);
  rebuild(byId('page-cards'), page.cards ?? [], () => [page.cards && shownCards(page.cards)]);
  reconcile(byId('page-lists'), page.lists, (_, position) => `${page.id} ${position}`,
    () => make('div', '', make('h3'), make('div', 'rows')), (box, list) => {
      const [heading, rows] = childrenOf(box);
      setText(heading, list.heading);
      showRows(rows, list);
    });
  showButtons(byId('page-buttons'), page.buttons);
  byId('name-field').hidden = !page.app;
  setText(byId('complaint'), page.complaint);
  setAttribute(byId('name'), 'aria-invalid', Boolean(page.complaint));
  setText(byId('app'), page.app?.label);
  setAttribute(byId('app'), 'href', page.app?.link);
}

/** @param {NonNullable<Update['header']>} header */
function showHeader({ title, progress, tab, buttons }) {
  document.title = tab ? `${tab} · ${title}` : title;
  setText(byId('title'), title);
  setText(byId('progress'), progress);
  showButtons(byId('header-buttons'), buttons);
}

/** @param {Update} update */
export function showUpdate(update) {
  byId('side').hidden = false;
  // A new connection sends the whole log, or nothing if it is empty.
  if (update.version) byId('log').replaceChildren();
  moveCards(() => {
    if (update.page !== undefined) showPage(update.page);
    if (update.header) showHeader(update.header);
    if (update.others) showOthers(update.others);
    if (update.own) showOwnSeat(update.own);
    if (update.piles) showPiles(update.piles);
    if (update.status) showStatus(update.status);
    if (update.result !== undefined) showResult(update.result);
    if (update.panels) showPanels(update.panels);
  });
  if (update.log) showLog(update.log);
}

/** @param {Page} page */
export function showEnd(page) {
  byId('side').hidden = true;
  showHeader({ title: byId('title').textContent ?? '', buttons: [] });
  showPage(page);
}
