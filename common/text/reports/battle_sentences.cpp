#include "common/text/reports/battle_sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/map/solo.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/phrases.h"

namespace vedette {
namespace {

std::string name_with_allies(const Board& board, const Battle& battle, Side party) {
  return battle.allies().empty() ? team_name(board, battle, party)
                                 : party_phrase(board, battle, party);
}

std::string attack_phrase(const Board& board, const Battle& battle) {
  return fmt::format(
      "Battle {}: {}{}{} {} from {}", battle.number(),
      battle.by_umpire() ? "by the umpire's ruling, " : "",
      with_verb(side_name(board, battle.attacker()), battle.blunder() ? "blunders" : "attacks"),
      battle.blunder() ? " into" : "", place_phrase(board, battle.area()),
      board.name(battle.attackers(0).area()));
}

std::string forces_sentence(const Board& board, const Battle& battle) {
  const auto describe = [&board](const wire::Troops& troops) {
    return troops.has_ally() ? owned_phrase(board, troops.ally(), troops_phrase(troops))
                             : troops_phrase(troops);
  };
  const auto force = [&](Side side) {
    return fmt::format("{} {}.", subject(name_with_allies(board, battle, side), "fields"),
                       join(texts_of(force_of(battle, side), describe), "; "));
  };
  return force(battle.attacker()) + " " + force(defender_of(battle));
}

std::string dice_sentence(const Board& board, const Battle& battle, const wire::BattleDice& dice) {
  const auto roll = [&](Side side, const auto& faces) {
    return fmt::format("{} {}: {}.", subject(name_with_allies(board, battle, side), "rolls"),
                       fmt::join(faces, " "), count_of(hits_in(faces), "hit"));
  };
  const Side defender = defender_of(battle);
  std::string text =
      roll(battle.attacker(), dice.attacker()) + " " + roll(defender, dice.defender());
  if (dice.pursuit() != 0) {
    const Side beaten =
        hits_in(dice.attacker()) < hits_in(dice.defender()) ? battle.attacker() : defender;
    text += fmt::format(" A {} costs {} {} more SP.", dice.pursuit(),
                        team_name(board, battle, beaten), pursuit_loss(dice.pursuit()));
  }
  return text;
}

/// Returns text such as "Alpha loses AC1 (to Bravo) and S1."
std::string losses_sentence(const wire::Result& result) {
  Strings sentences;
  for (auto first = result.losses().begin(); first != result.losses().end();) {
    const std::string& platoon = first->platoon();
    Strings items;
    for (; first != result.losses().end() && first->platoon() == platoon; ++first) {
      items.push_back(first->captor().empty()
                          ? first->item()
                          : fmt::format("{} (to {})", first->item(), first->captor()));
    }
    sentences.push_back(fmt::format("{} loses {}.", platoon, join(items, ", ")));
  }
  return sentences.empty() ? "Nothing is lost." : join(sentences, " ");
}

std::string offer_sentence(int battle, const wire::Offer& offer, const wire::Teams& teams) {
  if (!offer.has_result()) {
    return fmt::format("{} to settle battle {} by dice.",
                       subject(part_of(teams, offer.side()), "offers"), battle);
  }
  return fmt::format("{} battle {}: {}", subject(part_of(teams, offer.side()), "reports"), battle,
                     result_sentence(offer.result(), teams));
}

std::string dispute_sentence(int battle, const wire::Dispute& dispute, const wire::Teams& teams) {
  const std::string& team = part_of(teams, dispute.side());
  return dispute.has_result() ? fmt::format("{} the result of battle {}: \"{}\"",
                                            subject(team, "disputes"), battle, dispute.text())
                              : fmt::format("{} dice for battle {}: \"{}\"",
                                            subject(team, "declines"), battle, dispute.text());
}

std::string settlement_sentence(int battle, const wire::Settlement& settlement,
                                const wire::Teams& teams) {
  switch (settlement.means()) {
    case wire::Settlement::CONFIRMED:
      return fmt::format("The result of battle {} is confirmed.", battle);
    case wire::Settlement::CONCEDED: {
      const Side winner = winner_of(settlement.result().winner());
      return teams.others().empty()
                 ? fmt::format("{} battle {}.",
                               subject(part_of(teams, other_colour(winner)), "concedes"), battle)
                 : fmt::format("Battle {} is conceded to {}.", battle, part_of(teams, winner));
    }
    case wire::Settlement::RULED:
      return fmt::format("The umpire settles battle {}: {}", battle,
                         result_sentence(settlement.result(), teams));
    case wire::Settlement::IMPOSED_DICE:
      return fmt::format("The umpire orders dice for battle {}.", battle);
    case wire::Settlement::AUTOMATIC_DICE:
    case wire::Settlement::AGREED_DICE:
    case VEDETTE_UNLISTED(wire::Settlement::Means): break;
  }
  return fmt::format("Dice are chosen for battle {}.", battle);
}

}  // namespace

std::string result_sentence(const wire::Result& result, const wire::Teams& teams) {
  std::string text = outcome_phrase(result.winner(), teams);
  if (!result.losses().empty()) {
    return fmt::format("{}. {}", text, losses_sentence(result));
  }
  if (result.remaining().empty()) {
    return text + ", with no losses.";
  }
  std::string last_holder;
  for (const wire::Strength& left : result.remaining()) {
    const std::string holder =
        fmt::format("{} {}", possessive(part_of(teams, left.side())), left.formation());
    text += fmt::format(
        "{}{} {}{}",
        std::exchange(last_holder, holder) == holder ? ", "
                                                     : fmt::format(". SP left in {}: ", holder),
        left.unit(), left.sp(), left.has_quality() ? fmt::format(" (now {})", left.quality()) : "");
  }
  return text + ".";
}

std::string strengths_sentence(const Board& board, const Battle& battle,
                               const wire::Result& result) {
  if (is_platoon_battle(battle)) {
    return moves_map_only(battle) ? "No roster is touched." : losses_sentence(result);
  }
  const auto [first, second] = parties_in_order(battle);
  return fmt::format("{} {} of {} SP left, {} {} of {}.",
                     sides_for(battle, first).size() > 1
                         ? opening_sentence(party_phrase(board, battle, first)) + " have"
                         : side_subject(board, first, "has"),
                     sp_left(battle, result, first), sp_of(force_of(battle, first)),
                     party_phrase(board, battle, second), sp_left(battle, result, second),
                     sp_of(force_of(battle, second)));
}

std::string battle_state_sentence(const Board& board, const wire::Table& table,
                                  const Battle& battle) {
  if (table.has_ending()) {
    return "The campaign ended before it had a result.";
  }
  if (!has_known_forces(battle) && battle.has_defender()) {
    return "Only those in it know more.";
  }
  if (battle.has_settlement()) {
    return settlement_sentence(battle.number(), battle.settlement(), teams_of(board, battle)) +
           " It takes effect when this card ends.";
  }
  if (battle.has_offer()) {
    return offer_sentence(battle.number(), battle.offer(), teams_of(board, battle));
  }
  if (battle.has_dispute()) {
    return dispute_sentence(battle.number(), battle.dispute(), teams_of(board, battle));
  }
  if (is_platoon_battle(battle) && !battle.mustered() && card_has_ended(table, battle)) {
    return "It musters once its platoons have made the choices that they owe.";
  }
  if (board.rules().battles() == wire::Rules::AUTO) {
    return "Dice will settle it when this card ends.";
  }
  if (is_walkover(board.rules(), battle)) {
    return fmt::format(
        "At {} to 1 or worse it is a walkover, so dice will settle it when this card ends.",
        board.rules().walkover());
  }
  return awaits_result(board, table, battle) ? "It waits for its tabletop result."
                                             : "It can be reported when this card ends.";
}

std::string brief_opened_sentence(const Board& board, const Battle& battle) {
  return fmt::format("{}, {} SP against {}.", attack_phrase(board, battle),
                     sp_of(battle.attackers()), sp_of(battle.defenders()));
}

std::string opened_sentence(const Board& board, const Battle& battle) {
  return fmt::format("{}. {}", attack_phrase(board, battle), forces_sentence(board, battle));
}

std::string reset_sentence(const Board& board, const Battle& battle) {
  return fmt::format("Battle {} {} stands open, with no result. {}", battle.number(),
                     venue_phrase(board, battle), forces_sentence(board, battle));
}

std::string battle_sentence(const Board& board, const wire::BattleJoined& joined) {
  if (const wire::Troops& troops = joined.troops(); troops.has_ally()) {
    return fmt::format(
        "{} battle {} on the side of {}, from {} with {}. Any result that was sent is withdrawn.",
        side_subject(board, troops.ally(), "joins"), joined.battle(),
        side_name(board, joined.side()), board.name(troops.area()), troops_phrase(troops));
  }
  const std::string side = side_name(board, joined.side());
  return fmt::format(
      "{}{} battle {} from {} with {}.{}", joined.by_umpire() ? "By the umpire's ruling, " : "",
      joined.troops().has_joined_on() ? with_verb(side, "marches") + " to the guns, joining"
                                      : with_verb(side, "joins"),
      joined.battle(), board.name(joined.troops().area()), troops_phrase(joined.troops()),
      joined.troops().has_joined_on() ? " Any result that was sent is withdrawn." : "");
}

std::string battle_sentence(const Board& board, const wire::BattleNews& news,
                            const wire::Teams& teams) {
  const std::string battle =
      fmt::format("Battle {}{}{}", news.battle(),
                  news.has_area() ? " at " + place_phrase(board, news.area()) : "",
                  news.has_defender() ? " " + venue_phrase(board, battle_in(news)) : "");
  if (news.state() == wire::BattleNews::CLOSED) {
    return fmt::format("{} is decided: {}.", battle, outcome_phrase(news.winner(), teams));
  }
  return fmt::format("{} is {}.", battle, news.state() == wire::BattleNews::OPEN ? "open" : "void");
}

std::string battle_sentence(const wire::Drafted& drafted, const wire::Teams& teams) {
  return fmt::format(
      "{} draft for battle {}: {}",
      possessive(is_side(drafted.side()) ? part_of(teams, drafted.side()) : "The umpire"),
      drafted.result().battle(), result_sentence(drafted.result(), teams));
}

std::string battle_sentence(const Board& board, const wire::Amended& amended,
                            const wire::Teams& teams) {
  const wire::Result& result = amended.result();
  const std::string_view who = is_solo(board) ? "The player" : "The umpire";
  if (result.winner() == wire::UNDECIDED) {
    return fmt::format("{} voids battle {}. Its losses are given back, and it no longer counts.",
                       who, result.battle());
  }
  return fmt::format("{} amends battle {}: {}", who, result.battle(),
                     result_sentence(result, teams));
}

std::string battle_sentence(const Board& board, const wire::BattleClosed& closed) {
  const Battle& battle = closed.battle();
  return fmt::format("Battle {} {}: {}. {}{}", battle.number(), venue_phrase(board, battle),
                     outcome_phrase(closed.result().winner(), teams_of(board, battle)),
                     closed.has_dice() ? dice_sentence(board, battle, closed.dice()) + " " : "",
                     strengths_sentence(board, battle, closed.result()));
}

std::string battle_sentence(const Board& board, const wire::Destroyed& destroyed) {
  if (destroyed.surrendered()) {
    return fmt::format("{} surrenders at {}.",
                       owned_phrase(board, destroyed.side(), destroyed.formation()),
                       place_phrase(board, destroyed.area()));
  }
  return fmt::format("{} {}is destroyed at {}.",
                     owned_phrase(board, destroyed.side(), destroyed.formation()),
                     destroyed.trapped() ? "has nowhere to retreat and " : "",
                     place_phrase(board, destroyed.area()));
}

std::string battle_sentence(const wire::Offered& offered, const wire::Teams& teams) {
  return offer_sentence(offered.battle(), offered.offer(), teams);
}

std::string battle_sentence(const wire::Disputed& disputed, const wire::Teams& teams) {
  return dispute_sentence(disputed.battle(), disputed.dispute(), teams);
}

std::string battle_sentence(const wire::Agreed& agreed, const wire::Teams& teams) {
  return settlement_sentence(agreed.battle(), agreed.settlement(), teams);
}

std::string battle_sentence(const wire::CalledOff& called_off) {
  return fmt::format("Battle {} is called off, and all who took part are free.",
                     called_off.battle());
}

}  // namespace vedette
