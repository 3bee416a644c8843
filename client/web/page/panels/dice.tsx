// Asks for the dice that a player has rolled on the table.
import { type FormEvent, useState } from "react";
import type { DiceRequest } from "../gateway/messages";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";

/** A die with more faces than this is typed, and not tapped. */
const MAX_FACES_TO_TAP = 12;

interface DieProps {
  label: string;
  faces: number;
  value: string;
  change: (value: string) => void;
}

function Die({ label, faces, value, change }: DieProps): JSX.Element {
  if (faces > MAX_FACES_TO_TAP) {
    return (
      <label className="field">
        {label}
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={faces}
          value={value}
          onChange={(event) => change(event.target.value)}
        />
      </label>
    );
  }
  return (
    <fieldset className="faces">
      <legend>{label}</legend>
      {Array.from({ length: faces }, (_, index) => String(index + 1)).map((face) => (
        <button
          key={face}
          type="button"
          aria-pressed={face === value}
          className={face === value ? "main" : ""}
          onClick={() => change(face)}
        >
          {face}
        </button>
      ))}
    </fieldset>
  );
}

export function DicePad({
  request: { action, labels, faces },
}: {
  request: DiceRequest;
}): JSX.Element {
  const { orders } = useSeat();
  const blank = labels.map(() => "");
  const [values, setValues] = useState(blank);
  const isComplete = values.every(Boolean);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await orders.give(withValues(action, values.join(" ")))) setValues(blank);
  };
  return (
    <form onSubmit={submit}>
      {labels.map((label, index) => (
        <Die
          key={label}
          label={label}
          faces={faces}
          value={values[index] ?? ""}
          change={(value) => setValues(values.map((old, die) => (die === index ? value : old)))}
        />
      ))}
      <button type="submit" className="main" disabled={!isComplete || orders.isBusy}>
        {isComplete ? `Enter ${values.join(" and ")}` : "Enter the dice"}
      </button>
    </form>
  );
}
