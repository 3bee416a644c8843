// Plays a user at one seat. Each action is logged, and whatever comes of it is checked.
import { CAMPAIGN_NAME } from "./campaign.mjs";
import { answerFaults, screenFaults } from "./checks.mjs";
import {
  CANCEL,
  CLOSE,
  COMMAND_FORM,
  MENU,
  ORDER_ROUTES,
  TAKE_BACK,
  viewNamedBy,
} from "./page.mjs";

export class User {
  network = "fast";
  /** The names of the controls that the last action brought onto the screen. */
  appeared = new Set();
  #device;
  #report;
  #campaign;
  #seat;
  /** The view that an umpire last chose. It must hold until another is chosen. */
  #chosenView;
  /** This records how things stood before the action that opened the dialogs, if that is known. */
  #beforeDialogs;
  /** True while what is on the screen may be older than the campaign. */
  #isBehind = false;
  #actionsOnThisNetwork = 0;
  #heldSteps = 0;

  constructor(kind, device, report) {
    this.kind = kind;
    this.#device = device;
    this.#report = report;
  }

  get screen() {
    return this.#device.screen;
  }

  get isSeated() {
    return this.screen.dialogs.length > 0 || Boolean(this.find(MENU));
  }

  get isInSideView() {
    return this.#audience(this.screen.view) !== this.#seat.audience;
  }

  /** True of a remembered seat in an earlier campaign, of which the checks know nothing. */
  leadsToAnotherCampaign({ name }) {
    const named = name.match(CAMPAIGN_NAME)?.[0];
    return Boolean(named) && named !== this.#campaign.name;
  }

  /**
   * Returns the first enabled control whose name matches the pattern, or that has those properties.
   */
  find(wanted) {
    const fits = (control) =>
      wanted instanceof RegExp
        ? wanted.test(control.name)
        : Object.entries(wanted).every(([key, value]) => control[key] === value);
    return this.screen.controls.find((one) => one.isEnabled && fits(one));
  }

  /** Brings the page up to date, after opening the seat's link if it is not at that seat. */
  async arrive(campaign, link) {
    if (campaign === this.#campaign) {
      // A dialog that was left open may offer what has since become impossible.
      this.#isBehind = true;
      this.#beforeDialogs = undefined;
      await this.#do("comes back", () => this.#device.catchUp());
      if (this.isSeated) return;
    }
    this.#campaign = campaign;
    this.#seat = campaign.seats[this.kind];
    this.#chosenView = undefined;
    const code = await campaign.codeFor(this.#seat.name);
    await this.#do(`opens the link of ${this.#seat.name}`, () =>
      this.#device.load(`${link}#${code}`),
    );
    if (!this.isSeated) this.#report.fault("Dead end: a good link does not lead to its seat.");
  }

  /** Returns false if the control cannot be reached. `fractions` say where to tap the map. */
  async tap(control, ...fractions) {
    const point = await this.#device.aim(control, ...fractions);
    if (!point) return false;
    const { controls, dialogs } = this.screen;
    const isInForm = dialogs.length > 0 && controls.some(({ type }) => type);
    const isCancel = CANCEL.test(control.name) || (CLOSE.test(control.name) && this.#canCancel);
    this.#recordStart();
    const view = viewNamedBy(control.name);
    if (view) this.#chosenView = undefined;
    await this.#do(
      `taps "${control.name}"${fractions.map((part) => ` ${part.toFixed(2)}`).join("")}`,
      () => this.#device.tap(control, point),
      isInForm || fractions.length > 0 || dialogs.length > 1 ? "fields" : "none",
    );
    if (view && this.kind === "umpire") this.#chosenView = view;
    if (isCancel) await this.#checkCancel(dialogs.length > 0);
    return true;
  }

