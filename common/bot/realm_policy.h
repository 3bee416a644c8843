#pragma once

#include <optional>
#include <span>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// These functions make the bot's decisions on resources, dilemmas, sieges and supply, at every
/// level.

wire::Decision best_decision(const SideKnowledge& knowledge);
/// Returns a unit to buy, if the side can go on paying its upkeep with it.
std::optional<wire::Purchase> next_purchase(const SideKnowledge& knowledge);
/// Returns the formations that are to stay where they are, to lay a siege or to keep one up.
Strings besiegers_of(const SideKnowledge& knowledge, std::span<const wire::Report> log);
/// Returns whether the step would leave supply, with no town in reach that would restore it.
bool strays_from_supply(const SideKnowledge& knowledge, const wire::Step& step);
/// Returns a step towards supply, for a formation that is losing SP for want of it.
std::optional<wire::Step> step_towards_supply(const SideKnowledge& knowledge);

}  // namespace vedette::bot
