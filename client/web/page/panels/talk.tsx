// Shows the talk. The composer says three times who will read a message, since a slip can give a
// plan away: on the choice of audience, under it, and on the button that sends.
import { type FormEvent, useEffect, useRef, useState } from "react";
import { isRefused } from "../gateway/connection";
import type { Audience, ChatMessage } from "../gateway/messages";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { localTime } from "../shell/time";
import { useRemembered } from "../storage/memory";

function Composer(): JSX.Element | null {
  const { parts, orders, storageKey } = useSeat();
  const { listeners } = parts.seat;
  const [text, setText] = useRemembered(storageKey("message"), "");
  // A message leaves the box as it is sent, and comes back if it has not been delivered.
  const [outgoing, setOutgoing] = useRemembered(storageKey("outgoing"), "", "sessionStorage");
  const isUndelivered = outgoing !== "" && !orders.isBusy;
  useEffect(() => {
    if (!isUndelivered) return;
    setText(`${outgoing} ${text}`.trim());
    setOutgoing("");
  }, [isUndelivered, outgoing, text, setText, setOutgoing]);
  // A private conversation stays private when the player looks at the map and comes back.
  const [privateAudience, setPrivateAudience] = useRemembered<Audience | undefined>(
    storageKey("confidant"),
    undefined,
    "sessionStorage",
  );
  const [chosen, setChosen] = useState(privateAudience);
  // Words stay with the audience that they were written for, whichever tab shows them.
  const [addressed, setAddressed] = useRemembered(storageKey("audience"), chosen);
  const audience = text || outgoing ? addressed : chosen;
  const listener = listeners.find((one) => one.audience === audience) ?? listeners[0];
  if (!listener) return null;
  const address = (to: Audience): void => {
    setAddressed(to);
    setChosen(to);
    setPrivateAudience(to === "spectator" ? undefined : to);
  };
  const send = (event: FormEvent): void => {
    event.preventDefault();
    setOutgoing(text);
    setText("");
    void orders.give(withValues(listener.action, text), {
      draft: [storageKey("outgoing"), "sessionStorage"],
    });
  };
  return (
    <form className={`panel-footer composer to-${listener.audience}`} onSubmit={send}>
      {listeners.length > 1 && (
        <div className="views">
          {listeners.map((one) => (
            <button
              key={one.audience}
              type="button"
              aria-pressed={one === listener}
              disabled={outgoing !== ""}
              onClick={() => address(one.audience)}
            >
              {one.action.label}
            </button>
          ))}
        </div>
      )}
      <label>
        {listener.action.help}
        <input
          value={text}
          onChange={(event) => {
            address(listener.audience);
            setText(event.target.value);
          }}
          autoComplete="off"
          enterKeyHint="send"
          required
        />
      </label>
      <button type="submit" className="main" disabled={orders.isBusy}>
        Send {listener.action.label.replace("To", "to")}
      </button>
    </form>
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
  return [messages, (fetched ?? talk).hasOlder ? fetchOlder : undefined];
}

export function TalkPanel(): JSX.Element {
  const [messages, fetchOlder] = useTalk();
  const page = useRef<HTMLDivElement>(null);
  const newest = messages[0]?.number;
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
          .map(({ number, time, speaker, audience, audienceLabel, text, isOwn }) => (
            <li key={number} className={`to-${audience} ${isOwn ? "own" : ""}`}>
              <small>
                <b>{speaker}</b> · {audienceLabel} · {localTime(time)}
              </small>
              <p>{text}</p>
            </li>
          ))}
      </ul>
      <Composer />
    </div>
  );
}
