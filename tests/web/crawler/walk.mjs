// Chooses a user's actions at random, from those that the page offers.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as page from "./page.mjs";

const FACTIONS = readFileSync(
  new URL("../../../server/scenarios/factions.toml", import.meta.url),
  "utf8",
);
const FACTION_FILE = {
  name: "faction.toml",
  mimeType: "text/plain",
  buffer: Buffer.from(
    `[[factions]]${FACTIONS.split("[[factions]]")[1].replace('name = "', 'name = "New ')}`,
  ),
};

const PHOTOGRAPH = fileURLToPath(new URL("../../maps/located.jpg", import.meta.url));

/** Steps are dealt from a shuffled pack of these, so that even a short crawl has every kind. */
const STEPS = [...Array(20).fill("act"), "slow", "down", "reload", "back"];

/** Controls of one kind differ only in a number or a name, as "Move to C2" and "Move to D2" do. */
function kindOf({ role, name }) {
  if (role !== "button") return role;
  const words = name
    .replace(/^.*: /, "")
    .replace(/\S*\d\S*/g, "#")
    .split(" ");
  return words.slice(0, words[0] === "#" ? 1 : 2).join(" ");
}

function isField({ type }) {
  return Boolean(type) && !["checkbox", "radio", "submit", "button"].includes(type);
}

export class Walk {
  #user;
  #random;
  #tags;
  #report;
  #steps = [];
  #timesTaken = new Map();

  constructor(user, { random, tags, report }) {
    this.#user = user;
    this.#random = random;
    this.#tags = tags;
    this.#report = report;
  }

