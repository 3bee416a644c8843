// Presets are named sets of house rules. A rule that differs from the draft's preset is the host's
// own, and no other preset changes it.
import type { HouseRuleInfo, RuleBook } from "proto/admin/rule_books";
import { defaultText, ruleText, setRule } from "./rule_values";
import type { Draft, Mode } from "./scenario";

export interface Preset {
  /** Drafts store this key, so it must not change. */
  key: string;
  name: string;
  description: string;
  /** Every other rule has its default value. */
  rules: Record<string, string>;
}

const BY_DICE: Preset = {
  key: "dice",
  name: "One evening, no figures",
  description: "Dice settle each battle at once, so the whole campaign is played on the map.",
  rules: { battles: "auto" },
};

const BY_ORDERS: Preset = {
  key: "orders",
  name: "Written orders",
  description:
    "Players seal their orders from home within three days, and fight up to three battles on club night.",
  rules: { pace: "orders", deadline: "3d", min_cards_per_run: "8", battles_per_halt: "3" },
};

/** The first preset of each mode has the default rules. */
export const PRESETS: Record<Mode, [Preset, ...Preset[]]> = {
  map: [
    {
      key: "standard",
      name: "The standard game",
      description: "You play card by card, and stop to fight each battle with figures.",
      rules: {},
    },
    {
      key: "tables",
      name: "Several tables a night",
      description: "The cards run on until three battles are open, and the campaign lasts for 15.",
      rules: { battles_per_halt: "3", max_battles: "15" },
    },
    {
      key: "grand",
      name: "Grand campaign",
      description:
        "Several tables a night, with supply, attrition, stragglers and marching to the guns.",
      rules: {
        battles_per_halt: "3",
        max_battles: "15",
        recover_percent: "25",
        supply_range: "5",
        attrition: "1",
        march_to_the_guns: "true",
      },
    },
    BY_ORDERS,
    BY_DICE,
  ],
  combined: [
    {
      key: "standard",
      name: "The standard game",
      description: "You play card by card, and fight up to three games a night with figures.",
      rules: {},
    },
    {
      key: "short",
      name: "Short campaign",
      description: "You fight two games a night, and the campaign ends after eight.",
      rules: { battles_per_halt: "2", max_battles: "8" },
    },
    BY_ORDERS,
    BY_DICE,
  ],
  ladder: [
    {
      key: "standard",
      name: "Open ladder",
      description: "Everyone meets everyone in turn, until the umpire ends it.",
      rules: {},
    },
    {
      key: "season",
      name: "Club season",
      description: "There are seven rounds, and platoons of one faction meet only if they must.",
      rules: { rounds: "7", keep_apart: "faction" },
    },
    {
      key: "swiss",
      name: "Swiss tournament",
      description:
        "There are four rounds, neighbours in the standings meet, and a bye scores as a win.",
      rules: { rounds: "4", pairing: "swiss", "points.bye": "3" },
    },
  ],
};

export function presetText(preset: Preset, rule: HouseRuleInfo): string {
  return preset.rules[rule.key] ?? defaultText(rule);
}

export function differsFrom(preset: Preset, { scenario }: Draft, rule: HouseRuleInfo): boolean {
  return ruleText(scenario, rule) !== presetText(preset, rule);
}

/**
 * Until a preset is chosen, the draft has the default one. All that an opened scenario says then
 * counts as the host's own.
 */
export function presetOf(draft: Draft): Preset {
  const presets = PRESETS[draft.scenario.mode ?? "map"];
  return presets.find(({ key }) => key === draft.preset?.key) ?? presets[0];
}

export function applyPreset(draft: Draft, book: RuleBook, preset: Preset): void {
  const old = presetOf(draft);
  const alreadySet: string[] = [];
  for (const rule of book.rules) {
    const isOwn = differsFrom(old, draft, rule) || draft.preset?.alreadySet.includes(rule.key);
    const differs = differsFrom(preset, draft, rule);
    if (isOwn && !differs) alreadySet.push(rule.key);
    if (!isOwn && differs) setRule(draft.scenario, rule, presetText(preset, rule));
  }
  draft.preset = { key: preset.key, alreadySet };
}
