#include "server/rules/ladder/matching.h"

#include <algorithm>

#include <lemon/full_graph.h>
#include <lemon/matching.h>

/// LEMON's ArrayMap calls members of std::allocator that C++20 has dropped. Its VectorMap does the
/// same job.
template <typename Item, typename Value>
class lemon::ArrayMap<lemon::ExtendedFullGraphBase, Item, Value>
    : public VectorMap<ExtendedFullGraphBase, Item, Value> {
 public:
  using VectorMap<ExtendedFullGraphBase, Item, Value>::VectorMap;
};

namespace vedette::rules {

std::vector<PlayerPair> best_matching(std::size_t players,
                                      const std::vector<PairingCriterion>& criteria) {
  using Graph = lemon::FullGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  const Graph graph{static_cast<int>(players)};
  const auto index_of = [](Graph::Node node) {
    return static_cast<std::size_t>(Graph::index(node));
  };
  Weights weights{graph, 0};
  for (const PairingCriterion& criterion : criteria) {
    Weights costs{graph};
    std::int64_t worst = 0;
    for (int id = 0; id < graph.edgeNum(); ++id) {
      const Graph::Edge edge = Graph::edgeFromId(id);
      const auto [one, other] = std::minmax({index_of(graph.u(edge)), index_of(graph.v(edge))});
      costs[edge] = criterion(one, other);
      worst = std::max(worst, costs[edge]);
    }
    // One unit of any earlier criterion must outweigh all that this one can add up to.
    const std::int64_t scale = worst * static_cast<std::int64_t>(players / 2) + 1;
    for (int id = 0; id < graph.edgeNum(); ++id) {
      const Graph::Edge edge = Graph::edgeFromId(id);
      weights[edge] = weights[edge] * scale - costs[edge];
    }
  }
  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching{graph, weights};
  matching.run();
  std::vector<PlayerPair> pairs;
  for (std::size_t one = 0; one < players; ++one) {
    if (const std::size_t other = index_of(matching.mate(graph(static_cast<int>(one))));
        one < other) {
      pairs.emplace_back(one, other);
    }
  }
  return pairs;
}

}  // namespace vedette::rules
