// Forms that are sent by a button or by Enter, unlike the workshop's, where every change counts.
import { type ReactNode, useEffect, useId, useRef } from "react";
import { type FieldProps, LabelledField, Problems } from "./controls";
import type { Task } from "./task";

/** Runs `onSubmit` as the task, and shows the problems that belong to no field. */
export function Form({
  task,
  onSubmit,
  children,
}: {
  task: Pick<Task, "run" | "isBusy" | "otherProblems">;
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  // A refusal may appear below the edge of the window.
  useEffect(() => {
    if (!task.isBusy)
      form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [task.isBusy]);
  return (
    <form
      ref={form}
      noValidate
      aria-busy={task.isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        if (!task.isBusy) void task.run(onSubmit);
      }}
    >
      {children}
      <Problems messages={task.otherProblems} />
    </form>
  );
}

export function SubmitButton({
  className = "main",
  isDisabled,
  children,
}: {
  className?: string;
  isDisabled?: boolean;
  children: ReactNode;
}): JSX.Element {
  return (
    <button type="submit" className={className} disabled={isDisabled}>
      {children}
    </button>
  );
}

/** Edits one line, and reports every keystroke. */
export function InputField({
  value,
  onChange,
  placeholder,
  isSecret,
  ...field
}: FieldProps & {
  value: string;
  onChange: (typed: string) => void;
  isSecret?: boolean;
  placeholder?: string;
}): JSX.Element {
  return (
    <LabelledField {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type={isSecret ? "password" : "text"}
          autoComplete="off"
          spellCheck={false}
          value={value}
          placeholder={placeholder}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </LabelledField>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  explanation: string;
}

/** Offers a few choices as radio buttons, each with a sentence that explains it. */
export function ChoiceField<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: {
  label: string;
  value: Value;
  choices: Choice<Value>[];
  onChange: (value: Value) => void;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value} className="tick">
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>
            <b>{choice.label}</b> <small>{choice.explanation}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Says that something has been done. */
export function Success({ children }: { children: ReactNode }): JSX.Element {
  return (
    <div role="status" className="success">
      {children}
    </div>
  );
}
