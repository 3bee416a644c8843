// Puts the server's problems and warnings into words, with where each was found.
import type { RowDiagnostic } from "proto/admin/pasting";
import type { FileDiagnostic, RequestRefusal_Field } from "proto/admin/refusal";
import { RefusalError } from "./api";

export function describeFileDiagnostic({ file, line, text, advice }: FileDiagnostic): string {
  return [file && `${file}, line ${line}:`, text, advice].filter(Boolean).join(" ");
}

export function describeRowDiagnostic({ row, sheet, text }: RowDiagnostic): string {
  return row === undefined ? text : `Row ${row}${sheet ? ` (${sheet})` : ""}: ${text}`;
}

/** The messages that explain why some work failed, and the field of the form that is at fault. */
export interface FormError {
  field: RequestRefusal_Field;
  problems: string[];
}

export function formErrorOf(error: unknown): FormError {
  if (error instanceof RefusalError) {
    const { field, problems } = error.refusal;
    return { field, problems: problems.map(describeFileDiagnostic) };
  }
  return { field: "NONE", problems: [error instanceof Error ? error.message : String(error)] };
}