  async step() {
    const user = this.#user;
    if (this.#steps.length === 0) this.#steps = this.#random.shuffled(STEPS);
    const step = this.#steps.pop();
    if (step === "slow" || step === "down") return this.#onBadNetwork(step);
    if (step === "reload") await user.reload();
    if (step === "back" && user.screen.canGoBack) await user.goBack();
    await this.act();
  }

  /** Takes one action, and says whether any could be taken. */
  async act(weightOf = (control) => this.#weightOf(control)) {
    const { controls } = this.#user.screen;
    const offered = controls.filter((one) => one.isEnabled && weightOf(one) > 0);
    const alike = (control) => offered.filter((one) => kindOf(one) === kindOf(control)).length;
    for (const control of this.#random.shuffled(offered, (one) => weightOf(one) / alike(one))) {
      if (!(await this.#use(control))) continue;
      const kind = kindOf(control);
      this.#timesTaken.set(kind, (this.#timesTaken.get(kind) ?? 0) + 1);
      this.#report.count("actions");
      return;
    }
    if (this.#user.network === "fast") this.#report.fault("Dead end: nothing can be reached.");
  }

  /** The walk prefers what it has not tried, and goes on with what it has begun. */
  #weightOf(control) {
    const { name, isCurrent, value } = control;
    const user = this.#user;
    if (user.leadsToAnotherCampaign(control)) return 0;
    // The menu has a tour of its own.
    if (isCurrent || page.MENU.test(name) || page.CLOSE.test(name)) return 0.1;
    if (isField(control) && value === "") return 12;
    if (page.CONFIRM.test(name)) return 4;
    if (page.CANCEL.test(name)) return 1.5;
    return (user.appeared.has(name) ? 5 : 1) / (1 + (this.#timesTaken.get(kindOf(control)) ?? 0));
  }

  async #use(control) {
    const random = this.#random;
    if (control.role === "application")
      return this.#user.tap(control, random.fraction(), random.fraction());
    if (!isField(control)) return this.#user.tap(control);
    const value = this.#valueFor(control);
    if (value !== undefined) await this.#user.enter(control, value);
    return value !== undefined;
  }

  #valueFor({ name, type, isNumeric, min, max, options }) {
    const random = this.#random;
    if (type === "file") return page.PHOTOGRAPH_FIELD.test(name) ? PHOTOGRAPH : FACTION_FILE;
    if (type === "select" || options.length > 0) return random.pick(options);
    if (max) return String(random.between(Number(min), Number(max)));
    // A lone number field asks for something that exists, and there is always a first.
    if (type === "number") return min || "1";
    if (this.#user.screen.dialogs.at(-1) === page.COMMAND_FORM) return random.pick(page.COMMANDS);
    if (isNumeric || page.NUMBER_FIELD.test(name)) return String(random.between(0, 6));
    return `Text ${this.#tags.next()}`;
  }

  /** An impatient user confirms whatever is open, taps on, and often cancels or reloads. */
  async #onBadNetwork(network) {
    const [user, random] = [this.#user, this.#random];
    await user.setNetwork(network);
    this.#report.count(`steps with the network ${network}`);
    for (let left = random.between(2, 4); left > 0 && user.network === network; left--) {
      await this.act();
      if (user.screen.held > 0 && random.chance(0.6))
        await user.deliver(random.between(0, user.screen.held - 1));
    }
    if (random.chance(0.2)) await user.reload();
    await user.setNetwork("fast");
  }

  /** Closes every dialog, by any of the ways that a user has. */
  async closeDialogs() {
    const user = this.#user;
    while (user.screen.dialogs.length > 0) {
      const before = user.screen.dialogs;
      const ways = [user.find(page.CLOSE), user.find(page.CANCEL)].filter(Boolean);
      if (ways.length === 0 || this.#random.chance(0.2)) await user.pressEscape();
      else await user.tap(this.#random.pick(ways));
      if (String(user.screen.dialogs) !== String(before)) continue;
      this.#report.fault(`Dead end: the dialog "${before.at(-1)}" does not close.`);
      await user.reload();
    }
  }

  /** Fills in the form that is open, and submits it. If the network is bad, the user gives up. */
  async submitForm() {
    const user = this.#user;
    const names = user.screen.controls.filter(isField).map(({ name }) => name);
    if (user.screen.dialogs.length === 0 || names.length === 0) return;
    for (const name of names) {
      const field = user.screen.controls.find((one) => one.name === name && one.value === "");
      if (field) await this.#use(field);
    }
    const submit = user.find(page.CONFIRM);
    if (!submit) return;
    await user.setNetwork(this.#random.pick(["fast", "fast", "fast", "slow", "down"]));
    await user.tap(user.find(page.CONFIRM) ?? submit);
    if (user.network !== "fast" && user.find(page.CANCEL)) await user.tap(user.find(page.CANCEL));
    await user.setNetwork("fast");
  }

  /** Leaves any dialog or replay, so that the seat's own actions are on offer again. */
  async returnToPlay() {
    await this.closeDialogs();
    await this.follow([page.LEAVE_REPLAY]);
  }

  /** Taps each control of the trail that is on offer, and says whether the last was. */
  async follow(trail) {
    let wasTapped = false;
    for (const wanted of trail) {
      const control = this.#user.find(wanted);
      wasTapped = Boolean(control) && (await this.#user.tap(control));
    }
    return wasTapped;
  }

  /** An umpire turns the screen to a side, and it goes back over the screens before. */
  async showTo(side) {
    const user = this.#user;
    await this.chooseView(side);
    for (let left = 2; left > 0 && user.screen.canGoBack; left--) await user.goBack();
    for (const tab of this.#random.shuffled(page.SECRET_TABS)) await this.follow([tab]);
    for (let left = 3; left > 0 && user.isSeated; left--) await this.step();
  }

  /** The network is slow, so that whatever the page shows meanwhile is seen. */
  async chooseView(audience) {
    const user = this.#user;
    const findButton = () =>
      user.screen.controls.find(({ name }) => page.viewNamedBy(name) === audience);
    await this.closeDialogs();
    if (!findButton()) await this.follow([page.MAP]);
    await user.setNetwork("slow");
    const isChosen = findButton() && (await user.tap(findButton()));
    await user.setNetwork("fast");
    if (!isChosen) this.#report.fault(`Dead end: the view of ${audience} cannot be chosen.`);
  }
}
