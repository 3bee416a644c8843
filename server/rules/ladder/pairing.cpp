#include "server/rules/ladder/pairing.h"

#include <algorithm>
#include <numeric>

namespace vedette::rules {
namespace {
/// One round of a round robin: the last player stands still while the others turn in a circle.
std::vector<Pair> circle_round(std::size_t players, std::size_t turn) {
  const std::size_t circle = players - 1;
  std::vector<Pair> pairs{{turn, circle}};
  for (std::size_t step = 1; step < players / 2; ++step) {
    pairs.emplace_back((turn + step) % circle, (turn + circle - step) % circle);
  }
  return pairs;
}

/// Says whether two pairs were better off for changing partners.
bool swap_partners(Pair& one, Pair& other, const Reluctance& reluctance) {
  const auto cost = [&] {
    return reluctance(one.first, one.second) + reluctance(other.first, other.second);
  };
  const std::int64_t before = cost();
  for (std::size_t* partner : {&other.first, &other.second}) {
    std::swap(one.second, *partner);
    if (cost() < before) {
      return true;
    }
    std::swap(one.second, *partner);
  }
  return false;
}
}  // namespace

std::vector<Pair> pair_off(std::size_t players, const Reluctance& reluctance) {
  std::vector<std::vector<Pair>> rounds;
  for (std::size_t turn = 0; turn + 1 < players; ++turn) {
    rounds.push_back(circle_round(players, turn));
  }
  std::vector<Pair> pairs = std::ranges::min(rounds, {}, [&](const std::vector<Pair>& round) {
    return std::accumulate(round.begin(), round.end(), std::int64_t{0},
                           [&](std::int64_t sum, const Pair& pair) {
                             return sum + reluctance(pair.first, pair.second);
                           });
  });
  // Challenges, absences and newcomers spoil the circle.
  for (bool improved = true; std::exchange(improved, false);) {
    for (auto one = pairs.begin(); one != pairs.end(); ++one) {
      for (auto other = one + 1; other != pairs.end(); ++other) {
        improved = swap_partners(*one, *other, reluctance) || improved;
      }
    }
  }
  for (Pair& pair : pairs) {
    if (pair.first > pair.second) {
      std::swap(pair.first, pair.second);
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace vedette::rules
