// Has the server read a paste or a file before the host uses it. The button that uses it can then
// change the draft at once, and so cannot overwrite an edit that was made during the wait.
import { useEffect, useState } from "react";
import { type FormError, formErrorOf } from "../diagnostics";

type Read<Result> = () => Promise<Result> | undefined;

/** The server's latest answer. */
export interface Reading<Result> {
  result?: Result;
  error?: FormError;
  /** False if what is to be read has changed since that answer. */
  isCurrent: boolean;
}

/** Calls `read` whenever it changes. It returns nothing if there is nothing to read. */
export function useReading<Result>(read: Read<Result>): Reading<Result> {
  const [answer, setAnswer] = useState<{ to: Read<Result>; result?: Result; error?: FormError }>();
  useEffect(() => {
    let isWanted = true;
    const pending = read();
    if (!pending) setAnswer(undefined);
    pending?.then(
      (result) => isWanted && setAnswer({ to: read, result }),
      (error) => isWanted && setAnswer({ to: read, error: formErrorOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [read]);
  return { result: answer?.result, error: answer?.error, isCurrent: answer?.to === read };
}
