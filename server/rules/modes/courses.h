#pragma once

#include <optional>
#include <vector>

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

/// How a mode is played. What differs between modes is chosen here, and the rules do not ask.
struct Course {
  /// Done before every step, even by a play that has had its ration.
  std::vector<void (*)(Play&)> upkeep;
  /// All that happens by itself. The first that is due goes on or waits, and then the list is
  /// gone through again.
  std::vector<Progress (*)(Play&)> steps;

  Verdict (*give_order)(Play&, const Actor&, const wire::Order&);
  Verdict (*act_for)(Play&, const umpire::ActFor&);
  /// The limit that will end the campaign once its open battles are fought.
  std::optional<wire::Ending::Cause> (*limit_reached)(const Play&);
  /// With no winner given, the score or the standings decide.
  Verdict (*finish)(Play&, wire::Ending::Cause, wire::Outcome winner);
};

const Course& course_of(const Play& play);

}  // namespace vedette::rules
