#include "common/bot/analysis/reach_map.h"

#include "common/map/bucket_queue.h"
#include "common/orders/steps.h"

namespace vedette::bot {

ReachMap::ReachMap(const Board& board, const Formation& formation, std::span<const Area> obstacles)
    : nodes_(board.layout(), {}) {
  for (const Area area : obstacles) {
    nodes_[area].is_dead_end = true;
  }
  nodes_[formation.area()] = {.points = 0, .points_to_attack = 0};
  BucketQueue frontier{nodes_.size()};
  const auto extend = [&](Area area, int so_far, int cost, StepMask first_steps) {
    Node& node = nodes_[area];
    node.points_to_attack = std::min(node.points_to_attack, so_far + 1);
    if (so_far + cost < node.points) {
      node.first_steps = first_steps;
      frontier.add(area, node.points = so_far + cost);
    } else if (so_far + cost == node.points) {
      node.first_steps |= first_steps;
    }
  };
  for (unsigned index = 0; const Area first : board.neighbours(formation.area())) {
    nodes_[first].own_bit = StepMask{1} << index++;
    extend(first, 0, points_owed(board, formation, first), nodes_[first].own_bit);
  }
  frontier.drain([&](Area area, int so_far) {
    const Node here = nodes_[area];
    if (here.is_dead_end || here.points < so_far) {
      return;
    }
    const std::span<const MapEdge> edges = board.graph()->edges(area);
    for (std::size_t index = 0; const Area next : board.neighbours(area)) {
      extend(next, so_far, edges[index++].cost, here.first_steps);
    }
  });
}

}  // namespace vedette::bot
