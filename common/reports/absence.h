#pragma once

#include <span>
#include <vector>

#include "common/protocol/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// The reports from a period in which a side's cards were played on its standing orders.
struct AbsenceReports {
  using Reports = std::vector<const wire::Report*>;

  /// The reports from while the cards stood still beforehand, such as the results of battles.
  Reports before;
  Reports during;
  /// The reports from after the period, until another card is turned.
  Reports after;
};

/// Returns the latest absence of the side, or of that command: every run since it last acted
/// itself, or its time away. `during` is empty if there has been none.
AbsenceReports latest_absence(Side side, std::string_view command,
                              std::span<const wire::Report> log);

/// Returns whether the fact brings back everyone who was away.
bool ends_absences(const wire::Fact& fact);

}  // namespace vedette
