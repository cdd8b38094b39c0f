// Dragging a card by mouse or finger. The server decides what a drop means.

import { byId } from './dom.js';

const THRESHOLD = 10;

/** @param {HTMLElement | SVGElement} element */
function nameSite(element) {
  if (element.closest('#hand')) return 'hand';
  if (element.closest('.meld')) return 'meld';
  if (element.closest('[data-action="play.draw"]')) return 'stock';
  if (element.closest('#centre .card, #spread')) return 'discards';
  return element.closest('#table') ? 'cloth' : '';
}

/**
 * @param {HTMLElement} card
 * @param {PointerEvent} event where it is let go
 * @returns {Details}
 */
function describeDrop(card, event) {
  const under = /** @type {HTMLElement} */ (document.elementsFromPoint(event.clientX, event.clientY)
    .find((element) => !card.contains(element)) ?? document.body);
  const data = under.closest('button')?.dataset;
  /** @param {string | undefined} code */
  const known = (code) => code?.length === 2 ? code : undefined;
  return { from: nameSite(card), to: nameSite(under), card: known(card.dataset.card),
    onto: known(data?.onto ?? data?.card) };
}

/** @param {(details: Details) => void} drop */
export function watchDrags(drop) {
  let hasDragged = false;

  byId('table').addEventListener('pointerdown', (start) => {
    const card = /** @type {Element} */ (start.target).closest('button');
    hasDragged = false;
    if (!card?.matches('.card') || start.button !== 0 || !start.isPrimary) return;
    const ended = new AbortController();
    const { signal } = ended;
    const finish = () => {
      ended.abort();
      card.style.translate = card.style.zIndex = '';
    };
    addEventListener('pointermove', (event) => {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      hasDragged ||= Math.hypot(x, y) > THRESHOLD;
      if (hasDragged) Object.assign(card.style, { translate: `${x}px ${y}px`, zIndex: '1' });
    }, { signal });
    addEventListener('pointerup', (event) => {
      const details = describeDrop(card, event);
      finish();
      if (hasDragged) drop(details);
    }, { signal });
    addEventListener('pointercancel', finish, { signal });
  });

  // The end of a drag is not also a click. One with no detail is a screen reader's.
  byId('table').addEventListener('click', (event) => {
    if (hasDragged && event.detail > 0) event.stopPropagation();
  }, true);
}
