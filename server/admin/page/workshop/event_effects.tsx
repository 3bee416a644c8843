// The fields for what an entry of an event table does.
import { Button, SelectField, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import type { EffectProps, EntryKind } from "./entry_form";
import { Explanation } from "./explanation";
import { valueNamed, withValue } from "./file_values";
import type { EventEntry, Newcomer } from "./realm";
import { terrainsOf } from "./terrains";
import { newUnit, UnitList } from "./unit_fields";
import { AmountField, ListField, NumberField, ResourceFields, WordField } from "./value_fields";

type Props = EffectProps<EventEntry>;

const TARGETS: [string, string][] = [
  ["each formation", "Each formation"],
  ["one formation", "One formation, by lot"],
  ["each unit", "Each unit"],
  ["one unit", "One unit, by lot"],
  ["each town", "Each town held"],
  ["one town", "One town, by lot"],
  ["this town", "The town just taken"],
];

const SUMMARIES: [keyof EventEntry, string][] = [
  ["resources", "changes a resource"],
  ["sp", "changes SP"],
  ["card_points", "changes the cards' points"],
  ["step_cost", "changes step costs"],
  ["freeze", "freezes"],
  ["bring_on", "brings on a formation"],
  ["give_tag", "gives a tag"],
  ["remove_tag", "removes a tag"],
];

function StepCostFields({ entry: { step_cost: costs }, onChange }: Props): JSX.Element {
  const { map } = useDraft().draft.scenario;
  const grounds = [
    ...terrainsOf(map)
      .filter(({ impassable }) => !impassable)
      .map(({ name }) => name),
    "road",
  ];
  const byGround = typeof costs === "object" ? costs : undefined;
  return (
    <fieldset className="fields">
      <legend>Points added to a step this turn, for everyone</legend>
      {byGround === undefined && (
        <NumberField
          label="Any step"
          min={-4}
          value={typeof costs === "number" ? costs : undefined}
          onChange={(by) => onChange({ step_cost: by || undefined })}
        />
      )}
      {typeof costs !== "number" &&
        grounds.map((ground) => (
          <NumberField
            key={ground}
            label={ground === "road" ? "By road" : `Into ${ground}`}
            min={-4}
            value={valueNamed(byGround, ground)}
            onChange={(by) => onChange({ step_cost: withValue(byGround, ground, by || undefined) })}
          />
        ))}
    </fieldset>
  );
}

function NewcomerFields({ entry: { bring_on: newcomer }, onChange }: Props): JSX.Element {
  const { towns } = useDraft().draft.scenario.map;
  if (!newcomer)
    return (
      <Button onClick={() => onChange({ bring_on: { name: "Volunteers", units: [newUnit([])] } })}>
        Bring on a formation
      </Button>
    );
  const edit = (changes: Partial<Newcomer>): void =>
    onChange({ bring_on: { ...newcomer, ...changes } });
  const { at = "" } = newcomer;
  // A file may name an area that is not a town.
  const places = new Map([
    ["", "The capital, or the town taken"],
    ...(at ? [[at, at] as const] : []),
    ...towns.map((town) => [town.at, town.name] as const),
  ]);
  return (
    <fieldset className="option">
      <legend>The formation that comes on</legend>
      <div className="fields">
        <TextField
          label="Name of the formation"
          value={newcomer.name ?? ""}
          onChange={(name) => edit({ name })}
        />
        <WordField
          label="Its commander"
          value={newcomer.commander}
          onChange={(commander) => edit({ commander })}
        />
        <ListField
          label="Its tags, with commas"
          value={newcomer.tags}
          onChange={(tags) => edit({ tags })}
        />
        <SelectField
          label="Where"
          value={at}
          options={[...places]}
          onChange={(area) => edit({ at: area || undefined })}
        />
      </div>
      <UnitList units={newcomer.units ?? []} onChange={(units) => edit({ units })}>
        <Button onClick={() => onChange({ bring_on: undefined })}>Remove the formation</Button>
      </UnitList>
    </fieldset>
  );
}

function EffectFields(props: Props): JSX.Element {
  const { entry, part, onChange } = props;
  const { platoons } = useDraft().draft.scenario;
  return (
    <>
      <Explanation part={part} />
      <div className="fields">
        <ResourceFields
          labelOf={(name) => `${name} gained, such as 3 or -d6`}
          value={entry.resources}
          onChange={(resources) => onChange({ resources })}
        />
        <NumberField
          label="Points added to each card this turn"
          min={-20}
          value={entry.card_points}
          onChange={(by) => onChange({ card_points: by || undefined })}
        />
        <NumberField
          label="Cards for which the side is frozen"
          value={entry.freeze}
          onChange={(cards) => onChange({ freeze: cards || undefined })}
        />
      </div>
      <div className="fields">
        {!platoons && (
          <AmountField
            label="SP gained, such as 2 or -d3"
            value={entry.sp}
            onChange={(sp) => onChange({ sp: sp || undefined })}
          />
        )}
        <WordField
          label="Tag given"
          value={entry.give_tag}
          onChange={(tag) => onChange({ give_tag: tag })}
        />
        <WordField
          label="Tag removed"
          value={entry.remove_tag}
          onChange={(tag) => onChange({ remove_tag: tag })}
        />
        <SelectField
          label="It falls on"
          value={entry.target?.toLowerCase() ?? "each formation"}
          options={TARGETS}
          onChange={(target) =>
            onChange({ target: target === "each formation" ? undefined : target })
          }
        />
        <WordField
          label="Only if tagged"
          value={entry.tagged}
          onChange={(tagged) => onChange({ tagged })}
        />
      </div>
      <StepCostFields {...props} />
      {!platoons && <NewcomerFields {...props} />}
    </>
  );
}

export const EVENT_ENTRIES: EntryKind = {
  effectsOf: (entry: EventEntry) =>
    SUMMARIES.filter(([key]) => entry[key]).map(([, words]) => words),
  EffectFields,
};
