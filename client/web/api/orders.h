#pragma once

#include <cstdint>

#include "client/seat/commands/interpreter.h"
#include "client/web/api/conversions.h"

// An order takes two steps. Planning has no effect, and gives a ticket that holds the request with
// its id. The page sends that as often as it must, and the server carries it out once.
namespace vedette::web {

using Send = client::CommandInterpreter::Send;

/// Responds with a ticket whose request has the given id. A command that only reads is carried out
/// at once instead.
void plan_order(const ClientState& state, const page::PlanRequest& request, const Send& send,
                std::uint64_t id, const Respond& respond);
/// Passes a ticket's request to the server. Throws BadCommand.
void send_order(const ClientState& state, const page::SendRequest& ticket, const Send& send,
                const Respond& respond);

}  // namespace vedette::web
