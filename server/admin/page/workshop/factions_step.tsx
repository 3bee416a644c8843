// The scenario's own factions: each one's base platoon and its tables.
import { useState } from "react";
import { ask, save } from "../api";
import { Choose, Entry, Outcome, Press, useTask } from "../controls";
import { blankTable, CLASSES, type Faction, listOf } from "./faction";
import { freeName } from "./map_edits";
import { NameEntry } from "./name_entry";
import { isSameName } from "./names";
import { KIT, PartsList, SECTION } from "./parts_list";
import { useDraft } from "./store";
import { TableForm } from "./table_form";

interface Props {
  faction: Faction;
  edit: (news: Partial<Faction>) => void;
}

function BasePlatoon({ faction, edit }: Props): JSX.Element {
  const [sections, kit] = [listOf(faction.sections), listOf(faction.kit)];
  return (
    <section aria-label="The base platoon">
      <h3>The base platoon</h3>
      <Choose
        label="Its commander"
        value={faction.commander?.toLowerCase() ?? "regular"}
        options={CLASSES.map((name) => [name, name])}
        change={(commander) => edit({ commander })}
      />
      <PartsList columns={SECTION} rows={sections} change={(rows) => edit({ sections: rows })} />
      <Press
        press={() =>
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
      </Press>
      <PartsList columns={KIT} rows={kit} change={(rows) => edit({ kit: rows })} />
      <Press
        press={() => edit({ kit: [...kit, { name: `Kit ${kit.length + 1}`, kind: "transport" }] })}
      >
        Add kit
      </Press>
      <Entry
        label="Specialists that a winner may pick, with commas"
        value={listOf(faction.specialists).join(", ")}
        change={(typed) =>
          edit({
            specialists: typed
              .split(",")
              .map((name) => name.trim())
              .filter(Boolean),
          })
        }
      />
    </section>
  );
}

function Tables({ faction, edit }: Props): JSX.Element {
  const { table1 = blankTable(), table2 = blankTable(), tables: further = {} } = faction;
  const names = ["table1", "table2", ...Object.keys(further)];
  return (
    <>
      <p>
        A platoon is drawn up by a roll on each of the first two tables, and rolls on the first
        before every game. Open an entry to say what it does to the roster.
      </p>
      <TableForm
        title="Table 1"
        table={table1}
        tables={names}
        change={(table) => edit({ table1: table })}
      />
      <TableForm
        title="Table 2"
        table={table2}
        tables={names}
        change={(table) => edit({ table2: table })}
      />
      {Object.entries(further).map(([name, table = blankTable()]) => (
        <TableForm
          key={name}
          title={name}
          table={table}
          tables={names}
          change={(changed) => edit({ tables: { ...further, [name]: changed } })}
          remove={() => edit({ tables: { ...further, [name]: undefined } })}
        />
      ))}
      <Entry
        label="Name of a further table, for an entry to roll on"
        value=""
        change={(name) => edit({ tables: { ...further, [name]: further[name] ?? blankTable() } })}
      />
    </>
  );
}

export function FactionsStep({ builtIns }: { builtIns: string[] }): JSX.Element {
  const { draft, store } = useDraft();
  const task = useTask();
  const { factions = [], platoons = [] } = draft.scenario;
  const namesInUse = [
    ...factions.map(({ name }) => name),
    ...builtIns.filter((name) => platoons.some((platoon) => isSameName(platoon.faction, name))),
  ];
  const [chosen, setChosen] = useState(0);
  const place = Math.min(chosen, factions.length - 1);
  const faction = factions[place];
  const set = (changed: Faction[]): void =>
    store.edit(({ scenario }) => Object.assign(scenario, { factions: changed }));
  const edit = (news: Partial<Faction>): void =>
    store.edit(({ scenario }) => {
      for (const platoon of scenario.platoons ?? [])
        if (news.name !== undefined && isSameName(platoon.faction, faction?.name))
          platoon.faction = news.name;
      Object.assign(scenario.factions?.[place] ?? {}, news);
    });
  const add = (): void => {
    set([
      ...factions,
      {
        name: freeName("Faction", factions),
        sections: [{ name: "Section 1", class: "regular" }],
        table1: blankTable(),
        table2: blankTable(),
      },
    ]);
    setChosen(factions.length);
  };
  const saveAlone = async (one: Faction): Promise<void> =>
    save(
      `${one.name}.toml`,
      new Blob([(await ask("faction", one)).text], { type: "application/toml" }),
    );
  return (
    <div className="step factions">
      <div className="buttons">
        {factions.map(({ name }, other) => (
          <Press key={name} isOn={other === place} press={() => setChosen(other)}>
            {name}
          </Press>
        ))}
        <Press press={add}>Add a faction</Press>
      </div>
      {faction ? (
        <div key={place}>
          <div className="fields">
            <NameEntry
              names={namesInUse}
              label="Name of the faction"
              value={faction.name ?? ""}
              change={(name) => edit({ name })}
            />
            <Press press={() => task.run(() => saveAlone(faction))}>
              Save it alone, for a late joiner
            </Press>
            <Press press={() => set(factions.filter((other) => other !== faction))}>
              Remove the faction
            </Press>
          </div>
          <Outcome task={task} />
          <Entry
            label="A line about it"
            value={faction.description ?? ""}
            change={(typed) => edit({ description: typed || undefined })}
          />
          <BasePlatoon faction={faction} edit={edit} />
          <Tables faction={faction} edit={edit} />
        </div>
      ) : (
        <p>
          The built-in factions need nothing here. Add one to copy a generator from your rule book.
        </p>
      )}
    </div>
  );
}
