// The fields for a map's own terrains.
import { Button, Checkbox, SelectField } from "../controls";
import { useDraft } from "./draft_editor";
import { withItem } from "./file_values";
import { NameField } from "./name_field";
import { renameTerrain } from "./realm_edits";
import type { OwnTerrain, Terrain } from "./scenario";
import { freeSymbol, TERRAIN_COLOURS, terrainsOf } from "./terrains";
import { NumberField } from "./value_fields";

/** The terrain that is added or renamed becomes the one that is painted. */
interface Props {
  onPick: (terrain: Terrain) => void;
}

export function NewTerrainField({ onPick }: Props): JSX.Element {
  const { draft, editor } = useDraft();
  const add = (name: string): void => {
    editor.edit(({ scenario: { map } }) => {
      map.terrains = [
        ...(map.terrains ?? []),
        { name, symbol: freeSymbol(map, name), colour: "sand", cost: 2 },
      ];
    });
    onPick(name);
  };
  return (
    <NameField
      names={terrainsOf(draft.scenario.map).map(({ name }) => name)}
      label="A terrain of your own, such as desert"
      value=""
      onChange={add}
    />
  );
}

export function TerrainForm({ terrain, onPick }: Props & { terrain: OwnTerrain }): JSX.Element {
  const { draft, editor } = useDraft();
  const { map } = draft.scenario;
  const colour = terrain.colour?.toLowerCase() ?? "sand";
  const edit = (changes: Partial<OwnTerrain>): void =>
    editor.edit(({ scenario }) =>
      Object.assign(scenario.map, { terrains: withItem(map.terrains ?? [], terrain, changes) }),
    );
  const rename = (name?: string): void => {
    editor.edit(({ scenario }) => renameTerrain(scenario, terrain.name, name));
    onPick(name ?? "open");
  };
  return (
    <section className="inspector">
      <NameField
        names={terrainsOf(map).map(({ name }) => name)}
        label="Name of the terrain"
        value={terrain.name}
        onChange={rename}
      />
      <div className="fields">
        <SelectField
          label="Its colour"
          value={colour}
          options={[...new Set([...Object.keys(TERRAIN_COLOURS), colour])].map((name) => [
            name,
            name,
          ])}
          onChange={(chosen) => edit({ colour: chosen })}
        />
        {!terrain.impassable && (
          <NumberField
            label="Points to enter it"
            min={1}
            value={terrain.cost ?? 1}
            onChange={(cost) => edit({ cost })}
          />
        )}
      </div>
      <Checkbox
        label="No formation can enter it"
        isChecked={terrain.impassable === true}
        onChange={(isChecked) => edit({ impassable: isChecked || undefined })}
      />
      <Button onClick={() => rename()}>Remove the terrain</Button>
    </section>
  );
}
