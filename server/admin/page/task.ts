import type { RequestRefusal_Field } from "proto/admin/refusal";
import { useCallback, useState } from "react";
import { type FormError, formErrorOf } from "./diagnostics";

/** The state of a form's work that takes a moment and may fail, such as a request. */
export interface Task<Field = never> {
  run: (work: () => Promise<unknown>) => Promise<void>;
  isBusy: boolean;
  /** Returns the problems that the server blames on this field. */
  problemsAt: (field: Field) => string[];
  /** These problems concern none of the form's fields. */
  otherProblems: string[];
}

/** `fields` are those beside which the form shows problems. */
export function useTask<Field extends RequestRefusal_Field = never>(
  ...fields: Field[]
): Task<Field> {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<FormError>();
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (thrown) {
      setError(formErrorOf(thrown));
    }
    setBusy(false);
  }, []);
  return {
    run,
    isBusy,
    problemsAt: (field) => (error?.field === field ? error.problems : []),
    otherProblems: !error || fields.some((field) => field === error.field) ? [] : error.problems,
  };
}
