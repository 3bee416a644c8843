// What can be said of the area that is selected.

import { Choose, Entry, Press, Tick } from "../controls";
import { CommandChoice } from "./command_choice";
import { NameEntry } from "./name_entry";
import { renamePlace, renameTown } from "./names";
import { type Scenario, SIDES, type Side, sideName, type Town } from "./scenario";
import { useDraft } from "./store";
import type { Selection } from "./tools";

type Holder = Side | "neutral" | "none";

const POINTS = { least: 0, most: 9999 };
const GARRISON = { least: 0, most: 999 };

/** What a town scores, and who holds it. */
function TownStakes({
  town,
  edit,
}: {
  town: Town;
  edit: (news: Partial<Town>) => void;
}): JSX.Element {
  const { scenario } = useDraft().draft;
  const usual = town.capital ? 3 : 1;
  const pointsFor = (side: Side): number =>
    typeof town.points === "object" ? town.points[side] : (town.points ?? usual);
  const score = (side: Side, typed: string): void => {
    const points = {
      red: pointsFor("red"),
      black: pointsFor("black"),
      [side]: typed ? Math.round(Number(typed)) : usual,
    };
    const both = points.red === usual ? undefined : points.red;
    edit({ points: points.red === points.black ? both : points });
  };
  return (
    <>
      {town.owner && (
        <CommandChoice
          side={town.owner}
          command={town.command}
          change={(command) => edit({ command })}
        />
      )}
      <div className="fields">
        {SIDES.map((side) => (
          <Entry
            key={side}
            label={`Points for ${sideName(scenario, side)}`}
            value={pointsFor(side)}
            range={POINTS}
            change={(typed) => score(side, typed)}
          />
        ))}
        {town.owner && !scenario.platoons && (
          <Entry
            label="SP of its garrison"
            value={town.garrison ?? ""}
            range={GARRISON}
            change={(typed) => edit({ garrison: Math.round(Number(typed)) || undefined })}
          />
        )}
      </div>
    </>
  );
}

export function Inspector({
  selection: { area, isNew },
  select,
  isLabelling,
}: {
  selection: Selection;
  select: (selection: Selection) => void;
  isLabelling: boolean;
}): JSX.Element {
  const { draft, store } = useDraft();
  const { scenario } = draft;
  const { places, towns, labels } = scenario.map;
  const here = ({ at }: { at: string }): boolean => at === area;
  const [town, label, place] = [
    towns.find(here),
    labels.find(here),
    places?.find(({ name }) => name === area),
  ];
  const edit = (change: (changed: Scenario) => unknown): void =>
    store.edit((copy) => change(copy.scenario));
  const editTown = (news: Partial<Town>): void =>
    edit(({ map }) => Object.assign(map.towns.find(here) ?? {}, news));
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
      const owner = SIDES.find((side) => side === holder);
      // A side's first town is most likely its capital.
      const capital = town?.owner
        ? town.capital
        : town?.capital || (owner && !others.some((one) => one.owner === owner && one.capital));
      const changed: Town = {
        name: town?.name ?? area,
        at: area,
        owner,
        capital: capital || undefined,
        points: town?.points,
        garrison: owner && town?.garrison,
      };
      if (holder === "none") map.towns = others;
      else
        map.towns = town
          ? map.towns.map((one) => (here(one) ? changed : one))
          : [...others, changed];
    });
  const holders: [Holder, string][] = [
    ["none", "No town"],
    ["neutral", "Neutral"],
    ...SIDES.map((side): [Holder, string] => [side, `Held by ${sideName(scenario, side)}`]),
  ];
  return (
    <section className="inspector">
      <h2>{area}</h2>
      {place && (
        <NameEntry
          names={namesElsewhere}
          label="Name of the place"
          value={area}
          change={rename}
          takesFocus={isNew && !isLabelling}
        />
      )}
      {town && town.name !== place?.name && (
        <NameEntry
          names={namesElsewhere}
          label="Name of the town"
          value={town.name}
          change={(name) => edit((changed) => renameTown(changed, town.name, name))}
          takesFocus={isNew && !isLabelling}
        />
      )}
      <Choose
        label="Town"
        value={town ? (town.owner ?? "neutral") : "none"}
        options={holders}
        change={setHolder}
      />
      {town && (
        <Tick
          label="It is a capital"
          isOn={town.capital === true}
          change={(isOn) => editTown({ capital: isOn || undefined })}
        />
      )}
      {town && <TownStakes town={town} edit={editTown} />}
      {label && (
        <Entry
          label="Text of the label"
          value={label.text}
          change={(text) => edit(({ map }) => Object.assign(map.labels.find(here) ?? {}, { text }))}
          takesFocus={isNew && isLabelling}
        />
      )}
      {place?.outline && (
        <Press
          press={() =>
            edit(({ map }) => delete map.places?.find(({ name }) => name === area)?.outline)
          }
        >
          Clear its outline
        </Press>
      )}
    </section>
  );
}
