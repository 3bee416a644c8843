// The step for the scenario's own factions, each with its base platoon and its tables.

import { useState } from "react";
import { request } from "../api";
import { Button, Problems, SelectField, TextField } from "../controls";
import { saveToml } from "../files";
import { useTask } from "../task";
import { blankTable } from "./dice_table";
import { useDraft } from "./draft_editor";
import { CLASSES, type Faction } from "./faction";
import { FACTION_ENTRIES } from "./faction_effects";
import { isSameName, listOf } from "./file_values";
import { NameField } from "./name_field";
import { unusedName } from "./references";
import { KIT_COLUMNS, RowEditor, SECTION_COLUMNS } from "./row_editor";
import { TableForm } from "./table_form";
import { type UnusedPaste, useTablePastes } from "./table_pastes";
import { ListField } from "./value_fields";

interface FactionFormProps {
  faction: Faction;
  edit: (changes: Partial<Faction>) => void;
}

function BasePlatoonForm({ faction, edit }: FactionFormProps): JSX.Element {
  const [sections, kit] = [listOf(faction.sections), listOf(faction.kit)];
  return (
    <section aria-label="The base platoon">
      <h3>The base platoon</h3>
      <SelectField
        label="Its commander"
        value={faction.commander?.toLowerCase() ?? "regular"}
        options={CLASSES.map((name) => [name, name])}
        onChange={(commander) => edit({ commander })}
      />
      <RowEditor
        columns={SECTION_COLUMNS}
        rows={sections}
        onChange={(rows) => edit({ sections: rows })}
      />
      <Button
        onClick={() =>
          edit({
            sections: [
              ...sections,
              {
                class: "regular",
                ...sections[sections.length - 1],
                name: `Section ${sections.length + 1}`,
              },
            ],
          })
        }
      >
        Add a section
      </Button>
      <RowEditor columns={KIT_COLUMNS} rows={kit} onChange={(rows) => edit({ kit: rows })} />
      <Button
        onClick={() =>
          edit({ kit: [...kit, { name: `Kit ${kit.length + 1}`, kind: "transport" }] })
        }
      >
        Add kit
      </Button>
      <ListField
        label="Specialists that a winner may pick, with commas"
        value={faction.specialists}
        onChange={(specialists) => edit({ specialists })}
      />
    </section>
  );
}

function FactionTables({
  faction,
  edit,
  pasteOf,
}: FactionFormProps & { pasteOf: (title: string) => UnusedPaste }): JSX.Element {
  const { table1 = blankTable(), table2 = blankTable(), tables: further = {} } = faction;
  const names = ["table1", "table2", ...Object.keys(further)];
  return (
    <>
      <p>
        A platoon is drawn up by a roll on each of the first two tables, and rolls on the first
        before every game. Open an entry to say what it does to the roster.
      </p>
      <TableForm
        kind={FACTION_ENTRIES}
        title="Table 1"
        table={table1}
        tables={names}
        paste={pasteOf("Table 1")}
        onChange={(table) => edit({ table1: table })}
      />
      <TableForm
        kind={FACTION_ENTRIES}
        title="Table 2"
        table={table2}
        tables={names}
        paste={pasteOf("Table 2")}
        onChange={(table) => edit({ table2: table })}
      />
      {Object.entries(further).map(([name, table = blankTable()]) => (
        <TableForm
          kind={FACTION_ENTRIES}
          key={name}
          title={name}
          table={table}
          tables={names}
          paste={pasteOf(name)}
          onChange={(changed) => edit({ tables: { ...further, [name]: changed } })}
          onRemove={() => edit({ tables: { ...further, [name]: undefined } })}
        />
      ))}
      <TextField
        label="Name of a further table, for an entry to roll on"
        value=""
        onChange={(name) => edit({ tables: { ...further, [name]: further[name] ?? blankTable() } })}
      />
    </>
  );
}

export function FactionsStep({ builtIns }: { builtIns: string[] }): JSX.Element {
  const { draft, editor } = useDraft();
  const task = useTask();
  const { factions = [], platoons = [] } = draft.scenario;
  const namesInUse = [
    ...factions.map(({ name }) => name),
    ...builtIns.filter((name) => platoons.some((platoon) => isSameName(platoon.faction, name))),
  ];
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, factions.length - 1);
  const faction = factions[index];
  const pasteOf = useTablePastes(
    "faction",
    factions.map(({ name }) => name),
  );
  const set = (changed: Faction[]): void =>
    editor.edit(({ scenario }) => Object.assign(scenario, { factions: changed }));
  const edit = (changes: Partial<Faction>): void =>
    editor.edit(({ scenario }) => {
      for (const platoon of scenario.platoons ?? [])
        if (changes.name !== undefined && isSameName(platoon.faction, faction?.name))
          platoon.faction = changes.name;
      Object.assign(scenario.factions?.[index] ?? {}, changes);
    });
  const add = (): void => {
    set([
      ...factions,
      {
        name: unusedName("Faction", factions),
        sections: [{ name: "Section 1", class: "regular" }],
        table1: blankTable(),
        table2: blankTable(),
      },
    ]);
    setChosen(factions.length);
  };
  const saveAlone = async (one: Faction): Promise<void> => {
    const { toml } = await request("exportFaction", { factionJson: JSON.stringify(one) });
    saveToml(one.name, toml);
  };
  return (
    <div className="step tables">
      <div className="buttons">
        {factions.map(({ name }, other) => (
          <Button key={name} isPressed={other === index} onClick={() => setChosen(other)}>
            {name}
          </Button>
        ))}
        <Button onClick={add}>Add a faction</Button>
      </div>
      {faction ? (
        <div key={index}>
          <div className="fields">
            <NameField
              names={namesInUse}
              label="Name of the faction"
              value={faction.name ?? ""}
              onChange={(name) => edit({ name })}
            />
            <Button onClick={() => task.run(() => saveAlone(faction))}>
              Save it alone, for a late joiner
            </Button>
            <Button onClick={() => set(factions.filter((other) => other !== faction))}>
              Remove the faction
            </Button>
          </div>
          <Problems messages={task.otherProblems} />
          <TextField
            label="A line about it"
            value={faction.description ?? ""}
            onChange={(typed) => edit({ description: typed || undefined })}
          />
          <BasePlatoonForm faction={faction} edit={edit} />
          <FactionTables
            faction={faction}
            edit={edit}
            pasteOf={(title) => pasteOf(faction.name, title)}
          />
        </div>
      ) : (
        <p>
          The built-in factions need nothing here. Add one to copy a generator from your rule book.
        </p>
      )}
    </div>
  );
}
