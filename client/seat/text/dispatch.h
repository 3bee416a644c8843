#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/formats/rich_text.h"
#include "common/orders/side_knowledge.h"
#include "common/text/reports/message_json.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// A summary of what came of a side's standing orders (campaign rule 21).
struct Dispatch {
  struct Item {
    std::string text;
    /// An item names the area, formation and battle that it is about, if any.
    Area area = wire::NO_AREA;
    std::string formation{};
    int battle = 0;
    /// An event has the number of its card.
    int card = 0;
    /// True if it concerns another player's command. Such items come last.
    bool is_allied = false;
  };

  struct Section {
    std::string_view key;
    std::string_view heading;
    std::vector<Item> items;
  };

  std::string title;
  /// A replay of the dispatch covers these reports.
  int first_report = 0;
  int last_report = 0;
  int first_card = 0;
  /// The side's formations did or met something.
  bool is_eventful = false;
  /// The sections say what needs deciding now, what was met, and where each formation went.
  std::vector<Section> sections{};
};

/// Returns nothing if no card has been played on the side's orders.
std::optional<Dispatch> latest_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log);

/// Returns the latest dispatch if it has news after that many reports and should be shown unasked.
std::optional<Dispatch> unread_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log,
                                        std::size_t reports_read);

RichText dispatch_text(const Dispatch& dispatch);
/// Returns the dispatch's text without its title.
RichText sections_text(const Dispatch& dispatch);
Json dispatch_json(const Board& board, const Dispatch& dispatch);

}  // namespace vedette::client
