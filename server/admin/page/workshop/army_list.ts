// Merges an army list that the server has read into the draft's army.
import type { ArmyListPreview, PreviewFormation } from "proto/admin/pasting";
import { areaNamer } from "./geometry";
import { copyOf, type Draft, dataOf, type Formation, type Scenario, type Side } from "./scenario";

export function strengthOf(formations: Formation[]): number {
  return formations.flatMap(({ units }) => units).reduce((sum, { sp }) => sum + (sp || 0), 0);
}

/** Ignores letter case, and punctuation too if need be. An unfinished draft may lack some names. */
function findByName<T extends { name: string }>(all: T[], name: string): T | undefined {
  const exact = (text = ""): string => text.trim().toLowerCase();
  const loose = (text = ""): string => exact(text).replace(/[.,:;]/g, "");
  return (
    all.find((one) => exact(one.name) === exact(name)) ??
    all.find((one) => loose(one.name) === loose(name))
  );
}

/** Returns the formations that the list would remove. Garrisons stay, since no list has them. */
export function droppedBy(list: ArmyListPreview, before: Formation[]): Formation[] {
  return before.filter(({ name, garrison }) => !garrison && !findByName(list.formations, name));
}

/** Whatever the list does not say of a formation or a unit stays as the draft has it. */
function mergeFormation(
  listed: PreviewFormation,
  old: Formation | undefined,
  list: ArmyListPreview,
): Formation {
  const units = listed.units.map((unit) => {
    const before = findByName(old?.units ?? [], unit.name);
    const { type = unit.type, quality } = before ?? unit;
    return {
      ...before,
      name: unit.name,
      type: list.used?.columns.type ? unit.type : type,
      sp: unit.sp,
      quality: list.used?.columns.quality ? unit.quality : quality,
    };
  });
  return {
    ...old,
    name: listed.name,
    units,
    commander: listed.commander ?? old?.commander,
    at: listed.at ?? old?.at,
    command: listed.command ?? old?.command,
    arrives: listed.arrives ?? old?.arrives,
  };
}

function areAllPlaced(formations: Formation[]): boolean {
  const starters = formations.filter(({ arrives, garrison }) => !arrives && !garrison);
  return starters.length > 0 && starters.every(({ at }) => at);
}

export function importArmy(scenario: Scenario, side: Side, list: ArmyListPreview): void {
  const army = dataOf(scenario, side);
  const before = army.formations ?? [];
  const nameOf = areaNamer(scenario.map);
  army.formations = [
    ...list.formations.map((listed) =>
      mergeFormation(listed, findByName(before, listed.name), list),
    ),
    ...before.filter(({ name, garrison }) => garrison && !findByName(list.formations, name)),
  ];
  army.commands ??= [];
  for (const formation of army.formations) {
    formation.at &&= nameOf(formation.at);
    if (!formation.command) continue;
    const listed = findByName(army.commands, formation.command);
    if (listed) formation.command = listed.name;
    else army.commands.push({ name: formation.command });
  }
  // A deployment that was made secret after the army was placed is to stay so.
  if (areAllPlaced(list.formations) && !areAllPlaced(before)) scenario.rules.deployment = "fixed";
}

/** Imports the list into a copy of the draft, so that a preview cannot differ from the result. */
export function armyAfterImport(draft: Draft, side: Side, list: ArmyListPreview): Formation[] {
  const { scenario } = copyOf(draft);
  importArmy(scenario, side, list);
  return dataOf(scenario, side).formations ?? [];
}
