#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/seat/text/sheet.h"
#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/terms/refusal.h"
#include "common/text/reports/message_json.h"
#include "proto/umpire/ruling.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// What a command has to show, beyond the reports that it caused.
struct Reply {
  enum class Then : std::uint8_t { kGoOn, kShowView, kWait, kQuit };

  /// One that is to be kept. `remark` is a sentence on what it holds.
  struct Page {
    std::string file;
    std::string content;
    std::string remark{};
    /// Otherwise it is HTML.
    bool is_spreadsheet = false;
  };

  MaybeRefusal refusal{};
  /// A page shows the body, and a console the text. `text_reply` makes both.
  RichText body{};
  Strings text{};
  /// For --json, in place of the text.
  Json data{};
  /// Another seat's view, which the umpire asked for.
  std::optional<wire::View> view{};
  /// What the text shows, for a client that can lay it out.
  std::optional<Sheet> sheet{};
  std::optional<Page> page{};
  /// Of the seat's own place in the next season, which a person is then taken to.
  std::string next_code{};
  Then then = Then::kGoOn;
};

/// What a line asks for. Making a plan has no effect.
struct Plan {
  std::optional<wire::Request> request{};
  /// Asked of a person first, with the details above it. Scripts are never asked.
  std::string question{};
  RichText details{};
  /// The server's preview of this ruling supplies the details.
  std::optional<umpire::Ruling> previewed{};
  /// The name of a file that is to go with the ruling.
  std::string attachment{};
  /// Runs once the request has been answered and not refused.
  std::function<Reply(const wire::Answer&)> present{};
};

}  // namespace vedette::client
