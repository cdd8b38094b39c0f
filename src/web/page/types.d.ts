// What the server sends the page. Whatever is empty or false is left out.

/** A GinCardItem. */
interface Card {
  /** A code such as "KH", or "back" or "space". */
  card: string;
  group: number;
  caption?: string;
  label?: string;
  note?: string;
  marked?: boolean;
  dimmed?: boolean;
  underlined?: boolean;
  selected?: boolean;
  advised?: boolean;
}

/** A GinRow. Its text says all that the rest shows. */
interface Row {
  style: string;
  text?: string;
  title?: string;
  values?: string[];
  cards?: Card[];
}

interface Button {
  label: string;
  action: string;
  style?: string;
  pressed?: boolean;
}

/** Actions for the items of a list, which take an item's position. */
interface Choices {
  /** When one gets the focus. */
  choose?: string;
  /** For Enter; and for a click, unless that chooses. */
  confirm?: string;
  current?: number;
}

interface List extends Choices {
  rows?: Row[];
  heading?: string;
}

interface Grid extends Choices {
  cards: Card[];
  /** For a table of captions, with no pictures. */
  columns?: number;
}

interface Meld {
  cards: Card[];
  label: string;
  marked?: boolean;
}

/** A GinSeatModel. */
interface Seat {
  name?: string;
  status?: string;
  score?: string;
  laid?: string;
  label?: string;
  'to-move'?: boolean;
  'open-melds'?: boolean;
  cards: Card[];
  melds: Meld[];
}

interface Panel extends List {
  id: string;
  title: string;
  key: string;
  answer?: string;
  grid?: Grid;
  legend?: { label: string; style?: string }[];
  buttons: Button[];
}

interface Page {
  id: string;
  title: string;
  cards?: Card[];
  lists: List[];
  buttons: Button[];
  /** Only the page that asks for a name has these two. */
  app?: { label: string; link: string };
  complaint?: string;
}

interface Key {
  key: string;
  control: boolean;
  shift: boolean;
  repeats: boolean;
  action: string;
}

interface Status {
  news?: string;
  prompt?: string;
  rule?: string;
  deadwood?: string;
  bench?: string;
  moves: Button[];
  tools: Button[];
}

/** The first of a connection has every part, and the later ones those that have changed. */
interface Update {
  type: 'update';
  version?: string;
  keys?: Key[];
  /** How far the match has come. A move that was chosen before that is refused. */
  events?: number;
  sort?: string;
  header?: { title: string; progress?: string; tab?: string; buttons: Button[] };
  others?: Seat[];
  own?: Seat;
  piles?: { piles: Card[]; spread: Card[] };
  status?: Status;
  result?: Row[] | null;
  panels?: Panel[];
  page?: Page | null;
  /** Of the rows so far, `kept` stay from `start` on. */
  log?: { start: number; kept: number; rows: Row[] };
  said?: string[];
  focus?: string;
  /** The number of the last action that has been carried out. */
  done?: number;
}

/** The last of a connection. */
interface End {
  type: 'end';
  page: Page;
  forget: boolean;
}

/** What goes with an action. */
interface Details {
  card?: string;
  zone?: string;
  text?: string;
  from?: string;
  to?: string;
  onto?: string;
}

/** What the browser remembers of a table. */
interface SavedSeat {
  key: string;
  name?: string;
  sort?: string;
  usedAt?: number;
}
