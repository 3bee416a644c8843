// The form for the selected area: its name, its town and its label.

import { Button, Checkbox, SelectField, TextField } from "../controls";
import { CommandField } from "./command_field";
import { useDraft } from "./draft_editor";
import { NameField } from "./name_field";
import { renamePlace, renameTown } from "./references";
import { type Scenario, type Side, sideName, sidesOf, type Town } from "./scenario";
import type { AreaSelection } from "./tools";
import { ListField, NumberField, ResourceFields } from "./value_fields";

/** A holder is a side, "neutral", or "" where there is no town. */
type Holder = Side;

const POINTS_RANGE = { min: 0, max: 9999 };
const GARRISON_RANGE = { min: 0, max: 999 };

/** Edits a town's command, points, garrison, walls, yields and tags. */
function TownDetails({
  town,
  edit,
}: {
  town: Town;
  edit: (changes: Partial<Town>) => void;
}): JSX.Element {
  const { scenario } = useDraft().draft;
  const defaultPoints = town.capital ? 3 : 1;
  const pointsFor = (side: Side): number =>
    (typeof town.points === "object" ? town.points[side] : town.points) ?? defaultPoints;
  const setPoints = (side: Side, typed: string): void => {
    const given = typed ? Math.round(Number(typed)) : defaultPoints;
    const all = sidesOf(scenario).map(
      (one) => [one, one === side ? given : pointsFor(one)] as const,
    );
    const alike = given === defaultPoints ? undefined : given;
    edit({ points: all.every(([, points]) => points === given) ? alike : Object.fromEntries(all) });
  };
  return (
    <>
      {town.owner && (
        <CommandField
          side={town.owner}
          command={town.command}
          onChange={(command) => edit({ command })}
        />
      )}
      <div className="fields">
        {sidesOf(scenario).map((side) => (
          <TextField
            key={side}
            label={`Points for ${sideName(scenario, side)}`}
            value={pointsFor(side)}
            range={POINTS_RANGE}
            onChange={(typed) => setPoints(side, typed)}
          />
        ))}
        {!scenario.platoons && (
          <TextField
            label="SP of its garrison"
            value={town.garrison ?? ""}
            range={GARRISON_RANGE}
            onChange={(typed) => edit({ garrison: Math.round(Number(typed)) || undefined })}
          />
        )}
      </div>
      <div className="fields">
        {!scenario.platoons && (
          <NumberField
            label="Turns that its walls hold out"
            value={town.walls}
            onChange={(turns) => edit({ walls: turns || undefined })}
          />
        )}
        <ResourceFields
          labelOf={(name) => `${name} each turn`}
          value={town.yields}
          onChange={(yields) => edit({ yields })}
        />
      </div>
      <ListField
        label="Its tags, with commas"
        value={town.tags}
        onChange={(tags) => edit({ tags })}
      />
    </>
  );
}

export function AreaInspector({
  selection: { area, isNew },
  select,
  isLabelling,
}: {
  selection: AreaSelection;
  select: (selection: AreaSelection) => void;
  isLabelling: boolean;
}): JSX.Element {
  const { draft, editor } = useDraft();
  const { scenario } = draft;
  const { places, towns, labels } = scenario.map;
  const here = ({ at }: { at: string }): boolean => at === area;
  const [town, label, place] = [
    towns.find(here),
    labels.find(here),
    places?.find(({ name }) => name === area),
  ];
  const edit = (mutate: (changed: Scenario) => unknown): void =>
    editor.edit((copy) => mutate(copy.scenario));
  const editTown = (changes: Partial<Town>): void =>
    edit(({ map }) => Object.assign(map.towns.find(here) ?? {}, changes));
  const namesElsewhere = [...(places ?? []), ...towns]
    .filter((other) => other !== place && other !== town)
    .map(({ name }) => name);
  const rename = (name: string): void => {
    edit((changed) => renamePlace(changed, area, name));
    select({ area: name });
  };
  const setHolder = (holder: Holder): void =>
    edit(({ map }) => {
      const others = map.towns.filter((one) => !here(one));
      const owner = sidesOf(scenario).find((side) => side === holder);
      // A side's first town is most likely its capital.
      const capital = town?.owner
        ? town.capital
        : town?.capital || (owner && !others.some((one) => one.owner === owner && one.capital));
      const changed: Town = {
        name: area,
        at: area,
        ...town,
        owner,
        capital: capital || undefined,
        command: undefined,
      };
      if (holder === "") map.towns = others;
      else
        map.towns = town
          ? map.towns.map((one) => (here(one) ? changed : one))
          : [...others, changed];
    });
  const holders: [Holder, string][] = [
    ["", "No town"],
    ["neutral", "Neutral"],
    ...sidesOf(scenario).map((side): [Holder, string] => [
      side,
      `Held by ${sideName(scenario, side)}`,
    ]),
  ];
  return (
    <section className="inspector">
      <h2>{area}</h2>
      {place && (
        <NameField
          names={namesElsewhere}
          label="Name of the place"
          value={area}
          onChange={rename}
          takesFocus={isNew && !isLabelling}
        />
      )}
      {town && town.name !== place?.name && (
        <NameField
          names={namesElsewhere}
          label="Name of the town"
          value={town.name}
          onChange={(name) => edit((changed) => renameTown(changed, town.name, name))}
          takesFocus={isNew && !isLabelling}
        />
      )}
      <SelectField
        label="Town"
        value={town ? (town.owner ?? "neutral") : ""}
        options={holders}
        onChange={setHolder}
      />
      {town && (
        <Checkbox
          label="It is a capital"
          isChecked={town.capital === true}
          onChange={(isChecked) => editTown({ capital: isChecked || undefined })}
        />
      )}
      {town && <TownDetails town={town} edit={editTown} />}
      {label && (
        <TextField
          label="Text of the label"
          value={label.text}
          onChange={(text) =>
            edit(({ map }) => Object.assign(map.labels.find(here) ?? {}, { text }))
          }
          takesFocus={isNew && isLabelling}
        />
      )}
      {place?.outline && (
        <Button
          onClick={() =>
            edit(({ map }) => delete map.places?.find(({ name }) => name === area)?.outline)
          }
        >
          Clear its outline
        </Button>
      )}
    </section>
  );
}
