// Who will read a message is said on the choice, under it, and on the button that sends it.
import { type FormEvent, useEffect, useRef, useState } from "react";
import { useRemembered } from "../link/memory";
import type { Audience } from "../parts";
import { useDesk } from "../shell/desk";
import { filled } from "../shell/orders";

const CLOCK = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

function Composer(): JSX.Element | null {
  const { parts, orders, keyOf } = useDesk();
  const { listeners } = parts.seat;
  const [text, setText] = useRemembered(keyOf("message"), "");
  // A message leaves the box as it is sent, and comes back if it has not been delivered.
  const [outgoing, setOutgoing] = useRemembered(keyOf("outgoing"), "", "sessionStorage");
  const isUndelivered = outgoing !== "" && !orders.isBusy;
  useEffect(() => {
    if (!isUndelivered) return;
    setText(`${outgoing} ${text}`.trim());
    setOutgoing("");
  }, [isUndelivered, outgoing, text, setText, setOutgoing]);
  // A private conversation stays private when the player looks at the map and comes back.
  const [confidant, setConfidant] = useRemembered<Audience | undefined>(
    keyOf("confidant"),
    undefined,
    "sessionStorage",
  );
  const [chosen, setChosen] = useState(confidant);
  // Words stay with the audience that they were written for, whichever tab shows them.
  const [addressed, setAddressed] = useRemembered(keyOf("audience"), chosen);
  const audience = text || outgoing ? addressed : chosen;
  const listener = listeners.find((one) => one.audience === audience) ?? listeners[0];
  if (!listener) return null;
  const address = (to: Audience): void => {
    setAddressed(to);
    setChosen(to);
    setConfidant(to === "spectator" ? undefined : to);
  };
  const send = (event: FormEvent): void => {
    event.preventDefault();
    setOutgoing(text);
    setText("");
    void orders.give(filled(listener, text), { draft: [keyOf("outgoing"), "sessionStorage"] });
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
              disabled={outgoing !== ""}
              onClick={() => address(one.audience)}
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
