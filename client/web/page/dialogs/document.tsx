// Shows text that has structure, such as the rules or the preview of a ruling.
// biome-ignore-all lint/suspicious/noArrayIndexKey: blocks, rows and cells may repeat, and never move.
import { Fragment } from "react";
import type { Block, TextDocument } from "../gateway/messages";
import { Icon, type IconName } from "../shell/icons";
import { localTime } from "../shell/time";

/** A rule has the symbol that goes with the first word of its name. */
const RULE_SYMBOLS: Record<string, IconName> = {
  Cards: "card",
  Jokers: "commander",
  Steps: "map",
  Scouting: "die",
  Battles: "battles",
  Towns: "town",
  Victory: "league",
  Deployment: "army",
  Pace: "clock",
  Deadline: "clock",
  Calendar: "clock",
  Commands: "specialist",
  Supply: "supply",
  Marching: "gun",
  After: "battles",
  Platoons: "section",
  Chance: "die",
  Reorganising: "section",
  Recovery: "plus",
};

function Rule({ term, meaning, rows }: NonNullable<Block["definition"]>): JSX.Element {
  return (
    <section className="rule">
      <Icon name={RULE_SYMBOLS[term.split(" ")[0] ?? ""] ?? "log"} />
      <h3>{term}</h3>
      <div>
        <p>{meaning}</p>
        {rows.length > 0 && <TextTable headings={[]} rows={rows} />}
      </div>
    </section>
  );
}

export function TextTable({ headings, rows }: NonNullable<Block["table"]>): JSX.Element {
  // Pairs, such as a time and a report, fit a phone better as a list.
  if (headings.length === 0 && rows.every(({ cells }) => cells.length === 2))
    return (
      <dl>
        {rows.map(({ cells: [term, meaning], time }, row) => (
          <Fragment key={row}>
            <dt>{time ? localTime(time) : term}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    );
  return (
    <table>
      {headings.length > 0 && (
        <thead>
          <tr>
            {headings.map((heading, column) =>
              heading ? <th key={column}>{heading}</th> : <td key={column} />,
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ cells }, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  const { depth, heading, paragraph, warning, definition, table } = block;
  if (table) return <TextTable {...table} />;
  if (warning) return <p className="problem">{warning}</p>;
  const className = `depth-${depth}`;
  if (definition && depth === 0) return <Rule {...definition} />;
  if (definition)
    return (
      <p className={className}>
        <b>{definition.term}:</b> {definition.meaning}
      </p>
    );
  return heading ? (
    <h3 className={className}>{heading}</h3>
  ) : (
    <p className={className}>{paragraph}</p>
  );
}

export function DocumentView({ document }: { document: TextDocument }): JSX.Element {
  return (
    <div className="document">
      {document.blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  );
}
