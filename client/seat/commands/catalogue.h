#pragma once

#include <vector>

#include "client/seat/grammar/command.h"

namespace vedette::client {

/// Every command, and who may type which.

// Each is declared in the file of that name.
std::vector<Command> army_commands();
std::vector<Command> battle_commands();
std::vector<Command> map_commands();
std::vector<Command> order_commands();
std::vector<Command> platoon_choices();
std::vector<Command> platoon_commands();
std::vector<Command> seat_commands();
std::vector<Command> umpire_commands();
std::vector<Command> umpire_corrections();
std::vector<Command> umpire_platoon_commands();

using Grammar = std::vector<const Command*>;

/// All that the seat can type.
Grammar grammar_for(Audience audience);
/// What the umpire's "as" takes: a player's orders, and every query.
Grammar proxy_commands();
/// Without those that mean nothing in this campaign.
Grammar within_scope(Grammar grammar, const Board& board);
/// Null if there is none.
const Command* find_command(const Grammar& grammar, std::string_view name);

/// Whether a player of this campaign has that command.
bool offers(const ClientState& state, std::string_view name);

/// Reads a command's name, and then its parameters. Throws BadCommand.
Plan plan_command(const Grammar& grammar, ParseState parse);

/// For a form: drafts or sends exactly this result, whatever the seat's draft was.
Plan plan_whole_result(const ClientState& state, const wire::Battle& battle,
                       const wire::Result& result, wire::BattleOrder::Verb verb);
/// Names the result that stands, so that a change from another device is never overwritten.
umpire::Amend amendment_of(const ClientState& state, int battle, const wire::Result& result);
/// Plans an amendment from a form, which stores no draft.
Plan plan_amendment(const umpire::Amend& amendment, const std::string& reason);

}  // namespace vedette::client
