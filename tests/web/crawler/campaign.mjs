// Holds one campaign on the server, with a console that steers it and says what each side knows.
import { statSync } from "node:fs";
import { join } from "node:path";
import { post } from "../http.mjs";
import { Console, quoted } from "./console.mjs";
import { numberOf, tagsIn } from "./secrets.mjs";

const RANKS = [..."A23456789JQK", "10"];
const PACK = [..."HDCS"]
  .flatMap((suit) => RANKS.map((rank) => rank + suit))
  .concat("red-joker", "black-joker");
const UNAUTHORIZED = 401;

export const CAMPAIGN_NAME = /Crawl \d+/;

const SPECTATOR = "Watcher";
/** The console has a seat of its own, so that it shares no code with a page. */
const DIRECTOR = "Director";

function cardsFor({ hasMap, listsSides, sides }, random) {
  if (!hasMap) return [];
  if (!listsSides) return [...random.shuffled(PACK), ...random.shuffled(PACK)];
  // Each round has a card for every side, so that the script suits either way of dealing.
  const suits = sides.map(([, side]) => random.shuffled(RANKS).map((rank) => `${side}:${rank}`));
  return RANKS.flatMap((_, round) => suits.map((suit) => suit[round]));
}

function chanceScript(scenario, random) {
  const cards = cardsFor(scenario, random);
  const dice = Array.from({ length: 1000 }, () => random.between(1, 6));
  return `cards = ${JSON.stringify(cards)}\ndice = ${JSON.stringify(dice)}\n`;
}

export class Campaign {
  /** This maps each kind of seat to the one that is crawled, as `status` describes it. */
  seats;
  /** These are the sides as commands name them. */
  sides;
  #club;
  #codes;
  #console;
  #known;
  #hasEnded = false;
  #counted = {};
  /** Tags up to this number belong to earlier campaigns. */
  #oldTags;

  static found(club, scenario, name, { random, tags }) {
    const oldTags = tags.count;
    const file = club.write("scenario/tagged.toml", tags.addTo(scenario.text));
    const flags = scenario.isSolo ? ["--solo"] : [];
    club.found(file, chanceScript(scenario, random), "--name", name, ...flags);
    const campaign = new Campaign(
      club,
      name,
      oldTags,
      scenario.sides.map(([, side]) => side),
    );
    campaign.#addSeats(scenario.isSolo ? "solo" : "umpire", random);
    return campaign;
  }

  constructor(club, name, oldTags, sides) {
    this.sides = sides;
    this.#known = Object.fromEntries([...sides, "spectator"].map((one) => [one, new Set()]));
    this.#oldTags = oldTags;
    this.#club = club;
    this.#codes = club.codes;
    this.name = name;
  }

