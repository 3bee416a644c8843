#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/clock.h"
#include "server/host/campaign/index_set.h"
#include "server/rules/state/game.h"

namespace vedette::host {

/// Holds each audience's log as an index into a game's events. Each log numbers its own reports.
class AudienceLogs {
 public:
  /// Adds the game's newest event, which is `record`'s at `index`, to the logs of those who were
  /// told. Every event must be added.
  void add(const rules::Game& game, const journal::Record& record, int index);

  int size(Audience audience) const { return static_cast<int>(told_[audience].size()); }
  /// Reports are numbered from 1. A private one has its words only if `seat` spoke them.
  wire::Report report(const rules::Game& game, Audience audience, int number,
                      std::string_view seat) const;
  /// Returns what `report` does, serialized.
  std::string report_bytes(const rules::Game& game, Audience audience, int number,
                           std::string_view seat) const;
  /// Returns the one seat of the audience that may read the whole report, or an empty string if
  /// they all may.
  const std::string& private_to(Audience audience, int number) const;
  /// The kind and the time are at hand without parsing the report.
  wire::Fact::KindCase kind(Audience audience, int number) const {
    return static_cast<wire::Fact::KindCase>(entries_[event_of(audience, number)].kind);
  }
  Time time(Audience audience, int number) const {
    return moment_of(event_of(audience, number)).time;
  }
  /// Returns how many of the game's events had happened by that report.
  std::size_t events_through(Audience audience, int number) const {
    return event_of(audience, number) + 1;
  }

 private:
  /// What the logs add to one event.
  struct Entry {
    std::uint16_t kind = 0;
    /// The index into `authors_`.
    std::uint16_t author = 0;
    /// Each audience that may know the author has a bit.
    std::uint16_t author_known_to = 0;
  };

  /// The card and the time of every event from `first_event` until the next moment. They are kept
  /// apart from the entries, since several events share them.
  struct Moment {
    std::uint32_t first_event = 0;
    int card = 0;
    Time time;
  };

  std::size_t event_of(Audience audience, int number) const {
    return told_[audience].at(static_cast<std::size_t>(number - 1));
  }

  const std::string& private_speaker(Audience audience, std::size_t event) const;
  const Moment& moment_of(std::size_t event) const;
  std::uint16_t index_of_author(const std::string& seat);

  /// The events that each audience was told of.
  PerAudience<IndexSet> told_;
  /// The entries are indexed like the game's events.
  std::vector<Entry> entries_;
  std::vector<Moment> moments_;
  /// The speaker of each event that is addressed to the umpire, which its team-mates may not read.
  std::map<std::size_t, std::string> private_speakers_;
  std::vector<std::string> authors_{""};
};

}  // namespace vedette::host
