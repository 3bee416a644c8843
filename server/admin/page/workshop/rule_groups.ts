// Sorts the house rules and their tables into the groups that the workshop shows.
import type { RuleBook } from "proto/admin/rule_books";

/** A nested rule, such as "step_cost.woods", is listed by the first part of its key. */
const GROUPS: Record<string, string[]> = {
  "Movement and scouting": [
    "corners",
    "stack_limit",
    "deployment",
    "step_cost",
    "swift",
    "fog",
    "town_news",
    "reconnaissance",
  ],
  "Cards and pace": [
    "deal",
    "jokers",
    "freeze_counts_joker",
    "pace",
    "cards_per_run",
    "min_cards_per_run",
    "deadline",
    "time_zone",
    "card_points",
    "joker",
  ],
  "Fighting battles": [
    "battles",
    "battles_per_halt",
    "halt_after_cards",
    "walkover",
    "table_size",
    "march_to_the_guns",
    "winner_advances",
  ],
  "Commands and formations": [
    "commands",
    "purse",
    "reorganise",
    "max_formations",
    "max_formation_sp",
  ],
  "Supply and losses": [
    "recover_percent",
    "replacement_rate",
    "supply_range",
    "supply_cut",
    "attrition",
  ],
  "Pairings and dice": ["keep_apart", "pairing", "dice"],
  Treaties: ["lock_treaties"],
  "Length and victory": [
    "max_battles",
    "max_packs",
    "break_percent",
    "battle_points",
    "rounds",
    "points",
  ],
};
/** A rule that is in no group must still be shown. */
const OTHERS = "Other rules";

export interface RuleGroup extends RuleBook {
  title: string;
}

function groupTitleOf({ key }: { key: string }): string {
  const [stem = key] = key.split(".");
  return Object.entries(GROUPS).find(([, keys]) => keys.includes(stem))?.[0] ?? OTHERS;
}

export function groupRules(book: RuleBook): RuleGroup[] {
  return [...Object.keys(GROUPS), OTHERS]
    .map((title) => ({
      title,
      rules: book.rules.filter((rule) => groupTitleOf(rule) === title),
      tables: book.tables.filter((table) => groupTitleOf(table) === title),
    }))
    .filter(({ rules, tables }) => rules.length + tables.length > 0);
}
