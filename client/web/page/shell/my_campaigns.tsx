// Lists each seat on this device, with whose turn it is and the deadline.
import { useEffect, useState } from "react";
import { Connection, isRefused, type Refused } from "../gateway/connection";
import type { Summary } from "../gateway/messages";
import { forgetSeat, type KnownSeat, knownSeats, refreshSeat } from "../storage/memory";
import { Deadline } from "./time";

const REFRESH_MS = 20_000;

/** A code that the gateway has rejected is not tried again, since each try counts as a guess. */
function useSummary(code: string): Summary | Refused | undefined {
  const [summary, setSummary] = useState<Summary | Refused>();
  useEffect(() => {
    const connection = new Connection(code);
    const refresh = async (): Promise<void> => {
      if (document.hidden || connection.current().rejection) return;
      const answer = await connection.ask("summary", {});
      setSummary(answer);
      if (!isRefused(answer))
        refreshSeat({
          code,
          campaign: answer.campaign,
          role: answer.role,
          campaignKey: answer.campaignKey,
        });
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [code]);
  return summary;
}

function SeatRow({
  seat,
  take,
  forget,
}: {
  seat: KnownSeat;
  take: () => void;
  forget: () => void;
}): JSX.Element {
  const answer = useSummary(seat.code);
  const summary = answer && !isRefused(answer) ? answer : undefined;
  const [isForgetting, setForgetting] = useState(false);
  return (
    <li>
      <button type="button" className={summary?.awaitsSeat ? "item lit" : "item"} onClick={take}>
        <b>{(summary ?? seat).campaign}</b> <small>{(summary ?? seat).role}</small>{" "}
        {answer && isRefused(answer) ? answer.refusal.message : (summary?.prompt ?? "…")}{" "}
        {summary?.deadline && (
          <small>
            <Deadline time={summary.deadline} />
          </small>
        )}
      </button>
      <button
        type="button"
        aria-expanded={isForgetting}
        onClick={() => setForgetting(!isForgetting)}
      >
        {isForgetting ? "Keep" : "Forget"}
      </button>
      {isForgetting && (
        <p>
          You would need its slip to come back. Its code will still work, unless you first choose
          "Replace my code" in the seat's menu.{" "}
          <button type="button" className="main" onClick={forget}>
            Forget this seat
          </button>
        </p>
      )}
    </li>
  );
}

export function MyCampaigns({ take }: { take: (code: string) => void }): JSX.Element | null {
  const [seats, setSeats] = useState(knownSeats);
  if (seats.length === 0) return null;
  const forget = (code: string): void => {
    forgetSeat(code);
    setSeats(knownSeats());
  };
  return (
    <section>
      <h2>My campaigns</h2>
      <ul className="known-seats">
        {seats.map((seat) => (
          <SeatRow
            key={seat.code}
            seat={seat}
            take={() => take(seat.code)}
            forget={() => forget(seat.code)}
          />
        ))}
      </ul>
    </section>
  );
}
