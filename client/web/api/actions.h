#pragma once

#include <string>

#include "client/seat/commands/interpreter.h"
#include "client/seat/commands/menu.h"
#include "client/web/api/conversions.h"

// An action is the start of a command, with any fields that finish it. These functions make the
// actions that a page offers, and read those that it sends back.
namespace vedette::web {

page::Action action_message(const ClientState& state, const client::MenuItem& item);
/// Makes an action whose command is complete, and so has no fields.
page::Action plain_action(const std::string& label, const std::string& line);

/// Tells whether the action is "Type a command", whose only field holds the whole command.
bool is_typed_command(const page::Action& action);
/// Returns the command that a filled-in action stands for. Throws BadCommand.
client::CommandInput command_input(const page::Action& action, Side viewed);

/// Works out what each field could hold, given those before it. Throws BadCommand.
page::FormResponse form_options(const ClientState& state, const page::FormRequest& request);

}  // namespace vedette::web
