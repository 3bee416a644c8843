// The interface through which any part of the page gives an order. use_orders.tsx implements it.
import type { Refused } from "../gateway/connection";
import type { Action, EnteredResult } from "../gateway/messages";
import type { StorageName } from "../storage/memory";

/**
 * An action with its fields filled in, a battle's result, or the action that amends to a result.
 */
export interface Order {
  action?: Action;
  result?: EnteredResult;
  /** What a form was filled in with, in the words that it showed. */
  summary?: string;
  /** The content of the file that the action names, in hexadecimal. */
  fileHex?: string;
}

/** True if an order was carried out, false if the user called it off, or else its refusal. */
export type SubmitResult = boolean | Refused;

/** Says where the browser keeps the draft of an order. */
export type DraftKey = [key: string, storage: StorageName];

/** A step on the map, which may reveal something and so cannot be undone once it is sent. */
export interface Step {
  /** `idOf` gives this. */
  formation: string;
  from: string;
  to: string;
}

export interface SubmitOptions {
  /** With this, an order that asks no question is held on the device for a moment. */
  step?: Step;
  /** With this, the order is refused if the position is no longer the one on the screen. */
  positionEtag?: string;
  /** The order's question offers this action as a third answer. */
  alternative?: Action;
  /** The draft is deleted once the order has been carried out, even after a reload. */
  draft?: DraftKey;
}

/** Gives the seat's orders, one at a time, and tells how the latest is going. */
export interface Orders {
  isBusy: boolean;
  canCancel: boolean;
  cancel: () => void;
  /** The step that is being held. `cancel` takes it back, and `release` sends it at once. */
  held: Step | undefined;
  /** The step that is being held, or is on its way to the server. */
  step: Step | undefined;
  release: () => void;
  sentCount: number;
  /** The message of the latest refusal, until it is dismissed. */
  refusal: string;
  dismiss: () => void;
  /** Gives an order that is complete. Returns true if it was carried out. */
  give: (order: Order, options?: SubmitOptions) => Promise<boolean>;
  /** Gives an order after a form has asked for the fields of its action, if it has any. */
  run: (order: Order & { action: Action }, options?: SubmitOptions) => Promise<boolean>;
}

/**
 * Returns an order for the action with those values. Its last field is repeated for extra values.
 */
export function withValues(action: Action, ...values: string[]): { action: Action } {
  const extra = values.slice(action.fields.length).flatMap(() => action.fields.slice(-1));
  const fields = [...action.fields, ...extra].map((field, index) => ({
    ...field,
    value: values[index] ?? field.value,
  }));
  return { action: { ...action, fields } };
}

/** Says which order a question is about, or nothing if the question says enough by itself. */
export function subjectOf({ action, summary }: Order, question: string): string {
  if (!action) return "";
  if (!action.line) return action.fields[0]?.value ?? "";
  if (summary) return summary;
  // The order's own question has displaced this one, which may say whose order it is.
  if (action.question && question !== action.question) return action.question;
  const values = action.fields.map(({ value }) => value.replace(/^"(.*)"$/, "$1"));
  if (question !== action.question || question.includes(action.label)) return "";
  return values.length > 0 ? `${action.label} ${values.join(" to ")}` : action.label;
}
