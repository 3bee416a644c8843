#include "client/web/api/battle_form.h"

#include <algorithm>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/state/recollection.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/battle_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/part_cache.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/rulebook/numbers.h"
#include "common/terms/repeated.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::web {
namespace {

/// The fates before those of capture.
constexpr int kKept = 0;
constexpr int kLost = 1;

const Battle& battle_asked_for(const ClientState& state, const Json& query) {
  const int number = query.at("battle");
  const Battle* battle = client::known_battle(state, number);
  if (battle == nullptr) {
    throw client::BadCommand{
        refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {} to show.", number)};
  }
  return *battle;
}

/// An entry's numbers mean something only for the very rows that it was made on.
std::string rows_mark(const Battle& battle) {
  Battle forces = battle;
  forces.clear_offer();
  forces.clear_dispute();
  forces.clear_settlement();
  return mark_of(forces.SerializeAsString());
}

Json entry_of(const Battle& battle, const wire::Result& result) {
  std::vector<int> values;
  if (!is_platoon_battle(battle)) {
    for (const wire::Strength& unit : client::fielded_units(battle)) {
      values.push_back(sp_left(result, unit));
    }
  }
  for (const wire::Loss& item : client::fielded_items(battle)) {
    const wire::Loss* loss = find_loss(result, item.platoon(), item.item());
    const Strings captors = client::possible_captors(battle, item);
    if (loss == nullptr || loss->captor().empty()) {
      values.push_back(loss == nullptr ? kKept : kLost);
    } else {
      values.push_back(
          kLost + 1 +
          static_cast<int>(std::ranges::find(captors, loss->captor()) - captors.begin()));
    }
  }
  return {{"rows", rows_mark(battle)}, {"winner", keyword(result.winner())}, {"values", values}};
}

wire::Result result_of(const Battle& battle, const Json& entry) {
  wire::Result result;
  for (const wire::Outcome winner : {wire::RED_WINS, wire::BLACK_WINS, wire::DRAW}) {
    if (entry.at("winner") == keyword(winner)) {
      result.set_winner(winner);
    }
  }
  std::size_t row = 0;
  const auto next_value = [&](int most) {
    return std::clamp(entry.at("values").at(row++).get<int>(), 0, most);
  };
  if (!is_platoon_battle(battle)) {
    for (const wire::Strength& unit : client::fielded_units(battle)) {
      (*result.add_remaining() = unit).set_sp(next_value(unit.sp()));
    }
  }
  for (const wire::Loss& item : client::fielded_items(battle)) {
    const Strings captors = client::possible_captors(battle, item);
    if (const int fate = next_value(kLost + static_cast<int>(captors.size())); fate != kKept) {
      (*result.add_losses() = item)
          .set_captor(fate == kLost ? "" : captors[static_cast<std::size_t>(fate - kLost - 1)]);
    }
  }
  return merge_results(battle, {}, result);
}

bool has_fitting_entry(const Battle& battle, const Json& query) {
  return query.contains("entry") && query.at("entry").at("rows") == rows_mark(battle);
}

wire::Result entered_result(const Battle& battle, const Json& query) {
  if (!has_fitting_entry(battle, query)) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "The forces in this battle have changed. Look again.")};
  }
  return result_of(battle, query.at("entry"));
}

/// `row` counts the form's rows, in the order of an entry.
Json unit_groups(const Board& board, const Battle& battle, Side side, int& row) {
  Json groups = Json::array();
  for (const wire::Troops& troops : force_of(battle, side)) {
    Json rows = Json::array();
    for (const wire::Unit& unit : troops.units()) {
      rows.push_back({{"place", row++},
                      {"name", unit.name()},
                      {"kind", unit_kind_phrase(unit)},
                      {"sp", unit.sp()}});
    }
    groups.push_back(
        {{"name", fmt::format("{}, at {}", troops.formation(), board.name(troops.area()))},
         {"rows", std::move(rows)}});
  }
  return groups;
}

