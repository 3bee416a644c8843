// Who plays, and with what.
import { Choose, Entry, Press } from "../controls";
import { freeName } from "./map_edits";
import { NameEntry } from "./name_entry";
import { reassignCommand, seatNames } from "./names";
import { type Platoon, SIDES, sideName } from "./scenario";
import { useDraft } from "./store";

export function PlatoonsStep({ builtIns }: { builtIns: string[] }): JSX.Element {
  const { draft, store } = useDraft();
  const { scenario } = draft;
  const { platoons = [], factions = [], mode } = scenario;
  const names = [...new Set([...factions.map(({ name }) => name), ...builtIns])];
  const set = (changed: Platoon[]): void =>
    store.edit((edited) => Object.assign(edited.scenario, { platoons: changed }));
  const add = (): void => {
    const last = platoons[platoons.length - 1];
    set([
      ...platoons,
      {
        name: freeName("Platoon", platoons),
        faction: last?.faction ?? names[0] ?? "",
        side: mode === "ladder" ? undefined : (last?.side ?? "red"),
      },
    ]);
  };
  return (
    <div className="step">
      <p>Each platoon gets a seat, and is drawn up by its faction's dice when play starts.</p>
      {platoons.map((platoon, place) => {
        const edit = (news: Partial<Platoon>): void =>
          set(platoons.map((other) => (other === platoon ? { ...platoon, ...news } : other)));
        const rename = (name: string): void =>
          store.edit(({ scenario: changed }) => {
            // Under one house rule, each platoon is a command.
            if (platoon.side) reassignCommand(changed, platoon.side, platoon.name, name);
            Object.assign(changed.platoons?.[place] ?? {}, { name });
          });
        const text = (key: "player" | "commander_name" | "team", label: string): JSX.Element => (
          <Entry
            label={label}
            isBare={place > 0}
            value={platoon[key] ?? ""}
            change={(typed) => edit({ [key]: typed || undefined })}
          />
        );
        const faction = names.find((name) => name.toLowerCase() === platoon.faction?.toLowerCase());
        const options = (faction ? names : ["", ...names]).map((name): [string, string] => [
          name,
          name,
        ]);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a name may change or be repeated.
          <div key={place} className="fields">
            <NameEntry
              label="Platoon"
              isBare={place > 0}
              value={platoon.name ?? ""}
              names={seatNames(scenario)}
              change={rename}
            />
            {text("player", "Player")}
            <Choose
              label="Faction"
              isBare={place > 0}
              value={faction ?? ""}
              options={options}
              change={(name) => edit({ faction: name })}
            />
            {text("commander_name", "Commander")}
            {platoon.side ? (
              <Choose
                label="Side"
                isBare={place > 0}
                value={platoon.side}
                options={SIDES.map((side) => [side, sideName(scenario, side)])}
                change={(side) => edit({ side, at: undefined, command: undefined })}
              />
            ) : (
              text("team", "Team")
            )}
            <Press press={() => set(platoons.filter((other) => other !== platoon))}>Remove</Press>
          </div>
        );
      })}
      <Press press={add}>Add a platoon</Press>
    </div>
  );
}
