// The dialogs that show what a command has produced: a document, a sheet or a file to save.
import { useEffect, useState } from "react";
import type { Download, TextDocument } from "../gateway/messages";
import { type CloseDialog, Dialog } from "./dialog";
import { DocumentView } from "./document";

interface Props {
  title: string;
  close: CloseDialog;
}

export function DocumentDialog({
  title,
  document,
  close,
}: Props & { document: TextDocument }): JSX.Element {
  return (
    <Dialog title={title} className="wide" close={close}>
      <DocumentView document={document} />
    </Dialog>
  );
}

/** Shows markup that the gateway has made. It must never be given any other. */
export function Markup({ markup }: { markup: string }): JSX.Element {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the gateway has escaped all its text.
  return <div dangerouslySetInnerHTML={{ __html: markup }} />;
}

export function PrintButton(): JSX.Element {
  return (
    <button type="button" className="main" onClick={() => print()}>
      Print
    </button>
  );
}

export function SheetDialog({ title, markup, close }: Props & { markup: string }): JSX.Element {
  return (
    <Dialog title={title} className="wide printed" close={close} footer={<PrintButton />}>
      <Markup markup={markup} />
    </Dialog>
  );
}

const FILE_KINDS = {
  PAGE: { type: "text/html", title: "The page is ready", reader: "browser" },
  SPREADSHEET: { type: "text/csv", title: "The table is ready", reader: "spreadsheet" },
  CALENDAR: { type: "text/calendar", title: "The calendar is ready", reader: "calendar" },
};

export function DownloadDialog({
  download,
  close,
}: {
  download: Download;
  close: CloseDialog;
}): JSX.Element {
  const { name, content, kind, remark } = download;
  const { type, title, reader } = FILE_KINDS[kind];
  const [address] = useState(() => URL.createObjectURL(new Blob([content], { type })));
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const footer = (
    <a className="button main" href={address} download={name}>
      Save {name}
    </a>
  );
  return (
    <Dialog title={title} close={close} footer={footer}>
      <p>
        It is one file, which opens in any {reader}. {remark}
      </p>
    </Dialog>
  );
}
