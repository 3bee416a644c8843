#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace vedette {

/// Subtracts `count` in all, one at a time from whichever amount is then the largest, and on a tie
/// from the first. It stops when nothing is left.
std::vector<int> levelled(std::vector<int> amounts, int count);

/// Levels the amounts that `amount_of` reads from the items.
template <typename Items, typename Amount>
std::vector<int> levelled(const Items& items, Amount amount_of, int count) {
  std::vector<int> amounts;
  std::transform(items.begin(), items.end(), std::back_inserter(amounts), std::mem_fn(amount_of));
  return levelled(std::move(amounts), count);
}

}  // namespace vedette
