// The calendar, and each side's commands, briefing, pool and decisive towns.

import { Entry, Press, Prose, Tick } from "../controls";
import { NameEntry } from "./name_entry";
import { reassignCommand, seatNames } from "./names";
import { type Army, type Calendar, SEASONS, SIDES, type Side, sideName } from "./scenario";
import { useDraft } from "./store";

const USUAL_CARDS = 4;
const CARDS = { least: 1, most: 54 };

function whole(typed: string): number | undefined {
  return Math.round(Number(typed)) || undefined;
}

function CardsPerTurn({
  cards = USUAL_CARDS,
  change,
}: {
  cards: Calendar["cards_per_turn"];
  change: (cards: Calendar["cards_per_turn"]) => void;
}): JSX.Element {
  return (
    <>
      <Tick
        label="The seasons differ"
        isOn={typeof cards === "object"}
        change={() =>
          change(
            typeof cards === "object"
              ? cards.summer
              : { spring: cards, summer: cards, autumn: cards, winter: cards },
          )
        }
      />
      <div className="fields">
        {typeof cards === "object" ? (
          SEASONS.map((season) => (
            <Entry
              key={season}
              label={`Cards a turn in ${season}`}
              value={cards[season] ?? ""}
              range={CARDS}
              change={(typed) => change({ ...cards, [season]: whole(typed) ?? USUAL_CARDS })}
            />
          ))
        ) : (
          <Entry
            label="Cards a turn"
            value={cards}
            range={CARDS}
            change={(typed) => change(whole(typed))}
          />
        )}
      </div>
    </>
  );
}

function CalendarForm(): JSX.Element {
  const { draft, store } = useDraft();
  const { calendar } = draft.scenario;
  const edit = (news: Calendar | undefined): void =>
    store.edit(({ scenario }) =>
      Object.assign(scenario, { calendar: news && { ...calendar, ...news } }),
    );
  return (
    <section aria-label="The calendar">
      <h2>The calendar</h2>
      <Tick
        label="The campaign keeps a calendar"
        isOn={calendar !== undefined}
        change={(isOn) => edit(isOn ? {} : undefined)}
      />
      {calendar && (
        <>
          <div className="fields">
            <Entry
              label="First day, such as 15 June 1815"
              value={calendar.start ?? ""}
              change={(typed) => edit({ start: typed || undefined })}
            />
            <Entry
              label="Last day, if it has one"
              value={calendar.end ?? ""}
              change={(typed) => edit({ end: typed || undefined })}
            />
            <Entry
              label="Days a turn"
              value={calendar.days_per_turn ?? 1}
              range={{ least: 1, most: 366 }}
              change={(typed) => edit({ days_per_turn: whole(typed) })}
            />
          </div>
          <CardsPerTurn
            cards={calendar.cards_per_turn}
            change={(cards) => edit({ cards_per_turn: cards })}
          />
        </>
      )}
    </section>
  );
}

function Commands({ side }: { side: Side }): JSX.Element {
  const { draft, store } = useDraft();
  const commands = draft.scenario[side].commands ?? [];
  const names = seatNames(draft.scenario);
  const set = (changed: Army["commands"]): void =>
    store.edit(({ scenario }) => Object.assign(scenario[side], { commands: changed }));
  const rename = (old: string, name: string): void =>
    store.edit(({ scenario }) => {
      reassignCommand(scenario, side, old, name);
      scenario[side].commands = commands.map((one) => (one.name === old ? { name } : one));
    });
  return (
    <fieldset>
      <legend>Commands: one for each player, if the side has several</legend>
      {commands.map(({ name }) => (
        <div key={name} className="fields">
          <NameEntry
            names={names}
            label="Name of the command"
            isBare
            value={name}
            change={(typed) => rename(name, typed)}
          />
          <Press press={() => set(commands.filter((other) => other.name !== name))}>Remove</Press>
        </div>
      ))}
      <NameEntry
        names={names}
        label={`A new ${side} command`}
        value=""
        change={(name) => set([...commands, { name }])}
      />
    </fieldset>
  );
}

function SideForm({ side }: { side: Side }): JSX.Element {
  const { draft, store } = useDraft();
  const { scenario } = draft;
  const { briefing = "", replacements = "", decisive = [] } = scenario[side];
  const edit = (news: Army): void =>
    store.edit((changed) => Object.assign(changed.scenario[side], news));
  const towns = new Set([...scenario.map.towns.map(({ name }) => name), ...decisive]);
  return (
    <section aria-label={`The ${side} campaign`}>
      <h2 className={`mark-${side}`}>{sideName(scenario, side)}</h2>
      {scenario.rules.commands !== "platoons" && <Commands side={side} />}
      <Prose
        label="Its secret briefing"
        value={briefing}
        change={(text) => edit({ briefing: text || undefined })}
      />
      {!scenario.platoons && (
        <Entry
          label="SP in its pool of replacements"
          value={replacements}
          range={{ least: 0, most: 99_999 }}
          change={(typed) => edit({ replacements: whole(typed) })}
        />
      )}
      <fieldset className="decisive">
        <legend>It wins by holding all of these for a turn</legend>
        {[...towns].map((town) => (
          <Tick
            key={town}
            label={town}
            isOn={decisive.includes(town)}
            change={(isOn) =>
              edit({
                decisive: isOn ? [...decisive, town] : decisive.filter((other) => other !== town),
              })
            }
          />
        ))}
      </fieldset>
    </section>
  );
}

export function CampaignStep(): JSX.Element {
  const { draft, store } = useDraft();
  return (
    <div className="step armies">
      <section>
        <h2>The situation</h2>
        <Prose
          label="A briefing for everyone"
          value={draft.scenario.briefing ?? ""}
          change={(text) =>
            store.edit(({ scenario }) => Object.assign(scenario, { briefing: text || undefined }))
          }
        />
      </section>
      <CalendarForm />
      {SIDES.map((side) => (
        <SideForm key={side} side={side} />
      ))}
    </div>
  );
}
