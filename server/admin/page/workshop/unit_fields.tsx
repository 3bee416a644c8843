// The fields for units, in a formation or on a list of recruits.
import type { ReactNode } from "react";
import { Button, TextField } from "../controls";
import { withItem } from "./file_values";
import { unusedName } from "./references";
import type { Unit } from "./unit";
import { ListField, WordField } from "./value_fields";

const SP_RANGE = { min: 1, max: 999 };

export function newUnit(siblings: Unit[]): Unit {
  return {
    type: "infantry",
    sp: 4,
    ...siblings[siblings.length - 1],
    name: unusedName("Unit", siblings),
  };
}

export function UnitRow({
  unit,
  hidesLabel,
  onChange,
}: {
  unit: Unit;
  hidesLabel?: boolean;
  /** With no changes, the unit is removed. */
  onChange: (changes?: Partial<Unit>) => void;
}): JSX.Element {
  return (
    <div className="unit">
      <TextField
        label="Unit"
        hidesLabel={hidesLabel}
        value={unit.name ?? ""}
        onChange={(name) => onChange({ name })}
      />
      <TextField
        label="Type"
        hidesLabel={hidesLabel}
        value={unit.type ?? ""}
        onChange={(type) => onChange({ type })}
      />
      <TextField
        label="SP"
        hidesLabel={hidesLabel}
        value={unit.sp ?? ""}
        range={SP_RANGE}
        onChange={(sp) => onChange({ sp: Math.round(Number(sp)) })}
      />
      <WordField
        label="Quality"
        hidesLabel={hidesLabel}
        value={unit.quality}
        onChange={(quality) => onChange({ quality })}
      />
      <ListField
        label="Tags"
        hidesLabel={hidesLabel}
        value={unit.tags}
        onChange={(tags) => onChange({ tags })}
      />
      <Button onClick={() => onChange()}>Remove</Button>
    </div>
  );
}

export function UnitList({
  units,
  onChange,
  children,
}: {
  units: Unit[];
  onChange: (units: Unit[]) => void;
  /** These buttons follow the one that adds a unit. */
  children?: ReactNode;
}): JSX.Element {
  return (
    <>
      {units.map((unit, index) => (
        <UnitRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a unit's name may change or be repeated.
          key={index}
          unit={unit}
          hidesLabel={index > 0}
          onChange={(changes) => onChange(withItem(units, unit, changes))}
        />
      ))}
      <div className="buttons">
        <Button onClick={() => onChange([...units, newUnit(units)])}>Add a unit</Button>
        {children}
      </div>
    </>
  );
}
