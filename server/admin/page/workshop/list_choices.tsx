// The form that says how an army list is read: its sheets, its columns, and what its figures mean.

import type { ArmyListChoices, ArmyListPreview } from "proto/admin/pasting";
import { Button, Checkbox, SelectField, TextField } from "../controls";

type OnChoose = (changes: Partial<ArmyListChoices>) => void;

const MEN_PER_SP_RANGE = { min: 1, max: 1_000_000 };

/** The keys are those of a scenario's "columns". */
const COLUMN_LABELS = {
  formation: "Formation",
  unit: "Unit",
  sp: "Strength",
  type: "Type",
  quality: "Quality",
  commander: "Commander",
  command: "Command",
  at: "Starts at",
  arrives: "Arrives",
  side: "Side",
};

const FIGURES: [string, string][] = [
  ["0", "No figure"],
  ["1", "The first"],
  ["2", "The second"],
  ["3", "The third"],
];

function CheckboxGroup({
  legend,
  names,
  checked,
  onChange,
}: {
  legend: string;
  names: string[];
  checked: string[];
  onChange: (checked: string[]) => void;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="buttons">
        {names.map((name) => (
          <Checkbox
            key={name}
            label={name}
            isChecked={checked.includes(name)}
            onChange={(isChecked) =>
              onChange(names.filter((one) => (one === name ? isChecked : checked.includes(one))))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

/** Describes the choices that the server advises, and offers to make them. */
export function AdvisedChoices({
  advised,
  onChoose,
}: {
  advised: ArmyListChoices;
  onChoose: OnChoose;
}): JSX.Element {
  const { columns, moreStrengths, menPerSp, spFigure } = advised;
  const parts = Object.entries(COLUMN_LABELS).flatMap(([column, label]) => {
    const headings = [columns[column], ...(column === "sp" ? moreStrengths : [])];
    return columns[column]
      ? `${label} from ${headings.map((one) => `"${one}"`).join(" plus ")}`
      : [];
  });
  if (spFigure) parts.push(`figure ${spFigure} of each strength`);
  if (menPerSp) parts.push(`${menPerSp} men for one SP`);
  return (
    <>
      <p>This would suit the list: {parts.join(", ")}.</p>
      <Button
        className="main"
        onClick={() => onChoose({ columns, moreStrengths, menPerSp, spFigure })}
      >
        Read it that way
      </Button>
    </>
  );
}

export function ListChoicesForm({
  list,
  used,
  choices,
  onChoose,
}: {
  list: ArmyListPreview;
  used: ArmyListChoices;
  /** The user has made these choices, and the server works out the rest. */
  choices: Partial<ArmyListChoices>;
  onChoose: OnChoose;
}): JSX.Element {
  // A choice shows at once, though the server's answer to it may be slow.
  const shown = { ...used, ...choices, columns: { ...used.columns, ...choices.columns } };
  const headings = [...new Set(list.headings)].filter(Boolean);
  const options = headings.map((heading): [string, string] => [heading, heading]);
  const unread = headings.filter((heading) => !Object.values(shown.columns).includes(heading));
  const chooseHeading = (column: string, heading: string): void =>
    onChoose({
      columns: { ...choices.columns, [column]: heading },
      ...(column === "sp" && { moreStrengths: [] }),
      ...(column === "side" && { armies: undefined }),
    });
  return (
    <>
      {list.sheets.length > 1 && (
        <CheckboxGroup
          legend="Sheets to read"
          names={list.sheets}
          checked={shown.sheets}
          onChange={(sheets) => onChoose({ sheets })}
        />
      )}
      {headings.length > 0 && (
        <>
          <div className="column-choices">
            {Object.entries(COLUMN_LABELS).map(([column, label]) => (
              <SelectField
                key={column}
                label={label}
                value={shown.columns[column] ?? ""}
                options={[["", "No column"], ...options]}
                onChange={(heading) => chooseHeading(column, heading)}
              />
            ))}
            <TextField
              label="Men for one SP"
              value={shown.menPerSp || ""}
              range={MEN_PER_SP_RANGE}
              onChange={(typed) =>
                onChoose({
                  menPerSp: Math.min(Math.max(Math.round(Number(typed)), 0), MEN_PER_SP_RANGE.max),
                })
              }
            />
            <SelectField
              label="From 5-4-3, take"
              value={String(shown.spFigure)}
              options={FIGURES}
              onChange={(figure) => onChoose({ spFigure: Number(figure) })}
            />
          </div>
          {shown.columns.sp && unread.length > 0 && (
            <CheckboxGroup
              legend="Columns to add to the strength"
              names={unread}
              checked={shown.moreStrengths}
              onChange={(moreStrengths) =>
                onChoose({
                  moreStrengths,
                  columns: { ...choices.columns, sp: shown.columns.sp ?? "" },
                })
              }
            />
          )}
          {list.armies.length > 1 && (
            <CheckboxGroup
              legend="Armies on this side"
              names={list.armies}
              checked={shown.armies ?? used.armies}
              onChange={(armies) => onChoose({ armies })}
            />
          )}
          <Checkbox
            label="Leave out rows that have no strength"
            isChecked={choices.skipNoStrength === true}
            onChange={(skipNoStrength) => onChoose({ skipNoStrength })}
          />
        </>
      )}
    </>
  );
}
