// Cards: their pictures, and the fans that they lie in.

import { byId, childrenOf, make, rebuild, reconcile, setAttribute, setTabStop } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';
const MARKS = /** @type {const} */ (['marked', 'dimmed', 'underlined', 'selected', 'advised']);
const TALLNESS = 1.4;
/** How much of a covered card must show to be read, may show, and in pixels must for a finger. */
const INDEX_STRIP = 0.45;
const WIDEST_STRIP = 0.62;
const TOUCH_STRIP = 32;
const GROUP_GAP = 10;
const CAPTION_HEIGHT = 24;

/** Small cards have a large index in place of their pips. */
const isCramped = matchMedia('(max-width: 700px), (max-height: 560px)');

function playedFace() {
  return isCramped.matches ? 'large' : 'full';
}

/** @param {Card} card */
export function markNames(card) {
  return MARKS.filter((mark) => card[mark]).join(' ');
}

/**
 * @param {string} card
 * @param {'full' | 'large' | 'small'} face
 */
export function picture(card, face) {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '-125 -175 250 350');
  svg.setAttribute('class', card === 'space' ? 'picture space' : 'picture');
  svg.setAttribute('aria-hidden', 'true');
  if (card !== 'space') {
    svg.appendChild(document.createElementNS(SVG, 'use'))
      .setAttribute('href', card === 'back' ? '#back' : `#${face}-${card}`);
  }
  return svg;
}

/**
 * @template {{group: number}} T
 * @param {T[]} cards
 */
function splitIntoGroups(cards) {
  /** @type {T[][]} */
  const groups = [];
  cards.forEach((card, position) => {
    if (position === 0 || card.group !== cards[position - 1].group) groups.push([]);
    groups[groups.length - 1].push(card);
  });
  return groups;
}

/**
 * Cards that are only there to be seen.
 * @param {Card[]} cards
 */
export function shownCards(cards) {
  return make('span', 'cards', ...splitIntoGroups(cards).map((group) => make('span', 'group',
    make('span', 'overlapped', ...group.map((card) => make('span', markNames(card),
      picture(card.card, 'small'), card.note ? labelFor('note', card.note) : undefined))),
    group[0].caption ? make('span', 'caption', group[0].caption) : undefined)));
}

/**
 * How far apart the cards of these groups can lie on one line.
 * @param {unknown[][]} line
 * @param {number} room
 * @param {number} width of a card
 */
function findStrip(line, room, width) {
  const covered = line.flat().length - line.length;
  const left = room - line.length * (width + GROUP_GAP) + GROUP_GAP;
  return left < 0 ? 0 : Math.min(left / Math.max(covered, 1), width * WIDEST_STRIP);
}

/**
 * Breaks between groups where it can, and cuts a group that is too long for any line.
 * @template T
 * @param {T[][]} groups
 * @param {number} room
 * @param {number} width
 * @param {number} least how much of a covered card must show
 */
function breakIntoLines(groups, room, width, least) {
  const longest = Math.max(Math.floor((room - width) / least), 0) + 1;
  /** @type {T[][][]} */
  const lines = [[]];
  for (const group of groups) {
    const size = Math.ceil(group.length / Math.ceil(group.length / longest));
    for (let start = 0; start < group.length; start += size) {
      const part = group.slice(start, start + size);
      const line = lines[lines.length - 1];
      if (line.length > 0 && findStrip([...line, part], room, width) < least) lines.push([part]);
      else line.push(part);
    }
  }
  return lines;
}

/**
 * The buttons are placed by hand, since they must stay siblings for the focus to survive a sort.
 * @param {HTMLElement} fan
 */
