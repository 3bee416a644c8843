// Each function here renames a part of the scenario and whatever names it, or with no name removes it.
import { isSameName, withKeyRenamed } from "./file_values";
import { eventEntriesOf } from "./realm";
import { type Scenario, SYMBOLS } from "./scenario";

function withRenamed<T extends { name: string }>(
  items: T[] | undefined,
  old: string,
  name?: string,
): T[] | undefined {
  return items?.flatMap((item) => (item.name === old ? (name ? [{ ...item, name }] : []) : [item]));
}

export function renameResource(scenario: Scenario, old: string, name?: string): void {
  scenario.resources = withRenamed(scenario.resources, old, name);
  for (const town of scenario.map.towns) town.yields = withKeyRenamed(town.yields, old, name);
  for (const recruit of scenario.recruits ?? [])
    recruit.cost = withKeyRenamed(recruit.cost, old, name);
  for (const entry of eventEntriesOf(scenario))
    entry.resources = withKeyRenamed(entry.resources, old, name);
}

export function renameTable(scenario: Scenario, old: string, name?: string): void {
  scenario.tables = withKeyRenamed(scenario.tables, old, name);
  for (const entry of eventEntriesOf(scenario))
    if (isSameName(entry.roll_on, old))
      Object.assign(entry, { roll_on: name }, !name && { times: undefined });
}

export function renameTerrain(scenario: Scenario, old: string, name?: string): void {
  const { map } = scenario;
  const symbol = map.terrains?.find((terrain) => terrain.name === old)?.symbol;
  if (!name && symbol) map.rows = map.rows?.replaceAll(symbol, SYMBOLS.open);
  map.terrains = withRenamed(map.terrains, old, name);
  for (const place of map.places ?? []) if (isSameName(place.terrain, old)) place.terrain = name;
  for (const entry of eventEntriesOf(scenario))
    if (typeof entry.step_cost === "object")
      entry.step_cost = withKeyRenamed(entry.step_cost, old, name);
}
