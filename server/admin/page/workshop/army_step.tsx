// Both armies, to paste or to type.

import { Entry, Press, Tick } from "../controls";
import { strengthOf } from "./army_list";
import { CommandChoice } from "./command_choice";
import { freeName } from "./map_edits";
import { Paste } from "./paste";
import { type Formation, SIDES, type Side, sideName, type Unit } from "./scenario";
import { useDraft } from "./store";

const SP = { least: 1, most: 999 };

function newUnit(fellows: Unit[]): Unit {
  return {
    type: "infantry",
    sp: 4,
    ...fellows[fellows.length - 1],
    name: freeName("Unit", fellows),
  };
}

function FormationForm({
  side,
  formation,
  edit,
  remove,
}: {
  side: Side;
  formation: Formation;
  edit: (change: (changed: Formation) => unknown) => void;
  remove: () => void;
}): JSX.Element {
  const editUnit = (index: number, news: Partial<Unit>): void =>
    edit(({ units }) => Object.assign(units[index] ?? {}, news));
  return (
    <details className="formation">
      <summary>
        <b>{formation.name}</b>
        {formation.commander && ` under ${formation.commander}`}, {strengthOf([formation])} SP:{" "}
        {formation.units.map(({ name }) => name).join(", ")}
      </summary>
      <div className="fields">
        <Entry
          label="Name of the formation"
          value={formation.name ?? ""}
          change={(name) => edit((changed) => Object.assign(changed, { name }))}
        />
        <Entry
          label="Its commander"
          value={formation.commander ?? ""}
          change={(name) =>
            edit((changed) => Object.assign(changed, { commander: name || undefined }))
          }
        />
        <CommandChoice
          side={side}
          command={formation.command}
          change={(command) => edit((changed) => Object.assign(changed, { command }))}
        />
        <Entry
          label="If it comes later, the date or turn"
          value={formation.arrives ?? ""}
          change={(when) =>
            edit((changed) => Object.assign(changed, { arrives: when || undefined }))
          }
        />
        <Tick
          label="It is a garrison, and never moves"
          isOn={formation.garrison === true}
          change={(isOn) =>
            edit((changed) => Object.assign(changed, { garrison: isOn || undefined }))
          }
        />
      </div>
      {formation.units.map((unit, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a unit's name may change or be repeated.
        <div key={index} className="unit">
          <Entry
            label="Unit"
            isBare={index > 0}
            value={unit.name ?? ""}
            change={(name) => editUnit(index, { name })}
          />
          <Entry
            label="Type"
            isBare={index > 0}
            value={unit.type ?? ""}
            change={(type) => editUnit(index, { type })}
          />
          <Entry
            label="SP"
            isBare={index > 0}
            value={unit.sp ?? ""}
            range={SP}
            change={(sp) => editUnit(index, { sp: Math.round(Number(sp)) })}
          />
          <Entry
            label="Quality"
            isBare={index > 0}
            value={unit.quality ?? ""}
            change={(quality) => editUnit(index, { quality: quality || undefined })}
          />
          <Press press={() => edit(({ units }) => units.splice(index, 1))}>Remove</Press>
        </div>
      ))}
      <div className="buttons">
        <Press press={() => edit(({ units }) => units.push(newUnit(units)))}>Add a unit</Press>
        <Press press={remove}>Remove the formation</Press>
      </div>
    </details>
  );
}

function ArmyForm({ side }: { side: Side }): JSX.Element {
  const { draft, store } = useDraft();
  const { formations } = draft.scenario[side];
  const edit = (change: (all: Formation[]) => unknown): void =>
    store.edit(({ scenario }) => change(scenario[side].formations ?? []));
  return (
    <section aria-label={`The ${side} army`}>
      <h2 className={`mark-${side}`}>
        {sideName(draft.scenario, side)}
        {formations && `, ${strengthOf(formations)} SP`}
      </h2>
      <Entry
        label={`Name of the ${side} side`}
        value={draft.scenario[side].name ?? ""}
        change={(name) =>
          store.edit(({ scenario }) => Object.assign(scenario[side], { name: name || undefined }))
        }
      />
      {formations ? <Paste side={side} /> : <p>Its platoons are in the next step.</p>}
      {formations?.map((formation, index) => (
        <FormationForm
          // biome-ignore lint/suspicious/noArrayIndexKey: as for units.
          key={index}
          side={side}
          formation={formation}
          edit={(change) => edit((all) => all[index] && change(all[index]))}
          remove={() => edit((all) => all.splice(index, 1))}
        />
      ))}
      {formations && (
        <Press
          press={() =>
            edit((all) => all.push({ name: freeName("Formation", all), units: [newUnit([])] }))
          }
        >
          Add a formation
        </Press>
      )}
    </section>
  );
}

export function ArmyStep(): JSX.Element {
  return (
    <div className="step armies">
      {SIDES.map((side) => (
        <ArmyForm key={side} side={side} />
      ))}
    </div>
  );
}
