#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/clock.h"
#include "common/orders/duties.h"
#include "proto/wire/report.pb.h"

namespace vedette::host {

/// Records since when play has been waiting for each duty, for the umpire's monitor.
class DutyClocks {
 public:
  void observe(const wire::Fact& fact, Time time);
  Time since(const Duty& duty) const;

 private:
  /// No wait counts from before the founding, or the latest resumption or rewind.
  std::optional<Time> all_;
  Time card_;
  std::map<int, Time> battles_;
  std::map<std::string, Time> challenges_;
  std::map<std::string, Time> choices_;
};

}  // namespace vedette::host
