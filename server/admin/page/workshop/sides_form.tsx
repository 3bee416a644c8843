// Lists the sides of a campaign that has more than Red and Black, with their treaties.

import { Button, Checkbox, SelectField, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import { isSameName } from "./file_values";
import { addSide, pairsOf, removeSide, renameSide, setTreaty, treatyBetween } from "./listed_sides";
import { COLOURS, type ListedSide, MAX_SIDES, RELATIONS, type Side } from "./scenario";

const RELATION_LABELS = { war: "At war", peace: "At peace", alliance: "Allies" };

function SideRow({
  side,
  index,
  all,
}: {
  side: ListedSide;
  index: number;
  all: ListedSide[];
}): JSX.Element {
  const { editor } = useDraft();
  const others = all.filter((other) => other !== side);
  const colours = new Set([
    side.colour ?? "",
    ...COLOURS.filter((one) => others.every(({ colour }) => colour !== one)),
  ]);
  return (
    <div className="fields">
      <TextField
        label={`Name of side ${index + 1}`}
        value={side.name}
        onChange={(typed) => {
          const name = typed.trim();
          if (name && !others.some((other) => isSameName(other.name, name)))
            editor.edit(({ scenario }) => renameSide(scenario, side.name, name));
        }}
      />
      <SelectField
        label={`Colour of side ${index + 1}`}
        value={side.colour ?? ""}
        options={[...colours].map((colour) => [colour, colour])}
        onChange={(colour) =>
          editor.edit(({ scenario }) => Object.assign(scenario.sides?.[index] ?? {}, { colour }))
        }
      />
      <Button
        isDisabled={all.length <= 2}
        onClick={() => editor.edit(({ scenario }) => removeSide(scenario, side.name))}
      >
        Remove {side.name} and its army
      </Button>
    </div>
  );
}

function TreatyRow({ one, other }: { one: Side; other: Side }): JSX.Element {
  const { draft, editor } = useDraft();
  const treaty = treatyBetween(draft.scenario, one, other);
  return (
    <div className="fields">
      <SelectField
        label={`${one} and ${other}`}
        value={treaty.state}
        options={RELATIONS.map((state) => [state, RELATION_LABELS[state]])}
        onChange={(state) =>
          editor.edit(({ scenario }) => setTreaty(scenario, { ...treaty, state }))
        }
      />
      <Checkbox
        label={`${one} and ${other} cannot change it`}
        isChecked={treaty.locked ?? false}
        onChange={(locked) =>
          editor.edit(({ scenario }) =>
            setTreaty(scenario, { ...treaty, locked: locked || undefined }),
          )
        }
      />
    </div>
  );
}

export function SidesForm(): JSX.Element {
  const { draft, editor } = useDraft();
  const { sides } = draft.scenario;
  return (
    <section aria-label="The sides">
      <h2>The sides</h2>
      <p>
        {sides
          ? "Each side has a suit of cards, and needs a capital and an army. The players can make and break treaties."
          : `There are two sides, always at war. A campaign may have up to ${MAX_SIDES}, with treaties between them.`}
      </p>
      {sides?.map((side, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its name may change.
        <SideRow key={index} side={side} index={index} all={sides} />
      ))}
      <Button
        isDisabled={(sides?.length ?? 0) >= MAX_SIDES}
        onClick={() => editor.edit(({ scenario }) => addSide(scenario))}
      >
        Add a side
      </Button>
      {sides && (
        <details>
          <summary>Treaties at the start</summary>
          {pairsOf(draft.scenario).map(([one, other]) => (
            <TreatyRow key={`${one} ${other}`} one={one} other={other} />
          ))}
        </details>
      )}
    </section>
  );
}
