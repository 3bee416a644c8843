#pragma once

#include <chrono>
#include <cstdint>

namespace vedette {

/// Raised only for a change that an older client could not ignore.
inline constexpr int kProtocolVersion = 1;

inline constexpr std::uint16_t kDefaultPort = 7815;

/// Pings go at a fixed rate, whatever else is sent, so that they say nothing about play.
inline constexpr std::chrono::seconds kPingInterval{5};
/// This many intervals without a byte mean that the other end has gone.
inline constexpr int kSilentIntervals = 4;

}  // namespace vedette
