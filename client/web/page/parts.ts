// What the gateway sends. The files of client/web/api make these, and the page only shows them.

export type Side = "red" | "black";
export type Audience = Side | "umpire" | "spectator";

export interface Choice {
  value: string;
  label: string;
}

export interface Field {
  label: string;
  type:
    | "choice"
    | "side"
    | "formation"
    | "unit"
    | "town"
    | "area"
    | "card"
    | "word"
    | "file"
    | "list"
    | "text";
  isChosen: boolean;
  lead: string;
  value: string;
  choices?: Choice[];
  hint?: string;
}

export interface Action {
  label: string;
  help: string;
  line: string;
  /** Asked if the gateway has no better one. */
  question: string;
  fields: Field[];
  /** What its field of that type has picked, in hexadecimal. */
  file?: string;
  /** The platoon's choice that it settles. It is refused once another is owed. */
  decision?: { platoon: string; mark: string };
  /** For a battle's `amendment`, the page adds the result that is to stand. */
  amended?: BattleQuery;
}

export type Button =
  Action | { label: string; battle: number } | { label: string; platoon: string };

export interface Seat {
  campaign: string;
  role: string;
  audience: Audience;
  platoon: string;
  isOnline: boolean;
  listeners: (Action & { audience: Audience })[];
  views: { audience: Audience; label: string }[];
  menu: Action[];
}

export type Corner = [x: number, y: number];

export interface Ground {
  markup: string;
  width: number;
  height: number;
  margin: number;
  areaSize: number;
  shape: "squares" | "flat-hexes" | "pointy-hexes" | "places";
  /** A grid's outline for every area, from its middle. */
  tile: Corner[];
  /** Its hash, if there is one. */
  picture: string;
  areas: [name: string, x: number, y: number, terrain: string, outline?: Corner[]][];
}

export interface Card {
  number: number;
  side: Side;
  rank: string;
  suit: string;
  title: string;
  allowance: string;
  pack: string;
  played: string[];
  notes: string[];
}

export interface Formation {
  side: Side;
  name: string;
  typed: string;
  tag: string;
  area: string;
  sp: number;
  commander: string;
  command: string;
  /** The classes that give it. */
  colour: string;
  /** False for an ally's. */
  isOwn: boolean;
  isGarrison: boolean;
  isHolding: boolean;
  /** Whether the seat may give it standing orders now. */
  takesOrders: boolean;
  canMarch: boolean;
  isSupplied: boolean;
  status: string;
  /** Its standing orders, in words. */
  orders: string;
  stance: string;
  /** Its waypoints, and then where its march ends. */
  stops: string[];
  route: string[];
  units: string[];
  moves: string[];
  attacks: string[];
  /** Of the moves that cost more than one point. */
  costs: [area: string, points: number][];
  hindrance: string;
}

export interface MapOrders {
  side: Side;
  move: Action;
  attack: Action;
  place: Action;
  march: Action;
  halt: Action;
  stance: Action;
  stances: (Choice & { meaning: string })[];
  /** Whether a tap on the map is a march. */
  isWriting: boolean;
  transfer: Action | null;
  zone: string[];
}

export interface Battlefield {
  pieces: string;
  card: Card | null;
  formations: Formation[];
  orders: MapOrders | null;
  notes: Record<string, string[]>;
  sightings: { area: string; text: string }[];
  score: { side: Side; title: string; towns: string; army: string }[];
  /** What has yet to arrive, and the pool. */
  reserves: string[];
  /** The score, the day and how near the end is, in a few words each. */
  progress: string[];
  /** How it will end; or once it has, the honours. */
  stakes: string[];
  isBetweenRuns: boolean;
  isFoggy: boolean;
  focus: string;
}

export interface DispatchItem {
  text: string;
  area: string | null;
  formation: string | null;
  battle: number | null;
}

export interface Dispatch {
  title: string;
  /** How many have been played. */
  runs: number;
  /** Its first and last reports. */
  from: number;
  to: number;
  sections: { heading: string; items: DispatchItem[] }[];
}

export interface Scene {
  prompt: string;
  isWanted: boolean;
  isOver: boolean;
  buttons: Button[];
  guide: string;
  dispatch: Dispatch | null;
  setbacks: { report: number; text: string }[];
  position: string;
  field: Battlefield | null;
}

export interface ListedBattle {
  number: number;
  title: string;
  state: string;
}

export interface Battles {
  open: (ListedBattle & {
    area: string;
    isKnown: boolean;
    isWanted: boolean;
    takesResult: boolean;
  })[];
  closed: ListedBattle[];
  hasOlder: boolean;
}

