// Takes each kind of seat through each phase of one scenario.
import assert from "node:assert/strict";
import { Device } from "./device.mjs";
import { Director } from "./director.mjs";
import { CLOSE, MAIN_MENU, PICK_RULINGS, RULINGS, TRAILS } from "./page.mjs";
import { Random } from "./random.mjs";
import { Tags } from "./secrets.mjs";
import { User } from "./user.mjs";
import { Walk } from "./walk.mjs";

/** A seat that is offered more takes more steps. */
const SHARES = { spectator: 0.4, platoon: 2, command: 1, side: 1, umpire: 1.4, solo: 4 };
/** An item that has been opened is opened again once in this many steps. */
const STEPS_PER_REOPENING = 10;
/** With this many steps, every form of a menu is submitted, and a side is shown every phase. */
const STEPS_FOR_ALL_EXTRAS = 16;

export class Crawl {
  #club;
  #browser;
  #scenario;
  #steps;
  #tools;
  #director;
  #seats = new Map();
  #phase;
  /** This is the number of records when the campaign was last found to be in the phase. */
  #records;

  constructor({ club, browser, scenario, seed, steps, report }) {
    this.#club = club;
    this.#browser = browser;
    this.#scenario = scenario;
    this.#steps = steps;
    this.#tools = { random: new Random(`${scenario.name} ${seed}`), tags: new Tags(), report };
    this.#director = new Director(club, scenario, this.#tools);
  }

  async run() {
    for (this.#phase of this.#scenario.phases) {
      for (const kind of this.#scenario.seats) {
        this.#tools.report.where = `${kind}, ${this.#phase}`;
        await this.#visit(await this.#seat(kind));
      }
    }
    this.#assertCoverage();
  }

  async #seat(kind) {
    if (!this.#seats.has(kind)) {
      const device = await Device.open(
        this.#browser,
        (this.#seats.size + this.#scenario.name.length) % 2 ? "dark" : "light",
      );
      const user = new User(kind, device, this.#tools.report);
      this.#seats.set(kind, { device, user, walk: new Walk(user, this.#tools), opened: new Set() });
    }
    return this.#seats.get(kind);
  }

  /** Puts the campaign in the phase, and the user at the seat. */
  async #arrive({ user, walk }) {
    await this.#director.reach(this.#phase);
    await user.arrive(this.#director.campaign, this.#club.link);
    await walk.returnToPlay();
    this.#records = this.#director.campaign.records();
  }

  async #visit(seat) {
    const { user, walk } = seat;
    const { random } = this.#tools;
    await this.#arrive(seat);
    const steps = Math.ceil(this.#steps * SHARES[user.kind]);
    for (let step = 0; step < steps; step++) {
      await walk.step();
      if (!user.isSeated && random.chance(0.5)) await this.#arrive(seat);
    }
    if (user.kind === "umpire") await this.#visitAsUmpire(seat);
    else if (user.kind === "solo") await this.#visitAlone(seat);
    else await this.#tour(seat, MAIN_MENU);
  }

  async #visitAlone(seat) {
    await this.#tour(seat, MAIN_MENU);
    await this.#arriveIfMoved(seat);
    if (await seat.walk.follow(TRAILS.undo)) this.#tools.report.count("undos");
    await seat.walk.follow(TRAILS.bothArmies);
    await this.#tour(seat, RULINGS);
    if (this.#phase === "paused") await this.#cancelAmendment(seat);
  }

  async #visitAsUmpire(seat) {
    const showsSide = this.#phase === "cards" || this.#isTimeForExtra();
    if (this.#scenario.hasMap && showsSide) await this.#showToSide(seat);
    await this.#tour(seat, MAIN_MENU);
    await this.#returnToTruth(seat);
    await this.#tour(seat, RULINGS);
    if (this.#scenario.hasMap && this.#phase === "cards") await this.#tour(seat, PICK_RULINGS);
    if (this.#phase === "paused") await this.#cancelAmendment(seat);
  }

  #isTimeForExtra() {
    return this.#tools.random.chance(this.#steps / STEPS_FOR_ALL_EXTRAS);
  }

  /** Lets an umpire see the truth, and so be offered all that an umpire can do. */
  async #returnToTruth(seat) {
    await this.#arriveIfMoved(seat);
    if (seat.user.isInSideView) await seat.walk.chooseView("umpire");
  }

  async #showToSide(seat) {
    await this.#returnToTruth(seat);
    const side = this.#tools.random.pick(this.#director.campaign.sides);
    const { platoons = [] } = await this.#director.campaign.view();
    const enemy = platoons.find((platoon) => platoon.side !== side);
    if (enemy && (await seat.walk.follow(TRAILS.roster(enemy.name))))
      this.#tools.report.count("enemy rosters");
    await seat.walk.showTo(side);
  }

  async #cancelAmendment(seat) {
    await this.#returnToTruth(seat);
    if ((await seat.walk.follow(TRAILS.amendment)) || (await seat.walk.follow(TRAILS.voiding)))
      this.#tools.report.count("amendments");
    await seat.walk.closeDialogs();
  }

  async #arriveIfMoved(seat) {
    if (seat.user.isSeated) await seat.walk.returnToPlay();
    const hasMoved = this.#director.campaign.records() !== this.#records;
    if (hasMoved || !seat.user.isSeated) await this.#arrive(seat);
  }

  /** Opens every item that this seat has yet to open, and a few others again. */
  async #tour(seat, { trail = [], opener, heading }) {
    const { user, walk, opened } = seat;
    const { random, report } = this.#tools;
    let again = Math.ceil(this.#steps / STEPS_PER_REOPENING);
    for (;;) {
      await this.#arriveIfMoved(seat);
      if (!user.find(opener)) await walk.follow(trail);
      const button = user.find(opener);
      if (!button || !(button.isCurrent || (await user.tap(button)))) {
        return report.fault(`Dead end: ${opener} cannot be opened.`);
      }
      const items = user.screen.controls.filter(
        (one) => one.isEnabled && (heading ? one.heading === heading : !CLOSE.test(one.name)),
      );
      const unopened = items.filter(({ name }) => !opened.has(name));
      if (unopened.length === 0 && again-- <= 0) return walk.closeDialogs();
      const item = random.pick(unopened.length > 0 ? unopened : items);
      if (!item) return walk.closeDialogs();
      opened.add(item.name);
      if (await user.tap(item)) report.count("menu items");
      else report.fault(`Dead end: "${item.name}" cannot be reached.`);
      if (this.#isTimeForExtra()) await walk.submitForm();
      if (unopened.length <= 1 && again <= 0) return walk.closeDialogs();
    }
  }

  #assertCoverage() {
    const { seats, phases, hasMap, hasPlatoons, isSolo } = this.#scenario;
    const places = seats.flatMap((kind) => phases.map((phase) => `${kind}, ${phase}`));
    const wanted = [
      ...places.flatMap((place) => [`actions: ${place}`, `menu items: ${place}`]),
      ...[
        "amendments",
        "cancels",
        "reloads",
        "steps with the network slow",
        "steps with the network down",
      ],
      ...(isSolo ? ["undos"] : []),
      ...(hasMap && !isSolo ? ["tags at a seat", "tags in a side's view"] : []),
      ...(hasMap && hasPlatoons ? ["enemy rosters"] : []),
    ];
    const missed = wanted.filter((what) => !this.#tools.report.counts.has(what));
    assert.ok(missed.length === 0, `The crawl has not covered ${missed.join("; ")}`);
  }

  async close() {
    this.#director.campaign?.close();
    for (const { device } of this.#seats.values()) await device.close();
  }
}
