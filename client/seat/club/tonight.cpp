#include "client/seat/club/tonight.h"

#include "client/seat/club/seating.h"
#include "client/seat/text/battle_text.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/text/reports/club_sentences.h"
#include "common/text/reports/message_json.h"

namespace vedette::client {
namespace {

/// Returns text such as "I Corps and Foy of II Corps".
std::string holdings_phrase(const wire::Setting& setting, const Battle& battle, Side party,
                            const std::string& player) {
  const std::vector<Contingent> contingents = contingents_of(setting, battle);
  Strings parts;
  for (const wire::Troops& troops : force_of(battle, party)) {
    const Side side = owner_of(troops, party);
    wire::StandIn held;
    held.set_formation(troops.formation());
    bool is_whole = true;
    for (const Contingent& one : contingents) {
      if (one.side == side && one.formation == troops.formation()) {
        is_whole = is_whole && one.player == player;
        if (one.player == player) {
          held.add_units(one.unit);
        }
      }
    }
    if (!held.units().empty()) {
      parts.push_back(is_whole ? troops.formation() : part_of_force_phrase(held));
    }
  }
  return join(parts, "; ");
}

}  // namespace

std::vector<int> tables_of(const Tonight& tonight, const Member& member) {
  std::vector<int> numbers;
  for (const Battle* battle : tonight.battles) {
    if (contains(texts_of(contingents_of(*tonight.setting, *battle), &Contingent::player),
                 member.seat.name())) {
      numbers.push_back(battle->number());
    }
  }
  for (const Battle* battle : tonight.others_battles) {
    if (takes_part(*battle, side_of(member.seat.audience()))) {
      numbers.push_back(battle->number());
    }
  }
  return numbers;
}

Tonight tonight_of(const ClientState& state) {
  Tonight tonight{
      .setting = &state.board.setting(),
      .battles = {},
      .others_battles = {},
      .members = members_of(state),
      .knows_who_is_free = state.seat.audience() != wire::PUBLIC || is_ladder(state.board),
      .suggestions = {}};
  for (const Battle& battle : state.view.battles()) {
    if (!has_known_forces(battle) && battle.has_defender()) {
      tonight.others_battles.push_back(&battle);
    } else if (has_known_forces(battle) && !battle.has_settlement() &&
               !battle.offer().has_result() && !is_left_to_dice(state.board.rules(), battle) &&
               !state.view.table().has_ending()) {
      tonight.battles.push_back(&battle);
    }
  }
  std::erase_if(tonight.members, [&tonight](const Member& member) {
    return member.is_spare && !member.is_present && tables_of(tonight, member).empty();
  });
  if (tonight.knows_who_is_free) {
    std::vector<Member> available = tonight.members;
    std::erase_if(available, [&tonight](const Member& member) {
      const auto is_in = [&member](const Battle* battle) {
        return takes_part(*battle, side_of(member.seat.audience()));
      };
      return any_of(tonight.others_battles, is_in) && !any_of(tonight.battles, is_in);
    });
    tonight.suggestions =
        suggest_seating(state.board.setting(), tonight.battles, std::move(available));
  }
  return tonight;
}

Strings seating_sentences(const Board& board, const Tonight& tonight) {
  Strings sentences =
      texts_of(tonight.suggestions, std::bind_front(hand_over_sentence, std::cref(board)));
  Strings unseated;
  for (const Member& member : tonight.members) {
    const auto stand_in = [](const wire::HandOver& one) { return one.to().seat(); };
    if (member.is_present && tables_of(tonight, member).empty() &&
        find_by(tonight.suggestions, stand_in, member.seat.name()) == nullptr) {
      unseated.push_back(seat_label(board, member.seat.name()));
    }
  }
  if (tonight.knows_who_is_free && !tonight.battles.empty() && !unseated.empty()) {
    sentences.push_back(
        fmt::format("No force is left that could be shared with {}.", list_of(unseated)));
  }
  return sentences;
}

wire::HandOvers own_suggestions(const ClientState& state, const Tonight& tonight) {
  wire::HandOvers own;
  for (const wire::HandOver& one : tonight.suggestions) {
    const Battle& battle = *find_battle(state.view.battles(), one.battle());
    if (may_hand_over(state.seat, battle, one.to().side(),
                      *find_troops(battle, one.to().side(), one.to().formation()))) {
      *own.add_all() = one;
    }
  }
  return own;
}

std::string players_text(const Board& board, const Battle& battle, Side side) {
  const Strings players =
      texts_of(players_for(board.setting(), battle, side), [&](const std::string& player) {
        const std::string holdings = holdings_phrase(board.setting(), battle, side, player);
        return holdings == player ? player
                                  : fmt::format("{} ({})", seat_label(board, player), holdings);
      });
  const std::string team = team_name(board, battle, side);
  if (players.empty()) {
    return capitalised(team) + ": nobody yet";
  }
  return players == Strings{team} ? team
                                  : fmt::format("{}: {}", capitalised(team), join(players, ", "));
}

std::string member_state(const Tonight& tonight, const Member& member) {
  if (!tonight.knows_who_is_free) {
    return member.is_present ? "coming" : "not coming";
  }
  const Strings tables =
      texts_of(tables_of(tonight, member), [](int number) { return std::to_string(number); });
  std::string state =
      tables.empty() ? "free"
                     : fmt::format("battle{} {}", tables.size() == 1 ? "" : "s", list_of(tables));
  if (!member.is_present) {
    state = tables.empty() ? "not coming" : "not coming, but has " + state;
  }
  return member.is_present || member.games > 0
             ? fmt::format("{}, {} so far", state, count_of(member.games, "game"))
             : state;
}

RichText tonight_text(const ClientState& state, const Tonight& tonight) {
  RichText text;
  for (const Battle* battle : tonight.battles) {
    text.push_back(block::heading(battle_title(state.board, *battle)));
    for (const Side side : parties_to(*battle)) {
      text.push_back(block::list_item(players_text(state.board, *battle, side)));
    }
  }
  if (text.empty()) {
    text.push_back(block::paragraph(tonight.knows_who_is_free ? "No battle waits for a table."
                                                              : "You have no battle to play."));
  }
  text.push_back(block::heading("Who is coming:"));
  for (const Member& member : tonight.members) {
    text.push_back(block::list_item(
        fmt::format("{}: {}", capitalised(seat_label(state.board, member.seat.name())),
                    member_state(tonight, member))));
  }
  if (const Strings seating = seating_sentences(state.board, tonight); !seating.empty()) {
    text.push_back(block::heading("A suggested seating:"));
    append_list(text, seating);
  }
  if (!own_suggestions(state, tonight).all().empty()) {
    text.push_back(block::console_only(R"("tonight accept" makes those that are yours to make.)"));
  }
  return text;
}

Json tonight_json(const ClientState& state, const Tonight& tonight) {
  Json json{{"battles", Json::array()}, {"members", Json::array()}, {"suggestions", Json::array()}};
  for (const Battle* battle : tonight.battles) {
    Json& added = json["battles"].emplace_back(Json{{"number", battle->number()}});
    for (const Side party : parties_in_order(*battle)) {
      added[keyword(state.board.setting(), party)] =
          players_for(state.board.setting(), *battle, party);
    }
  }
  for (const Member& member : tonight.members) {
    Json& added = json["members"].emplace_back(
        Json{{"seat", member.seat.name()}, {"present", member.is_present}});
    if (tonight.knows_who_is_free) {
      added["battles"] = tables_of(tonight, member);
      added["games"] = member.games;
    }
  }
  for (const wire::HandOver& one : tonight.suggestions) {
    json["suggestions"].push_back(message_json(one, &state.board));
  }
  return {{"tonight", json}};
}

}  // namespace vedette::client
