#include "server/publish/gazette/battle_reports.h"

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/protocol/side_parts.h"
#include "common/text/phrases/phrases.h"
#include "server/publish/gazette/deeds.h"
#include "server/publish/gazette/places.h"

namespace vedette::publish {
namespace {

void set_result(FoughtBattle& fought, const wire::Result& result) {
  fought.is_overturned = fought.is_overturned ||
                         (fought.result.battle() != 0 && fought.result.winner() != result.winner());
  fought.result = result;
  if (const Battle& battle = fought.battle;
      !battle.attackers().empty() && !is_platoon_battle(battle)) {
    fought.fielded =
        tally_of(parties_to(battle), [&](Side party) { return sp_of(force_of(battle, party)); });
    fought.left =
        tally_of(parties_to(battle), [&](Side party) { return sp_left(battle, result, party); });
  }
}

void set_news(FoughtBattle& fought, const wire::BattleNews& news) {
  // A side that was in the battle has already been told more.
  if (!has_known_forces(fought.battle)) {
    fought.battle = battle_in(news);
  }
  wire::Result result;
  result.set_battle(news.battle());
  result.set_winner(news.winner());
  set_result(fought, result);
  if (news.has_fielded()) {
    fought.fielded = news.fielded();
    fought.left = news.left();
  }
}

bool has_place(const FoughtBattle& fought) {
  return fought.battle.area() != wire::NO_AREA;
}

/// The public may not know who attacked, but then there are only Red and Black.
Side first_party_to(const FoughtBattle& fought) {
  return fought.battle.has_defender() ? parties_in_order(fought.battle).front() : wire::RED;
}

Side opponent_of(const FoughtBattle& fought, Side party) {
  return fought.battle.has_defender() ? opponent_in(fought.battle, party) : other_colour(party);
}

wire::Teams teams_in(const Board& board, const FoughtBattle& fought) {
  return fought.battle.attackers().empty() ? side_names(board) : teams_of(board, fought.battle);
}

/// Returns text such as "France's II Corps and Guard (31 SP)", with as much as is known.
std::string force_phrase(const Board& board, const FoughtBattle& fought, Side side) {
  const Strings forces = texts_of(sides_for(fought.battle, side), [&](Side each) {
    const Strings names = texts_of(own_troops(fought.battle, each), &wire::Troops::formation);
    return names.empty() ? side_name(board, each) : force_name(board, each, list_of(names));
  });
  return join(forces, ", with ") +
         (fought.fielded ? fmt::format(" ({} SP)", part_of(*fought.fielded, side)) : "");
}

std::string meeting_sentence(const Board& board, const FoughtBattle& fought) {
  const Battle& battle = fought.battle;
  if (!has_place(fought) && battle.has_defender()) {
    return fmt::format("{} attacked {}, though neither has said where.",
                       force_phrase(board, fought, battle.attacker()),
                       force_phrase(board, fought, battle.defender()));
  }
  if (!has_place(fought)) {
    return battle.attackers().empty() ? "The armies met in battle, though neither has said where."
                                      : fmt::format("{} took the field against {}.",
                                                    team_name(board, battle, battle.attacker()),
                                                    team_name(board, battle, defender_of(battle)));
  }
  return fmt::format("{}, {} {} {}.", capitalised(at_phrase(board, battle.area())),
                     force_phrase(board, fought, battle.attacker()),
                     battle.blunder() ? "blundered into" : "attacked",
                     force_phrase(board, fought, defender_of(battle)));
}

int sp_lost(const FoughtBattle& fought, Side side) {
  return part_of(fought.fielded.value_or(fought.left), side) - part_of(fought.left, side);
}

std::string verdict_sentence(const Board& board, const FoughtBattle& fought) {
  const wire::Teams teams = teams_in(board, fought);
  const Side winner = winner_of(fought.result.winner());
  const Side first = is_side(winner) ? winner : first_party_to(fought);
  std::string verdict = "Neither side could claim the day";
  if (is_side(winner)) {
    const bool has_held = has_place(fought) && winner != fought.battle.attacker();
    verdict = part_of(teams, winner) + (has_held ? " held the ground" : " carried the day");
  }
  const int own = sp_lost(fought, first);
  const int other = sp_lost(fought, opponent_of(fought, first));
  if (own + other == 0) {
    return verdict + (fought.fielded ? ", with no loss on either side." : ".");
  }
  if (other == 0 && is_side(winner)) {
    return fmt::format("{}, at a cost of {} SP.", verdict, own);
  }
  if (own == 0 && is_side(winner)) {
    return fmt::format("{} without loss, and cost {} {} SP.", verdict,
                       part_of(teams, opponent_of(fought, first)), other);
  }
  return fmt::format("{}{} {} SP to {} {}.", verdict,
                     is_side(winner) ? ", losing" : fmt::format(": {} lost", part_of(teams, first)),
                     own, possessive(part_of(teams, opponent_of(fought, first))), other);
}

/// Names the units that did not come out of the battle as they went in, other than by some losses.
Strings unit_sentences(const Board& board, const FoughtBattle& fought) {
  Strings sentences;
  for (const Side side : sides_in(fought.battle)) {
    Strings lost;
    for (const wire::Strength& unit : fought.result.remaining()) {
      if (unit.side() == side && unit.has_quality()) {
        sentences.push_back(fmt::format("{} came out of it {}.",
                                        force_name(board, side, unit.unit()), unit.quality()));
      } else if (unit.side() == side && unit.sp() == 0 &&
                 part_of(fought.left, party_of(fought.battle, side)) > 0) {
        lost.push_back(unit.unit());
      }
    }
    if (!lost.empty()) {
      sentences.push_back(
          fmt::format("{} ceased to exist.", force_name(board, side, list_of(lost))));
    }
  }
  return sentences;
}

Strings item_sentences(const FoughtBattle& fought) {
  Strings sentences;
  for (const std::string& platoon : platoons_of(fought.battle)) {
    Strings items;
    for (const wire::Loss& loss : fought.result.losses()) {
      if (loss.platoon() == platoon) {
        items.push_back(loss.item() + (loss.captor().empty()
                                           ? ""
                                           : fmt::format(" (taken by {})", loss.captor())));
      }
    }
    if (!items.empty()) {
      sentences.push_back(fmt::format("{} lost {}.", platoon, list_of(items)));
    }
  }
  return sentences;
}

}  // namespace

FoughtBattles fought_battles(LiveReports log) {
  FoughtBattles battles;
  for (const wire::Report* report : log) {
    const wire::Fact& fact = report->fact();
    if (const wire::BattleClosed& closed = fact.battle_closed(); fact.has_battle_closed()) {
      FoughtBattle& fought = battles[closed.battle().number()];
      fought.battle = closed.battle();
      set_result(fought, closed.result());
    } else if (fact.has_amended()) {
      FoughtBattle& fought = battles[fact.amended().result().battle()];
      set_result(fought, fact.amended().result());
    } else if (const wire::BattleNews& news = fact.battle_news();
               news.state() != wire::BattleNews::OPEN) {
      set_news(battles[news.battle()], news);
    }
  }
  return battles;
}

std::string default_name(const Board& board, const FoughtBattle& fought) {
  const Battle& battle = fought.battle;
  if (!has_place(fought)) {
    return battle.attackers().empty() ? fmt::format("Battle {}", battle.number())
                                      : versus_phrase(battle);
  }
  return "The battle " + at_phrase(board, battle.area());
}

std::string battle_headline(const Board& board, const FoughtBattle& fought) {
  const wire::Teams teams = teams_in(board, fought);
  const Side winner = winner_of(fought.result.winner());
  if (has_place(fought)) {
    const std::string place = at_phrase(board, fought.battle.area());
    return is_side(winner) ? fmt::format("{} {}", subject(part_of(teams, winner), "wins"), place)
                           : "No decision " + place;
  }
  return is_side(winner) ? fmt::format("{} {}", subject(part_of(teams, winner), "defeats"),
                                       part_of(teams, opponent_of(fought, winner)))
                         : opening_sentence(fmt::format(
                               "{} and {} fight to a draw", part_of(teams, first_party_to(fought)),
                               part_of(teams, opponent_of(fought, first_party_to(fought)))));
}

std::string battle_paragraph(const Board& board, const FoughtBattle& fought) {
  Strings sentences{meeting_sentence(board, fought), verdict_sentence(board, fought)};
  append(sentences, unit_sentences(board, fought));
  append(sentences, item_sentences(fought));
  return join(texts_of(sentences, opening_sentence), " ");
}

}  // namespace vedette::publish
