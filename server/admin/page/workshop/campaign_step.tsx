// The step for the calendar, and for each side's commands, briefing, pool and decisive towns.

import { Button, Checkbox, TextArea, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import { NameField } from "./name_field";
import { reassignCommand, seatNames } from "./references";
import {
  type Calendar,
  colourOf,
  dataOf,
  SEASONS,
  type Side,
  type SideData,
  sideName,
  sidesOf,
} from "./scenario";

const DEFAULT_CARDS = 4;
const CARDS_RANGE = { min: 1, max: 54 };

function parseWholeNumber(typed: string): number | undefined {
  return Math.round(Number(typed)) || undefined;
}

function CardsPerTurn({
  cards = DEFAULT_CARDS,
  onChange,
}: {
  cards: Calendar["cards_per_turn"];
  onChange: (cards: Calendar["cards_per_turn"]) => void;
}): JSX.Element {
  return (
    <>
      <Checkbox
        label="The seasons differ"
        isChecked={typeof cards === "object"}
        onChange={() =>
          onChange(
            typeof cards === "object"
              ? cards.summer
              : { spring: cards, summer: cards, autumn: cards, winter: cards },
          )
        }
      />
      <div className="fields">
        {typeof cards === "object" ? (
          SEASONS.map((season) => (
            <TextField
              key={season}
              label={`Cards a turn in ${season}`}
              value={cards[season] ?? ""}
              range={CARDS_RANGE}
              onChange={(typed) =>
                onChange({ ...cards, [season]: parseWholeNumber(typed) ?? DEFAULT_CARDS })
              }
            />
          ))
        ) : (
          <TextField
            label="Cards a turn"
            value={cards}
            range={CARDS_RANGE}
            onChange={(typed) => onChange(parseWholeNumber(typed))}
          />
        )}
      </div>
    </>
  );
}

function CalendarForm(): JSX.Element {
  const { draft, editor } = useDraft();
  const { calendar } = draft.scenario;
  const edit = (changes: Calendar | undefined): void =>
    editor.edit(({ scenario }) =>
      Object.assign(scenario, { calendar: changes && { ...calendar, ...changes } }),
    );
  return (
    <section aria-label="The calendar">
      <h2>The calendar</h2>
      <Checkbox
        label="The campaign keeps a calendar"
        isChecked={calendar !== undefined}
        onChange={(isChecked) => edit(isChecked ? {} : undefined)}
      />
      {calendar && (
        <>
          <div className="fields">
            <TextField
              label="First day, such as 15 June 1815"
              value={calendar.start ?? ""}
              onChange={(typed) => edit({ start: typed || undefined })}
            />
            <TextField
              label="Last day, if it has one"
              value={calendar.end ?? ""}
              onChange={(typed) => edit({ end: typed || undefined })}
            />
            {calendar.months_per_turn === undefined ? (
              <TextField
                label="Days a turn"
                value={calendar.days_per_turn ?? 1}
                range={{ min: 1, max: 366 }}
                onChange={(typed) => edit({ days_per_turn: parseWholeNumber(typed) })}
              />
            ) : (
              <TextField
                label="Months a turn"
                value={calendar.months_per_turn}
                range={{ min: 1, max: 12 }}
                onChange={(typed) => edit({ months_per_turn: parseWholeNumber(typed) ?? 1 })}
              />
            )}
          </div>
          <Checkbox
            label="Turns go by months"
            isChecked={calendar.months_per_turn !== undefined}
            onChange={(isChecked) =>
              edit({ days_per_turn: undefined, months_per_turn: isChecked ? 1 : undefined })
            }
          />
          <CardsPerTurn
            cards={calendar.cards_per_turn}
            onChange={(cards) => edit({ cards_per_turn: cards })}
          />
        </>
      )}
    </section>
  );
}

function CommandsForm({ side }: { side: Side }): JSX.Element {
  const { draft, editor } = useDraft();
  const commands = dataOf(draft.scenario, side).commands ?? [];
  const names = seatNames(draft.scenario);
  const set = (changed: SideData["commands"]): void =>
    editor.edit(({ scenario }) => Object.assign(dataOf(scenario, side), { commands: changed }));
  const rename = (old: string, name: string): void =>
    editor.edit(({ scenario }) => {
      reassignCommand(scenario, side, old, name);
      dataOf(scenario, side).commands = commands.map((one) => (one.name === old ? { name } : one));
    });
  return (
    <fieldset>
      <legend>Commands: one for each player, if the side has several</legend>
      {commands.map(({ name }) => (
        <div key={name} className="fields">
          <NameField
            names={names}
            label="Name of the command"
            hidesLabel
            value={name}
            onChange={(typed) => rename(name, typed)}
          />
          <Button onClick={() => set(commands.filter((other) => other.name !== name))}>
            Remove
          </Button>
        </div>
      ))}
      <NameField
        names={names}
        label={`A new ${side} command`}
        value=""
        onChange={(name) => set([...commands, { name }])}
      />
    </fieldset>
  );
}

function SideForm({ side }: { side: Side }): JSX.Element {
  const { draft, editor } = useDraft();
  const { scenario } = draft;
  const { briefing = "", replacements = "", decisive = [] } = dataOf(scenario, side);
  const edit = (changes: SideData): void =>
    editor.edit((changed) => Object.assign(dataOf(changed.scenario, side), changes));
  const towns = new Set([...scenario.map.towns.map(({ name }) => name), ...decisive]);
  return (
    <section aria-label={`The ${side} campaign`}>
      <h2 className={`mark-${colourOf(scenario, side)}`}>{sideName(scenario, side)}</h2>
      {scenario.rules.commands !== "platoons" && <CommandsForm side={side} />}
      <TextArea
        label="Its secret briefing"
        value={briefing}
        onChange={(text) => edit({ briefing: text || undefined })}
      />
      {!scenario.platoons && (
        <TextField
          label="SP in its pool of replacements"
          value={replacements}
          range={{ min: 0, max: 99_999 }}
          onChange={(typed) => edit({ replacements: parseWholeNumber(typed) })}
        />
      )}
      <fieldset className="ticks">
        <legend>It wins by holding all of these for a turn</legend>
        {[...towns].map((town) => (
          <Checkbox
            key={town}
            label={town}
            isChecked={decisive.includes(town)}
            onChange={(isChecked) =>
              edit({
                decisive: isChecked
                  ? [...decisive, town]
                  : decisive.filter((other) => other !== town),
              })
            }
          />
        ))}
      </fieldset>
    </section>
  );
}

export function CampaignStep(): JSX.Element {
  const { draft, editor } = useDraft();
  return (
    <div className="step armies">
      <section>
        <h2>The situation</h2>
        <TextArea
          label="A briefing for everyone"
          value={draft.scenario.briefing ?? ""}
          onChange={(text) =>
            editor.edit(({ scenario }) => Object.assign(scenario, { briefing: text || undefined }))
          }
        />
      </section>
      <CalendarForm />
      {sidesOf(draft.scenario).map((side) => (
        <SideForm key={side} side={side} />
      ))}
    </div>
  );
}
