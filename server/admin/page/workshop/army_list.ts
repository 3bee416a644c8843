// An army list as the server reads it, and how it takes the place of a draft's army.
import { areaNamer } from "./geometry";
import type { Formation, Scenario, Side } from "./scenario";

/** These say how to read the columns. A number that is not set is 0. */
export interface ColumnChoices {
  columns: Record<string, string>;
  moreStrengths: string[];
  menPerSp: number;
  spFigure: number;
}

export interface Choices extends ColumnChoices {
  sheets: string[];
  armies: string[];
}

/** The server works out whatever the user has not chosen. */
export type UserChoices = Partial<Choices> & { skipNoStrength?: boolean };

export type ListSource = { text: string } | { file: { name: string; hex: string } };

export type ListQuery = ListSource & {
  side: Side;
  names: Record<Side, string>;
  choices: UserChoices;
};

export interface ArmyList {
  headings: string[];
  sheets: string[];
  armies: string[];
  used?: Choices;
  advised?: ColumnChoices;
  formations: Formation[];
  problems: string[];
  warnings: string[];
}

export function strengthOf(formations: Formation[]): number {
  return formations.flatMap(({ units }) => units).reduce((sum, { sp }) => sum + (sp || 0), 0);
}

/** An unfinished draft may have things with no name yet. */
function namesake<T extends { name: string }>(all: T[], name: string): T | undefined {
  const exact = (text = ""): string => text.trim().toLowerCase();
  const loose = (text = ""): string => exact(text).replace(/[.,:;]/g, "");
  return (
    all.find((one) => exact(one.name) === exact(name)) ??
    all.find((one) => loose(one.name) === loose(name))
  );
}

/** Gives the formations that the list would remove. A list cannot hold a garrison, so those stay. */
export function droppedBy(list: ArmyList, before: Formation[]): Formation[] {
  return before.filter(({ name, garrison }) => !garrison && !namesake(list.formations, name));
}

/** Whatever the list does not say of a formation or a unit stays as the draft has it. */
function updated(listed: Formation, old: Formation | undefined, list: ArmyList): Formation {
  const units = listed.units.map((unit) => {
    const { type = unit.type, quality } = namesake(old?.units ?? [], unit.name) ?? unit;
    return {
      ...unit,
      type: list.used?.columns.type ? unit.type : type,
      quality: list.used?.columns.quality ? unit.quality : quality,
    };
  });
  return { ...old, ...listed, units };
}

function areAllPlaced(formations: Formation[]): boolean {
  const starters = formations.filter(({ arrives, garrison }) => !arrives && !garrison);
  return starters.length > 0 && starters.every(({ at }) => at);
}

export function takeArmy(scenario: Scenario, side: Side, list: ArmyList): void {
  const army = scenario[side];
  const before = army.formations ?? [];
  const nameOf = areaNamer(scenario.map);
  army.formations = [
    ...list.formations.map((listed) => updated(listed, namesake(before, listed.name), list)),
    ...before.filter(({ name, garrison }) => garrison && !namesake(list.formations, name)),
  ];
  army.commands ??= [];
  for (const formation of army.formations) {
    formation.at &&= nameOf(formation.at);
    if (!formation.command) continue;
    const listed = namesake(army.commands, formation.command);
    if (listed) formation.command = listed.name;
    else army.commands.push({ name: formation.command });
  }
  // A deployment that was made secret after the army was placed is to stay so.
  if (areAllPlaced(list.formations) && !areAllPlaced(before)) scenario.rules.deployment = "fixed";
}
