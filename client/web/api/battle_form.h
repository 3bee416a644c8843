#pragma once

#include "client/seat/grammar/plan.h"
#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// A page holds a result as an entry: the winner, and a number for each row of the form. That is
/// the SP that a unit has left, or the place of an item's fate among those that are offered.

/// `query` has the battle's number, and an entry if the user has changed anything. All throw
/// BadCommand.
Json battle_form(const ClientState& state, const Json& query);
/// Sends the entry of an open battle.
client::Plan plan_entry(const ClientState& state, const Json& query);
/// The action is a form's `amendment`, with its reason filled in and such a query in `amended`.
client::Plan plan_amended_entry(const ClientState& state, const Json& action);

}  // namespace vedette::web