export interface League {
  title: string;
  standings: {
    place: number;
    platoon: string;
    player: string;
    side: Side | "";
    played: number;
    won: number;
    drawn: number;
    lost: number;
    points: number;
    isRetired: boolean;
  }[];
  challenges: string[];
  files: Action[];
}

export interface Umpire {
  waits: { text: string; since: number; isOwn: boolean; battle: number; platoon: string }[];
  seats: { name: string; state: "connected" | "away" | "revoked"; actions: Action[] }[];
  rulings: Action[];
  lastBackup: number;
}

export interface LogEntry {
  number: number;
  text: string;
  tone: "faint" | "plain" | "talk" | "dice" | "weighty" | "urgent";
  area: string;
  /** One that it tells the end of, or 0. */
  battle: number;
}

/** Newest first. */
export interface Log {
  entries: LogEntry[];
  whole: Action | null;
}

export interface Message {
  number: number;
  time: number;
  speaker: string;
  audience: Audience;
  to: string;
  text: string;
  isOwn: boolean;
}

export interface Parts {
  seat: Seat;
  ground: Ground | null;
  scene: Scene;
  battles: Battles;
  league: League | null;
  umpire: Umpire | null;
  log: Log;
  /** Newest first. */
  talk: Message[];
}

/** With neither a report nor a card, it is the present. */
export interface Moment {
  audience: Audience;
  report?: number;
  card?: number;
  /** The report up to which a replay goes on by itself. */
  playsTo?: number;
}

export interface Replay {
  report: number;
  last: number;
  card: number;
  back: number;
  on: number;
  /** The next that shows on the map. */
  action: number;
  cardBack: number;
  cardOn: number;
}

export interface Sight {
  audience: Audience;
  scene: Scene;
  log: Log;
  replay: Replay | null;
}

/** A result. Each row's value is the SP left, or 0 for kept, 1 for lost, and then each captor. */
export interface Entry {
  rows: string;
  winner: string;
  values: number[];
}

export type Row = { place: number; name: string; kind: string } & (
  | { sp: number }
  | { captors: string[] }
);

export interface Force {
  side: Side | "";
  title: string;
  summary: string;
  dice: { faces: number[]; lowestHit: number; text: string } | null;
  groups: { name: string; rows: Row[] }[];
}

export interface BattleForm {
  title: string;
  state: string;
  isOpen: boolean;
  isDisputed: boolean;
  canEdit: boolean;
  needsResult: boolean;
  entry: Entry;
  winners: Choice[];
  forces: Force[];
  consequence: string;
  canStand: boolean;
  /** The entry is the very result that stands, or that this side has sent. */
  isRepeat: boolean;
  /** The serial of what is on offer, or 0. */
  offer: number;
  answers: Action[];
  actions: Action[];
  amendment: Action | null;
}

export interface DiceWanted {
  /** Its one field takes them all. */
  action: Action;
  labels: string[];
  faces: number;
}

export interface PlatoonPage {
  dice: DiceWanted | null;
  title: string;
  roster: { name: string; kind: string; state: string; why: string }[];
  notices: string[];
  decision: string;
  choices: Action[];
  actions: Action[];
}

export interface Refused {
  refusal: string;
  /** The gateway was not heard, so it may yet say otherwise. */
  isUnanswered?: boolean;
}

export interface BattleQuery {
  battle: number;
  entry?: Entry;
}

export type Outcome =
  | { text: string[] }
  | { sheet: string }
  | { nextCode: string }
  | { newCode: string; seat: string }
  | { file: { name: string; content: string; isSpreadsheet: boolean; remark: string } }
  | { issued: { seat: string; code: string; isOwn: boolean } };

export interface Ticket {
  ticket: string;
  question: string;
  details: string[];
}

export interface Routes {
  plan: {
    query: (Action & { position?: string; view?: Side }) | BattleQuery;
    answer: Ticket | Outcome;
  };
  attach: Routes["plan"];
  send: { query: string; answer: Outcome };
  look: { query: Moment; answer: Sight };
  form: { query: Action; answer: { fields: Field[] } };
  battle: { query: BattleQuery & { view?: Side }; answer: BattleForm | { isCalledOff: true } };
  platoon: { query: { platoon: string; view?: Side }; answer: PlatoonPage };
  news: { query: { after: number; before: number }; answer: { entries: LogEntry[] } };
  formation: { query: { side: Side; name: string }; answer: { actions: Action[] } };
  qr: { query: { link: string }; answer: { markup: string } };
}
