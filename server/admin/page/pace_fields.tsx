// Asks how a campaign on a map is to be paced.
import { useState } from "react";
import { SelectField } from "./controls";
import { type Choice, ChoiceField, InputField } from "./forms";

/** These are the fields of FoundCampaign, in which an empty one stands for the scenario's own. */
export interface Pacing {
  pace: "" | "live" | "orders";
  deadline: string;
}

export const LIVE_PACING: Pacing = { pace: "live", deadline: "none" };
export const OWN_PACING: Pacing = { pace: "", deadline: "" };

const PACES: Choice<Pacing["pace"]>[] = [
  {
    value: "",
    label: "As the scenario says",
    explanation: "Keep its own pace and deadline. Choose this for a league with no map.",
  },
  {
    value: "live",
    label: "Live, card by card",
    explanation: "Each side moves when its card comes up. Best when everyone is in the room.",
  },
  {
    value: "orders",
    label: "Written orders",
    explanation:
      "The sides write orders in their own time, and Vedette plays them out. Best between club nights.",
  },
];

const DEADLINES = {
  live: {
    label: "Deadline for each card",
    times: ["2 minutes", "5 minutes", "15 minutes", "1 day"],
    explanation: "When time runs out, that card is played for the side, on its standing orders.",
  },
  orders: {
    label: "Deadline for orders",
    times: ["1 day", "2 days", "3 days", "7 days"],
    explanation:
      "When time runs out, play goes on with the orders as they stand. Time counts only while Vedette is running.",
  },
};

const TYPED = "typed";
const WEEKLY = "weekly";
const WEEKLY_EXPLANATION =
  "Play then goes on with the orders as they stand. If Vedette is off at that time, the deadline moves to the next week.";
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const HALF_HOURS = [...Array(48).keys()].map(
  (count) => `${String(Math.floor(count / 2)).padStart(2, "0")}:${count % 2 ? "30" : "00"}`,
);

/** The club's time zone is taken to be that of the host's browser. */
function weeklyDeadline(day: string, time: string): string {
  return `${day} ${time} ${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
}

function WeeklyFields({
  value,
  onChange,
}: {
  value: string;
  onChange: (deadline: string) => void;
}): JSX.Element {
  const [day = "", time = "", zone] = value.split(" ");
  const optionsOf = (values: string[]): [string, string][] => values.map((one) => [one, one]);
  return (
    <>
      <SelectField
        label="Day"
        value={day}
        options={optionsOf(DAYS)}
        onChange={(chosen) => onChange(weeklyDeadline(chosen, time))}
      />
      <SelectField
        label={`Time in ${zone}`}
        value={time}
        options={optionsOf(HALF_HOURS)}
        onChange={(chosen) => onChange(weeklyDeadline(day, chosen))}
      />
    </>
  );
}

function DeadlineField({
  pace,
  value,
  onChange,
  problems,
}: {
  pace: keyof typeof DEADLINES;
  value: string;
  onChange: (deadline: string) => void;
  problems: string[];
}): JSX.Element {
  const { label, times, explanation } = DEADLINES[pace];
  const [isTyped, setTyped] = useState(!["none", ...times].includes(value));
  const isWeekly = !isTyped && DAYS.some((day) => value.startsWith(day));
  const choose = (choice: string): void => {
    setTyped(choice === TYPED);
    if (choice !== TYPED)
      onChange(choice === WEEKLY ? weeklyDeadline("Thursday", "19:00") : choice);
    else if (isWeekly) onChange("none");
  };
  return (
    <>
      <div className="fields">
        <SelectField
          label={label}
          value={isTyped ? TYPED : isWeekly ? WEEKLY : value}
          options={[
            ["none", "No deadline"],
            ...(pace === "orders"
              ? [[WEEKLY, "The same time every week…"] as [string, string]]
              : []),
            ...times.map((time): [string, string] => [time, time]),
            [TYPED, "Some other time…"],
          ]}
          onChange={choose}
          problems={isTyped ? [] : problems}
        />
        {isWeekly && <WeeklyFields value={value} onChange={onChange} />}
        {isTyped && (
          <InputField
            label="How long"
            placeholder="For example, 36 hours"
            value={value === "none" ? "" : value}
            onChange={(typed) => onChange(typed.trim() ? typed : "none")}
            problems={problems}
          />
        )}
      </div>
      <p className="faint">
        {value === "none"
          ? "Play waits for as long as a side takes."
          : isWeekly
            ? WEEKLY_EXPLANATION
            : explanation}{" "}
        The umpire can change the pace and the deadline later.
      </p>
    </>
  );
}

export function PaceFields({
  value,
  onChange,
  problems,
  offersOwn,
}: {
  value: Pacing;
  onChange: (pacing: Pacing) => void;
  /** These are the problems that the server blames on DEADLINE. */
  problems: string[];
  /** True if the scenario may have a pace of its own, or no map. */
  offersOwn?: boolean;
}): JSX.Element {
  const { pace, deadline } = value;
  return (
    <>
      <ChoiceField
        label="Pace"
        value={pace}
        choices={PACES.filter((choice) => offersOwn || choice.value !== "")}
        onChange={(chosen) => onChange({ pace: chosen, deadline: chosen && "none" })}
      />
      {pace && (
        <DeadlineField
          key={pace}
          pace={pace}
          value={deadline}
          onChange={(chosen) => onChange({ pace, deadline: chosen })}
          problems={problems}
        />
      )}
    </>
  );
}
