// Asks for an action's fields. The gateway says what each can hold, given those before it.

import { hexOf } from "common/http/files";
import { type FormEvent, useEffect, useId, useRef, useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import { refuse } from "../gateway/connection";
import type { Action, Field, FieldOptions, Refusal } from "../gateway/messages";
import type { Order, SubmitResult } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";
import { FormField, Problem } from "./form_fields";

const MAX_FILE_KIB = 30;

/** Replaces a chosen value that is no longer on offer. */
function withValidChoice(field: Field, options: FieldOptions | undefined): Field {
  const isValid =
    !field.isChosen || !options || options.choices.some(({ value }) => value === field.value);
  return isValid ? field : { ...field, value: options.defaultValue };
}

/** Returns the index of the field that the refusal concerns, or undefined if there is none. */
function fieldAtFault(refusal: Refusal | undefined, fields: Field[]): number | undefined {
  const index = refusal?.concernsReason ? fields.length - 1 : refusal?.field;
  return index !== undefined && fields[index] ? index : undefined;
}

/** Returns text such as "Side: France · Formation: I Corps · SP: -1". */
function summaryOf(fields: Field[], options: FieldOptions[]): string {
  return fields
    .flatMap(({ type, label, value }, index) => {
      const shown =
        options[index]?.choices.find((choice) => choice.value === value)?.label ?? value;
      return type === "TEXT" || !value ? [] : `${label}: ${shown}`;
    })
    .join(" · ");
}

interface Props {
  action: Action;
  submit: (order: Order) => Promise<SubmitResult>;
  close: CloseDialog<boolean>;
}

export function ActionForm({ action, submit, close }: Props): JSX.Element {
  const { connection, orders } = useSeat();
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [entered, setEntered] = useState(action.fields);
  const [refusal, setRefusal] = useState<Refusal>();
  const [file, setFile] = useState<File>();
  const answer = useAnswer(connection, "form", {
    line: action.line,
    // Free text bears on no other field, so typing it sends no request.
    fields: entered.map((field) => (field.type === "TEXT" ? { ...field, value: "" } : field)),
  });
  const options = unlessRefused(answer)?.options ?? [];
  const fields = entered.map((field, index) => withValidChoice(field, options[index]));
  const faultIndex = fieldAtFault(refusal, fields);
  useEffect(() => {
    if (refusal) form.current?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }, [refusal]);

  const sendFields = async (): Promise<SubmitResult> => {
    if (file && file.size > MAX_FILE_KIB * 1024) {
      const index = fields.findIndex(({ type }) => type === "FILE");
      return refuse(`${file.name} is over the limit of ${MAX_FILE_KIB} KiB.`, index);
    }
    return submit({
      action: { ...action, fields },
      summary: summaryOf(fields, options),
      fileHex: file && (await hexOf(file)),
    });
  };
  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const result = await sendFields();
    if (result === true) close(true);
    setRefusal(typeof result === "object" ? result.refusal : undefined);
  };
  const footer = (
    <>
      {faultIndex === undefined && <Problem message={refusal?.message} />}
      <button type="button" disabled={!orders.canCancel} onClick={() => close()}>
        Cancel
      </button>
      <button
        type="submit"
        form={id}
        className="main"
        // A disabled button would lose the focus, and with it the dialog's keys.
        aria-disabled={orders.isBusy || undefined}
        disabled={
          !answer || fields.some(({ type, lead, value }) => type === "LIST" && !lead && !value)
        }
      >
        Go on
      </button>
    </>
  );
  return (
    <Dialog title={action.label} close={close} footer={footer}>
      <form ref={form} id={id} onSubmit={onSubmit}>
        {action.help
          .split("\n")
          .filter(Boolean)
          .map((line) => (
            <p key={line} className="faint">
              {/[.!?\]]$/.test(line) ? line : `${line}.`}
            </p>
          ))}
        {fields.map((field, index) => (
          <FormField
            // biome-ignore lint/suspicious/noArrayIndexKey: two fields may have one label, and none ever moves.
            key={index}
            field={field}
            options={options[index]}
            problem={index === faultIndex ? refusal?.message : undefined}
            change={(value, picked) => {
              if (field.type === "FILE") setFile(picked);
              setEntered(fields.map((other) => (other === field ? { ...field, value } : other)));
            }}
          />
        ))}
      </form>
    </Dialog>
  );
}
