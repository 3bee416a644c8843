// Says what is wrong with a screen, and with the answers that led to it.
import { CLOSE, COMMAND_FORM, ORDER_ROUTES } from "./page.mjs";

const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;
const OK = 200;

/** Nothing that a user could type or choose in a form avoids a refusal with one of these codes. */
const UNAVOIDABLE_CODES = [
  "paused",
  "wrong_phase",
  "not_your_turn",
  "unknown_command",
  "no_such_battle",
];

/** This matches advice that only a console's user can follow. */
const CONSOLE_ADVICE = /\bType(:| help| ")|end of the command| --[a-z]/;

/** This matches what a script prints in place of a value that it lacks. */
const MISSING_VALUE = /\bundefined\b|\bNaN\b|\[object \w+\]/;

/**
 * `freedom` says how much of the request was the user's own: "none" for a button, "fields" for a
 * form or a tap on the map, and "any" if the page could not have known the answer.
 */
export function* answerFaults(answers, freedom) {
  for (const { route, status, text, code } of answers) {
    // The umpire may replace a code, and a user may mistype one.
    if (status === UNAUTHORIZED || status === TOO_MANY_REQUESTS) continue;
    if (status !== OK) yield `Error: ${route} answers ${status}: ${text}`;
    else if (freedom === "any") continue;
    else if (!ORDER_ROUTES.includes(route))
      yield `Error: the page's own ${route} is refused: ${text}`;
    else if (freedom === "none" || UNAVOIDABLE_CODES.includes(code))
      yield `Offered, but refused: ${text}`;
  }
}

export function* screenFaults({ dialogs, controls, text, isBusy }, network) {
  const enabled = controls.filter(({ isEnabled }) => isEnabled);
  if (text.trim() === "") yield "Error: the page is blank.";
  if (MISSING_VALUE.test(text)) yield `Error: the page shows "${text.match(MISSING_VALUE)[0]}".`;
  if (CONSOLE_ADVICE.test(text) && !dialogs.includes(COMMAND_FORM))
    yield `Error: the page says "${text.match(CONSOLE_ADVICE)[0]}", as if it were a console.`;
  for (const { role } of controls.filter(({ name }) => name === ""))
    yield `Error: a ${role} has no name.`;
  if (network !== "fast") return;
  if (isBusy) yield "Dead end: the page is still busy, with nothing to wait for.";
  if (enabled.length === 0) yield "Dead end: the page offers nothing.";
  if (dialogs.length === 0) return;
  if (text.trim() === dialogs.at(-1) && controls.every(({ name }) => CLOSE.test(name))) {
    yield `Dead end: the dialog "${dialogs.at(-1)}" is empty.`;
  }
  const fields = enabled.filter(({ type }) => type);
  if (fields[0]?.type === "select" && fields[0].options.length === 0) {
    yield `Dead end: "${dialogs.at(-1)}" has nothing to choose for "${fields[0].name}".`;
  }
}