Json item_groups(const Battle& battle, Side side) {
  Json groups = Json::array();
  int row = 0;
  for (const wire::Lineup& lineup : battle.lineups()) {
    Json rows = Json::array();
    for (const Item& item : lineup.items()) {
      rows.push_back({{"place", row++},
                      {"name", item.name()},
                      {"kind", item_kind_phrase(item)},
                      {"captors", client::possible_captors(
                                      battle, make_loss(lineup.platoon(), item.name()))}});
    }
    if (lineup.side() == side) {
      groups.push_back({{"name", lineup.platoon()}, {"rows", std::move(rows)}});
    }
  }
  return groups;
}

Json dice_json(const Battle& battle, const wire::BattleDice& dice, Side side) {
  const auto& own = side == battle.attacker() ? dice.attacker() : dice.defender();
  const auto& other = side == battle.attacker() ? dice.defender() : dice.attacker();
  return {{"faces", std::vector<int>(own.begin(), own.end())},
          {"lowestHit", kLowestHit},
          {"text", fmt::format("{}{}", count_of(hits_in(own), "hit"),
                               hits_in(own) < hits_in(other)
                                   ? fmt::format("; then a {} costs it {} SP", dice.pursuit(),
                                                 pursuit_loss(dice.pursuit()))
                                   : "")}};
}

Json forces_json(const ClientState& state, const Battle& battle, const wire::Result& result,
                 bool is_open) {
  const Board& board = state.board;
  const wire::BattleClosed* closed = is_open ? nullptr : client::closing_of(state, battle.number());
  Json forces = Json::array();
  int row = 0;
  for (const Side side : {battle.attacker(), enemy_of(battle.attacker())}) {
    const Repeated<wire::Troops>& force = force_of(battle, side);
    forces.push_back(
        {{"side", is_fixture(battle) ? "" : keyword(side)},
         {"title", is_fixture(battle)
                       ? team_name(battle, side)
                       : fmt::format("{} {}", side_title(board, side),
                                     side == battle.attacker() ? "attacks" : "defends")},
         {"summary",
          is_platoon_battle(battle)
              ? ""
              : fmt::format("{} of {} SP left. Exhausted at {} lost.",
                            sp_left(battle, result, side), sp_of(force), exhaustion_point(force))},
         {"dice", closed != nullptr && closed->has_dice() ? dice_json(battle, closed->dice(), side)
                                                          : Json{}},
         {"groups", is_platoon_battle(battle) ? item_groups(battle, side)
                                              : unit_groups(board, battle, side, row)}});
  }
  return forces;
}

Json winners_json(const Battle& battle) {
  const auto winner = [&](Side side) {
    return Json{{"value", keyword(side)}, {"label", team_name(battle, side)}};
  };
  return Json::array({winner(battle.attacker()),
                      {{"value", keyword(wire::DRAW)}, {"label", "A draw"}},
                      winner(enemy_of(battle.attacker()))});
}

/// Those that answer what the other side has sent.
Json answers_json(const ClientState& state, const Battle& battle) {
  const auto line = [&](std::string_view verb) {
    return fmt::format("{} {}", verb, battle.number());
  };
  Json answers = Json::array();
  if (!client::has_offer_for(state, battle) || (is_umpire(state) && !battle.offer().has_result())) {
    return answers;
  }
  answers.push_back(battle.offer().has_result() ? plain_action("Confirm it", line("confirm"))
                                                : plain_action("Agree to dice", line("dice")));
  if (!is_umpire(state)) {
    answers.push_back(form_action(state, "Dispute it", line("dispute")));
  }
  return answers;
}

bool has_own_offer(const ClientState& state, const Battle& open) {
  return open.has_offer() && !client::has_offer_for(state, open);
}

/// Of one that has closed.
bool is_void(const ClientState& state, const Battle& battle) {
  return client::standing_result(state, battle.number()).winner() == wire::UNDECIDED;
}

/// The label of the ruling `void` for this battle. It is empty if there is nothing to annul.
std::string annulment_label(const ClientState& state, const Battle& battle, bool is_open) {
  if (!is_open) {
    return client::can_edit_result(state, battle.number()) && !is_void(state, battle)
               ? "Void the result"
               : "";
  }
  if (state.view.table().has_ending()) {
    return "";
  }
  return battle.has_settlement() ? "Void the result" : "Call it off";
}

