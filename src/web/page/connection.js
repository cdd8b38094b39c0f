// The WebSocket to this browser's seat, and the seat's key. It comes back by itself after a drop.

const PING_MS = 10000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 4000;
const CONNECT_MS = 15000;
/** Longer than a server keeps a table, unless its owner has changed that. */
const KEEP_SEAT_MS = 366 * 24 * 60 * 60 * 1000;

const code = location.hash.replace(/%..|[^0-9a-z]/gi, '').slice(0, 32).toUpperCase();
const storageKey = `seat-${code}`;

/**
 * A browser may refuse all storage. The seat then lasts as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {SavedSeat | undefined}
 */
function readSeat(key) {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') ?? undefined);
}

/** @returns {SavedSeat} */
function newSeat() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return { key: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('') };
}

withStorage((storage) => Object.keys(storage)
  .filter((key) => (readSeat(key)?.usedAt ?? Infinity) < Date.now() - KEEP_SEAT_MS)
  .forEach((key) => storage.removeItem(key)));

export class Connection {
  #seat = readSeat(storageKey) ?? newSeat();
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #tries = 0;
  #hasHeard = false;
  #isSeated = false;
  #handlers;

  /** @param {{update(update: Update): void, end(end: End): void, lost(): void}} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    // A phone that wakes up should not wait for its next try.
    const hurry = () => this.#tries > 0 && !document.hidden && this.open();
    addEventListener('online', hurry);
    document.addEventListener('visibilitychange', hurry);
  }

  /** The name last given at any table of this server. */
  get usualName() {
    return withStorage((storage) => storage.getItem('name')) ?? '';
  }

  /** @param {string} name */
  join(name) {
    // Another tab may have taken the seat since this one asked for a name.
    this.#seat = readSeat(storageKey) ?? this.#seat;
    this.#remember({ name });
    withStorage((storage) => storage.setItem('name', name));
    this.open();
  }

  open() {
    this.#close();
    const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
    const socket = new WebSocket(
      `${scheme}://${location.host}/play/socket?${document.documentElement.lang}`, `table-${code}`);
    const { key, name, sort } = this.#seat;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', key, name, sort }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#checkSilence(), CONNECT_MS);
  }

  /**
   * @param {object} action
   * @returns {boolean} whether there is a seat to send it to
   */
  send(action) {
    if (this.#isSeated) this.#socket?.send(JSON.stringify({ type: 'action', ...action }));
    return this.#isSeated;
  }

  /** @param {Partial<SavedSeat>} changes */
  #remember(changes) {
    this.#seat = { ...this.#seat, ...changes, usedAt: Date.now() };
    withStorage((storage) => storage.setItem(storageKey, JSON.stringify(this.#seat)));
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close(1000);
    this.#socket = null;
    this.#isSeated = this.#hasHeard = false;
  }

  #retry() {
    this.#close();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#tries++, LAST_RETRY_MS);
    // At random, so that a restarted server's pages do not all come at once.
    this.#timer = setTimeout(() => this.open(), longest * (0.5 + Math.random() / 2));
    this.#handlers.lost();
  }

  /** A connection that has died with the network never says so. */
  #checkSilence() {
    if (!this.#hasHeard) {
      this.#retry();
      return;
    }
    this.#hasHeard = false;
    this.#socket?.send(JSON.stringify({ type: 'ping' }));
    this.#timer = setTimeout(() => this.#checkSilence(), PING_MS);
  }

  /** @param {Update | End | {type: 'pong'}} message */
  #receive(message) {
    this.#hasHeard = true;
    this.#tries = 0;
    if (message.type === 'update') {
      this.#isSeated = true;
      if (message.sort) this.#remember({ sort: message.sort });
      this.#handlers.update(message);
    } else if (message.type === 'end') {
      this.#close();
      if (message.forget) withStorage((storage) => storage.removeItem(storageKey));
      this.#handlers.end(message);
    }
  }
}
