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

export function DownloadDialog({
  download,
  close,
}: {
  download: Download;
  close: CloseDialog;
}): JSX.Element {
  const { name, content, isSpreadsheet, remark } = download;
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
