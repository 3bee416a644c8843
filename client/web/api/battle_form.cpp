#include "client/web/api/battle_form.h"

#include <optional>

#include "client/seat/commands/catalogue.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_entry.h"
#include "client/seat/state/result_form.h"
#include "client/seat/view_models/battle_form.h"
#include "client/web/api/actions.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/rulebook/numbers.h"

namespace vedette::web {
namespace {

using client::BattleForm;

const Battle& requested_battle(const ClientState& state, int number) {
  const Battle* battle = client::known_battle(state, number);
  if (battle == nullptr) {
    throw client::BadCommand{
        refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {} to show.", number)};
  }
  return *battle;
}

/// An entry's values mean something only for the rows that they were entered on.
std::string rows_etag(const Battle& battle) {
  Battle forces = battle;
  forces.clear_offer();
  forces.clear_dispute();
  forces.clear_settlement();
  forces.clear_stand_ins();
  return etag_of(forces.SerializeAsString());
}

page::ResultEntry entry_message(const Board& board, const Battle& battle,
                                const wire::Result& result) {
  page::ResultEntry entry;
  entry.set_rows(rows_etag(battle));
  entry.set_winner(keyword(board.setting(), result.winner()));
  const client::ResultEntry rows = client::entry_of(battle, result);
  add_all(entry.mutable_values(), rows.values);
  add_all(entry.mutable_qualities(), rows.qualities);
  return entry;
}

/// Returns nothing if the entry was made on other rows than the battle has now.
std::optional<wire::Result> result_from(const Board& board, const Battle& battle,
                                        const page::ResultEntry& message) {
  if (message.rows() != rows_etag(battle) ||
      message.values_size() != std::ssize(client::max_values(battle))) {
    return std::nullopt;
  }
  client::ResultEntry entry{.values = {message.values().begin(), message.values().end()},
                            .qualities = {message.qualities().begin(), message.qualities().end()}};
  for (const wire::Outcome winner : outcomes_of(battle)) {
    if (message.winner() == keyword(board.setting(), winner)) {
      entry.winner = winner;
    }
  }
  return client::result_of(battle, entry);
}

wire::Result entered_result(const Board& board, const Battle& battle,
                            const page::ResultEntry& entry) {
  const std::optional<wire::Result> result = result_from(board, battle, entry);
  if (!result) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "The forces in this battle have changed. Look again.")};
  }
  return *result;
}

page::Force::Group group_message(const BattleForm& form, const BattleForm::Group& group) {
  page::Force::Group message;
  message.set_name(group.name);
  for (const BattleForm::Row& row : group.rows) {
    page::ResultRow& added = *message.add_rows();
    added.set_index(row.index);
    added.set_name(row.name);
    added.set_kind(row.kind);
    add_all(added.mutable_captors(), row.captors);
    if (!form.is_between_platoons) {
      added.set_sp(row.sp);
      added.set_quality(row.quality);
    }
  }
  return message;
}

page::Force force_message(const Board& board, const Battle& battle, const BattleForm& form,
                          const BattleForm::Force& force) {
  page::Force message;
  if (is_fixture(battle)) {
    message.set_title(force.team);
  } else {
    message.set_side(side_message(board, force.side));
    message.set_title(fmt::format("{}, {}", force.title, force.role));
  }
  if (!form.is_between_platoons) {
    page::Force::Strength& strength = *message.mutable_strength();
    strength.set_sp_left(force.sp_left);
    strength.set_sp_fielded(force.sp);
    strength.set_exhaustion_point(force.exhaustion_point);
  }
  if (force.dice) {
    page::Force::Dice& dice = *message.mutable_dice();
    add_all(dice.mutable_faces(), force.dice->faces);
    dice.set_lowest_hit(kLowestHit);
    dice.set_hits(force.dice->hits);
    dice.set_pursuit(force.dice->pursuit);
  }
  for (const BattleForm::Group& group : force.groups) {
    *message.add_groups() = group_message(form, group);
  }
  return message;
}

void add_winners(page::BattleForm& message, const Board& board, const BattleForm& form) {
  const auto add = [&message](std::string_view value, const std::string& label,
                              const std::string& outcome) {
    page::BattleForm::Winner& winner = *message.add_winners();
    winner.set_value(std::string{value});
    winner.set_label(label);
    winner.set_outcome(outcome);
  };
  const auto add_force = [&](const BattleForm::Force& force) {
    add(keyword(board.setting(), force.side), force.team, with_verb(force.team, "wins"));
  };
  add_force(form.forces.front());
  add(keyword(board.setting(), wire::DRAW), "A draw", "A draw");
  add_force(form.forces.back());
}

}  // namespace

page::BattleResponse battle_response(const ClientState& state, const page::BattleRequest& request) {
  page::BattleResponse response;
  if (client::was_called_off(state, request.battle())) {
    return response;
  }
  const Battle& battle = requested_battle(state, request.battle());
  const Side viewed = viewed_side(state, request.viewed_side());
  if (!client::may_be_shown(state, battle, viewed)) {
    throw client::BadCommand{
        refuse(Refusal::NOT_ALLOWED, "Those who are not in a battle hear only who wins.")};
  }
  const BattleForm form =
      client::battle_form(state, battle, viewed, result_from(state.board, battle, request.entry()));
  page::BattleForm& message = *response.mutable_form();
  message.set_title(form.title);
  message.set_state(form.status);
  message.set_is_open(form.is_open);
  message.set_is_disputed(form.is_disputed);
  message.set_can_edit(form.can_edit);
  message.set_needs_result(form.needs_result);
  *message.mutable_entry() = entry_message(state.board, battle, form.result);
  add_winners(message, state.board, form);
  for (const BattleForm::Force& force : form.forces) {
    *message.add_forces() = force_message(state.board, battle, form, force);
  }
  message.set_consequence(form.consequence);
  message.set_is_valid(form.can_stand);
  message.set_is_repeat(form.is_repeat);
  message.set_offer_serial(battle.offer().serial());
  for (const client::MenuItem& item : client::battle_answers(state, form)) {
    *message.add_answers() = action_message(state, item);
  }
  for (const client::MenuItem& item : client::battle_actions(state, battle, viewed)) {
    *message.add_actions() = action_message(state, item);
  }
  if (const std::optional<client::MenuItem> item = client::amendment_action(state, form)) {
    *message.mutable_amendment() = action_message(state, *item);
  }
  return response;
}

client::CommandPlan plan_entered_result(const ClientState& state,
                                        const page::PlanRequest::Result& result) {
  const Battle& battle = requested_battle(state, result.battle());
  if (find_battle(state.view.battles(), battle.number()) == nullptr) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "Battle {} has just closed, so nothing was sent.", battle.number())};
  }
  return client::plan_whole_result(
      state, battle, entered_result(state.board, battle, result.entry()), wire::BattleOrder::SEND);
}

client::CommandPlan plan_entered_amendment(const ClientState& state,
                                           const page::PlanRequest& request) {
  if (!plays_alone(state)) {
    require_truth_displayed(client::context_of(state, viewed_side(state, request.viewed_side())));
  }
  const Battle& battle = requested_battle(state, request.result().battle());
  const wire::Result result = entered_result(state.board, battle, request.result().entry());
  const Repeated<page::Field>& fields = request.action().fields();
  return client::plan_amendment(state, client::amendment_of(state, battle.number(), result),
                                fields.empty() ? "" : std::string{trim(fields[0].value())});
}

}  // namespace vedette::web
