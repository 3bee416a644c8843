// These scenarios use every key that the workshop's types name, which tsc checks at the end of this
// file. draft_format.test.mjs then has the server read them.
import { CLASSES, type Faction, KIT_KINDS } from "../../../server/admin/page/workshop/faction";
import {
  blankDraft,
  type MapData,
  type Scenario,
  SYMBOLS,
} from "../../../server/admin/page/workshop/scenario";

const unit = { name: "Foot", type: "infantry", sp: 4, quality: "elite", tags: ["Veteran"] };

const hexes = {
  shape: "flat-hexes",
  shift: "odd",
  picture: "plain.png",
  picture_grid: { first: [10, 10], last: [150, 90] },
  rows: `.....\n.....\n${Object.values(SYMBOLS).join("")}`,
  towns: [
    { name: "West", at: "A1", owner: "red", capital: true, command: "Left", garrison: 2 },
    { name: "East", at: "E1", owner: "black", capital: true, points: { red: 5, black: 2 } },
    { name: "Middle", at: "C2", points: 2 },
  ],
  roads: [["A1", "B1"]],
  links: [["A2", "E2"]],
  barriers: [["C1", "D1"]],
  labels: [{ text: "The Moor", at: "B2" }],
} satisfies MapData;

const mapCampaign = {
  format: 1,
  name: "Hexes",
  mode: "map",
  briefing: "It is June.",
  calendar: {
    start: "15 June 1815",
    end: "25 June 1815",
    days_per_turn: 2,
    cards_per_turn: { spring: 4, summer: 6, autumn: 4, winter: 2 },
  },
  rules: { deployment: "fixed", swift: ["infantry"], step_cost: { woods: 2 } },
  map: hexes,
  red: {
    name: "Uplanders",
    short_name: "Hill men",
    commands: [{ name: "Left" }],
    briefing: "March east.",
    replacements: 5,
    decisive: ["East"],
    formations: [
      { name: "Van", at: "A1", command: "Left", commander: "Moss", tags: ["Royal"], units: [unit] },
      { name: "Rear", at: "A1", command: "Left", arrives: 2, units: [unit] },
      { name: "Fort", at: "A2", command: "Left", garrison: true, units: [unit] },
    ],
  },
  black: { formations: [{ name: "Watch", at: "E1", units: [unit] }] },
} satisfies Scenario;

const places = {
  shape: "places",
  scenery: [
    {
      kind: "river",
      name: "Wend",
      points: [
        [0, 0],
        [90, 40],
      ],
    },
  ],
  places: [
    {
      name: "West",
      x: 0,
      y: 0,
      outline: [
        [-1, -1],
        [1, -1],
        [0, 1],
      ],
    },
    { name: "East", x: 9, y: 0 },
    ...Object.keys(SYMBOLS).map((terrain, index) => ({
      name: terrain,
      x: 2 * index,
      y: 5,
      terrain,
    })),
  ],
  towns: [
    { name: "West", at: "West", owner: "red", capital: true },
    { name: "East", at: "East", owner: "black", capital: true },
  ],
  roads: [["West", "open", "woods", "river", "East"]],
  links: [],
  barriers: [],
  labels: [],
} satisfies MapData;

const quietTable = { dice: "d6", entries: [{ roll: "1-6", text: "Nothing happens" }] };

const faction = {
  name: "Home Guard",
  description: "They are keen.",
  commander: "veteran",
  sections: CLASSES.map((name) => ({ name: `The ${name} men`, class: name, men: 8 })),
  kit: KIT_KINDS.map((kind) => ({ name: `Our ${kind}`, kind })),
  specialists: ["Medic"],
  table1: {
    dice: "d6",
    entries: [
      {
        roll: 1,
        text: "Help comes",
        add_kit: { name: "Lorry", kind: "transport" },
        add_section: [{ name: "Boys", class: "raw", men: 6 }],
        add_specialist: ["Sniper"],
        one_game: true,
        player_names: true,
        count: 2,
      },
      {
        roll: 2,
        text: "Losses",
        withhold_kit: "any",
        withhold_section: ["any"],
        withhold_specialist: "Medic",
      },
      {
        roll: 3,
        text: "Drill",
        add_men: { to: "any", men: "d3" },
        change_class: [
          { of: "any", by: 1 },
          { of: "commander", to: "veteran" },
        ],
      },
      { roll: 4, text: "Luck", roll_on: "Weather", times: 2, again: 1 },
      { roll: "5-6", text: "Choose", choose: [{ text: "Rest" }, { text: "March" }] },
    ],
  },
  table2: quietTable,
  tables: { Weather: quietTable },
} satisfies Faction;

