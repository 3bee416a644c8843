#pragma once

#include "client/seat/grammar/command_plan.h"
#include "client/web/api/conversions.h"

// These functions show a battle's result form and plan what it sends. Each throws BadCommand.
namespace vedette::web {

page::BattleResponse battle_response(const ClientState& state, const page::BattleRequest& request);
/// Plans the sending of an open battle's result.
client::CommandPlan plan_entered_result(const ClientState& state,
                                        const page::PlanRequest::Result& result);
/// Plans the amendment of a closed battle. The request's action holds the reason.
client::CommandPlan plan_entered_amendment(const ClientState& state,
                                           const page::PlanRequest& request);

}  // namespace vedette::web
