// The step for a scenario's event tables, such as its weather.
import { useState } from "react";
import { Button, SelectField } from "../controls";
import { blankTable } from "./dice_table";
import { useDraft } from "./draft_editor";
import { EVENT_ENTRIES } from "./event_effects";
import { Explanation } from "./explanation";
import { NameField } from "./name_field";
import type { EventTable } from "./realm";
import { renameTable } from "./realm_edits";
import { unusedName } from "./references";
import { SEASONS } from "./scenario";
import { TableForm } from "./table_form";
import { useTablePastes } from "./table_pastes";
import { ListField, SubsetField, WordField } from "./value_fields";

const OCCASIONS: [string, string][] = [
  ["turn", "As each turn begins"],
  ["joker", "On a joker"],
  ["capture", "When a town is taken"],
  ["umpire", "When the umpire or another table says"],
];

const AUDIENCES = {
  everyone: { label: "Everyone, with one roll", keys: { for: "everyone", public: undefined } },
  secret: { label: "A side, in secret", keys: { for: "side", public: undefined } },
  open: { label: "A side, in the open", keys: { for: "side", public: true } },
};
type Audience = keyof typeof AUDIENCES;

function audienceOf(table: EventTable, when: string): Audience {
  const usual = ["joker", "capture"].includes(when) ? "side" : "everyone";
  if ((table.for?.toLowerCase() ?? usual) === "everyone") return "everyone";
  return table.public ? "open" : "secret";
}

function OccasionFields({
  table,
  edit,
}: {
  table: EventTable;
  edit: (changes: Partial<EventTable>) => void;
}): JSX.Element {
  const when = table.when?.toLowerCase() ?? "umpire";
  return (
    <>
      <div className="fields">
        <SelectField
          label="When it is rolled"
          value={when}
          options={OCCASIONS}
          onChange={(chosen) => edit({ when: chosen, town_tag: undefined })}
        />
        <SelectField
          label="It is rolled for"
          value={audienceOf(table, when)}
          options={Object.entries(AUDIENCES).map(([key, { label }]) => [key as Audience, label])}
          onChange={(audience) => edit(AUDIENCES[audience].keys)}
        />
        {when === "capture" && (
          <WordField
            label="Only for towns tagged"
            value={table.town_tag}
            onChange={(tag) => edit({ town_tag: tag })}
          />
        )}
      </div>
      <SubsetField
        label="In these seasons"
        options={SEASONS.map((season) => [season, season])}
        value={table.seasons}
        onChange={(seasons) => edit({ seasons })}
      />
    </>
  );
}

export function EventsStep(): JSX.Element {
  const { draft, editor } = useDraft();
  const { tables = {}, tags } = draft.scenario;
  const names = Object.keys(tables);
  const [chosen, setChosen] = useState("");
  const name = names.includes(chosen) ? chosen : names[0];
  const table = tables[name ?? ""];
  const pasteOf = useTablePastes("event", names);
  const set = (key: string, changed: EventTable): void =>
    editor.edit(({ scenario }) =>
      Object.assign(scenario, { tables: { ...tables, [key]: changed } }),
    );
  const rename = (old: string, typed?: string): void => {
    editor.edit(({ scenario }) => renameTable(scenario, old, typed));
    setChosen(typed ?? "");
  };
  const add = (): void => {
    const key = unusedName(
      "Table",
      names.map((other) => ({ name: other })),
    );
    set(key, { when: "turn", ...blankTable() });
    setChosen(key);
  };
  return (
    <div className="step tables">
      <div className="buttons">
        {names.map((other) => (
          <Button key={other} isPressed={other === name} onClick={() => setChosen(other)}>
            {other}
          </Button>
        ))}
        <Button onClick={add}>Add a table</Button>
      </div>
      {name !== undefined && table ? (
        <TableForm
          key={names.indexOf(name)}
          title={name}
          kind={EVENT_ENTRIES}
          table={table}
          tables={names}
          paste={pasteOf(name)}
          onChange={(changed) => set(name, { ...table, ...changed })}
          onRemove={() => rename(name)}
        >
          <NameField
            names={names}
            label="Name of the table"
            value={name}
            onChange={(typed) => rename(name, typed)}
          />
          <OccasionFields table={table} edit={(changes) => set(name, { ...table, ...changes })} />
          <Explanation part={`table ${name}`} />
        </TableForm>
      ) : (
        <p>
          An event table is rolled by the server, and its entries can change resources, troops and
          marches. Add one for your weather, your harvest or your random events.
        </p>
      )}
      <ListField
        label="Tags that only the umpire will give, with commas"
        value={tags}
        onChange={(typed) =>
          editor.edit(({ scenario }) => Object.assign(scenario, { tags: typed }))
        }
      />
    </div>
  );
}
