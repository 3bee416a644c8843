// Runs in the browser before the page's own code. It holds the page's clock and network, so that
// what happens depends on the seed and never on the machine's load, and it reads the screen.

/** This function is sent to the browser as text, so it can use nothing from outside itself. */
export function installProbe({ routes, roundTripQuery, viewName, tagPattern }) {
  const real = { fetch: fetch.bind(window), setTimeout, setInterval, clearTimeout };
  /** Counts requests and changes to the screen, to tell when the page is at rest. */
  let activity = 0;

  // The clock. Short timers stay real, and long ones, such as timeouts, never fire.
  const [SHORT_MS, TIMEOUT_MS, FIRST_TIMER] = [100, 10_000, 1e9];
  const timers = new Map();
  let [now, lastTimer] = [0, FIRST_TIMER];
  window.setTimeout = (callback, delay = 0, ...more) => {
    if (delay < SHORT_MS) return real.setTimeout.call(window, callback, delay, ...more);
    lastTimer++;
    if (delay < TIMEOUT_MS)
      timers.set(lastTimer, { due: now + delay, fire: () => callback(...more) });
    return lastTimer;
  };
  window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout.call(window, id);

  window.setInterval = (callback, delay) =>
    delay < TIMEOUT_MS ? real.setInterval.call(window, callback, delay) : ++lastTimer;

  function advance(milliseconds) {
    now += milliseconds;
    for (const [id, { due, fire }] of [...timers]) if (due <= now && timers.delete(id)) fire();
  }

  // The network is "fast", "slow" or "down". A slow one holds each request and each answer.
  let network = "fast";
  let longPoll;
  /** False once the gateway has said that it has no news, until something may have made some. */
  let mayHaveNews = true;
  /** This counts the polls that have brought news. */
  let updates = 0;
  const held = [];
  const inFlight = new Set();
  const answers = [];

  function track(promise) {
    const done = promise.catch(() => {}).then(() => inFlight.delete(done));
    inFlight.add(done);
    activity++;
    return promise;
  }

  async function crossNetwork(signal) {
    if (network === "slow") {
      await new Promise((resolve) => {
        held.push(resolve);
        signal?.addEventListener("abort", resolve);
      });
    }
    activity++;
    signal?.throwIfAborted();
    if (network === "down") throw new TypeError("Failed to fetch");
  }

  async function exchange(route, options) {
    const answer = await real.fetch(route, options);
    const text = await answer.clone().text();
    mayHaveNews ||= route === routes.send;
    if ([routes.poll, routes.longPoll].includes(route) && answer.status === 200) updates++;
    const { refusal } = text.startsWith("{") ? JSON.parse(text) : {};
    if (refusal || !answer.ok)
      answers.push({
        route,
        status: answer.status,
        text: refusal?.message ?? text,
        code: refusal?.code,
      });
    return answer;
  }

  function startLongPoll(options) {
    // A page that has no parts yet has just taken a seat.
    mayHaveNews ||= options.body === "";
    const cut = new AbortController();
    const signal = AbortSignal.any([cut.signal, options.signal].filter(Boolean));
    const answer = exchange(routes.longPoll, { ...options, signal });
    const poll = { options: { ...options, signal: undefined }, cut };
    poll.done = answer
      .catch(() => {})
      .then(() => {
        if (longPoll === poll) longPoll = undefined;
      });
    longPoll = poll;
    return answer;
  }

  window.fetch = async (route, options = {}) => {
    await crossNetwork(options.signal);
    const answer = await (route === routes.longPoll
      ? startLongPoll(options)
      : track(exchange(route, options)));
    await crossNetwork(options.signal);
    return answer;
  };
  for (const { prototype } of [Response, Blob]) {
    for (const name of ["text", "json", "blob", "arrayBuffer"].filter((one) => one in prototype)) {
      const read = prototype[name];
      prototype[name] = function () {
        return track(read.call(this));
      };
    }
  }
  window.print = () => {};
  // The page goes back to drop a closed dialog from the history, which takes a moment.
  const go = history.go.bind(history);
  history.go = (steps) => {
    track(new Promise((resolve) => addEventListener("popstate", resolve, { once: true })));
    go(steps);
  };

  const idle = () => scheduler.postTask(() => {}, { priority: "background" });

  /** Waits until nothing is under way but a long poll, and the gateway has no news for that. */
  async function waitForRest() {
    for (let before = -1; before !== activity || inFlight.size > 0; ) {
      before = activity;
      await Promise.all(inFlight);
      await idle();
      if (before !== activity || !longPoll || !mayHaveNews) continue;
      const { options, done } = longPoll;
      const news = await real.fetch(routes.poll, options);
      mayHaveNews = news.status !== 204;
      if (mayHaveNews) {
        await done;
        activity++;
      }
    }
  }

  // The screen.
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role], [tabindex]";
  const ROLES =
    /^(button|link|tab|menuitem.*|option|switch|checkbox|radio|textbox|searchbox|combobox|spinbutton|slider|application)$/;
  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  const dialogs = () => all("[role=dialog], [role=alertdialog], dialog");
  const nameOf = (element) => element.computedName.replace(/\s+/g, " ").trim();
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts.
  const textOf = (element) => element.innerText;
  let controls = [];

  function namedView() {
    const texts = all("[aria-pressed=true], [role=status]").map((one) => one.textContent);
    return texts.join("\n").match(viewName)?.[0];
  }

  /** Every state of the screen is searched, however briefly it stands. */
  const seenTags = new Map();
  new MutationObserver(() => {
    activity++;
    if (!document.body) return;
    const labels = all("input, textarea, [aria-label], [data-label]").map((one) =>
      [one.value, one.ariaLabel, one.dataset.label].join(" "),
    );
    const text = [document.title, textOf(document.body), ...labels].join("\n");
    const view = namedView();
    for (const tag of text.match(new RegExp(tagPattern, "g")) ?? []) {
      const line = () => text.split("\n").find((one) => one.split(/\b/).includes(tag));
      if (!seenTags.has(`${view} ${tag}`))
        seenTags.set(`${view} ${tag}`, { view, tag, line: line() });
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  /** Returns that point of the element, unless it is off the screen or covered. */
  function pointOn(element, across = 0.5, down = 0.5) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width * across, y: y + height * down };
    return element.contains(document.elementFromPoint(point.x, point.y)) ? point : undefined;
  }

  function describe(element, index) {
    const options = element.options ?? element.list?.options ?? [];
    return {
      index,
      role: element.computedRole,
      name: nameOf(element),
      heading: element.closest("section")?.querySelector("h1, h2, h3")?.textContent,
      isEnabled: !element.matches(":disabled, [aria-disabled=true]"),
      point: pointOn(element),
      isOnMap: element.closest("[role=application]") !== null,
      isChecked: element.checked,
      isPressed: element.matches("[aria-pressed=true]"),
      isFormation: element.closest("[aria-label=Formations]") !== null,
      isCurrent: element.matches("[aria-current]"),
      type: element.matches("select")
        ? "select"
        : element.matches("input, textarea") && element.type,
      isNumeric: element.inputMode === "numeric",
      value: element.value,
      min: element.min,
      max: element.max,
      options: [...options].map(({ value }) => value),
    };
  }

  /**
   * Returns the text that only an action should change, so not the news or the map's moving labels.
   */
  function steadyText() {
    const linesOf = (selector) => all(selector).flatMap((one) => textOf(one).split("\n"));
    const moving = new Set(linesOf("[role=status], [role=alert], [role=application]"));
    return linesOf("main").filter((line) => !moving.has(line));
  }

  function read() {
    const open = dialogs();
    const front = open.at(-1);
    controls = all(CONTROLS, front).filter(
      (one) => ROLES.test(one.computedRole) && !one.closest("[inert]"),
    );
    const screen = {
      dialogs: open.map(nameOf),
      controls: controls.map(describe),
      text: textOf(front ?? document.body),
      steadyText: steadyText(),
      view: namedView(),
      isBusy: all("[aria-busy=true]").length > 0,
      canGoBack: navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument === true,
      held: held.length,
      updates,
      answers: answers.splice(0),
      seenTags: [...seenTags.values()],
    };
    seenTags.clear();
    return screen;
  }

  window.probe = {
    /** Takes any action, lets that much of the page's time pass, and reads the screen at rest. */
    async settle(milliseconds, action, ...values) {
      if (action) await this[action](...values);
      await waitForRest();
      advance(milliseconds);
      await new Promise(requestAnimationFrame);
      await waitForRest();
      return read();
    },

    /** After a round trip to the server, the gateway has heard of all that was done elsewhere. */
    async catchUp() {
      await waitForRest();
      mayHaveNews = true;
      if (longPoll)
        await real.fetch(routes.roundTrip, { ...longPoll.options, body: roundTripQuery });
    },

    setNetwork(next) {
      network = next;
      mayHaveNews = true;
      if (network === "down") longPoll?.cut.abort();
      for (const release of held.splice(0)) release();
    },

    /** Lets one of the held messages through. */
    deliver(index) {
      held.splice(index, 1)[0]();
    },

    element: (index) => controls[index],

    /** Returns a point of the control that a finger can reach, by scrolling if need be. */
    aim(index, ...fractions) {
      const element = controls[index];
      if (!pointOn(element, ...fractions))
        element.scrollIntoView({ block: "center", inline: "center" });
      return pointOn(element, ...fractions);
    },

    click({ x, y }) {
      const target = document.elementFromPoint(x, y);
      target.closest(CONTROLS)?.focus();
      const event = { bubbles: true, cancelable: true, clientX: x, clientY: y };
      target.dispatchEvent(new MouseEvent("click", event));
    },
  };
}
