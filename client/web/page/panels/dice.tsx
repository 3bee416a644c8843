// Takes down the dice that a player has rolled on the table.
import { type FormEvent, useState } from "react";
import type { DiceWanted } from "../parts";
import { useDesk } from "../shell/desk";
import { filled } from "../shell/orders";

/** A die with more is typed. */
const MOST_FACES_TO_TAP = 12;

interface DieProps {
  label: string;
  faces: number;
  value: string;
  change: (value: string) => void;
}

function Die({ label, faces, value, change }: DieProps): JSX.Element {
  if (faces > MOST_FACES_TO_TAP) {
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
      {Array.from({ length: faces }, (_, place) => String(place + 1)).map((face) => (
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
  wanted: { action, labels, faces },
}: {
  wanted: DiceWanted;
}): JSX.Element {
  const { orders } = useDesk();
  const blank = labels.map(() => "");
  const [values, setValues] = useState(blank);
  const isWhole = values.every(Boolean);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await orders.give(filled(action, values.join(" ")))) setValues(blank);
  };
  return (
    <form onSubmit={submit}>
      {labels.map((label, place) => (
        <Die
          key={label}
          label={label}
          faces={faces}
          value={values[place] ?? ""}
          change={(value) => setValues(values.map((old, die) => (die === place ? value : old)))}
        />
      ))}
      <button type="submit" className="main" disabled={!isWhole || orders.isBusy}>
        {isWhole ? `Enter ${values.join(" and ")}` : "Enter the dice"}
      </button>
    </form>
  );
}
