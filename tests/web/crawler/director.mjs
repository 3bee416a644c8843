// Brings a campaign to a phase, from wherever the crawl has left it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Campaign } from "./campaign.mjs";
import { quoted } from "./console.mjs";
import { withSeededStarts } from "./deployment.mjs";

const MAX_MOVES = 150;
const MAX_PLACES_TRIED = 5;

function phaseOf(view) {
  if (view.paused && view.phase !== "finished") return "paused";
  // A ladder is in this phase even while no game is open.
  return view.phase === "battles" && view.battles.length === 0 ? "idle" : view.phase;
}

export class Director {
  campaign;
  #club;
  #scenario;
  #random;
  #tags;
  #founded = 0;

  constructor(club, scenario, { random, tags }) {
    this.#club = club;
    cpSync(scenario.folder, join(club.home, "scenario"), { recursive: true });
    this.#scenario = { ...scenario, text: withSeededStarts(club, scenario, random) };
    this.#random = random;
    this.#tags = tags;
  }

  /** A campaign that cannot get there is replaced, and a new one that cannot is a fault. */
  async reach(phase) {
    if (this.campaign && (await this.#steer(phase))) return;
    this.campaign?.close();
    this.campaign = Campaign.found(this.#club, this.#scenario, `Crawl ${++this.#founded}`, {
      random: this.#random,
      tags: this.#tags,
    });
    await this.campaign.plantSecrets(this.#tags);
    if (await this.#steer(phase)) return;
    throw new Error(
      `A new campaign cannot reach ${phase}: ${(await this.campaign.view()).situation}`,
    );
  }

  async #steer(phase) {
    for (let move = 0; move < MAX_MOVES; move++) {
      const view = await this.campaign.view();
      if (this.campaign.hasEnded && phase !== "finished") return false;
      // A pause comes after a battle has been fought, so that there is a result to amend.
      const goal = phase === "paused" && !(await this.#hasResult()) ? "result" : phase;
      if (phaseOf(view) === goal) return true;
      if (goal === "deployment" && view.phase !== goal) return false;
      if (!(await this.#advance(view, goal))) return false;
    }
    return false;
  }

  async #hasResult() {
    const { log } = await this.campaign.ask("log");
    const last = (kind) => log.findLastIndex((report) => report.kind === kind);
    return last("battle_closed") > last("rewound");
  }

  /** Tries each command in turn until one is accepted. */
  async #oneOf(...lines) {
    for (const line of lines) if ((await this.campaign.ask(line)).ok) return true;
    return false;
  }

  async #advance(view, goal) {
    if (view.paused) return this.#oneOf("resume");
    if (view.phase === "deployment") {
      const hasStarted = await this.#oneOf("start");
      await this.campaign.plantSecrets(this.#tags);
      return hasStarted;
    }
    if (goal === "paused") return this.#oneOf("pause");
    if (goal === "finished") return this.#oneOf("finish");
    if (await this.#settleChoice(view)) return true;
    if (phaseOf(view) === "battles") return this.#settleBattle(view.battles[0]);
    if (!this.#scenario.hasMap) return this.#arrangeGames();
    const pace = goal === "orders" ? "orders" : "live";
    if (view.pace !== pace) {
      // A run gives the sides a dispatch to read.
      return (await this.#oneOf(`rule pace ${pace}`)) && (pace === "live" || this.#runOnce());
    }
    return ["battles", "result"].includes(goal) ? this.#seekBattle(view) : this.#oneOf("run");
  }

  async #runOnce() {
    await this.#oneOf("run");
    return true;
  }

  /** Makes one choice that a platoon owes, since its next muster waits for that. */
  async #settleChoice({ platoons = [] }) {
    const owing = platoons.find(({ question, owed }) => question || owed.length > 0);
    if (!owing) return false;
    const name = quoted(owing.name);
    return this.#oneOf(
      `roll ${name} auto`,
      `choose ${name} 1`,
      `reward ${name} roll`,
      ...owing.sections.map((section) => `demote ${name} ${quoted(section.name)}`),
    );
  }

  /** One game is played at once, so that there is a closed one and a reward to pick. */
  async #arrangeGames() {
    if (!(await this.#oneOf("round"))) return false;
    const { battles } = await this.campaign.view();
    return battles.length < 2 || this.#settleBattle(battles.at(-1));
  }

  async #settleBattle({ number, attacker, defender }) {
    const parties = defender ? [attacker, defender] : this.campaign.sides;
    await this.#oneOf(`result ${number} winner ${this.#random.pick(parties)}`);
    return this.#oneOf(`result ${number} send`, `dice ${number}`);
  }

  /** The side to act attacks if it can, or scouts. Failing that, an enemy is put in its way. */
  async #seekBattle(view) {
    const { side } = view.card;
    const { steps } = (await this.campaign.ask(`as ${side} view`)).view;
    const enemies = view.formations.filter((one) => one.side !== side && !one.garrison);
    const order = ({ verb, formation, area }) =>
      `as ${side} ${verb} ${quoted(formation)} ${quoted(area)}`;
    const meeting = steps.filter(({ area }) => enemies.some((enemy) => enemy.area === area));
    const attack = meeting.find(({ verb }) => verb === "attack");
    await this.#oneOf("rule battles table");
    await this.#oneOf("rule battles_per_halt 1");
    if (view.battles.length > 0) return this.#oneOf(`as ${side} end`, "run");
    if (attack) return this.#oneOf(order(attack));
    const isInContact = view.formations.some(({ status }) => status !== "free");
    const enemy = this.#preferCrawled(enemies);
    const places =
      isInContact || !enemy ? [] : this.#random.shuffled(steps).slice(0, MAX_PLACES_TRIED);
    return this.#oneOf(
      ...meeting.map(order),
      ...places.map(
        ({ area }) => `relocate ${enemy.side} ${quoted(enemy.name)} ${quoted(area)} to fight`,
      ),
      `as ${side} end`,
      "run",
    );
  }

  /** A battle offers most to the command or platoon that is in it. */
  #preferCrawled(formations) {
    const { command, platoon } = this.campaign.seats;
    const crawled = formations.filter(
      (one) => one.command === command?.command || one.name === platoon?.platoon,
    );
    return this.#random.pick(crawled.length > 0 ? crawled : formations);
  }
}
