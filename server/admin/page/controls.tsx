// The small parts that the page's forms are made of.
import { type ReactNode, useCallback, useEffect, useId, useRef, useState } from "react";

export interface Task {
  run: (work: () => Promise<unknown>) => Promise<void>;
  isBusy: boolean;
  problem: string;
}

/** Work that takes a moment and may be refused. */
export function useTask(): Task {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setBusy(true);
    setProblem("");
    try {
      await work();
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
    setBusy(false);
  }, []);
  return { run, isBusy, problem };
}

export function Remarks({
  lines,
  look,
}: {
  lines: string[];
  look: "problem" | "warning";
}): JSX.Element | null {
  const shown = [...new Set(lines)].filter(Boolean);
  return shown.length === 0 ? null : (
    <div role={look === "problem" ? "alert" : "status"}>
      <ul className={`remarks ${look}`}>
        {shown.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function Outcome({ task }: { task: Task }): JSX.Element {
  return <Remarks lines={task.problem.split("\n")} look="problem" />;
}

export function Press({
  press,
  look,
  isOff,
  isOn,
  children,
}: {
  press: () => unknown;
  look?: string;
  isOff?: boolean;
  isOn?: boolean;
  children: ReactNode;
}): JSX.Element {
  return (
    <button type="button" className={look} disabled={isOff} aria-pressed={isOn} onClick={press}>
      {children}
    </button>
  );
}

interface Labelled {
  label: string;
  /** In a table, the heading shows it. */
  isBare?: boolean;
}

function Row({
  label,
  isBare,
  id,
  children,
}: Labelled & { id: string; children: ReactNode }): JSX.Element {
  return (
    <div className="field">
      <label htmlFor={id} className={isBare ? "unseen" : ""}>
        {label}
      </label>
      {children}
    </div>
  );
}

/** It takes effect on Enter or on leaving it, so that a half-typed value changes nothing. */
export function Entry({
  value,
  change,
  range,
  takesFocus,
  ...labelled
}: Labelled & {
  value: string | number;
  change: (typed: string) => void;
  range?: { least: number; most: number; step?: number };
  takesFocus?: boolean;
}): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const box = input.current;
    if (!box) return;
    box.onchange = () => {
      const typed = box.value.trim();
      box.value = String(value);
      if (typed !== String(value)) change(typed);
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
    <Row id={id} {...labelled}>
      <input
        id={id}
        ref={input}
        type={range ? "number" : "text"}
        min={range?.least}
        max={range?.most}
        step={range?.step}
      />
    </Row>
  );
}

/** For text of several lines. It takes effect on leaving it. */
export function Prose({
  value,
  change,
  ...labelled
}: Labelled & { value: string; change: (typed: string) => void }): JSX.Element {
  const id = useId();
  return (
    <Row id={id} {...labelled}>
      <textarea
        id={id}
        key={value}
        rows={4}
        defaultValue={value}
        onBlur={({ target }) => target.value.trim() !== value.trim() && change(target.value.trim())}
      />
    </Row>
  );
}

export function Choose<T extends string>({
  value,
  options,
  change,
  ...labelled
}: Labelled & {
  value: T;
  options: [value: T, label: string][];
  change: (value: T) => void;
}): JSX.Element {
  const id = useId();
  const pick = (place: number): void => {
    const option = options[place];
    if (option) change(option[0]);
  };
  return (
    <Row id={id} {...labelled}>
      <select id={id} value={value} onChange={({ target }) => pick(target.selectedIndex)}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    </Row>
  );
}

export function Tick({
  label,
  isOn,
  change,
}: {
  label: string;
  isOn: boolean;
  change: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label className="tick">
      <input type="checkbox" checked={isOn} onChange={({ target }) => change(target.checked)} />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  isSingle,
  take,
}: {
  label: string;
  isSingle?: boolean;
  take: (files: File[]) => void;
}): JSX.Element {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="unseen"
        multiple={!isSingle}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = "";
          if (files.length > 0) take(files);
        }}
      />
    </label>
  );
}

/** A page that the server has made, shown without its script. */
export function Framed({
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
        <Press look="main" press={() => frame.current?.contentWindow?.print()}>
          Print
        </Press>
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
