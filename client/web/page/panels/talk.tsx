// Who will read a message is said on the choice, under it, and on the button that sends it.
import { type FormEvent, useEffect, useRef, useState } from "react";
import { useRemembered } from "../link/memory";
import { useDesk } from "../shell/desk";
import { filled } from "../shell/orders";

const CLOCK = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

function Composer(): JSX.Element | null {
  const { connection, parts, orders } = useDesk();
  const { listeners } = parts.seat;
  const [audience, setAudience] = useState(listeners[0]?.audience);
  const [text, setText] = useRemembered(`${connection.code} message`, "");
  const listener = listeners.find((one) => one.audience === audience);
  if (!listener) return null;
  const send = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await orders.give(filled(listener, text))) setText("");
  };
  return (
    <form className={`footing composer to-${listener.audience}`} onSubmit={send}>
      {listeners.length > 1 && (
        <div className="views">
          {listeners.map((one) => (
            <button
              key={one.audience}
              type="button"
              aria-pressed={one === listener}
              onClick={() => setAudience(one.audience)}
            >
              {one.label}
            </button>
          ))}
        </div>
      )}
      <label>
        {listener.help}
        <input
          value={text}
          onChange={(event) => setText(event.target.value)}
          autoComplete="off"
          enterKeyHint="send"
          required
        />
      </label>
      <button type="submit" className="main">
        Send {listener.label.replace("To", "to")}
      </button>
    </form>
  );
}

export function TalkPanel(): JSX.Element {
  const { talk } = useDesk().parts;
  const page = useRef<HTMLDivElement>(null);
  const newest = talk[0]?.number;
  useEffect(() => {
    if (newest) page.current?.parentElement?.scrollTo(0, page.current.scrollHeight);
  }, [newest]);
  return (
    <div className="talk" ref={page}>
      <h2>Talk</h2>
      {talk.length === 0 && <p className="faint">Nothing has been said yet.</p>}
      <ul className="messages">
        {[...talk].reverse().map(({ number, time, speaker, audience, to, text, isOwn }) => (
          <li key={number} className={`to-${audience} ${isOwn ? "own" : ""}`}>
            <small>
              <b>{speaker}</b> · {to} · {CLOCK.format(time * 1000)}
            </small>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <Composer />
    </div>
  );
}