function layOut(fan) {
  const items = childrenOf(fan).map((button) => ({ button, group: Number(button.dataset.group),
    halfCaption: (button.querySelector('.caption')?.clientWidth ?? 0) / 2 }));
  const width = items[0]?.button.offsetWidth;
  if (!width) return;
  const room = fan.clientWidth;
  const pitch = width * TALLNESS + CAPTION_HEIGHT;
  const least = Math.min(TOUCH_STRIP, width * (fan.inert ? INDEX_STRIP : WIDEST_STRIP));
  const lines = breakIntoLines(splitIntoGroups(items), room, width, least);
  lines.forEach((line, row) => {
    const strip = findStrip(line, room, width);
    const spans = line.map((group) => width + (group.length - 1) * strip);
    let left = (room - spans.reduce((sum, span) => sum + span + GROUP_GAP, -GROUP_GAP)) / 2;
    line.forEach((group, index) => {
      // A caption that is wider than its group must not reach past the table's edge.
      const { halfCaption } = group[0];
      const middle = Math.min(Math.max(left + spans[index] / 2, halfCaption), room - halfCaption);
      group.forEach(({ button }, position) => {
        button.style.left = `${left + position * strip}px`;
        button.style.top = `${row * pitch}px`;
        button.style.setProperty('--middle', `${middle - left}px`);
      });
      left += spans[index] + GROUP_GAP;
    });
  });
  fan.style.height = `${lines.length * pitch}px`;
}

let isLayoutDue = false;

function layOutFans() {
  isLayoutDue = false;
  ['hand', 'spread'].map(byId).forEach(layOut);
}

// On the next frame, since a fan that gains a line changes the size that is being watched.
new ResizeObserver(() => {
  if (!isLayoutDue) requestAnimationFrame(layOutFans);
  isLayoutDue = true;
}).observe(byId('table'));

/**
 * Cards to play, as buttons.
 * @param {HTMLElement} fan
 * @param {Card[]} cards
 * @param {(card: Card, position: number) => string} keyOf
 */
export function showFan(fan, cards, keyOf) {
  fan.hidden = cards.length === 0;
  reconcile(fan, cards, keyOf, () => make('button'), (button, card, position) => {
    const caption = position === 0 || cards[position - 1].group !== card.group ? card.caption : '';
    button.className = `card ${markNames(card)}`;
    button.dataset.card = card.card;
    button.dataset.group = `${card.group}`;
    setAttribute(button, 'aria-label', card.label);
    rebuild(button, [card.card, caption, card.note], () => [
      picture(card.card, playedFace()),
      card.note ? labelFor('note', card.note) : undefined,
      caption ? labelFor('caption', caption) : undefined]);
  });
  setTabStop(fan);
}

/**
 * Words beside a card. The style sheet draws them, since they are no part of its name.
 * @param {string} className
 * @param {string} text
 */
export function labelFor(className, text) {
  const label = make('span', `${className} drawn`);
  label.dataset.text = text;
  label.setAttribute('aria-hidden', 'true');
  return label;
}

/** @returns {HTMLElement[]} */
function listPlayedCards() {
  return [...byId('table').querySelectorAll('button')].filter((button) => button.dataset.card);
}

/**
 * Lets `change` move the cards, and has each one glide from where it was. One that is new in the
 * hand comes from the stock.
 * @param {() => void} change
 */
export function moveCards(change) {
  const before = new Map(listPlayedCards().map((card) =>
    [card.dataset.card, card.getBoundingClientRect()]));
  change();
  layOutFans();
  if (matchMedia('(prefers-reduced-motion)').matches || document.hidden) return;
  for (const card of listPlayedCards()) {
    const to = card.getBoundingClientRect();
    const stock = card.closest('#hand') ? before.get('back') : undefined;
    const from = before.get(card.dataset.card) ?? stock;
    if (!from?.width || !to.width) continue;
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) < TOUCH_STRIP) continue;
    card.animate({ translate: [`${x}px ${y}px`, '0 0'] }, { duration: 160, easing: 'ease-out' });
  }
}

isCramped.addEventListener('change', () => listPlayedCards().forEach((card) => {
  card.querySelector('.picture')?.replaceWith(picture(card.dataset.card ?? '', playedFace()));
}));
