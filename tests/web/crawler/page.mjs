// This file holds all that the crawler knows of the page. It finds everything else by role and
// accessible name.
import assert from "node:assert/strict";
import { SCENARIOS } from "./scenarios.mjs";

const SIDES = new Map(SCENARIOS.flatMap(({ sides }) => sides));
for (const [name, side] of SCENARIOS.flatMap(({ sides }) => sides))
  assert.equal(SIDES.get(name), side, `The crawler needs "${name}" to be one colour everywhere.`);

/** The probe's settings are strings, because they are sent to the browser. */
export const PROBE = {
  routes: { longPoll: "api/watch", poll: "api/poll", send: "api/send", roundTrip: "api/view" },
  roundTripQuery: '{"audience":"spectator"}',
  /** This matches the umpire's choice of view, as a pressed button or a status names it. */
  viewName: `(${[...SIDES.keys()].join("|")})'s? view|The truth`,
};

/** These routes carry what the user asked for. The page asks the others by itself. */
export const ORDER_ROUTES = ["api/plan", "api/send"];

/** The page of a seat has this button, and the page that asks for a code does not. */
export const MENU = /^Menu$/;
export const CLOSE = /^Close$/;
export const CANCEL = /^(Cancel|No|Drop my changes.*)$/;
export const CONFIRM = /^(Yes|Go on|Send .*|Amend the result|Enter \d.*)$/;
export const LEAVE_REPLAY = /^Back to now$/;
export const TAKE_BACK = /^Take back$/;
export const MAP = /^Map$/;
/** In a side's view, each of these shows some of that side's secrets. */
export const SECRET_TABS = [/^Army$/, /^Log$/, /^Talk( \d+)?$/];

/** Each menu is opened by a button. Its items are in a dialog, or else under a heading. */
export const MAIN_MENU = { opener: MENU };
export const RULINGS = { opener: /^Umpire( \d+)?$/, heading: "Rulings" };
/** These rulings are about whatever is picked, so the trail picks a formation first. */
export const PICK_RULINGS = {
  trail: [MAP, { role: "button", isPressed: false, isFormation: true }],
  opener: /^Rulings…$/,
};

/** A walk is unlikely to get this far by chance, so the umpire is led there. */
export const TRAILS = {
  /**
   * This leads to a form that changes a closed battle, or to the question that comes before one.
   */
  amendment: [
    /^Battles( \d+)?$/,
    { heading: "Fought" },
    /^Drop my changes/,
    /^Change the result$/,
    { role: "radio", isChecked: false },
    /^Amend the result$/,
  ],
  /** The other winner may have no troops left, and then the result can only be voided. */
  voiding: [/^Drop my changes/, /^Void the result$/],
  undo: [MAP, /^Undo$/],
  bothArmies: [MAP, /^Both armies$/],
  /** This leads to a screen with the secrets of a platoon, which is given by its name. */
  roster: (platoon) => [/^Platoons$/, { name: platoon }],
};

/** This form takes any line, so a refusal there says nothing of what the page offered. */
export const COMMAND_FORM = "Type a command";
export const COMMANDS = ["help", "view", "forces", "log", "rules", "standings", "dispatch", "end"];

/** This matches the labels of text fields that want a number. */
export const NUMBER_FIELD = /\b(SP|Card|Value|Number|Dice|Die)\b/i;

export const PHOTOGRAPH_FIELD = /^Add photographs$/;

/** The page wipes the code from a link that it has followed, perhaps by loading again. */
export function hasTakenCode(url) {
  return url.hash === "";
}

/** Returns a side or "umpire" for a text that names a view. */
export function viewNamedBy(text) {
  const match = text?.match(PROBE.viewName);
  return match ? (SIDES.get(match[1]) ?? "umpire") : undefined;
}
