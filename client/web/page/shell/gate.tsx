import { type ReactNode, useEffect, useState } from "react";
import { forgetSeat, knownSeats } from "../link/memory";

/** Takes the seat of that code. Unless it is saved, the device keeps nothing of it. */
export type Take = (typed: string, isSaved: boolean) => void;

/** What the page says when the host has turned encryption off. */
export function PlainWarning(): JSX.Element | null {
  if (document.body.dataset.plain !== "true") return null;
  return (
    <p className="plain-warning">
      {location.protocol === "https:"
        ? "Encrypted only as far as the club's proxy."
        : "Not encrypted: others on this network could read your seat."}
    </p>
  );
}

export function Welcome({ children }: { children: ReactNode }): JSX.Element {
  useEffect(() => {
    document.title = "Vedette";
  }, []);
  return (
    <main className="gate">
      <h1>Vedette</h1>
      <p className="motto">Double-blind campaigns for the tabletop</p>
      <PlainWarning />
      {children}
    </main>
  );
}

function KnownSeats({ take }: { take: Take }): JSX.Element | null {
  const [seats, setSeats] = useState(knownSeats);
  const [doomed, setDoomed] = useState("");
  const forget = (): void => {
    forgetSeat(doomed);
    setSeats(knownSeats());
  };
  if (seats.length === 0) return null;
  return (
    <section>
      <h2>Your seats on this device</h2>
      <ul className="known-seats">
        {seats.map(({ code, campaign, role }) => (
          <li key={code}>
            <button type="button" className="item" onClick={() => take(code, true)}>
              <b>{role}</b> <small>{campaign}</small>
            </button>
            <button
              type="button"
              aria-expanded={doomed === code}
              onClick={() => setDoomed(doomed === code ? "" : code)}
            >
              {doomed === code ? "Keep" : "Forget"}
            </button>
            {doomed === code && (
              <p>
                You would need its slip to come back. Its code will still work, unless you first
                choose "Replace my code" in the seat's menu.{" "}
                <button type="button" className="main" onClick={forget}>
                  Forget this seat
                </button>
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gate({
  problem,
  wasSaved = true,
  take,
}: {
  problem?: string;
  /** A second try at a code must not undo the choice that was made for the first. */
  wasSaved?: boolean;
  take: Take;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isSaved, setSaved] = useState(wasSaved);
  return (
    <Welcome>
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <KnownSeats take={take} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          take(typed, isSaved);
        }}
      >
        <h2>Take a seat</h2>
        <p>Point your camera at the square on your slip, or type its code.</p>
        <label>
          Seat code
          <input
            className="code"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            placeholder="XXXXX-XXXXX-XXXXX-XXXXX"
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            required
          />
        </label>
        <label className="tick">
          <input type="checkbox" checked={isSaved} onChange={() => setSaved(!isSaved)} /> Remember
          it on this device
        </label>
        <button type="submit" className="main">
          Take this seat
        </button>
      </form>
    </Welcome>
  );
}
