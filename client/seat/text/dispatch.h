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

/// Campaign rule 21: what came of a side's standing orders.
struct Dispatch {
  struct Item {
    std::string text;
    /// What it is about, where there is any such thing.
    Area area = wire::NO_AREA;
    std::string formation{};
    int battle = 0;
  };

  struct Section {
    std::string_view key;
    std::string_view heading;
    std::vector<Item> items;
  };

  std::string title;
  /// For a replay.
  int first_report = 0;
  int last_report = 0;
  int first_card = 0;
  /// False if the side's formations neither did nor met anything.
  bool is_eventful = false;
  /// What needs deciding as things stand now, what was met, and where each formation went.
  std::vector<Section> sections{};
};

/// Empty if no card has been played on the side's orders.
std::optional<Dispatch> latest_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log);

/// The same, if it should be put before the seat unasked, having news after that many reports.
std::optional<Dispatch> unread_dispatch(const SideKnowledge& knowledge,
                                        std::span<const wire::Report> log,
                                        std::size_t reports_read);

RichText dispatch_text(const Dispatch& dispatch);
/// The same without its title.
RichText sections_text(const Dispatch& dispatch);
Json dispatch_json(const Board& board, const Dispatch& dispatch);

}  // namespace vedette::client
