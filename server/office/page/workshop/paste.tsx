// An army copied from a spreadsheet, and the matching of its columns.
import { useEffect, useId, useState } from "react";
import { ask, type Columns, type Pasted } from "../api";
import { Choose, Entry, Press, Remarks } from "../controls";
import { areaNamer } from "./geometry";
import { type Formation, type Side, sideName } from "./scenario";
import { useDraft } from "./store";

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

export function strengthOf(formations: Formation[]): number {
  return formations.flatMap(({ units }) => units).reduce((sum, { sp }) => sum + (sp || 0), 0);
}

export function Paste({ side }: { side: Side }): JSX.Element {
  const { draft, store } = useDraft();
  const id = useId();
  const [text, setText] = useState("");
  const [columns, setColumns] = useState<Columns>({});
  const [menPerSp, setMenPerSp] = useState(0);
  const [read, setRead] = useState<Pasted>();
  const [red, black] = [sideName(draft.scenario, "red"), sideName(draft.scenario, "black")];
  useEffect(() => {
    let isCurrent = true;
    const refused = (error: Error): Pasted => ({
      headings: [],
      columns: {},
      formations: [],
      problems: [error.message],
      warnings: [],
    });
    setRead((last) => (text.trim() ? last : undefined));
    if (text.trim())
      void ask("paste", { text, side, names: { red, black }, columns, menPerSp })
        .catch(refused)
        .then((answer) => isCurrent && setRead(answer));
    return () => {
      isCurrent = false;
    };
  }, [text, side, red, black, columns, menPerSp]);
  const retype = (typed: string): void => {
    setText(typed);
    if (!typed.trim()) setColumns({});
  };
  const use = (formations: Formation[]): void => {
    store.edit(({ scenario }) => {
      const nameOf = areaNamer(scenario.map);
      const before = scenario[side].formations ?? [];
      scenario[side].formations = formations.map((formation) => ({
        ...formation,
        at: formation.at
          ? nameOf(formation.at)
          : before.find(({ name }) => name === formation.name)?.at,
      }));
      scenario[side].commands ??= [];
      const { commands = [] } = scenario[side];
      for (const { command: name } of formations)
        if (name && !commands.some((one) => one.name.toLowerCase() === name.toLowerCase()))
          commands.push({ name });
      if (formations.every(({ at }) => at)) scenario.rules.deployment = "fixed";
    });
    retype("");
  };
  const headings = [...new Set(read?.headings)]
    .filter(Boolean)
    .map((heading): [string, string] => [heading, heading]);
  const isMatched = Boolean(read?.columns.formation && read.columns.unit && read.columns.sp);
  return (
    <div className="paste">
      <label htmlFor={id}>
        Paste the army of {sideName(draft.scenario, side)} from a spreadsheet, with its row of
        headings
      </label>
      <textarea
        id={id}
        rows={text ? 6 : 2}
        wrap="off"
        value={text}
        onChange={({ target }) => retype(target.value)}
      />
      {read && (
        <>
          <div className="matching">
            {Object.entries(ROLES).map(([role, label]) => (
              <Choose
                key={role}
                label={label}
                value={read.columns[role] ?? ""}
                options={[["", "No column"], ...headings]}
                change={(heading) => setColumns({ ...columns, [role]: heading })}
              />
            ))}
            <Entry
              label="Men for one SP"
              value={menPerSp || ""}
              range={{ least: 1, most: 1_000_000 }}
              change={(typed) => setMenPerSp(Math.round(Number(typed)))}
            />
          </div>
          <Remarks
            lines={
              isMatched || headings.length === 0
                ? read.problems
                : [
                    "Choose the columns that have each row's formation, unit and strength. If strengths are in men, say how many make one SP.",
                  ]
            }
            look="problem"
          />
          <Remarks lines={read.warnings} look="warning" />
          {read.columns.side && <p>For the other side's rows, paste the list in its box too.</p>}
          {read.problems.length === 0 && (
            <>
              <p>
                {read.formations
                  .map((formation) => `${formation.name}, ${strengthOf([formation])} SP`)
                  .join("; ")}
              </p>
              <Press look="main" press={() => use(read.formations)}>
                Use this army of {strengthOf(read.formations)} SP
              </Press>
            </>
          )}
        </>
      )}
    </div>
  );
}
