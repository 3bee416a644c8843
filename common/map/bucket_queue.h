#pragma once

#include <array>
#include <utility>
#include <vector>

#include "common/base/limits.h"
#include "common/map/area.h"

namespace vedette {

/// A priority queue of areas for a shortest-path search, cheapest first. Steps cost so little that
/// a list for each cost does the work of a heap (Dial's algorithm).
class BucketQueue {
 public:
  explicit BucketQueue(std::size_t areas) {
    entries_.reserve(areas);
    newest_.fill(kNone);
  }

  /// `cost` must be at most one step more than that of the area being visited.
  void add(Area area, int cost) {
    entries_.push_back({area, std::exchange(list_for(cost), entries_.size())});
  }

  /// Calls `visit` with each area and its cost, including the areas that `visit` adds.
  template <typename Visit>
  void drain(Visit visit) {
    std::size_t visited = 0;
    for (int cost = 0; visited < entries_.size(); ++cost) {
      for (std::size_t next = std::exchange(list_for(cost), kNone); next != kNone; ++visited) {
        const Entry entry = entries_[next];
        visit(entry.area, cost);
        next = entry.older;
      }
    }
  }

 private:
  static constexpr std::size_t kNone = ~std::size_t{0};

  /// An area in a bucket, with the index of the one that was added to that bucket before it.
  struct Entry {
    Area area;
    std::size_t older;
  };

  std::size_t& list_for(int cost) {
    return newest_.at(static_cast<std::size_t>(cost) % newest_.size());
  }

  std::vector<Entry> entries_;
  std::array<std::size_t, limits::kStepCost + 1> newest_{};
};

}  // namespace vedette
