#pragma once

#include <map>

#include "common/protocol/sides.h"

namespace vedette::rules {

/// Holds a large value for each side. Most campaigns lack most sides, so a value takes no room
/// until it is first written.
template <typename T>
class SparsePerSide {
 public:
  T& operator[](Side side) { return values_[side]; }
  const T& operator[](Side side) const {
    static const T unwritten{};
    const auto value = values_.find(side);
    return value == values_.end() ? unwritten : value->second;
  }

 private:
  std::map<Side, T> values_;
};

}  // namespace vedette::rules
