// Building the document. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | undefined)} children
 */
export function make(tag, className = '', ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== undefined));
  return element;
}

/**
 * A screen reader may repeat whatever is set, so this sets only what differs.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * Hides the element if there is no text.
 * @param {HTMLElement} element
 * @param {string | undefined} text
 */
export function setText(element, text = '') {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

/** @param {Element} parent */
export function childrenOf(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * Gives a parent one child for each item. A child stays for as long as its key does, and the one
 * with the focus is never moved, since that would lose it.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {(item: T, position: number) => string} keyOf
 * @param {(item: T) => HTMLElement} create
 * @param {(child: HTMLElement, item: T, position: number) => void} fill
 */
export function reconcile(parent, items, keyOf, create, fill) {
  const old = new Map(childrenOf(parent).map((child) => [child.dataset.key, child]));
  const children = items.map((item, position) => {
    const key = keyOf(item, position);
    const child = old.get(key) ?? create(item);
    old.delete(key);
    child.dataset.key = key;
    fill(child, item, position);
    return child;
  });
  old.forEach((child) => child.remove());
  children.forEach((child, position) => {
    if (child.contains(document.activeElement)) {
      while (parent.children[position] !== child) parent.append(parent.children[position]);
    } else if (parent.children[position] !== child) {
      parent.insertBefore(child, parent.children[position] ?? null);
    }
  });
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's contents if the data behind them has changed.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | undefined)[]} build
 */
export function rebuild(element, data, build) {
  const text = JSON.stringify(data);
  if (shown.get(element) === text) return;
  shown.set(element, text);
  element.replaceChildren(...build().filter((child) => child !== undefined));
}

/**
 * Makes a list one stop for Tab.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} stop where; by default where it was, or else at the start
 */
export function setTabStop(list, stop = undefined) {
  const items = childrenOf(list);
  const chosen = stop ?? items.find((item) => item.getAttribute('tabindex') === '0') ?? items[0];
  list.dataset.list = '';
  items.forEach((item) => setAttribute(item, 'tabindex', item === chosen ? 0 : -1));
}
