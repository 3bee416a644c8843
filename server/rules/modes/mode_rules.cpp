#include "server/rules/modes/mode_rules.h"

#include <array>

#include "server/rules/battle/aftermath.h"
#include "server/rules/battle/halts.h"
#include "server/rules/ladder/season.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/diplomacy.h"
#include "server/rules/map/knockouts.h"
#include "server/rules/map/marching.h"
#include "server/rules/map/rota.h"
#include "server/rules/map/spending.h"
#include "server/rules/map/victory.h"
#include "server/rules/modes/ladder_orders.h"
#include "server/rules/modes/map_orders.h"
#include "server/rules/pace/absence.h"
#include "server/rules/pace/runs.h"
#include "server/rules/pace/sealing.h"
#include "server/rules/pace/turn_start.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/platoon/lining_up.h"
#include "server/rules/realm/event_rolls.h"
#include "server/rules/realm/sieges.h"

namespace vedette::rules {
namespace {

AutoStepResult await_resumption(RuleContext& context) {
  return context.table().paused() || context.table().archived() ? AutoStepResult::kWaiting
                                                                : AutoStepResult::kNotDue;
}

ModeRules map_mode_rules() {
  return {.upkeep = {share_town_news, lift_sieges},
          .steps = {stop_marches,
                    complete_seals,
                    await_deployment,
                    roll_for_joker,
                    roll_due_table,
                    begin_declared_war,
                    call_in_allies,
                    settle_next_battle,
                    await_resumption,
                    seal_for_absentees,
                    await_orders_in_mid_card,
                    await_decision,
                    give_card_by_rota,
                    play_on_orders,
                    spend_card,
                    end_run,
                    halt_for_battles,
                    knock_out_broken_side,
                    finish_at_limit,
                    begin_turn,
                    await_orders,
                    rest_cards,
                    turn_card},
          .give_order = give_map_order,
          .act_for = act_for_side,
          .limit_reached = limit_reached,
          .finish = finish_on_map};
}

ModeRules ladder_mode_rules() {
  return {.upkeep = {resume_actions, line_up_fixtures},
          .steps = {await_players, settle_next_battle, await_resumption, finish_after_last_round},
          .give_order = give_ladder_order,
          .act_for = act_for_platoon,
          .limit_reached =
              [](const RuleContext& /*context*/) { return std::optional<wire::Ending::Cause>{}; },
          .finish = finish_ladder};
}

ModeRules combined_mode_rules() {
  ModeRules mode_rules = map_mode_rules();
  mode_rules.upkeep = {share_town_news, resume_actions, line_up_battles};
  return mode_rules;
}

}  // namespace

const ModeRules& mode_rules_of(const RuleContext& context) {
  static const std::array all_modes{map_mode_rules(), ladder_mode_rules(), combined_mode_rules()};
  static_assert(std::tuple_size_v<decltype(all_modes)> == wire::Setting::Mode_ARRAYSIZE,
                "a row for each mode, in order");
  return all_modes.at(static_cast<std::size_t>(context.board().setting().mode()));
}

}  // namespace vedette::rules
