#pragma once

#include <vector>

#include "client/seat/grammar/command_spec.h"

namespace vedette::client {

/// These functions say what commands there are, and who may type which.

// Each list is defined in the file of its name, and `stand_in_commands` with `member_commands`.
std::vector<CommandSpec> army_commands();
std::vector<CommandSpec> battle_commands();
std::vector<CommandSpec> map_commands();
std::vector<CommandSpec> member_commands();
std::vector<CommandSpec> order_commands();
std::vector<CommandSpec> personal_commands();
std::vector<CommandSpec> platoon_choices();
std::vector<CommandSpec> platoon_commands();
std::vector<CommandSpec> realm_commands();
std::vector<CommandSpec> realm_corrections();
std::vector<CommandSpec> realm_queries();
std::vector<CommandSpec> seat_commands();
std::vector<CommandSpec> stand_in_commands();
std::vector<CommandSpec> story_commands();
std::vector<CommandSpec> treaty_commands();
std::vector<CommandSpec> treaty_queries();
std::vector<CommandSpec> umpire_commands();
std::vector<CommandSpec> umpire_corrections();
std::vector<CommandSpec> powers_corrections();
std::vector<CommandSpec> umpire_platoon_commands();

/// A grammar is the set of commands that somebody may type.
using Grammar = std::vector<const CommandSpec*>;

/// Returns every command that the audience can type.
Grammar grammar_for(Audience audience);
/// Returns every command that the seat can type, which for someone who plays alone is more.
Grammar grammar_for(const ClientState& state);
/// Returns the commands that the umpire's "as" takes: a player's orders, and every query.
Grammar proxy_commands();
/// Leaves out the commands that mean nothing in this campaign.
Grammar within_scope(Grammar grammar, const Board& board);
/// Returns null if the grammar has no command of that name.
const CommandSpec* find_command(const Grammar& grammar, std::string_view name);

/// Tells whether a player of this campaign has that command.
bool offers(const ClientState& state, std::string_view name);

/// Reads a command's name, and then its parameters. Throws BadCommand.
CommandPlan plan_command(const Grammar& grammar, ParseState parse);

/// Plans to draft or send exactly this result from a form, whatever the seat's draft was.
CommandPlan plan_whole_result(const ClientState& state, const wire::Battle& battle,
                              const wire::Result& result, wire::BattleOrder::Verb verb);
/// Makes an amendment that names the result that stands, so that a change from another device is
/// never overwritten.
umpire::Amend amendment_of(const ClientState& state, int battle, const wire::Result& result);
/// Plans an amendment from a form, which stores no draft.
CommandPlan plan_amendment(const ClientState& state, const umpire::Amend& amendment,
                           const std::string& reason);

}  // namespace vedette::client
