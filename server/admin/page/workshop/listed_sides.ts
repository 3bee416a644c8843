// Edits the list of sides, and everything that names one of them.
import { isSameName, listOf, withKeyRenamed } from "./file_values";
import { unusedName } from "./references";
import {
  COLOURS,
  dataOf,
  type ListedSide,
  type Scenario,
  type Side,
  sideName,
  sidesOf,
  type Treaty,
} from "./scenario";

/** Makes whatever names the side name another, or with no name drops it. */
function repoint(scenario: Scenario, old: Side, name: Side | undefined): void {
  for (const town of scenario.map.towns) {
    if (town.owner === old)
      Object.assign(town, { owner: name }, !name && { capital: undefined, command: undefined });
    if (typeof town.points === "object") town.points = withKeyRenamed(town.points, old, name);
  }
  for (const resource of scenario.resources ?? [])
    if (typeof resource.start === "object")
      resource.start = withKeyRenamed(resource.start, old, name);
  for (const recruit of scenario.recruits ?? [])
    recruit.sides &&= listOf(recruit.sides).flatMap((side) =>
      isSameName(side, old) ? (name ?? []) : side,
    );
  scenario.recruits &&= scenario.recruits.filter(({ sides }) => sides?.length !== 0);
  for (const platoon of scenario.platoons ?? [])
    if (platoon.side === old) platoon.side = name ?? sidesOf(scenario)[0];
  scenario.treaties &&= scenario.treaties
    .map((treaty) => ({
      ...treaty,
      sides: treaty.sides.flatMap((side) => (side === old ? (name ?? []) : side)),
    }))
    .filter(({ sides }) => sides.length > 1);
}

export function freeColour(sides: ListedSide[]): string | undefined {
  return COLOURS.find((colour) => sides.every((side) => side.colour !== colour));
}

/** Red and Black become the first two of the list, under their names. */
export function addSide(scenario: Scenario): void {
  if (!scenario.sides) {
    const listed: ListedSide[] = [];
    for (const colour of sidesOf(scenario)) {
      const wanted = sideName(scenario, colour);
      const name = listed.some((other) => isSameName(other.name, wanted))
        ? unusedName(wanted, listed)
        : wanted;
      listed.push({ ...dataOf(scenario, colour), name, colour });
    }
    for (const { name, colour = "" } of listed) repoint(scenario, colour, name);
    Object.assign(scenario, { sides: listed, red: {}, black: {} });
  }
  const sides = scenario.sides ?? [];
  sides.push({
    name: unusedName("Side", sides),
    colour: freeColour(sides),
    formations: scenario.platoons ? undefined : [],
  });
}

export function removeSide(scenario: Scenario, side: Side): void {
  scenario.sides &&= scenario.sides.filter(({ name }) => name !== side);
  repoint(scenario, side, undefined);
}

export function renameSide(scenario: Scenario, old: Side, name: Side): void {
  dataOf(scenario, old).name = name;
  repoint(scenario, old, name);
}

/** Returns the two sides' treaty, which is one of war if the scenario gives none. */
export function treatyBetween(scenario: Scenario, one: Side, other: Side): Treaty {
  const naming = (scenario.treaties ?? []).filter(
    ({ sides }) => sides.includes(one) && sides.includes(other),
  );
  return {
    sides: [one, other],
    state: naming[0]?.state ?? "war",
    locked: naming.some(({ locked }) => locked) || undefined,
  };
}

export function pairsOf(scenario: Scenario): [Side, Side][] {
  return sidesOf(scenario).flatMap((one, index, all) =>
    all.slice(index + 1).map((other): [Side, Side] => [one, other]),
  );
}

/** Rewrites the treaties with one for each pair that needs one, so that they cannot contradict each other. */
export function setTreaty(scenario: Scenario, changed: Treaty): void {
  scenario.treaties = pairsOf(scenario)
    .map(([one, other]) =>
      changed.sides.includes(one) && changed.sides.includes(other)
        ? changed
        : treatyBetween(scenario, one, other),
    )
    .filter(({ state, locked }) => state !== "war" || locked);
}
