#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/host/campaign/audience_logs.h"
#include "server/host/campaign/seats.h"

namespace vedette::host {

/// Lists each seat's whispers, which are reports in the umpire's log.
class WhisperIndex {
 public:
  /// Adds the umpire's newest report, which is this whisper.
  void add(const wire::Said& said, const SeatRegistry& seats, const AudienceLogs& logs);

  int count(const std::string& seat) const { return static_cast<int>(entries_of(seat).size()); }
  /// Returns the seat's whispers after those that it holds, or the latest of them if there are
  /// many.
  Repeated<wire::Whisper> after(int held, const std::string& seat, const rules::Game& game,
                                const AudienceLogs& logs) const;

 private:
  struct Entry {
    int umpires_report;
    /// The seat's own log had this many reports at the time.
    int own_reports;
  };

  std::span<const Entry> entries_of(const std::string& seat) const;

  std::map<std::string, std::vector<Entry>> by_seat_;
};

}  // namespace vedette::host
