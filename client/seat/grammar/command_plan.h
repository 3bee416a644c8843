#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/seat/text/sheet.h"
#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/protocol/refusal.h"
#include "common/text/reports/message_json.h"
#include "proto/umpire/ruling.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// A page is HTML or Markdown, a spreadsheet CSV, and a calendar iCalendar.
enum class FileKind : std::uint8_t { kPage, kSpreadsheet, kCalendar };

/// The things that a command has to show, beyond the reports that it caused.
struct CommandReply {
  /// Says what a console does after it has shown the reply.
  enum class NextStep : std::uint8_t { kContinue, kShowView, kWait, kQuit };

  /// A file for the user to keep. `remark` is a sentence on what it holds.
  struct SavedFile {
    std::string name;
    std::string content;
    std::string remark{};
    FileKind kind = FileKind::kPage;
  };

  MaybeRefusal refusal{};
  /// A page shows the body, and a console the text. `text_reply` makes both.
  RichText body{};
  Strings text{};
  /// The --json console prints the data in place of the text.
  Json data{};
  /// The view is another seat's, which the umpire asked for.
  std::optional<wire::View> view{};
  /// The text shows this sheet, which a page lays out for itself.
  std::optional<GameSheet> sheet{};
  std::optional<SavedFile> file{};
  /// This is the seat's code in the next season, to which a person is then taken.
  std::string next_code{};
  NextStep then = NextStep::kContinue;
};

/// The request, question and reply that a command line leads to. Making a plan has no effect.
struct CommandPlan {
  std::optional<wire::Request> request{};
  /// These are sent first, in turn. They hold all of a photograph but its last piece.
  std::vector<wire::Request> earlier_requests{};
  /// A person is asked the question first, with the details above it. Scripts are never asked.
  std::string question{};
  RichText details{};
  /// The server's preview of this ruling supplies the details.
  std::optional<umpire::Ruling> previewed{};
  /// The file with this name is to go with the ruling, or is the photograph.
  std::string attachment{};
  /// This makes the reply, once the request has been answered and not refused.
  std::function<CommandReply(const wire::Answer&)> present{};
};

}  // namespace vedette::client
