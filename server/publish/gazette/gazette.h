#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/formats/html.h"
#include "server/host/campaign/page_reader.h"
#include "server/publish/gazette/battle_reports.h"

namespace vedette::publish {

/// One turn or one club night as a newspaper would tell it, before it is laid out.
struct Gazette {
  /// A section with a heading is a battle's.
  struct Section {
    std::string heading;
    Strings paragraphs;
    Repeated<wire::WriteUp> write_ups{};
  };
  struct Map {
    /// The arrows, pieces and battles, as SVG.
    Html overlay;
    /// The part of the map in which anything happened.
    Rect frame;
  };

  std::string dateline;
  std::string headline;
  std::optional<Map> map{};
  std::vector<Section> sections{};
  std::string score{};
  /// The first row is the headings.
  std::vector<Strings> standings{};
};

/// Writes the gazettes of one campaign for one reader, from that reader's log and views alone.
class Newsroom {
 public:
  Newsroom(const host::Campaign& campaign, host::PageReader reader, bool by_night);
  Newsroom(const Newsroom&) = delete;
  Newsroom& operator=(const Newsroom&) = delete;
  ~Newsroom() = default;

  const std::vector<Edition>& editions() const { return editions_; }
  /// Returns the last edition in which anything has happened, or the first if nothing has.
  const Edition& latest_with_news() const;
  /// Editions must be asked for in their order, since the game is replayed only once.
  Gazette write(const Edition& edition);

 private:
  std::vector<const wire::Report*> news_in(const Edition& edition) const;
  wire::View view_after(const Edition& edition);

  const host::Campaign& campaign_;
  host::PageReader reader_;
  std::vector<wire::Report> log_;
  std::vector<const wire::Report*> live_;
  std::vector<Edition> editions_;
  FoughtBattles battles_;
  /// True for each of the game's events that an amendment made in order to put things right.
  std::vector<bool> is_repair_;
  rules::Game game_;
};

/// Returns whether the reader may pass the write-up on, as their own or as published.
bool may_be_copied(const wire::WriteUp& write_up, const wire::Seat& reader);
/// Returns text such as "From France", for the foot of a write-up.
std::string byline_of(const Board& board, const wire::WriteUp& write_up);

}  // namespace vedette::publish
