#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "client/commands/arguments.h"
#include "client/link/picture.h"
#include "client/text/sheet.h"
#include "common/game/outlook.h"
#include "common/text/message_json.h"
#include "proto/umpire/ruling.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// What a command has to show, beyond the reports that it caused.
struct Reply {
  enum class Then : std::uint8_t { kGoOn, kShowView, kWait, kQuit };

  Verdict refusal{};
  Lines text{};
  /// For --json, in place of the text.
  Json data{};
  /// Another seat's view, which the umpire asked for.
  std::optional<wire::View> view{};
  Then then = Then::kGoOn;
};

/// What a line asks for. Making a plan has no effect.
struct Plan {
  std::optional<wire::Request> request{};
  /// Asked of a person first, with the details above it. Scripts are never asked.
  std::string question{};
  Lines details{};
  /// The server's preview of this ruling supplies the details.
  std::optional<umpire::Ruling> previewed{};
  /// Runs once the request has been answered and not refused.
  std::function<Reply(const wire::Answer&)> present{};
};

/// Whose command it is.
struct Context {
  const Picture& picture;
  /// The seat's own side, or the one that the umpire is acting for, or none.
  Side side;
  /// The same for a platoon.
  std::string platoon{};
};

Context context_of(const Picture& picture);

/// The campaigns in which a command has a meaning.
enum class Scope : std::uint8_t { kAll, kOnMap, kWithUnits, kWithPlatoons, kLadder };

struct Command {
  std::string_view name;
  std::string_view usage;
  std::string_view purpose;
  Plan (*plan)(Arguments&, const Context&);
  Scope scope = Scope::kAll;
  /// It only shows or saves what its seat knows.
  bool is_query = false;
};

inline constexpr bool kQuery = true;

using Grammar = std::vector<Command>;

Grammar seat_commands();
Grammar map_commands();
Grammar battle_commands();
Grammar umpire_commands();
Grammar platoon_commands();
Grammar umpire_platoon_commands();
/// What a side or a platoon orders, as its own player or through the umpire's "as".
Grammar order_commands();
/// What the umpire's "as" takes: those, and every query.
Grammar proxy_commands();
/// All that the seat can type.
Grammar grammar_for(Audience audience);
/// Without those that mean nothing in this campaign.
Grammar within_scope(Grammar grammar, const Board& board);

/// Reads a command's name, and has it plan the rest. Throws BadCommand.
Plan plan_command(const Grammar& grammar, Arguments& arguments, const Context& context);

/// What the context's side knows.
Outlook outlook_of(const Context& context);
/// Whether it is the umpire's "as".
bool is_proxy(const Context& context);
/// Whose knowledge a query is answered from.
Audience asker_of(const Context& context);
/// A plan that shows something of that audience's log, which it fetches if need be.
Plan from_log(const Picture& picture, Audience audience,
              const std::function<Reply(std::span<const wire::Report>)>& present);
/// The same for the context's view.
Plan from_view(const Context& context, const std::function<Reply(const wire::View&)>& present);
/// Based on the position that is on show. From the umpire, it is given on the side's behalf.
wire::Request order_request(const Context& context, wire::Order order);
wire::Request ruling_request(const umpire::Ruling& ruling);

/// The rest of the line is the reason. A person sees the effect first.
Plan rule_after_preview(umpire::Ruling ruling, Arguments& arguments, std::string question);
/// Shows the code that a ruling has issued for the seat.
Reply code_reply(const std::string& seat, const std::string& code);
/// Any platoon of the campaign, whether or not its roster is known.
std::string read_platoon(Arguments& arguments, const Context& context, std::size_t reserve);
/// Those that the context may know.
std::vector<const Platoon*> rosters_of(const Context& context);
/// Throws BadCommand if it is hidden from this seat.
const Platoon& roster_of(const Context& context, std::string_view platoon);
/// Never replaces a file. `remark` is a sentence on what it holds.
Reply save_page(const std::string& html, std::filesystem::path file,
                const std::string& remark = "");
/// Shows the sheet, or saves it under the name that the rest of the line gives.
Plan show_or_save(const Sheet& sheet, Arguments& arguments);
/// A plan that needs nothing from the server.
Plan show(Reply reply);
Reply log_reply(const Board& board, std::span<const wire::Report> reports);

/// For a form: drafts or sends exactly this result, whatever the seat's draft was.
Plan plan_whole_result(const Picture& picture, const wire::Battle& battle,
                       const wire::Result& result, wire::BattleOrder::Verb verb);

}  // namespace vedette::client
