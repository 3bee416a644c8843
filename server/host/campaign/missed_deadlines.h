#pragma once

#include <functional>
#include <map>
#include <string>

#include "proto/journal/record.pb.h"

namespace vedette::host {

/// Counts the deadlines that each seat has missed in a row (campaign rule 23).
class MissedDeadlines {
 public:
  /// Applies the record's event at `index`, whether it is new or replayed.
  void observe(const journal::Record& record, int index, const wire::Rules& rules);
  int in_a_row(const std::string& seat) const;

 private:
  std::map<std::string, int, std::less<>> counts_;
};

}  // namespace vedette::host
