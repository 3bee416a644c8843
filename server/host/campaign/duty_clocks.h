#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/clock.h"
#include "common/orders/duties.h"
#include "proto/wire/report.pb.h"

namespace vedette::host {

/// Since when play has been waiting for each thing.
class DutyClocks {
 public:
  void note(const wire::Fact& fact, Time time);
  Time since(const Duty& duty) const;

 private:
  /// The founding, or the latest resumption or rewind.
  std::optional<Time> all_;
  Time card_;
  std::map<int, Time> battles_;
  std::map<std::string, Time> challenges_;
  std::map<std::string, Time> choices_;
};

}  // namespace vedette::host
