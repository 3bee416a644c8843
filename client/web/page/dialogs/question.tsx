import { useEffect, useState } from "react";
import { type Close, Dialog } from "./dialog";
import { TextLines } from "./reading";

/** So that the second of two quick taps cannot answer it. */
const DEAF_MS = 350;

interface Props {
  question: string;
  details: string[];
  other: string | undefined;
  close: Close<"yes" | "other">;
}

export function Question({ question, details, other, close }: Props): JSX.Element {
  const [isDeaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = (label: string, value: "yes" | "other" | undefined): JSX.Element => (
    <button
      type="button"
      className={value === "yes" ? "main" : ""}
      aria-disabled={isDeaf}
      onClick={() => isDeaf || close(value)}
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
      {details.length > 0 && <TextLines lines={details} />}
    </Dialog>
  );
}
