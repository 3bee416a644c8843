#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/map/layout.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// How a step leads from an area to a neighbour.
struct Way {
  enum class Kind : std::uint8_t { kBorder, kLink, kRoad };
  Kind kind = Kind::kBorder;
  /// In points.
  std::uint8_t cost = 1;
  std::uint8_t cost_back = 1;
};

/// Where each step leads, and what it costs (rules 2 and 27 to 29).
class Network {
 public:
  Network(const Layout& layout, const wire::Map& map, const wire::Rules& rules);

  /// In reading order.
  std::span<const Area> neighbours(Area area) const { return stretch_of(neighbours_, area); }
  /// In the same order.
  std::span<const Way> ways(Area area) const { return stretch_of(ways_, area); }

 private:
  struct Stretch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  template <typename T>
  std::span<const T> stretch_of(const std::vector<T>& all, Area area) const {
    const auto [first, count] = stretches_[area];
    return std::span{all}.subspan(first, count);
  }

  PerArea<Stretch> stretches_;
  std::vector<Area> neighbours_;
  std::vector<Way> ways_;
};

/// Calls `visit` with each consecutive pair of each chain.
template <typename Chains, typename Visit>
void for_each_pair(const Chains& chains, Visit visit) {
  for (const wire::Chain& chain : chains) {
    for (int end = 1; end < chain.areas_size(); ++end) {
      visit(chain.areas(end - 1), chain.areas(end));
    }
  }
}

}  // namespace vedette