const combinedCampaign = {
  format: 1,
  name: "Places",
  mode: "combined",
  rules: { deployment: "fixed" },
  map: places,
  red: { commands: [{ name: "Left" }] },
  black: {},
  platoons: [
    { name: "Ashby", faction: faction.name, side: "red", at: "West", command: "Left" },
    { name: "Crewe", faction: faction.name, side: "black", at: "East" },
  ],
  factions: [faction],
} satisfies Scenario;

const ladder = {
  format: 1,
  name: "League",
  mode: "ladder",
  rules: {},
  map: blankDraft().scenario.map,
  red: {},
  black: {},
  platoons: [
    {
      name: "Ashby",
      faction: faction.name,
      player: "George",
      commander_name: "Moss",
      team: "North",
    },
    { name: "Crewe", faction: faction.name, team: "South" },
  ],
  factions: [faction],
} satisfies Scenario;

const powers = {
  ...mapCampaign,
  name: "Powers",
  map: {
    ...hexes,
    towns: [
      { name: "West", at: "A1", owner: "Uplanders", capital: true, command: "Left" },
      { name: "East", at: "E1", owner: "Lowlanders", capital: true },
      { name: "Middle", at: "C2", garrison: 2 },
    ],
  },
  sides: [
    { ...mapCampaign.red, colour: "green" },
    { ...mapCampaign.black, name: "Lowlanders" },
  ],
  treaties: [{ sides: ["Uplanders", "Lowlanders"], state: "peace", locked: true }],
} satisfies Scenario;

const realm = {
  ...mapCampaign,
  name: "Realm",
  calendar: { start: "March 218 BC", months_per_turn: 3 },
  tags: ["Cursed"],
  resources: [
    {
      name: "Gold",
      start: { red: 5, black: 3 },
      public: true,
      per_point: 10,
      replacement_cost: 1,
      upkeep: [{ cost: 1, per_sp: 2, tagged: "Veteran", loss_percent: 100 }],
    },
  ],
  recruits: [{ ...unit, cost: { Gold: 4 }, sides: ["red"], town_tag: "Port" }],
  tables: {
    Plunder: {
      when: "capture",
      for: "side",
      public: true,
      seasons: ["summer"],
      town_tag: "Port",
      dice: "d6",
      entries: [
        {
          roll: 1,
          text: "Plague",
          sp: "-d3",
          target: "one unit",
          tagged: "Cursed",
          remove_tag: "Cursed",
          give_tag: "Sick",
        },
        {
          roll: 2,
          text: "Rain",
          card_points: -1,
          step_cost: { desert: 1 },
          freeze: 2,
          resources: { Gold: "d6" },
        },
        {
          roll: 3,
          text: "Help",
          bring_on: { name: "Levy", units: [unit], at: "0101", commander: "Moss", tags: ["Raw"] },
        },
        { roll: 4, text: "Luck", roll_on: "Plunder", times: 1, again: 1 },
        { roll: "5-6", text: "Choose", choose: [{ text: "Rest" }, { text: "March" }] },
      ],
    },
  },
  map: {
    ...hexes,
    numbered_from: "0101",
    row_first: true,
    terrains: [{ name: "desert", symbol: "d", colour: "sand", cost: 2, impassable: false }],
    links: [{ between: ["0201", "0205"], cost: 3 }],
    towns: [
      {
        name: "West",
        at: "0101",
        owner: "red",
        capital: true,
        walls: 2,
        yields: { Gold: 2 },
        tags: ["Port"],
      },
      { name: "East", at: "0105", owner: "black", capital: true },
    ],
  },
} satisfies Scenario;

export const SCENARIOS = [mapCampaign, combinedCampaign, ladder, powers, realm];

/** These keys hold the same type as another that is checked: a side, a table, an entry or a chain. */
type RepeatedKey = "black" | "table2" | "choose" | "roads" | "barriers";

/**
 * Lists a type's keys at every depth, as in "map.towns.name". Keys that users choose are skipped.
 */
type KeyPaths<T> = T extends readonly (infer Item)[]
  ? KeyPaths<Item>
  : T extends object
    ? string extends keyof T
      ? never
      : {
          [Key in keyof T & string]:
            | Key
            | (Key extends RepeatedKey ? never : `${Key}.${KeyPaths<T[Key]>}`);
        }[keyof T & string]
    : never;

// A ladder's map is left out, since it is never saved and its type would cover every key.
type Sampled =
  | typeof mapCampaign
  | typeof combinedCampaign
  | typeof powers
  | typeof realm
  | Omit<typeof ladder, "map">;

/** If tsc reports a missing property here, use that key in one of the scenarios above. */
export const UNUSED_KEYS: Record<Exclude<KeyPaths<Scenario>, KeyPaths<Sampled>>, never> = {};
