// The choices of how an army list is read: its sheets, its columns, and what its figures mean.
import { Choose, Entry, Press, Tick } from "../controls";
import type { ArmyList, Choices, ColumnChoices, UserChoices } from "./army_list";

const ROLES = {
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

function Ticks({
  legend,
  names,
  ticked,
  change,
}: {
  legend: string;
  names: string[];
  ticked: string[];
  change: (ticked: string[]) => void;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="buttons">
        {names.map((name) => (
          <Tick
            key={name}
            label={name}
            isOn={ticked.includes(name)}
            change={(isOn) =>
              change(names.filter((one) => (one === name ? isOn : ticked.includes(one))))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

export function Advice({
  advised,
  follow,
}: {
  advised: ColumnChoices;
  follow: () => void;
}): JSX.Element {
  const { columns, moreStrengths, menPerSp, spFigure } = advised;
  const parts = Object.entries(ROLES).flatMap(([role, label]) => {
    const headings = [columns[role], ...(role === "sp" ? moreStrengths : [])];
    return columns[role] ? `${label} from ${headings.map((one) => `"${one}"`).join(" plus ")}` : [];
  });
  if (spFigure) parts.push(`figure ${spFigure} of each strength`);
  if (menPerSp) parts.push(`${menPerSp} men for one SP`);
  return (
    <>
      <p>This would suit the list: {parts.join(", ")}.</p>
      <Press look="main" press={follow}>
        Read it that way
      </Press>
    </>
  );
}

export function ListChoices({
  list,
  used,
  choices,
  choose,
}: {
  list: ArmyList;
  used: Choices;
  choices: UserChoices;
  choose: (news: UserChoices) => void;
}): JSX.Element {
  // A choice shows at once, though the server's answer to it may be slow.
  const shown = { ...used, ...choices, columns: { ...used.columns, ...choices.columns } };
  const headings = [...new Set(list.headings)].filter(Boolean);
  const options = headings.map((heading): [string, string] => [heading, heading]);
  const unread = headings.filter((heading) => !Object.values(shown.columns).includes(heading));
  const pick = (role: string, heading: string): void =>
    choose({
      columns: { ...choices.columns, [role]: heading },
      ...(role === "sp" && { moreStrengths: [] }),
      ...(role === "side" && { armies: undefined }),
    });
  return (
    <>
      {list.sheets.length > 1 && (
        <Ticks
          legend="Sheets to read"
          names={list.sheets}
          ticked={shown.sheets}
          change={(sheets) => choose({ sheets })}
        />
      )}
      {headings.length > 0 && (
        <>
          <div className="matching">
            {Object.entries(ROLES).map(([role, label]) => (
              <Choose
                key={role}
                label={label}
                value={shown.columns[role] ?? ""}
                options={[["", "No column"], ...options]}
                change={(heading) => pick(role, heading)}
              />
            ))}
            <Entry
              label="Men for one SP"
              value={shown.menPerSp || ""}
              range={{ least: 1, most: 1_000_000 }}
              change={(typed) => choose({ menPerSp: Math.round(Number(typed)) })}
            />
            <Choose
              label="From 5-4-3, take"
              value={String(shown.spFigure)}
              options={FIGURES}
              change={(figure) => choose({ spFigure: Number(figure) })}
            />
          </div>
          {shown.columns.sp && unread.length > 0 && (
            <Ticks
              legend="Columns to add to the strength"
              names={unread}
              ticked={shown.moreStrengths}
              change={(moreStrengths) =>
                choose({
                  moreStrengths,
                  columns: { ...choices.columns, sp: shown.columns.sp ?? "" },
                })
              }
            />
          )}
          {list.armies.length > 1 && (
            <Ticks
              legend="Armies on this side"
              names={list.armies}
              ticked={shown.armies ?? used.armies}
              change={(armies) => choose({ armies })}
            />
          )}
          <Tick
            label="Leave out rows that have no strength"
            isOn={choices.skipNoStrength === true}
            change={(skipNoStrength) => choose({ skipNoStrength })}
          />
        </>
      )}
    </>
  );
}