Json other_actions(const ClientState& state, const Battle& battle, bool is_open, Side on_show) {
  const auto line = [&](std::string_view verb) {
    return fmt::format("{} {}", verb, battle.number());
  };
  Json actions = Json::array({plain_action("Battle sheet", line("sheet"))});
  if (is_open && client::can_edit_result(state, battle.number())) {
    if (is_umpire(state) || !has_own_offer(state, battle) || battle.offer().has_result()) {
      actions.push_back(
          plain_action(is_umpire(state) ? "Roll dice for it" : "Offer dice", line("dice")));
    }
    if (!is_umpire(state)) {
      actions.push_back(plain_action("Concede", line("concede")));
    }
  }
  if (const std::string label = annulment_label(state, battle, is_open);
      is_umpire(state) && !is_side(on_show) && !label.empty()) {
    actions.push_back(form_action(state, label, line("void")));
  }
  return actions;
}

bool was_called_off(const ClientState& state, int number) {
  return client::known_battle(state, number) == nullptr &&
         any_of(state.log, [number](const wire::Report& report) {
           return report.fact().has_called_off() && report.fact().called_off().battle() == number;
         });
}

std::string state_sentence(const ClientState& state, const Battle& battle, bool is_open) {
  if (is_open) {
    return battle_state_sentence(state.board, state.view.table(), battle);
  }
  return is_void(state, battle) ? "The umpire has voided this battle." : "It is over.";
}

}  // namespace

Json battle_form(const ClientState& state, const Json& query) {
  if (was_called_off(state, query.at("battle"))) {
    return {{"isCalledOff", true}};
  }
  const Battle& battle = battle_asked_for(state, query);
  const int number = battle.number();
  const bool is_open = find_battle(state.view.battles(), number) != nullptr;
  const Side on_show = side_on_show(state, query);
  // An amendment's preview shows both armies.
  const bool can_edit = client::can_edit_result(state, number) && (is_open || !is_side(on_show));
  const wire::Result shown = client::result_on_show(state, number, on_show);
  const wire::Result result =
      can_edit && has_fitting_entry(battle, query) ? result_of(battle, query.at("entry")) : shown;
  const bool is_sent = !is_open || (has_own_offer(state, battle) && battle.offer().has_result());
  const bool is_repeat = is_sent && entry_of(battle, result) == entry_of(battle, shown);
  return {
      {"title",
       client::battle_title(state.board, battle) + (battle.blunder() ? ": a blunder" : "")},
      {"state", state_sentence(state, battle, is_open)},
      {"isOpen", is_open},
      {"isDisputed", is_open && battle.has_dispute()},
      {"canEdit", can_edit},
      {"needsResult",
       can_edit && is_open && !battle.offer().has_result() && !battle.has_settlement()},
      {"entry", entry_of(battle, result)},
      {"winners", winners_json(battle)},
      {"forces", forces_json(state, battle, result, is_open)},
      {"consequence", client::consequence_text(state.board, battle, result)},
      {"isRepeat", is_repeat},
      {"canStand", result.winner() != wire::UNDECIDED && is_allowed(check_result(battle, result))},
      {"offer", battle.offer().serial()},
      {"answers", can_edit && is_open ? answers_json(state, battle) : Json::array()},
      {"actions", other_actions(state, battle, is_open, on_show)},
      {"amendment", can_edit && !is_open
                        ? form_action(state, "Amend the result", fmt::format("amend {}", number))
                        : Json{}}};
}

client::Plan plan_entry(const ClientState& state, const Json& query) {
  const Battle& battle = battle_asked_for(state, query);
  if (find_battle(state.view.battles(), battle.number()) == nullptr) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "Battle {} has just closed, so nothing was sent.", battle.number())};
  }
  return client::plan_whole_result(state, battle, entered_result(battle, query),
                                   wire::BattleOrder::SEND);
}

client::Plan plan_amended_entry(const ClientState& state, const Json& action) {
  require_truth_on_show(client::context_of(state, side_on_show(state, action)));
  const Json& query = action.at("amended");
  const Battle& battle = battle_asked_for(state, query);
  const std::string reason = action.at("fields").at(0).at("value");
  return client::plan_amendment(
      client::amendment_of(state, battle.number(), entered_result(battle, query)),
      std::string{trim(reason)});
}

}  // namespace vedette::web
