import { useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import type { Connection } from "../gateway/connection";
import { type CloseDialog, Dialog } from "./dialog";
import { Markup, PrintButton } from "./outcomes";

/** On the host's own machine, this page's address would lead a phone nowhere. */
export function linkOf(code: string): string {
  const isOwnMachine = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  return `${(isOwnMachine && document.body.dataset.link) || location.origin + location.pathname}#${code}`;
}

/**
 * A page that is not encrypted has no clipboard, so the link can always be selected by hand too.
 */
function CopyButton({ link }: { link: string }): JSX.Element | null {
  const [label, setLabel] = useState("Copy the link");
  if (!navigator.clipboard) return null;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setLabel("Copied"),
      () => setLabel("Select it to copy it"),
    );
  return (
    <button type="button" className="main" aria-live="polite" onClick={copy}>
      {label}
    </button>
  );
}

interface Props {
  connection: Connection;
  seat: string;
  code: string;
  isNew: boolean;
  close: CloseDialog;
  /** The children are a sentence on what to do with the code. */
  children?: string;
}

/** Shows a seat's link and its QR code. */
export function InvitationDialog({
  connection,
  seat,
  code,
  isNew,
  close,
  children,
}: Props): JSX.Element {
  const link = linkOf(code);
  const qr = unlessRefused(useAnswer(connection, "qr", { link }));
  return (
    <Dialog
      title={`The seat of ${seat.replace(/^The /, "the ")}`}
      className="printed"
      close={close}
      footer={
        <>
          <PrintButton />
          <CopyButton link={link} />
        </>
      }
    >
      <div className="invitation">
        {qr && <Markup markup={qr.markup} />}
        <p>Point a phone's camera at the square, or open:</p>
        <code>{link}</code>
        <p>Whoever has this has the seat.{isNew && " It is shown only once."}</p>
        {children && <p>{children}</p>}
      </div>
    </Dialog>
  );
}