  async enter(control, value) {
    this.#campaign.recordTyped(this.#audience(this.screen.view), String(value));
    this.#recordStart();
    await this.#do(`enters "${value.name ?? value}" as "${control.name}"`, () =>
      this.#device.enter(control, value),
    );
  }

  pressEscape() {
    return this.#leaveBy("presses Escape", () => this.#device.pressEscape());
  }

  goBack() {
    // An earlier screen may show a battle that has since been taken back.
    this.#isBehind = true;
    return this.#leaveBy("goes back", () => this.#device.back(), false);
  }

  async reload() {
    this.network = "fast";
    this.#isBehind = true;
    await this.#do("reloads", () => this.#device.reload());
    this.#report.count("reloads");
  }

  async setNetwork(network) {
    if (network === this.network) return;
    this.network = network;
    this.#isBehind = true;
    this.#actionsOnThisNetwork = 0;
    await this.#do(`finds the network ${network}`, () => this.#device.setNetwork(network));
  }

  /** On a slow network, lets one request or answer through. */
  deliver(index) {
    return this.#do(`waits for message ${index}`, () => this.#device.deliver(index));
  }

  get #canCancel() {
    return this.screen.dialogs.length > 0 && Boolean(this.find(CANCEL));
  }

  async #leaveBy(description, action, staysOnScreen = true) {
    const [isCancel, depth] = [this.#canCancel, this.screen.dialogs.length];
    await this.#do(description, action);
    if (isCancel && this.screen.dialogs.length < depth) await this.#checkCancel(staysOnScreen);
  }

  #audience(namedView) {
    const view = viewNamedBy(namedView);
    return view && view !== "umpire" ? view : (this.#chosenView ?? this.#seat.audience);
  }

  #recordStart() {
    const { dialogs, steadyText, updates } = this.screen;
    // On a bad network an earlier order may still be on its way.
    const isKnown = this.network === "fast" || this.#actionsOnThisNetwork === 0;
    this.#actionsOnThisNetwork++;
    // A dialog that cannot be cancelled, such as "Tonight", may give orders and stay open.
    if (dialogs.length > 1 || this.#canCancel) return;
    const page = dialogs.length === 0 ? { steadyText, updates } : this.#beforeDialogs;
    this.#beforeDialogs =
      isKnown && page ? { ...page, records: this.#campaign.records() } : undefined;
  }

  /**
   * Checks that nothing has been stored since the form opened, and that the page is as it
   * was.
   */
  async #checkCancel(isSameScreen) {
    const before = this.#beforeDialogs;
    const wasBehind = this.#isBehind;
    await this.setNetwork("fast");
    if (!before) return;
    this.#report.count("cancels");
    if (this.#campaign.records() !== before.records) {
      this.#beforeDialogs = undefined;
      return this.#report.fault("A cancelled action has changed the campaign.");
    }
    // An update may come at any time, such as when another seat loses its connection.
    const isUpdated = wasBehind || this.screen.updates !== before.updates;
    if (!isSameScreen || isUpdated || this.screen.dialogs.length > 0) return;
    const added = this.screen.steadyText.find((line) => !before.steadyText.includes(line));
    if (added) this.#report.fault(`A cancelled action has changed the page: "${added}"`);
  }

  async #do(description, action, freedom = "none") {
    const before = this.screen;
    this.#report.log(`${this.kind} ${description}`);
    await action();
    if (this.network === "fast" && this.find(TAKE_BACK)) await this.#decideOnStep();
    const { answers, controls, dialogs } = this.screen;
    const isFree = this.#isBehind || before?.dialogs.includes(COMMAND_FORM);
    // A screen that shows a refusal asks again whenever anything changes.
    const isNew = ({ route, text }) =>
      ORDER_ROUTES.includes(route) || !before?.steadyText.includes(text);
    const faults = [
      ...this.#device.errors.splice(0).map((error) => `Error: ${error}`),
      ...answerFaults(answers.filter(isNew), isFree ? "any" : freedom),
      ...screenFaults(this.screen, this.network),
      ...(await this.#leaks()),
    ];
    for (const fault of faults) this.#report.fault(fault);
    if (this.network === "fast" && dialogs.length === 0) this.#isBehind = false;
    if (!this.isSeated) this.#chosenView = undefined;
    const old = new Set(before?.controls.map(({ name }) => name));
    this.appeared = new Set(controls.map(({ name }) => name).filter((name) => !old.has(name)));
  }

  /** Takes every third held step back, and lets the others go. */
  async #decideOnStep() {
    const { answers, seenTags } = this.screen;
    const [button, records] = [this.find(TAKE_BACK), this.#campaign.records()];
    if (++this.#heldSteps % 3 === 0) {
      await this.#device.tap(button, await this.#device.aim(button));
      await this.#device.wait();
      if (this.#campaign.records() !== records)
        this.#report.fault("A step that was taken back has changed the campaign.");
    } else {
      await this.#device.wait();
    }
    this.screen.answers.unshift(...answers);
    this.screen.seenTags.unshift(...seenTags);
  }

  async #leaks() {
    const leaks = new Map();
    for (const { view, tag, line } of this.screen.seenTags) {
      const audience = this.#audience(view);
      if (audience === "umpire" || leaks.has(audience)) continue;
      this.#report.count(this.kind === "umpire" ? "tags in a side's view" : "tags at a seat");
      if (!(await this.#campaign.isSecretFrom(audience, tag))) continue;
      const named = viewNamedBy(view) === audience ? `"${view}"` : `the view of ${audience}`;
      leaks.set(audience, `A secret shows in ${named}: ${line}`);
    }
    return leaks.values();
  }
}
