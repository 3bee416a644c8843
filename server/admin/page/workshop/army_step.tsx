// The step for the armies, which are pasted or typed.

import { Button, Checkbox, TextField } from "../controls";
import { ArmyImport } from "./army_import";
import { strengthOf } from "./army_list";
import { CommandField } from "./command_field";
import { useDraft } from "./draft_editor";
import { unusedName } from "./references";
import { colourOf, dataOf, type Formation, type Side, sideName, sidesOf } from "./scenario";
import { SidesForm } from "./sides_form";
import { newUnit, UnitList } from "./unit_fields";
import { ListField } from "./value_fields";

function FormationForm({
  side,
  formation,
  edit,
  onRemove,
}: {
  side: Side;
  formation: Formation;
  edit: (mutate: (changed: Formation) => unknown) => void;
  onRemove: () => void;
}): JSX.Element {
  return (
    <details className="formation">
      <summary>
        <b>{formation.name}</b>
        {formation.commander && ` under ${formation.commander}`}, {strengthOf([formation])} SP:{" "}
        {formation.units.map(({ name }) => name).join(", ")}
      </summary>
      <div className="fields">
        <TextField
          label="Name of the formation"
          value={formation.name ?? ""}
          onChange={(name) => edit((changed) => Object.assign(changed, { name }))}
        />
        <TextField
          label="Its commander"
          value={formation.commander ?? ""}
          onChange={(name) =>
            edit((changed) => Object.assign(changed, { commander: name || undefined }))
          }
        />
        <CommandField
          side={side}
          command={formation.command}
          onChange={(command) => edit((changed) => Object.assign(changed, { command }))}
        />
        <TextField
          label="If it comes later, the date or turn"
          value={formation.arrives ?? ""}
          onChange={(when) =>
            edit((changed) => Object.assign(changed, { arrives: when || undefined }))
          }
        />
        <ListField
          label="Its tags, with commas"
          value={formation.tags}
          onChange={(tags) => edit((changed) => Object.assign(changed, { tags }))}
        />
        <Checkbox
          label="It is a garrison, and never moves"
          isChecked={formation.garrison === true}
          onChange={(isChecked) =>
            edit((changed) => Object.assign(changed, { garrison: isChecked || undefined }))
          }
        />
      </div>
      <UnitList
        units={formation.units}
        onChange={(units) => edit((changed) => Object.assign(changed, { units }))}
      >
        <Button onClick={onRemove}>Remove the formation</Button>
      </UnitList>
    </details>
  );
}

function ArmyForm({ side }: { side: Side }): JSX.Element {
  const { draft, editor } = useDraft();
  const { formations } = dataOf(draft.scenario, side);
  const edit = (mutate: (all: Formation[]) => unknown): void =>
    editor.edit(({ scenario }) => mutate(dataOf(scenario, side).formations ?? []));
  return (
    <section aria-label={`The ${side} army`}>
      <h2 className={`mark-${colourOf(draft.scenario, side)}`}>
        {sideName(draft.scenario, side)}
        {formations && `, ${strengthOf(formations)} SP`}
      </h2>
      {!draft.scenario.sides && (
        <TextField
          label={`Name of the ${side} side`}
          value={dataOf(draft.scenario, side).name ?? ""}
          onChange={(name) =>
            editor.edit(({ scenario }) =>
              Object.assign(dataOf(scenario, side), { name: name || undefined }),
            )
          }
        />
      )}
      <TextField
        label={`Short name of the ${side} side, for sentences`}
        value={dataOf(draft.scenario, side).short_name ?? ""}
        onChange={(name) =>
          editor.edit(({ scenario }) =>
            Object.assign(dataOf(scenario, side), { short_name: name || undefined }),
          )
        }
      />
      {formations ? <ArmyImport side={side} /> : <p>Its platoons are in the next step.</p>}
      {formations?.map((formation, index) => (
        <FormationForm
          // biome-ignore lint/suspicious/noArrayIndexKey: its name may change or be repeated.
          key={index}
          side={side}
          formation={formation}
          edit={(mutate) => edit((all) => all[index] && mutate(all[index]))}
          onRemove={() => edit((all) => all.splice(index, 1))}
        />
      ))}
      {formations && (
        <Button
          onClick={() =>
            edit((all) => all.push({ name: unusedName("Formation", all), units: [newUnit([])] }))
          }
        >
          Add a formation
        </Button>
      )}
    </section>
  );
}

export function ArmyStep(): JSX.Element {
  const { scenario } = useDraft().draft;
  return (
    <div className="step armies">
      {sidesOf(scenario).map((side) => (
        <ArmyForm key={side} side={side} />
      ))}
      <SidesForm />
    </div>
  );
}
