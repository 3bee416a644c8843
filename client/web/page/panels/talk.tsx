// Shows the talk, with the seat's whispers in their places.
import { useEffect, useRef, useState } from "react";
import { isRefused } from "../gateway/connection";
import type { ChatMessage } from "../gateway/messages";
import { splitAtPlaces } from "../map/place_names";
import { useSeat } from "../shell/seat_context";
import { localTime } from "../shell/time";
import { Composer } from "./composer";

/** Shows a message, in which each place that is named leads to the map. */
function Words({ text }: { text: string }): JSX.Element {
  const { parts, setPick, navigate } = useSeat();
  const { ground, situation } = parts;
  const show = (area: string): void => {
    setPick({ area });
    navigate({ tab: "map" });
  };
  if (!ground) return <p>{text}</p>;
  return (
    <p>
      {splitAtPlaces(text, ground, situation.battlefield).map(({ start, words, area }) =>
        area ? (
          <button key={start} type="button" className="place-link" onClick={() => show(area)}>
            {words}
          </button>
        ) : (
          words
        ),
      )}
    </p>
  );
}

/** Returns the talk with the newest first, and a function that fetches more if there is any. */
function useTalk(): [ChatMessage[], (() => Promise<void>) | undefined] {
  const { connection, parts } = useSeat();
  const { talk } = parts;
  const [fetched, setFetched] = useState<typeof talk>();
  const oldestOf = (list: ChatMessage[]): number => list[list.length - 1]?.number ?? 0;
  const messages = [
    ...talk.messages,
    ...(fetched?.messages.filter(({ number }) => number < oldestOf(talk.messages)) ?? []),
  ];
  const fetchOlder = async (): Promise<void> => {
    const older = await connection.ask("older", { before: oldestOf(messages) });
    if (!isRefused(older)) setFetched({ ...older, messages: [...messages, ...older.messages] });
  };
  const { hasOlder } = fetched ?? talk;
  const whispers = talk.whispers.filter(({ number }) => !hasOlder || number >= oldestOf(messages));
  const all = [...messages, ...whispers].sort(
    (one, other) => other.number - one.number || other.whisper - one.whisper,
  );
  return [all, hasOlder ? fetchOlder : undefined];
}

export function TalkPanel(): JSX.Element {
  const [messages, fetchOlder] = useTalk();
  const page = useRef<HTMLDivElement>(null);
  const newest = messages[0] && `${messages[0].number} ${messages[0].whisper}`;
  useEffect(() => {
    const showNewest = (): void =>
      page.current?.parentElement?.scrollTo(0, page.current.scrollHeight);
    if (newest) showNewest();
    addEventListener("resize", showNewest);
    return () => removeEventListener("resize", showNewest);
  }, [newest]);
  return (
    <div className="talk" ref={page}>
      <h2>Talk</h2>
      {messages.length === 0 && <p className="faint">Nothing has been said yet.</p>}
      {fetchOlder && (
        <button type="button" onClick={fetchOlder}>
          Show older talk
        </button>
      )}
      <ul className="messages">
        {[...messages]
          .reverse()
          .map(({ number, whisper, time, speaker, audience, audienceLabel, text, isOwn }) => (
            <li key={`${number} ${whisper}`} className={`to-${audience} ${isOwn ? "own" : ""}`}>
              <small>
                <b>{speaker}</b> · {audienceLabel} · {localTime(time)}
              </small>
              <Words text={text} />
            </li>
          ))}
      </ul>
      <Composer />
    </div>
  );
}
