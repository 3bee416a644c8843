// The step that lists the platoons, with their players and factions.
import { Button, SelectField, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import { NameField } from "./name_field";
import { reassignCommand, seatNames, unusedName } from "./references";
import { type Platoon, sideName, sidesOf } from "./scenario";

export function PlatoonsStep({ builtIns }: { builtIns: string[] }): JSX.Element {
  const { draft, editor } = useDraft();
  const { scenario } = draft;
  const { platoons = [], factions = [], mode } = scenario;
  const names = [...new Set([...factions.map(({ name }) => name), ...builtIns])];
  const set = (changed: Platoon[]): void =>
    editor.edit((edited) => Object.assign(edited.scenario, { platoons: changed }));
  const add = (): void => {
    const last = platoons[platoons.length - 1];
    set([
      ...platoons,
      {
        name: unusedName("Platoon", platoons),
        faction: last?.faction ?? names[0] ?? "",
        side: mode === "ladder" ? undefined : (last?.side ?? sidesOf(scenario)[0]),
      },
    ]);
  };
  return (
    <div className="step">
      <p>Each platoon gets a seat, and is drawn up by its faction's dice when play starts.</p>
      {platoons.map((platoon, index) => {
        const edit = (changes: Partial<Platoon>): void =>
          set(platoons.map((other) => (other === platoon ? { ...platoon, ...changes } : other)));
        const rename = (name: string): void =>
          editor.edit(({ scenario: changed }) => {
            // Under one house rule, each platoon is a command.
            if (platoon.side) reassignCommand(changed, platoon.side, platoon.name, name);
            Object.assign(changed.platoons?.[index] ?? {}, { name });
          });
        const textField = (
          key: "player" | "commander_name" | "team",
          label: string,
        ): JSX.Element => (
          <TextField
            label={label}
            hidesLabel={index > 0}
            value={platoon[key] ?? ""}
            onChange={(typed) => edit({ [key]: typed || undefined })}
          />
        );
        const faction = names.find((name) => name.toLowerCase() === platoon.faction?.toLowerCase());
        const options = (faction ? names : ["", ...names]).map((name): [string, string] => [
          name,
          name,
        ]);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a name may change or be repeated.
          <div key={index} className="fields">
            <NameField
              label="Platoon"
              hidesLabel={index > 0}
              value={platoon.name ?? ""}
              names={seatNames(scenario)}
              onChange={rename}
            />
            {textField("player", "Player")}
            <SelectField
              label="Faction"
              hidesLabel={index > 0}
              value={faction ?? ""}
              options={options}
              onChange={(name) => edit({ faction: name })}
            />
            {textField("commander_name", "Commander")}
            {platoon.side ? (
              <SelectField
                label="Side"
                hidesLabel={index > 0}
                value={platoon.side}
                options={sidesOf(scenario).map((side) => [side, sideName(scenario, side)])}
                onChange={(side) => edit({ side, at: undefined, command: undefined })}
              />
            ) : (
              textField("team", "Team")
            )}
            <Button onClick={() => set(platoons.filter((other) => other !== platoon))}>
              Remove
            </Button>
          </div>
        );
      })}
      <Button onClick={add}>Add a platoon</Button>
    </div>
  );
}
