#pragma once

#include <chrono>
#include <cstdint>

namespace vedette {

/// The version rises only for a change that an older client could not ignore.
inline constexpr int kProtocolVersion = 1;

inline constexpr std::uint16_t kDefaultPort = 7815;

/// Pings go at a fixed rate, whatever else is sent, so that they say nothing about play.
inline constexpr std::chrono::seconds kPingInterval{5};
/// A connection counts as lost after this many ping intervals without a byte.
inline constexpr int kSilentIntervals = 4;

}  // namespace vedette
