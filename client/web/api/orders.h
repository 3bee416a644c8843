#pragma once

#include <functional>
#include <string_view>

#include "client/seat/commands/interpreter.h"
#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// An order takes two steps. Planning has no effect, and gives a ticket: the very request, with its
/// id. The page hands that in as often as it must, and the server takes it once.

using Send = client::Interpreter::Send;
using Respond = std::function<void(const Json&)>;

/// `query` is an action, or a battle's entry. What only reads is carried out at once. Throws
/// BadCommand.
void plan_order(const ClientState& state, const Json& query, const Send& send, std::uint64_t id,
                const Respond& respond);
/// Throws BadCommand.
void hand_in(const ClientState& state, std::string_view ticket, const Send& send,
             const Respond& respond);

Json refusal_json(const Refusal& refusal);

}  // namespace vedette::web
