#pragma once

#include <span>
#include <vector>

#include "common/terms/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// A stretch of cards that were played on standing orders.
struct Absence {
  using Reports = std::vector<const wire::Report*>;

  /// What happened while the cards stood still before it, such as the results of battles.
  Reports before;
  Reports during;
  /// The same since, until another card is turned.
  Reports after;
};

/// The latest for the side, or for that command of it: every run since it last did anything itself,
/// or its time away. Nothing is `during` if there has been none.
Absence latest_absence(Side side, std::string_view command, std::span<const wire::Report> log);

}  // namespace vedette
