#include "client/seat/view_models/battle_form.h"

#include <fmt/format.h>

#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_entry.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/battle_text.h"
#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"
#include "common/text/reports/club_sentences.h"

namespace vedette::client {
namespace {
bool is_still_open(const ClientState& state, const Battle& battle) {
  return find_battle(state.view.battles(), battle.number()) != nullptr;
}

bool was_voided(const ClientState& state, const Battle& battle) {
  return !is_still_open(state, battle) &&
         standing_result(state, battle.number()).winner() == wire::UNDECIDED;
}

bool has_own_offer(const ClientState& state, const Battle& open) {
  return open.has_offer() && !has_offer_for(state, open);
}

std::string battle_status(const ClientState& state, const Battle& battle) {
  if (is_still_open(state, battle)) {
    Strings sentences{battle_state_sentence(state.board, state.view.table(), battle)};
    append(sentences, stand_in_sentences(state.board, battle, state.seat.name()));
    return join(sentences, " ");
  }
  return was_voided(state, battle) ? fmt::format("{} voided this battle.",
                                                 plays_alone(state) ? "You have" : "The umpire has")
                                   : "It is over.";
}

/// `index` is that of the side's first row.
std::vector<BattleForm::Group> unit_groups(const Board& board, const Battle& battle, Side side,
                                           const ResultEntry& entry, int index) {
  std::vector<BattleForm::Group> groups;
  for (const wire::Troops& troops : force_of(battle, side)) {
    groups.push_back({fmt::format(
        "{}, at {}",
        troops.has_ally() ? opening_sentence(owned_phrase(board, troops.ally(), troops.formation()))
                          : troops.formation(),
        board.name(troops.area()))});
    for (const wire::Unit& unit : troops.units()) {
      groups.back().rows.push_back({.index = index,
                                    .name = unit.name(),
                                    .kind = unit_kind_phrase(unit),
                                    .quality = unit.quality(),
                                    .sp = unit.sp(),
                                    .value = entry.values.at(static_cast<std::size_t>(index))});
      ++index;
    }
  }
  return groups;
}

std::vector<BattleForm::Group> item_groups(const Battle& battle, Side side,
                                           const ResultEntry& entry) {
  std::vector<BattleForm::Group> groups;
  int index = 0;
  for (const wire::Lineup& lineup : battle.lineups()) {
    if (lineup.side() != side) {
      index += lineup.items_size();
      continue;
    }
    groups.push_back({lineup.platoon()});
    for (const Item& item : lineup.items()) {
      groups.back().rows.push_back(
          {.index = index,
           .name = item.name(),
           .kind = item_kind_phrase(item),
           .short_kind = has_class(item) ? class_name(item.class_()) : item_kind_phrase(item),
           .value = entry.values.at(static_cast<std::size_t>(index)),
           .captors = possible_captors(battle, make_loss(lineup.platoon(), item.name()))});
      ++index;
    }
  }
  return groups;
}

std::optional<BattleForm::Dice> dice_rolled_by(const ClientState& state, const Battle& battle,
                                               Side side) {
  const wire::BattleClosed* closed =
      is_still_open(state, battle) ? nullptr : closing_report(state, battle.number());
  if (closed == nullptr || !closed->has_dice()) {
    return std::nullopt;
  }
  const wire::BattleDice& dice = closed->dice();
  const auto& own = side == battle.attacker() ? dice.attacker() : dice.defender();
  const auto& other = side == battle.attacker() ? dice.defender() : dice.attacker();
  return BattleForm::Dice{.faces = std::vector<int>(own.begin(), own.end()),
                          .hits = hits_in(own),
                          .pursuit = hits_in(own) < hits_in(other)
                                         ? fmt::format("then a {} costs it {} SP", dice.pursuit(),
                                                       pursuit_loss(dice.pursuit()))
                                         : ""};
}

BattleForm::Force form_force(const ClientState& state, const Battle& battle,
                             const wire::Result& result, Side side) {
  const Repeated<wire::Troops>& troops = force_of(battle, side);
  const bool attacks = side == battle.attacker();
  const ResultEntry entry = entry_of(battle, result);
  const int first_row =
      attacks ? 0 : static_cast<int>(strengths_of(battle, battle.attacker()).size());
  return {.side = side,
          .team = opening_sentence(team_name(state.board, battle, side)),
          .title = full_side_name(state.board, side),
          .role = attacks ? "attacking" : "defending",
          .sp = sp_of(troops),
          .sp_left = sp_left(battle, result, side),
          .exhaustion_point = exhaustion_point(troops),
          .dice = dice_rolled_by(state, battle, side),
          .groups = is_platoon_battle(battle)
                        ? item_groups(battle, side, entry)
                        : unit_groups(state.board, battle, side, entry, first_row)};
}

/// Returns the label of the ruling `void` for this battle, or nothing if there is nothing to annul.
std::string annulment_label(const ClientState& state, const Battle& battle) {
  if (!is_still_open(state, battle)) {
    return can_edit_result(state, battle.number()) && !was_voided(state, battle) ? "Void the result"
                                                                                 : "";
  }
  if (state.view.table().has_ending()) {
    return "";
  }
  return battle.has_settlement() ? "Void the result" : "Call it off";
}

std::string battle_line(std::string_view command, int battle) {
  return fmt::format("{} {}", command, battle);
}

/// An amendment's preview shows both armies, so no side's view allows one.
bool can_edit_form(const ClientState& state, const Battle& battle, Side viewed_side) {
  return can_edit_result(state, battle.number()) &&
         (is_still_open(state, battle) || !is_side(viewed_side) || plays_alone(state));
}

BattleForm make_battle_form(const ClientState& state, const Battle& battle, Side viewed_side,
                            const wire::Result& result) {
  const int number = battle.number();
  const bool is_open = is_still_open(state, battle);
  const bool can_edit = can_edit_form(state, battle, viewed_side);
  const bool offers_result = battle.offer().has_result();
  const bool is_sent = !is_open || (has_own_offer(state, battle) && offers_result);
  const bool can_answer = can_edit && is_open && has_offer_for(state, battle);
  return {
      .number = number,
      .title = battle_title(state.board, battle) + (battle.blunder() ? ": a blunder" : ""),
      .status = battle_status(state, battle),
      .result = result,
      .consequence = consequence_text(state.board, battle, result),
      .forces = {form_force(state, battle, result, battle.attacker()),
                 form_force(state, battle, result, defender_of(battle))},
      .is_open = is_open,
      .is_disputed = is_open && battle.has_dispute(),
      .is_void = was_voided(state, battle),
      .is_between_platoons = is_platoon_battle(battle),
      .can_edit = can_edit,
      .needs_result = can_edit && is_open && !offers_result && !battle.has_settlement(),
      .is_repeat = is_sent && entry_of(battle, result) ==
                                  entry_of(battle, displayed_result(state, number, viewed_side)),
      .can_stand = result.winner() != wire::UNDECIDED &&
                   is_allowed(check_result(state.board, battle, result)),
      .can_confirm = can_answer && offers_result,
      .can_agree_to_dice = can_answer && !offers_result && !is_umpire(state),
      .can_dispute = can_answer && !is_umpire(state)};
}
}  // namespace

BattleForm battle_form(const ClientState& state, const Battle& battle, Side viewed_side,
                       const std::optional<wire::Result>& edited) {
  return make_battle_form(state, battle, viewed_side,
                          edited && can_edit_form(state, battle, viewed_side)
                              ? *edited
                              : displayed_result(state, battle.number(), viewed_side));
}

BattleForm battle_form_with(const ClientState& state, const Battle& battle,
                            const wire::Result& result) {
  return make_battle_form(state, battle, wire::NO_SIDE, result);
}

std::vector<MenuItem> battle_answers(const ClientState& state, const BattleForm& form) {
  std::vector<MenuItem> answers;
  if (form.can_confirm) {
    answers.push_back({"Confirm it", "", battle_line("confirm", form.number)});
  }
  if (form.can_agree_to_dice) {
    answers.push_back({"Agree to dice", "", battle_line("dice", form.number)});
  }
  if (form.can_dispute) {
    answers.push_back(form_item(state, form.can_agree_to_dice ? "Decline the dice" : "Dispute it",
                                battle_line("dispute", form.number)));
  }
  return answers;
}

std::vector<MenuItem> battle_actions(const ClientState& state, const Battle& battle,
                                     Side viewed_side) {
  const int number = battle.number();
  std::vector<MenuItem> actions{{"Battle sheet", "", battle_line("sheet", number)}};
  if (is_still_open(state, battle) && can_edit_result(state, number)) {
    if (is_umpire(state) || !has_own_offer(state, battle) || battle.offer().has_result()) {
      actions.push_back(
          {is_umpire(state) ? "Roll dice for it" : "Offer dice", "", battle_line("dice", number)});
    }
    if (!is_umpire(state)) {
      actions.push_back({"Concede", "", battle_line("concede", number)});
    }
  }
  if (const std::string label = annulment_label(state, battle);
      (is_umpire(state) ? !is_side(viewed_side)
                        : plays_alone(state) && !is_still_open(state, battle)) &&
      !label.empty()) {
    actions.push_back(form_item(state, label, battle_line("void", number)));
  }
  return actions;
}

std::optional<MenuItem> amendment_action(const ClientState& state, const BattleForm& form) {
  if (!form.can_edit || form.is_open) {
    return std::nullopt;
  }
  return form_item(state, "Amend the result", battle_line("amend", form.number));
}

}  // namespace vedette::client
