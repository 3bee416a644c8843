import { useEffect, useState } from "react";
import type { TextDocument } from "../gateway/messages";
import { type CloseDialog, Dialog } from "./dialog";
import { DocumentView } from "./document";

/** The dialog ignores taps for this long, so that the second of two quick ones cannot answer it. */
const INPUT_DELAY_MS = 350;

interface Props {
  question: string;
  /** The order that the question is about, or nothing if the question itself says. */
  order: string;
  details: TextDocument;
  /** The label of a third answer, besides yes and no. */
  other: string | undefined;
  close: CloseDialog<"yes" | "other">;
}

export function QuestionDialog({ question, order, details, other, close }: Props): JSX.Element {
  const [isLocked, setLocked] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setLocked(false), INPUT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = (label: string, value: "yes" | "other" | undefined): JSX.Element => (
    <button
      type="button"
      className={value === "yes" ? "main" : ""}
      aria-disabled={isLocked}
      onClick={() => isLocked || close(value)}
    >
      {label}
    </button>
  );
  const footer = (
    <>
      {answer("No", undefined)}
      {other && answer(other, "other")}
      {answer("Yes", "yes")}
    </>
  );
  return (
    <Dialog title={question} close={close} footer={footer}>
      {(order || details.blocks.length > 0) && (
        <>
          {order && <p className="order">{order}</p>}
          <DocumentView document={details} />
        </>
      )}
    </Dialog>
  );
}
