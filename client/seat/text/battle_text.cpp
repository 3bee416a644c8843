#include "client/seat/text/battle_text.h"

#include <functional>

#include <fmt/format.h>

#include "client/seat/text/change_text.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::client {

namespace {

std::string fate_of_beaten(const Board& board, const Battle& battle, const wire::Result& result) {
  const Side beaten = defender_of(battle);
  if (sp_left(battle, result, beaten) == 0) {
    return side_subject(board, beaten, "is") + " wiped out";
  }
  const auto holds_area = [&](const wire::Troops& troops) {
    return !troops.garrison() && troops.area() == battle.area();
  };
  if (!any_of(battle.defenders(), std::mem_fn(&wire::Troops::garrison))) {
    return side_subject(board, beaten, "retreats");
  }
  return any_of(battle.defenders(), holds_area)
             ? side_subject(board, beaten, "retreats") + ", the garrison surrenders"
             : opening_sentence(side_possessive(board, beaten)) + " garrison surrenders";
}

}  // namespace

std::string battle_title(const Board& board, const Battle& battle) {
  return fmt::format("Battle {}{}", battle.number(),
                     is_side(battle.attacker()) || battle.area() != wire::NO_AREA
                         ? " " + venue_phrase(board, battle)
                         : "");
}

RichText result_preview(const Board& board, const Battle& battle, const wire::Result& result) {
  RichText text{block::paragraph(
      fmt::format("{}. {}", capitalised(outcome_phrase(result.winner(), teams_of(board, battle))),
                  strengths_sentence(board, battle, result)),
      1)};
  for (const Side side : sides_in(battle)) {
    for (const wire::Troops& troops : own_troops(battle, side)) {
      for (const wire::Unit& unit : troops.units()) {
        const std::string name = fmt::format(
            "{}, {}", opening_sentence(owned_phrase(board, side, troops.formation())), unit.name());
        if (const int left = sp_left(result, side, troops.formation(), unit); left != unit.sp()) {
          text.push_back(change_item(name, std::to_string(unit.sp()),
                                     fmt::format("{} SP{}", left, left == 0 ? ", destroyed" : ""),
                                     2));
        }
        if (const std::string quality = quality_after(result, side, troops.formation(), unit);
            quality != unit.quality()) {
          text.push_back(change_item(name, unit.quality(), quality, 2));
        }
      }
    }
  }
  text.push_back(block::paragraph(consequence_text(board, battle, result), 1));
  return text;
}

std::string consequence_text(const Board& board, const Battle& battle, const wire::Result& result) {
  if (result.winner() == wire::UNDECIDED) {
    return "It needs a winner before it can be sent.";
  }
  if (const MaybeRefusal refusal = check_result(board, battle, result)) {
    return refusal->message();
  }
  if (is_fixture(battle)) {
    return result.winner() == wire::DRAW
               ? "A draw earns nothing, and ends any run of defeats."
               : "Each winner picks a reward, and each loser counts a defeat.";
  }
  if (result.winner() != win_for(battle.attacker())) {
    return "All survivors stay where they are.";
  }
  const std::string winner = side_name(board, battle.attacker());
  return fmt::format("{}, and {}.", fate_of_beaten(board, battle, result),
                     winner_advances(board.rules())
                         ? with_verb(winner, "enters") + " " + board.name(battle.area())
                         : with_verb(winner, "stays") + " put");
}

}  // namespace vedette::client
