#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <vector>

#include "common/net/address.h"
#include "tests/bench/gauges.h"
#include "tests/bench/stock.h"

namespace vedette::bench {

struct Load {
  /// Played at once. Each that ends gives its place to the next that has not been played.
  int campaigns = 1;
  std::chrono::milliseconds warm_up{3000};
  std::chrono::milliseconds measured{5000};
};

/// In the measured time.
struct Tally {
  /// From each order that was carried out to its answer, in rising order.
  std::vector<Seconds> waits;
  int refused = 0;
  int battles = 0;
  int campaigns_ended = 0;
  /// Those that had no answer.
  int campaigns_stalled = 0;
};

/// Plays both sides of each campaign over TLS, with one order in flight for each. `mark` is called
/// as the measured time begins and ends. Throws a Failure if a connection is lost.
Tally play_load(const Address& server, std::span<const Codes> stock, const Load& load,
                const std::function<void()>& mark);

}  // namespace vedette::bench
