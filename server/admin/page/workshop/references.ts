// Parts of a scenario refer to towns, places and commands by name. Each function here alters the
// scenario that it is given, so that those references stay true.
import { isSameName } from "./file_values";
import {
  areasOf,
  chainOf,
  commandsOf,
  costOf,
  dataOf,
  forcesOf,
  locatedItems,
  type Scenario,
  type Side,
  sideName,
  sidesOf,
  WAYS,
} from "./scenario";

/** Returns a name such as "Unit 3" that none of the others has. */
export function unusedName(stem: string, taken: { name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name));
  let number = taken.length + 1;
  while (names.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

export function renameTown(scenario: Scenario, old: string, name: string): void {
  const town = scenario.map.towns.find((one) => one.name === old);
  if (!town) return;
  town.name = name;
  for (const side of sidesOf(scenario))
    dataOf(scenario, side).decisive &&= dataOf(scenario, side).decisive?.map((decisive) =>
      isSameName(decisive, old) ? name : decisive,
    );
}

/** Renames a place, and its town too if that has the same name. */
export function renamePlace(scenario: Scenario, old: string, name: string): void {
  const { map } = scenario;
  for (const place of map.places ?? []) if (place.name === old) place.name = name;
  const namesake = map.towns.find((town) => town.at === old && isSameName(town.name, old));
  if (namesake) renameTown(scenario, namesake.name, name);
  renameAreas(scenario, (area) => (area === old ? name : area));
}

export function renameAreas(scenario: Scenario, nameOf: (area: string) => string): void {
  const { map } = scenario;
  for (const item of locatedItems(scenario)) item.at &&= nameOf(item.at);
  for (const way of WAYS)
    map[way] = map[way].map((chain) => chainOf(areasOf(chain).map(nameOf), costOf(chain)));
}

/** Moves a command's formations and towns to another name, or to no command. */
export function reassignCommand(
  scenario: Scenario,
  side: Side,
  old: string,
  name: string | undefined,
): void {
  const towns = scenario.map.towns.filter(({ owner }) => owner === side);
  for (const item of [...forcesOf(scenario, side), ...towns])
    if (item.command && isSameName(item.command, old)) item.command = name;
}

/** Lists the commands and platoons, which are all seats, so that no two may share a name. */
export function seatNames(scenario: Scenario): string[] {
  return [
    ...sidesOf(scenario).flatMap((side) => dataOf(scenario, side).commands ?? []),
    ...(scenario.platoons ?? []),
  ].map(({ name }) => name);
}

/** Drops references to towns and commands that an edit removed, and lists the aims lost. */
export function dropStaleNames(before: Scenario, scenario: Scenario): string[] {
  const notices: string[] = [];
  const removed = (old: string[], now: string[]): string[] => {
    const remaining = new Set(now);
    return old.filter(
      (name) => !remaining.has(name) && !now.some((other) => isSameName(other, name)),
    );
  };
  const townsOf = ({ map }: Scenario): string[] => map.towns.map(({ name }) => name);
  for (const side of sidesOf(scenario)) {
    const decisive = dataOf(scenario, side).decisive ?? [];
    const named = townsOf(before).filter((town) => decisive.some((one) => isSameName(one, town)));
    for (const town of removed(named, townsOf(scenario))) {
      dataOf(scenario, side).decisive = dataOf(scenario, side).decisive?.filter(
        (one) => !isSameName(one, town),
      );
      notices.push(
        `${town} is no longer a town, so ${sideName(scenario, side)} no longer wins by holding it.`,
      );
    }
    // A change of the rule can be taken back, and so it removes nothing.
    if (before.rules.commands !== scenario.rules.commands) continue;
    for (const command of removed(commandsOf(before, side), commandsOf(scenario, side)))
      reassignCommand(scenario, side, command, undefined);
  }
  return notices;
}
