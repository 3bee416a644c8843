#pragma once

#include <string>

#include "client/seat/commands/interpreter.h"
#include "client/seat/commands/menu.h"
#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// An action is a button: the start of a command, and any fields that finish it. The page shows
/// the label, asks for the fields and hands it back.

Json action_json(const ClientState& state, const client::MenuItem& item);
/// With whatever fields the line leaves to be filled in.
Json form_action(const ClientState& state, const std::string& label, const std::string& line);
/// One whose line is whole. The question is asked if its plan has none.
Json plain_action(const std::string& label, const std::string& line,
                  const std::string& question = "");
/// The line as the umpire gives it for the side on show, or as it is for a player.
std::string for_side_on_show(const Sight& sight, const std::string& line);

/// Buttons that only open a page.
Json battle_link(const std::string& label, int battle);
Json platoon_link(const std::string& label, const std::string& platoon);

/// The side whose view an umpire's page says that it has on show, or none.
Side side_on_show(const ClientState& state, const Json& query);
/// Of an action that has come back.
client::CommandInput input_of(const ClientState& state, const Json& action);
/// Its fields, each with what it could hold after those before it.
Json settled_fields(const ClientState& state, const Json& action);

/// What can be done with a formation besides moving it. The query has its name and its side.
Json formation_actions(const ClientState& state, const Json& query);

}  // namespace vedette::web
