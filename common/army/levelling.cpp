#include "common/army/levelling.h"

#include <numeric>
#include <queue>
#include <utility>

namespace vedette {

std::vector<int> levelled(std::vector<int> amounts, int count) {
  std::vector<std::size_t> order(amounts.size());
  std::iota(order.begin(), order.end(), 0);
  const auto spared_longer = [&](std::size_t one, std::size_t other) {
    return std::pair{amounts[one], other} < std::pair{amounts[other], one};
  };
  std::priority_queue next{spared_longer, std::move(order)};
  for (; count > 0 && !next.empty() && amounts[next.top()] > 0; --count) {
    const std::size_t largest = next.top();
    next.pop();
    --amounts[largest];
    next.push(largest);
  }
  return amounts;
}

}  // namespace vedette
