// Asks how one person is to play a campaign alone.
import type { SoloPlay } from "proto/admin/campaigns";
import { LEVELS } from "../campaigns/bot_dialog";
import { type Choice, ChoiceField } from "../forms";

export type SoloKind = "both" | "bot";

export const SOLO_TITLES = { both: "Play both sides", bot: "Play against the bot" } as const;

const BATTLES: Choice<string>[] = [
  {
    value: "table",
    label: "On the table",
    explanation: "The cards stop while you fight it with figures. You can still let dice decide.",
  },
  { value: "auto", label: "By dice", explanation: "Each battle is settled as its card ends." },
];

const FOGS: Choice<string>[] = [
  { value: "full", label: "Full", explanation: "A side knows only what it has scouted." },
  {
    value: "strengths",
    label: "Strengths only",
    explanation: "Every counter is in sight, and scouting tells what is in it.",
  },
  { value: "none", label: "None", explanation: "Formations attack without scouting." },
];

const AS_WRITTEN: Choice<string> = { value: "", label: "As the scenario says", explanation: "" };

/** `hasTableBattles` is absent for a scenario that has yet to be read. */
export function firstSoloPlay(kind: SoloKind, hasTableBattles?: boolean): SoloPlay {
  const side = kind === "bot" ? 1 : 0;
  return hasTableBattles === undefined
    ? { side, level: "normal", fog: "", battles: "" }
    : { side, level: "normal", fog: "full", battles: hasTableBattles ? "table" : "auto" };
}

export function SoloFields({
  value,
  onChange,
  sides,
}: {
  value: SoloPlay;
  onChange: (solo: SoloPlay) => void;
  /** These are the sides' names, if the scenario has been read. */
  sides?: string[];
}): JSX.Element {
  const field = (
    label: string,
    key: Exclude<keyof SoloPlay, "side">,
    choices: Choice<string>[],
  ): JSX.Element => (
    <ChoiceField
      label={label}
      value={value[key]}
      choices={choices}
      onChange={(chosen) => onChange({ ...value, [key]: chosen })}
    />
  );
  const names = sides ?? ["Red", "Black"];
  const explanations =
    names.length > 2 ? [] : ["It moves on the red cards.", "It moves on the black cards."];
  const own = sides ? [] : [AS_WRITTEN];
  return (
    <>
      {value.side > 0 && (
        <ChoiceField
          label="Your side"
          value={String(value.side)}
          choices={names.map((label, index) => ({
            value: String(index + 1),
            label,
            explanation: explanations[index] ?? "",
          }))}
          onChange={(chosen) => onChange({ ...value, side: Number(chosen) })}
        />
      )}
      {value.side > 0 && field("The bot's level", "level", LEVELS)}
      {field("Battles", "battles", [...own, ...BATTLES])}
      {field("Fog", "fog", [...own, ...FOGS])}
    </>
  );
}
