#pragma once

#include <functional>
#include <optional>
#include <span>

#include "client/seat/grammar/command_context.h"
#include "client/seat/grammar/command_plan.h"
#include "client/seat/text/sheet.h"

namespace vedette::client {

/// Several commands share these plans and replies.

/// Makes a reply that shows the text. Scripts get the data instead, unless it is null.
CommandReply text_reply(RichText body, Json data = {});
/// Makes a reply that shows one paragraph.
CommandReply sentence_reply(std::string sentence, Json data = {});

/// Makes a plan that needs nothing from the server.
CommandPlan show(CommandReply reply);
/// Makes a plan that shows something of that audience's log, which it fetches if need be.
CommandPlan from_log(const ClientState& state, Audience audience,
                     const std::function<CommandReply(std::span<const wire::Report>)>& present);
/// Makes a plan that shows something of the context's view, which it fetches if need be.
CommandPlan from_view(const CommandContext& context,
                      const std::function<CommandReply(const wire::View&)>& present);
/// Shows the sheet, or saves it in the file.
CommandPlan show_or_save(const GameSheet& sheet, const std::optional<std::string>& file);

/// Saves the reply's file on this machine, if it has one, and says so. It never replaces a file.
CommandReply save_file(CommandReply reply);
/// Reads a file on this machine, to go with a request. Throws a Failure.
std::string fetch_file(const std::string& name, std::size_t max_bytes);
/// Shows the code that a ruling has issued for the seat.
CommandReply code_reply(const std::string& seat, const std::string& code);
CommandReply log_reply(const Board& board, std::span<const wire::Report* const> reports);

/// Says whose secrets a page for that audience holds. The sentence is empty if there can be none.
std::string holdings_sentence(const ClientState& state, Audience audience);

}  // namespace vedette::client