  #addSeats(ruler, random) {
    const [{ status }, ...replies] = this.#club.type(
      ruler,
      "status",
      `seat add spectator ${SPECTATOR}`,
      `seat add umpire ${DIRECTOR}`,
    );
    for (const { meta } of replies) this.#codes[meta.seat] = meta.code;
    const { seats } = status.meta;
    const oneWith = (test) => random.pick(seats.map(({ seat }) => seat).filter(test));
    this.seats = {
      side: oneWith(({ name, audience }) => name === audience && name !== "umpire"),
      command: oneWith(({ command, platoon }) => command && !platoon),
      platoon: oneWith(({ platoon }) => platoon),
      spectator: { name: SPECTATOR, audience: "spectator" },
      umpire: { name: "umpire", audience: "umpire" },
      solo: { name: "solo", audience: "umpire" },
    };
  }

  /** Returns the seat's code. The host issues a new one if the crawl has revoked or replaced it. */
  async codeFor(seat) {
    if ((await post(this.#club, this.#codes[seat], "poll")).status === UNAUTHORIZED) {
      const words = ["reissue", seat, "--campaign", this.name, "--json"];
      Object.assign(this.#codes, JSON.parse(this.#club.run("vedette-server", words)).codes);
    }
    return this.#codes[seat];
  }

  /** Returns the reply to an umpire's command, which may be a refusal. */
  async ask(line) {
    let reply = await this.#console?.ask(line);
    if (!reply) {
      this.#console = new Console(this.#club, await this.codeFor(DIRECTOR));
      reply = await this.#console.ask(line);
    }
    if (!reply) throw new Error(`The umpire's console ended at "${line}".`);
    this.#hasEnded ||= reply.view.phase === "finished";
    return reply;
  }

  async #askAs(audience, query) {
    if (audience !== "spectator") return this.ask(`as ${audience} ${query}`);
    await this.codeFor(SPECTATOR);
    const [reply] = this.#club.type(SPECTATOR, query);
    this.#hasEnded ||= reply.view.phase === "finished";
    return reply;
  }

  /** Returns the umpire's view. It is up to date, because a preview goes to the server and back. */
  async view() {
    return (await this.ask("preview pause")).view;
  }

  /** True once the fog has been lifted, even if a ruling has reopened play since. */
  get hasEnded() {
    return this.#hasEnded;
  }

  /** Gives each side a secret message, and each platoon a secret name for its commander. */
  async plantSecrets(tags) {
    for (const side of this.sides) await this.ask(`tell ${side} ${tags.next()}`);
    await this.ask(`whisper umpire ${tags.next()}`);
    const { formations, platoons } = await this.view();
    for (const side of this.seats.side ? this.sides : []) {
      const area = formations.find((one) => one.side === side)?.area;
      const line = `pin side ${quoted(area)} ${tags.next()}`;
      this.recordTyped(side, line);
      await this.codeFor(side);
      this.#club.type(side, line);
    }
    for (const { name } of platoons ?? []) {
      await this.ask(`rename ${quoted(name)} commander ${tags.next()}`);
    }
  }

  /** Records that somebody with that view has typed the text, and so knows it. */
  recordTyped(audience, text) {
    for (const tag of tagsIn(text)) this.#known[audience]?.add(tag);
  }

  /** True if the server has never told that audience of the tag. */
  async isSecretFrom(audience, tag) {
    const known = this.#known[audience];
    const seemsSecret = () =>
      known && !known.has(tag) && !this.#hasEnded && numberOf(tag) > this.#oldTags;
    for (const query of ["log", "view", "briefing"]) {
      if (!seemsSecret()) return false;
      const reply = await this.#askAs(audience, query);
      // The rest of a reply to the umpire holds the truth.
      for (const told of tagsIn(JSON.stringify(reply[query] ?? ""))) known.add(told);
    }
    if (seemsSecret()) await this.#learnPersonal(audience);
    if (seemsSecret()) await this.#learnStories(audience);
    return seemsSecret();
  }

  /** A write-up's words are in no log, so a seat of the audience asks for each story. */
  async #learnStories(audience) {
    const { log } = await this.ask("log");
    const battles = new Set(log.flatMap(({ story_changed }) => story_changed?.battle ?? []));
    const seat = audience === "spectator" ? SPECTATOR : audience;
    const reader = new Console(this.#club, await this.codeFor(seat), "vedette");
    for (const battle of battles) {
      const { story = "" } = await reader.ask(`story ${battle}`);
      this.recordTyped(audience, JSON.stringify(story));
    }
    reader.close();
  }

  /** A whisper is in no log but the umpire's, and a stand-in's battle in none of a spectator's. */
  async #learnPersonal(audience) {
    const names = Object.values(this.seats)
      .filter((seat) => seat?.audience === audience)
      .map(({ name }) => name);
    const { log, view } = await this.ask("log");
    const handed = log.filter(({ handed_over }) => names.includes(handed_over?.to.seat));
    for (const told of [
      ...log.filter(({ said }) => names.includes(said?.to_seat)),
      ...view.battles.filter(({ number }) =>
        handed.some((one) => one.handed_over.battle === number),
      ),
    ]) {
      this.recordTyped(audience, JSON.stringify(told));
    }
  }

  /** Counts the stored records. The server adds one for each request that changes anything. */
  records() {
    const log = statSync(join(this.#club.home, ".local/share/vedette/vedette.db-wal"));
    const stamp = `${log.size} ${log.mtimeMs}`;
    if (stamp !== this.#counted.stamp) {
      const { campaigns } = JSON.parse(this.#club.run("vedette-server", ["verify", "--json"]));
      const { records } = campaigns.find(({ campaign }) => campaign === this.name);
      this.#counted = { stamp, records };
    }
    return this.#counted.records;
  }

  close() {
    this.#console?.close();
  }
}
