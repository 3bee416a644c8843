#pragma once

#include <functional>
#include <optional>
#include <span>

#include "client/seat/grammar/context.h"
#include "client/seat/grammar/plan.h"
#include "client/seat/text/sheet.h"

namespace vedette::client {

/// Several commands share these plans and replies.

/// Makes a reply that shows the text. Scripts get the data instead, unless it is null.
Reply text_reply(RichText body, Json data = {});
/// Makes a reply that shows one paragraph.
Reply sentence_reply(std::string sentence, Json data = {});

/// Makes a plan that needs nothing from the server.
Plan show(Reply reply);
/// Makes a plan that shows something of that audience's log, which it fetches if need be.
Plan from_log(const ClientState& state, Audience audience,
              const std::function<Reply(std::span<const wire::Report>)>& present);
/// Makes a plan that shows something of the context's view, which it fetches if need be.
Plan from_view(const Context& context, const std::function<Reply(const wire::View&)>& present);
/// Shows the sheet, or saves it in the file.
Plan show_or_save(const GameSheet& sheet, const std::optional<std::string>& file);

/// Saves the reply's file on this machine, if it has one, and says so. It never replaces a file.
Reply save_page(Reply reply);
/// Reads a file on this machine, to go with a ruling. Throws a Failure.
std::string fetch_file(const std::string& name);
/// Shows the code that a ruling has issued for the seat.
Reply code_reply(const std::string& seat, const std::string& code);
Reply log_reply(const Board& board, std::span<const wire::Report> reports);

}  // namespace vedette::client
