// Asks for an action's fields. The gateway says what each can hold, given those before it.
import { type FormEvent, useId, useState } from "react";
import { isRefused, useAnswer } from "../link/answers";
import type { Action, Field } from "../parts";
import { useDesk } from "../shell/desk";
import type { Fate } from "../shell/orders";
import { type Close, Dialog } from "./dialog";

interface InputProps {
  field: Field;
  change: (value: string, file?: File) => void;
}

function TickList({ field, change }: InputProps): JSX.Element {
  const choices = field.choices ?? [];
  const isTicked = (value: string): boolean => `, ${field.value}, `.includes(`, ${value}, `);
  const toggle = (toggled: string): void =>
    change(
      choices
        .map(({ value }) => value)
        .filter((value) => isTicked(value) !== (value === toggled))
        .join(", "),
    );
  return (
    <fieldset className="ticks">
      <legend>{field.label}</legend>
      {choices.map(({ value, label }) => (
        <label key={value} className="tick">
          <input type="checkbox" checked={isTicked(value)} onChange={() => toggle(value)} /> {label}
        </label>
      ))}
    </fieldset>
  );
}

const MOST_FILE_KIB = 30;

async function hexOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function Input({ field, change }: InputProps): JSX.Element {
  const id = useId();
  const { label, type, value, choices = [] } = field;
  if (type === "list" && choices.length > 0) return <TickList field={field} change={change} />;
  if (type === "file")
    return (
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <input
          id={id}
          type="file"
          required
          onChange={({ target }) => change(target.files?.[0]?.name ?? "", target.files?.[0])}
        />
      </div>
    );
  const options = choices.map((choice) => (
    <option key={choice.value} value={field.isChosen ? choice.value : choice.label}>
      {choice.label}
    </option>
  ));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {field.isChosen ? (
        <select id={id} value={value} onChange={(event) => change(event.target.value)}>
          {options}
        </select>
      ) : (
        <>
          <input
            id={id}
            value={value}
            list={choices.length > 0 ? `${id}-list` : undefined}
            inputMode={type === "card" ? "numeric" : "text"}
            autoComplete="off"
            onChange={(event) => change(event.target.value)}
          />
          <datalist id={`${id}-list`}>{options}</datalist>
        </>
      )}
      {field.hint && <small>{field.hint}</small>}
    </div>
  );
}

interface Props {
  action: Action;
  attempt: (action: Action) => Promise<Fate>;
  close: Close<boolean>;
}

export function Form({ action, attempt, close }: Props): JSX.Element {
  const { connection, orders } = useDesk();
  const id = useId();
  const [typed, setTyped] = useState(action.fields);
  const [refusal, setRefusal] = useState("");
  const [file, setFile] = useState<File>();
  // Free text bears on no other field, so typing it asks nothing.
  const bearing = typed.map((field) => (field.type === "text" ? { ...field, value: "" } : field));
  const answer = useAnswer(connection, "form", { ...action, fields: bearing });
  const settled = answer && !isRefused(answer) ? answer.fields : [];
  const fields = typed.map((field, place): Field => {
    const { choices, hint, value = "" } = settled[place] ?? {};
    const stands =
      !field.isChosen || !choices || choices.some((choice) => choice.value === field.value);
    return { ...field, choices, hint, value: stands ? field.value : value };
  });
  const bare = (field: Field): Field => ({ ...field, choices: undefined, hint: undefined });

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (file && file.size > MOST_FILE_KIB * 1024)
      return setRefusal(`${file.name} is over the limit of ${MOST_FILE_KIB} KiB.`);
    const fate = await attempt({
      ...action,
      fields: fields.map(bare),
      file: file && (await hexOf(file)),
    });
    if (fate === true) close(true);
    setRefusal(typeof fate === "object" ? fate.refusal : "");
  };
  const footer = (
    <>
      {refusal && (
        <p role="alert" className="problem">
          {refusal}
        </p>
      )}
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
          !answer || fields.some(({ type, lead, value }) => type === "list" && !lead && !value)
        }
      >
        Go on
      </button>
    </>
  );
  return (
    <Dialog title={action.label} close={close} footer={footer}>
      <form id={id} onSubmit={submit}>
        {action.help && <p className="faint">{action.help}.</p>}
        {fields.map((field, place) => (
          <Input
            // biome-ignore lint/suspicious/noArrayIndexKey: two fields may have one label, and none ever moves.
            key={place}
            field={field}
            change={(value, picked) => {
              if (field.type === "file") setFile(picked);
              setTyped(fields.map((other) => bare(other === field ? { ...field, value } : other)));
            }}
          />
        ))}
      </form>
    </Dialog>
  );
}
