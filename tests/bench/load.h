#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <vector>

#include "common/net/address.h"
#include "tests/bench/measurement.h"
#include "tests/bench/stored_campaigns.h"

namespace vedette::bench {

/// The size and the length of a load test.
struct LoadOptions {
  /// The number of campaigns that are played at once. One that ends is replaced by a new one.
  int campaigns = 1;
  std::chrono::milliseconds warm_up{3000};
  std::chrono::milliseconds measured{5000};
};

/// The counts and latencies from the measured part of a load test.
struct LoadResult {
  /// The time from each order that was carried out to its answer, in rising order.
  std::vector<Seconds> latencies;
  int refused = 0;
  int battles = 0;
  int campaigns_ended = 0;
  /// The number of campaigns that had no answer at all.
  int campaigns_stalled = 0;
};

/// Plays every side of each campaign over TLS, with one order in flight for each. `take_reading` is
/// called as the measured time begins and ends. Throws a Failure if a connection is lost.
LoadResult play_load(const Address& server, std::span<const SideCodes> codes,
                     const LoadOptions& load, const std::function<void()>& take_reading);

}  // namespace vedette::bench
