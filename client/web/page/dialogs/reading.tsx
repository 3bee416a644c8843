// Dialogs that only show something.
import { Fragment, useEffect, useState } from "react";
import { type Close, Dialog } from "./dialog";

const GAP = / {2,}/;

function cellsOf(line: string): string[] {
  return line.trim().split(GAP);
}

/** Two columns can wrap. More, such as a map's, keep their places. */
function Block({ lines }: { lines: string[] }): JSX.Element {
  const rows = lines.map(cellsOf);
  if (rows.some((cells) => cells.length > 2)) return <pre>{lines.join("\n")}</pre>;
  if (rows[0]?.length === 1)
    return (
      <p
        className={
          lines[0]?.trim().startsWith("!") ? "problem" : `indent-${lines[0]?.search(/\S/)}`
        }
      >
        {lines}
      </p>
    );
  return (
    <dl>
      {rows.map(([term, meaning], place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines may repeat, and none ever moves.
        <Fragment key={place}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A console's text, in which runs of lines may be set in columns. */
export function TextLines({ lines }: { lines: string[] }): JSX.Element {
  const isInColumns = (line = ""): boolean => cellsOf(line).length > 1;
  const blocks: { start: number; lines: string[] }[] = [];
  for (const [start, line] of lines.entries()) {
    if (isInColumns(line) && isInColumns(lines[start - 1]))
      blocks[blocks.length - 1]?.lines.push(line);
    else if (line.trim()) blocks.push({ start, lines: [line] });
  }
  return (
    <div className="lines">
      {blocks.map((block) => (
        <Block key={block.start} lines={block.lines} />
      ))}
    </div>
  );
}

export function Reading({
  title,
  lines,
  close,
}: {
  title: string;
  lines: string[];
  close: Close;
}): JSX.Element {
  return (
    <Dialog title={title} look="broad" close={close}>
      <TextLines lines={lines} />
    </Dialog>
  );
}

/** Only for markup that the gateway has made, in which all text is escaped. */
export function Markup({ markup, look }: { markup: string; look?: string }): JSX.Element {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: see above.
  return <div className={look} dangerouslySetInnerHTML={{ __html: markup }} />;
}

export function PrintButton(): JSX.Element {
  return (
    <button type="button" className="main" onClick={() => print()}>
      Print
    </button>
  );
}

export function Sheet({
  title,
  markup,
  close,
}: {
  title: string;
  markup: string;
  close: Close;
}): JSX.Element {
  return (
    <Dialog title={title} look="broad printed" close={close} footer={<PrintButton />}>
      <Markup markup={markup} />
    </Dialog>
  );
}

export function SavedPage({
  name,
  content,
  isSpreadsheet,
  remark,
  close,
}: {
  name: string;
  content: string;
  isSpreadsheet: boolean;
  remark: string;
  close: Close;
}): JSX.Element {
  const [address] = useState(() =>
    URL.createObjectURL(new Blob([content], { type: isSpreadsheet ? "text/csv" : "text/html" })),
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const footer = (
    <a className="button main" href={address} download={name}>
      Save {name}
    </a>
  );
  return (
    <Dialog
      title={isSpreadsheet ? "The table is ready" : "The page is ready"}
      close={close}
      footer={footer}
    >
      <p>
        It is one file, which opens in any {isSpreadsheet ? "spreadsheet" : "browser"}. {remark}
      </p>
    </Dialog>
  );
}
