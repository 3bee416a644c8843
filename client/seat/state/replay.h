#pragma once

#include <cstdint>
#include <span>

#include "proto/wire/report.pb.h"

namespace vedette::client {

/// Stepping through a log, whose reports count from 1.

enum class Stride : std::uint8_t {
  kReport,
  /// To something that shows on the map.
  kAction,
  kCard
};

/// The nearest stop after `from`, or with a direction of -1 before it; or else the log's end.
int seek(std::span<const wire::Report> log, int from, int direction, Stride stride);
/// Where that card was first turned.
int turning_of(std::span<const wire::Report> log, int card);

}  // namespace vedette::client
