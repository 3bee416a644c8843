// Parts of a scenario refer to towns, places and commands by name. Each function here alters the
// scenario that it is given, so that those references stay true.
import {
  commandsOf,
  forcesOf,
  type Scenario,
  SIDES,
  type Side,
  sideName,
  standing,
  WAYS,
} from "./scenario";

/** The server takes no notice of letter case, of spaces at the ends, or of how accents are typed. */
export function isSameName(one: string | undefined, other: string | undefined): boolean {
  const folded = (name = ""): string => name.trim().normalize().toUpperCase();
  return folded(one) === folded(other);
}

export function renameTown(scenario: Scenario, old: string, name: string): void {
  const town = scenario.map.towns.find((one) => one.name === old);
  if (!town) return;
  town.name = name;
  for (const side of SIDES)
    scenario[side].decisive &&= scenario[side].decisive?.map((decisive) =>
      isSameName(decisive, old) ? name : decisive,
    );
}

/** A town that has the place's name follows it. */
export function renamePlace(scenario: Scenario, old: string, name: string): void {
  const { map } = scenario;
  for (const place of map.places ?? []) if (place.name === old) place.name = name;
  const namesake = map.towns.find((town) => town.at === old && isSameName(town.name, old));
  if (namesake) renameTown(scenario, namesake.name, name);
  for (const thing of standing(scenario)) if (thing.at === old) thing.at = name;
  for (const way of WAYS)
    map[way] = map[way].map((chain) => chain.map((area) => (area === old ? name : area)));
}

/** Moves a command's formations and towns to another name, or to no command. */
export function reassignCommand(
  scenario: Scenario,
  side: Side,
  old: string,
  name: string | undefined,
): void {
  const towns = scenario.map.towns.filter(({ owner }) => owner === side);
  for (const thing of [...forcesOf(scenario, side), ...towns])
    if (thing.command && isSameName(thing.command, old)) thing.command = name;
}

/** Commands and platoons are all seats, so no two of them may share a name. */
export function seatNames(scenario: Scenario): string[] {
  return [
    ...SIDES.flatMap((side) => scenario[side].commands ?? []),
    ...(scenario.platoons ?? []),
  ].map(({ name }) => name);
}

/** Drops each reference to a town or command that an edit removed, and says which aims went. */
export function dropStaleNames(before: Scenario, scenario: Scenario): string[] {
  const notices: string[] = [];
  const removed = (old: string[], now: string[]): string[] => {
    const remaining = new Set(now);
    return old.filter(
      (name) => !remaining.has(name) && !now.some((other) => isSameName(other, name)),
    );
  };
  const townsOf = ({ map }: Scenario): string[] => map.towns.map(({ name }) => name);
  for (const side of SIDES) {
    const decisive = scenario[side].decisive ?? [];
    const named = townsOf(before).filter((town) => decisive.some((one) => isSameName(one, town)));
    for (const town of removed(named, townsOf(scenario))) {
      scenario[side].decisive = scenario[side].decisive?.filter((one) => !isSameName(one, town));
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
