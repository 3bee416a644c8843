// The controls that the page's forms are made of.
import { type AriaAttributes, type ReactNode, useEffect, useId, useRef } from "react";

interface MessagesProps {
  messages: string[];
  id?: string;
}

function MessageList({
  messages,
  id,
  severity,
}: MessagesProps & { severity: "problem" | "warning" }): JSX.Element | null {
  const shown = [...new Set(messages)].filter(Boolean);
  return shown.length === 0 ? null : (
    <div id={id} role={severity === "problem" ? "alert" : "status"}>
      <ul className={`messages ${severity}`}>
        {shown.map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </div>
  );
}

export function Problems(props: MessagesProps): JSX.Element {
  return <MessageList {...props} severity="problem" />;
}

export function Warnings(props: MessagesProps): JSX.Element {
  return <MessageList {...props} severity="warning" />;
}

export function Button({
  onClick,
  className,
  isDisabled,
  isPressed,
  children,
}: {
  onClick: () => unknown;
  className?: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  children: ReactNode;
}): JSX.Element {
  return (
    <button
      type="button"
      className={className}
      disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export interface FieldProps {
  label: string;
  /** A label is hidden from sight where a column's heading says the same. */
  hidesLabel?: boolean;
  /** The problems with the field's value are shown under it. */
  problems?: string[];
}

/** Lays out a control with its label and its problems, and ties the three together. */
export function LabelledField({
  label,
  hidesLabel,
  problems = [],
  className = "field",
  children,
}: FieldProps & {
  className?: string;
  children: (attributes: AriaAttributes & { id: string }) => ReactNode;
}): JSX.Element {
  const [id, problemsId] = [useId(), useId()];
  const invalid = problems.length > 0 && { "aria-invalid": true, "aria-describedby": problemsId };
  return (
    <>
      <div className={className}>
        <label htmlFor={id} className={hidesLabel ? "visually-hidden" : ""}>
          {label}
        </label>
        {children({ id, ...invalid })}
      </div>
      <Problems id={problemsId} messages={problems} />
    </>
  );
}

/** Edits one line. A change takes effect on Enter or on leaving the field, never half-typed. */
export function TextField({
  value,
  onChange,
  range,
  takesFocus,
  ...field
}: FieldProps & {
  value: string | number;
  onChange: (typed: string) => void;
  /** A field that has a range is for a number. */
  range?: { min: number; max: number; step?: number };
  takesFocus?: boolean;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const box = input.current;
    if (!box) return;
    box.onchange = () => {
      const typed = box.value.trim();
      box.value = String(value);
      if (typed !== String(value)) onChange(typed);
    };
  });
  useEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);
  useEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.select();
  }, [takesFocus]);
  return (
    <LabelledField {...field}>
      {(attributes) => (
        <input
          {...attributes}
          ref={input}
          type={range ? "number" : "text"}
          min={range?.min}
          max={range?.max}
          step={range?.step}
        />
      )}
    </LabelledField>
  );
}

/** Edits several lines. A change takes effect on leaving the field. */
export function TextArea({
  value,
  onChange,
  ...field
}: FieldProps & { value: string; onChange: (typed: string) => void }): JSX.Element {
  return (
    <LabelledField {...field}>
      {(attributes) => (
        <textarea
          key={value}
          {...attributes}
          rows={4}
          defaultValue={value}
          onBlur={({ target }) =>
            target.value.trim() !== value.trim() && onChange(target.value.trim())
          }
        />
      )}
    </LabelledField>
  );
}

/** Takes rows from a spreadsheet or a book, and reports every change at once. */
export function PasteField({
  value,
  onChange,
  ...field
}: FieldProps & { value: string; onChange: (text: string) => void }): JSX.Element {
  return (
    <LabelledField {...field} className="paste-field">
      {(attributes) => (
        <textarea
          {...attributes}
          rows={value ? 6 : 2}
          wrap="off"
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </LabelledField>
  );
}

export function SelectField<T extends string>({
  value,
  options,
  onChange,
  ...field
}: FieldProps & {
  value: T;
  options: [value: T, label: string][];
  onChange: (value: T) => void;
}): JSX.Element {
  const select = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <LabelledField {...field}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          onChange={({ target }) => select(target.selectedIndex)}
        >
          {options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </LabelledField>
  );
}

export function Checkbox({
  label,
  isChecked,
  onChange,
}: {
  label: string;
  isChecked: boolean;
  onChange: (isChecked: boolean) => void;
}): JSX.Element {
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={isChecked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  isSingle,
  onChoose,
}: {
  label: string;
  isSingle?: boolean;
  onChoose: (files: File[]) => void;
}): JSX.Element {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="visually-hidden"
        multiple={!isSingle}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = "";
          if (files.length > 0) onChoose(files);
        }}
      />
    </label>
  );
}

/** Shows an HTML page that the server has made, without its script. */
export function EmbeddedPage({
  title,
  page,
  canPrint,
}: {
  title: string;
  page: string;
  canPrint?: boolean;
}): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <>
      {canPrint && (
        <Button className="main" onClick={() => frame.current?.contentWindow?.print()}>
          Print
        </Button>
      )}
      <iframe
        ref={frame}
        title={title}
        sandbox="allow-same-origin allow-modals"
        srcDoc={page.replace(/<script>.*<\/script>/s, "")}
      />
    </>
  );
}
