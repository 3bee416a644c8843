#include "client/seat/text/preview_text.h"

#include "client/seat/text/battle_text.h"
#include "client/seat/text/change_text.h"
#include "common/army/forces.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/reports/fact_traits.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

std::string standing_phrase(const Board& board, const Formation* formation) {
  if (formation == nullptr) {
    return "not on the map";
  }
  return fmt::format("{}, {} SP, {}", board.name(formation->area()), sp_of(formation->units()),
                     status_phrase(board, *formation));
}

void compare_armies(const Board& board, const wire::Army& before, const wire::Army& after,
                    RichText& changes) {
  Strings names = texts_of(before.formations(), &Formation::name);
  for (const Formation& formation : after.formations()) {
    if (!contains(names, formation.name())) {
      names.push_back(formation.name());
    }
  }
  for (const std::string& name : names) {
    const std::string was = standing_phrase(board, find_formation(before, name));
    const std::string will_be = standing_phrase(board, find_formation(after, name));
    if (was != will_be) {
      changes.push_back(
          change_item(opening_sentence(owned_phrase(board, before.side(), name)), was, will_be));
    }
  }
  if (before.replacements() != after.replacements()) {
    changes.push_back(change_item(
        opening_sentence(owned_phrase(board, before.side(), "pool of replacements")),
        std::to_string(before.replacements()), fmt::format("{} SP", after.replacements())));
  }
}

RichText differences(const Board& board, const wire::Truth& before, const wire::Truth& after) {
  RichText changes;
  for (const Side side : board.armies()) {
    compare_armies(board, part_of(before, side), part_of(after, side), changes);
  }
  const auto owner_name = [&board](Side side) {
    return is_side(side) ? side_name(board, side) : "neutral";
  };
  for (int town = 0; town < board.towns().size(); ++town) {
    if (before.town_owners(town) != after.town_owners(town)) {
      changes.push_back(change_item(place_phrase(board, board.towns()[town].area()),
                                    owner_name(before.town_owners(town)),
                                    owner_name(after.town_owners(town))));
    }
  }
  return changes;
}

/// Words platoon rule 11.
std::string cost_of_defeats(int defeats) {
  if (defeats == kDefeatsToSack) {
    return "its commander is sacked, and the platoon is drawn up afresh";
  }
  return defeats == kDefeatsToSack - 1 ? "its commander is demoted a class, if he has one to lose, "
                                         "and a veteran section becomes raw"
                                       : "its commander is demoted a class, if he has one to lose";
}

std::string fate_sentence(const umpire::Fate& fate) {
  if (fate.defeats() > 1) {
    return fmt::format("Battle {} becomes defeat {} in a row for {}: {}.", fate.battle(),
                       fate.defeats(), fate.platoon(), cost_of_defeats(fate.defeats()));
  }
  return fmt::format("Battle {} is no longer defeat {} in a row for {}, so its {} is undone.",
                     fate.battle(), fate.defeats_before(), fate.platoon(),
                     fate.defeats_before() == kDefeatsToSack ? "sacking" : "demotion");
}

Strings ending_sentences(const Board& board, const umpire::Preview& preview) {
  const wire::Ending& ending = preview.ending();
  Strings lines;
  for (const Side side : board.sides()) {
    if (const wire::Score& score = part_of(ending, side); score.broken()) {
      lines.push_back(fmt::format("{} army is broken, with {} of its {} SP left.",
                                  opening_sentence(side_possessive(board, side)), score.sp(),
                                  score.starting_sp()));
    }
  }
  lines.push_back(preview.ends_later()
                      ? "The campaign will end as soon as this card and any open battles are over."
                      : "This ends the campaign. " + ending_sentence(board, ending));
  return lines;
}

std::string left_open_sentence(const Board& board, const Battle& battle) {
  const bool is_reported = battle.offer().has_result() || battle.has_settlement();
  return fmt::format("{} {}, and will not count.", battle_title(board, battle),
                     is_reported ? "has a result that has yet to take effect" : "is still open");
}

/// Adds nothing if there are no items.
void append_section(RichText& text, const std::string& heading, const RichText& items) {
  if (!items.empty()) {
    text.push_back(block::heading(heading));
    append_blocks(text, items);
  }
}

void append_section(RichText& text, const std::string& heading, const Strings& items) {
  RichText list;
  append_list(list, items);
  append_section(text, heading, list);
}

}  // namespace

RichText defeat_warnings(const std::vector<const wire::Platoon*>& known, const Battle& battle,
                         wire::Outcome outcome) {
  RichText warnings;
  for (const wire::Platoon* platoon : known) {
    const Side side = side_in(battle, platoon->name());
    if (is_side(side) && outcome == win_for(opponent_in(battle, side)) && platoon->streak() > 0) {
      const int defeats = platoon->streak() + 1;
      warnings.push_back(
          block::warning(fmt::format("Losing makes {} defeats in a row for {}: {}.", defeats,
                                     platoon->name(), cost_of_defeats(defeats))));
    }
  }
  return warnings;
}

RichText preview_text(const Board& board, const umpire::Preview& preview) {
  RichText text{block::heading("If you go ahead:")};
  // What matters most comes first, since a small window shows only the start.
  Strings warnings = preview.has_ending() ? ending_sentences(board, preview) : Strings{};
  append(warnings, texts_of(preview.fates(), fate_sentence));
  append(warnings, texts_of(preview.left_open(), [&](const Battle& battle) {
           return left_open_sentence(board, battle);
         }));
  for (const std::string& warning : warnings) {
    text.push_back(block::warning(warning));
  }
  for (const wire::Fact& fact : preview.facts()) {
    text.push_back(block::list_item(fact_text(board, fact)));
  }
  if (preview.stops_at_dice()) {
    text.push_back(block::list_item("The rest depends on dice that have yet to be rolled."));
  }
  if (!is_ladder(board)) {
    const RichText changes = differences(board, preview.before(), preview.after());
    append_section(text, "Before and after:", changes);
    if (changes.empty()) {
      text.push_back(block::paragraph("No formation or town changes at once."));
    }
  }
  Strings rulings;
  Strings others;
  for (const wire::Fact& fact : preview.crossed()) {
    (is_ruling(fact) ? rulings : others).push_back(fact_text(board, fact));
  }
  append_section(text,
                 "This takes back your own rulings, so make again any that should stand:", rulings);
  append_section(text,
                 "This takes back the following, which those who saw it will remember:", others);
  if (!is_ladder(board) && (any_of(preview.facts(), std::mem_fn(&wire::Fact::has_reopened)) ||
                            any_of(preview.crossed(), std::mem_fn(&wire::Fact::has_finished)))) {
    text.push_back(block::paragraph(fmt::format(
        "The campaign had ended, so {} have seen everything.", all_sides_phrase(board))));
  }
  return text;
}

}  // namespace vedette::client
