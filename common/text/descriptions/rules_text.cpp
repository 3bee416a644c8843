#include "common/text/descriptions/rules_text.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/map/terrain.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/numbers.h"
#include "common/text/descriptions/campaign_rules_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette {
namespace {

std::string scoring_phrase(const wire::Rules& rules) {
  const StandingsPoints points = standings_points(rules);
  Strings scores{fmt::format("a win scores {}", points.win), fmt::format("a draw {}", points.draw)};
  if (points.loss > 0) {
    scores.push_back(fmt::format("a defeat {}", points.loss));
  }
  if (points.bye > 0) {
    scores.push_back(fmt::format("a bye {}", points.bye));
  }
  return list_of(scores);
}

/// Returns nothing for a plain round robin.
std::string pairing_sentence(const wire::Rules& rules) {
  Strings ways;
  if (rules.has_keep_apart()) {
    ways.push_back(fmt::format("platoons of one {} are kept apart",
                               rules.keep_apart() == wire::Rules::TEAM ? "team" : "faction"));
  }
  if (rules.has_pairing()) {
    ways.emplace_back("neighbours in the standings meet, unless they have met already");
  }
  return ways.empty() ? "" : list_of(ways) + ".";
}

/// Returns rows such as "4-5" and "their SP".
std::vector<Strings> table_rows(const wire::Rules& rules, std::string_view key) {
  const std::map<std::string, std::string> phrases{{"each", "a step for each formation"},
                                                   {"0", "no move"},
                                                   {"committed", "committed to advance"},
                                                   {"held", "only that it is held"},
                                                   {"units", "count the units"},
                                                   {"sp", "their SP"},
                                                   {"troops", "the troops"}};
  const std::vector<ChanceTable> tables = chance_tables(rules);
  const ChanceTable runs = with_ranges(*find_by(tables, &ChanceTable::key, key));
  std::vector<Strings> rows;
  for (const std::string& value : runs.values) {
    const std::optional<int> points = parse_integer(value);
    const std::string plain = points ? count_of(*points, "point") : value;
    rows.push_back({runs.rows[rows.size()], phrases.contains(value) ? phrases.at(value) : plain});
  }
  return rows;
}

/// Makes a rule that has a table of cards or dice. A console gets the table as sentences, between
/// `before` and `after`.
TextBlock rule_with_table(const std::string& term, const std::string& before,
                          std::vector<Strings> rows, const std::string& after = "") {
  const Strings sentences =
      texts_of(rows, [](const Strings& row) { return join(row, ": ") + "."; });
  const std::string whole{trim(fmt::format("{} {} {}", before, join(sentences, " "), after))};
  TextBlock rule = block::definition(term, std::string{trim(before + " " + after)});
  rule.rows = std::move(rows);
  return with_console_lines(std::move(rule), plain_lines({block::definition(term, whole)}));
}

std::string battles_rule(const wire::Rules& rules) {
  if (rules.battles() == wire::Rules::AUTO) {
    static_assert(kDiceForTown == 1 && kDiceLostToBlunder == 1, "the sentence has these in words");
    return fmt::format(
        "dice settle them when the card ends. Each side rolls a die for every {} SP, "
        "and each {} removes an enemy SP. A defender in a town adds a die, and a blunder "
        "drops one. The side with fewer hits loses, and a last die costs it {} to {} more SP.",
        kSpPerDie, hitting_faces_phrase(), pursuit_loss(1), pursuit_loss(kDefaultFaces));
  }
  return fmt::format(
      "fought on the table, or by dice if both sides agree. Cards stop at {}, or {} after "
      "the oldest opened.{}",
      count_of(rules.battles_per_halt(), "open battle"), count_of(rules.halt_after_cards(), "card"),
      rules.has_walkover() ? fmt::format(" Dice settle any at {} to 1 or worse.", rules.walkover())
                           : "");
}

std::string_view town_news_rule(const wire::Rules& rules) {
  if (town_news(rules) == wire::Rules::PUBLIC) {
    return "Everyone hears when any town changes hands.";
  }
  return town_news(rules) == wire::Rules::NONE ? "Nobody hears that a town has fallen."
                                               : "A side hears when one of its towns falls.";
}

std::string victory_rule(const Board& board) {
  const wire::Setting& setting = board.setting();
  const wire::Rules& rules = setting.rules();
  const std::string opening =
      !mode_of(setting).has_platoons
          ? fmt::format(
                "an army down to {}% of its SP breaks and {}. Otherwise,", rules.break_percent(),
                board.sides().size() > kColours.size() ? "is out, and the last side left wins"
                                                       : "loses")
          : "no army breaks, and";
  Strings limits{count_of(rules.max_battles(), "battle"), count_of(rules.max_packs(), "pack")};
  if (const std::optional<int> last = last_turn(setting.calendar())) {
    limits.push_back(fmt::format(
        "{} (turn {})", date_text(setting.calendar(), parse_date(setting.calendar().end()).value()),
        *last));
  }
  Strings sentences{fmt::format("{} after {}, a town scores {} and a capital {}.", opening,
                                list_of(limits, "or"), kTownPoints, kCapitalPoints)};
  for (const wire::Town& town : setting.map().towns()) {
    if (town.has_points()) {
      sentences.push_back(fmt::format("{} scores {}.", town.name(), worth_phrase(board, town)));
    }
  }
  if (rules.has_battle_points()) {
    sentences.push_back(fmt::format("Each battle won scores {}.", rules.battle_points()));
  }
  append(sentences, objective_sentences(board));
  return join(sentences, " ");
}

TextBlock platoon_mode_rule(const wire::Setting& setting) {
  if (mode_of(setting).has_map) {
    return block::definition(
        "Platoons",
        "each formation is one, and its SP comes from what its roster can field. A beaten platoon "
        "with nowhere to go re-forms near its capital.");
  }
  const int rounds = setting.rules().rounds();
  return block::definition(
      "Ladder",
      fmt::format("{}. Ties go to head-to-head results, then to fewer sackings. It ends {}.",
                  scoring_phrase(setting.rules()),
                  rounds > 0 ? "after " + count_of(rounds, "round") : "when the umpire says"));
}

RichText platoon_rules(const wire::Setting& setting) {
  using block::definition;
  static_assert(kMaxLate == 2 && kDefeatsToSack == 4, "the sentences have these in words");
  RichText text{platoon_mode_rule(setting)};
  if (const std::string pairing = pairing_sentence(setting.rules()); !pairing.empty()) {
    text.push_back(definition("Rounds", pairing));
  }
  if (players_roll(setting.rules())) {
    text.push_back(definition(
        "Dice", "each player rolls their own platoon's between games, and enters them."));
  }
  const auto with_favour = [](fmt::format_string<const int&> rule) {
    return fmt::format(rule, kLowestFavour);
  };
  append_blocks(
      text,
      {definition("Muster",
                  with_favour("before each game a platoon rolls for lost and captured kit, and "
                              "then on table 1. {0} or more favours the player.")),
       definition(
           "Lost kit",
           with_favour(
               "a vehicle misses a game and then returns on {0}+. Transport and artillery miss one "
               "game, and on {0}+ a mortar is lent for the gun. Mortars and HMGs return on {0}+. "
               "Two lost transports make a section late, and three make two.")),
       definition("Captured kit",
                  with_favour("it plays the next game, and is then kept on {0}+ before each.")),
       definition(
           "Lost sections",
           with_favour(
               "they come back as they were, but a veteran only on {0}+, and otherwise regular.")),
       definition("A win",
                  "upgrade the commander or a section, add a specialist, or roll on table 1."),
       definition("Defeats in a row",
                  "the second costs the commander a class, the third another and a veteran "
                  "section, and the fourth is the sack.")});
  return text;
}

std::string_view adjacency_phrase(const wire::Setting& setting) {
  if (setting.map().shape() != wire::Map::SQUARES) {
    return setting.map().shape() == wire::Map::PLACES ? "along a road or a link"
                                                      : "to any of the six around it";
  }
  if (setting.rules().gaps()) {
    return "diagonally only between two impassable ones";
  }
  return setting.rules().corners() ? "diagonally too" : "never diagonally";
}

std::string steps_rule(const wire::Setting& setting) {
  const wire::Rules& rules = setting.rules();
  std::string text =
      fmt::format("a point moves a formation one area, {}. An area holds {} of a side.",
                  adjacency_phrase(setting), count_of(rules.stack_limit(), "formation"));
  Strings costs;
  for (const wire::Terrain terrain : terrains_of(setting.map())) {
    if (const int cost = cost_of(setting.map(), terrain, rules);
        cost > 1 && is_passable(setting.map(), terrain)) {
      costs.push_back(fmt::format("{} points for {}", cost, terrain_name(setting.map(), terrain)));
    }
  }
  if (!costs.empty()) {
    text += fmt::format(
        " Off a road it takes {}, which may be paid over several cards. Turning aside or a battle "
        "forfeits them, and an attack costs 1.",
        list_of(costs));
  }
  if (any_of(setting.map().links(), std::mem_fn(&wire::Chain::has_cost))) {
    text += " Some links have a cost of their own.";
  }
  if (rules.has_swift()) {
    text += fmt::format(
        " A formation of only {} is swift: on a card on which it has spent a point, it has one "
        "free.",
        list_of(words_in(rules.swift())));
  }
  return text;
}

TextBlock scouting_rule(const wire::Rules& rules) {
  if (has_no_fog(rules)) {
    return block::definition("Fog",
                             "there is none. Everything on the map is public, and a formation "
                             "attacks without scouting.");
  }
  return rule_with_table(
      "Scouting",
      is_map_open(rules) ? "everyone sees where each formation stands, but not what is in it. A "
                           "step into the enemy rolls a die instead."
                         : "a step into the enemy rolls a die instead.",
      table_rows(rules, "reconnaissance"),
      "Unless it is committed or pinned, the formation is then watching, and its side may attack. "
      "A pinned one can only try the same area again. A committed one must advance on its next "
      "card, and a battle that it starts so is a blunder.");
}

std::string suits_rule(const Board& board) {
  const Strings suits = texts_of(board.sides(), [&board](Side side) {
    return fmt::format("{} {} move {}", emblem_of(side), lower_case(suit_name_of(side)),
                       side_name(board, side));
  });
  return (has_powers(board.setting())
              ? list_of(suits) + "."
              : fmt::format("hearts and diamonds move {}, clubs and spades {}.",
                            side_name(board, wire::RED), side_name(board, wire::BLACK))) +
         (deals_rounds(board.rules())
              ? " Each round deals one card to every side, and they are played from the highest "
                "down: jokers, Aces, Kings and so on."
              : "");
}

RichText map_rules(const Board& board) {
  using block::definition;
  const wire::Setting& setting = board.setting();
  const wire::Rules& rules = setting.rules();
  RichText text{rule_with_table("Cards", suits_rule(board), table_rows(rules, "card_points")),
                definition("Steps", steps_rule(setting)),
                scouting_rule(rules),
                definition("Battles", battles_rule(rules)),
                definition("Towns", fmt::format("each belongs to the last side that entered it. {}",
                                                town_news_rule(rules))),
                definition("Victory", victory_rule(board)),
                definition("Deployment", rules.deployment() == wire::Rules::FIXED
                                             ? "fixed by the scenario."
                                             : "secret, on or next to a side's own towns.")};
  if (rules.jokers() > 0) {
    text.insert(text.begin() + 1,
                rule_with_table(fmt::format("Jokers ({})", in_proportion(setting, rules.jokers())),
                                "roll a die.", table_rows(rules, "joker"),
                                fmt::format("A freeze lasts that many cards, {}.",
                                            rules.freeze_counts_joker() ? "counting the joker"
                                                                        : "after the joker")));
  }
  append_blocks(text, campaign_rules(board));
  return text;
}
}  // namespace

RichText describe_rules(const Board& board) {
  const wire::Setting& setting = board.setting();
  RichText text = mode_of(setting).has_map ? map_rules(board) : RichText{};
  if (mode_of(setting).has_platoons) {
    append_blocks(text, platoon_rules(setting));
  }
  if (setting.scripted()) {
    text.push_back(block::definition("Chance", "this campaign's cards and dice are scripted."));
  }
  return text;
}

Strings rules_text(const Board& board) {
  return plain_lines(describe_rules(board));
}

}  // namespace vedette
