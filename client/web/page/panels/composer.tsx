// The composer says three times who will read a message, since a slip can give a plan away: on the
// choice of audience, under it, and on the button that sends.
import { type FormEvent, useEffect, useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import type { Audience } from "../gateway/messages";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { useRemembered } from "../storage/memory";

/** A whisper's seat is as it is typed, and is empty until one has been chosen. */
type Addressee = Audience | { seat: string };

function isSame(one: Addressee | undefined, other: Audience | "seat"): boolean {
  return typeof one === "object" ? other === "seat" : one === other;
}

export function Composer(): JSX.Element | null {
  const { connection, parts, orders, storageKey, viewedSide } = useSeat();
  const { listeners, whisper } = parts.seat;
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
  const [privateAudience, setPrivateAudience] = useRemembered<Addressee | undefined>(
    storageKey("confidant"),
    undefined,
    "sessionStorage",
  );
  const [chosen, setChosen] = useState(privateAudience);
  // Words stay with the audience that they were written for, whichever tab shows them.
  const [addressed, setAddressed] = useRemembered(storageKey("audience"), chosen);
  const audience = text || outgoing ? addressed : chosen;
  const confidant = typeof audience === "object" ? audience : undefined;
  const form = confidant && { line: whisper.line, fields: whisper.fields };
  const seats = unlessRefused(useAnswer(connection, "form", form))?.options[0]?.choices ?? [];
  const listener = listeners.find((one) => one.audience === audience) ?? listeners[0];
  if (!listener) return null;
  const current = confidant ?? listener.audience;
  const address = (to: Addressee): void => {
    setAddressed(to);
    setChosen(to);
    setPrivateAudience(to === "spectator" ? undefined : to);
  };
  const send = (event: FormEvent): void => {
    event.preventDefault();
    setOutgoing(text);
    setText("");
    const order = confidant
      ? withValues(whisper, confidant.seat, text)
      : withValues(listener.action, text);
    void orders.give(order, { draft: [storageKey("outgoing"), "sessionStorage"] });
  };
  const choice = (label: string, to: Audience | "seat"): JSX.Element => (
    <button
      key={to}
      type="button"
      aria-pressed={isSame(current, to)}
      disabled={outgoing !== ""}
      onClick={() => address(to === "seat" ? (confidant ?? { seat: "" }) : to)}
    >
      {label}
    </button>
  );
  const confidantName = seats.find(({ value }) => value === confidant?.seat)?.label;
  return (
    <form className={`panel-footer composer to-${confidant ? "umpire" : current}`} onSubmit={send}>
      <div className="views">
        {listeners.map((one) => choice(one.action.label, one.audience))}
        {!viewedSide && choice(whisper.label, "seat")}
      </div>
      {confidant && (
        <select
          aria-label="Whisper to"
          value={confidant.seat}
          required
          disabled={outgoing !== ""}
          onChange={(event) => address({ seat: event.target.value })}
        >
          <option value="">Choose who…</option>
          {seats.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      <label>
        {(confidant ? whisper : listener.action).help}
        <input
          value={text}
          onChange={(event) => {
            address(current);
            setText(event.target.value);
          }}
          autoComplete="off"
          enterKeyHint="send"
          required
        />
      </label>
      <button type="submit" className="main" disabled={orders.isBusy}>
        {confidant
          ? `Whisper${confidantName ? ` to ${confidantName}` : ""}`
          : `Send ${listener.action.label.replace("To", "to")}`}
      </button>
    </form>
  );
}
