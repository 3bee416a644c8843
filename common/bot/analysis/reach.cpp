#include "common/bot/analysis/reach.h"

#include "common/map/frontier.h"
#include "common/orders/steps.h"

namespace vedette::bot {

Reach::Reach(const Board& board, const Formation& formation, std::span<const Area> obstacles)
    : trails_(board.layout(), {}) {
  for (const Area area : obstacles) {
    trails_[area].is_dead_end = true;
  }
  trails_[formation.area()] = {.points = 0, .points_to_attack = 0};
  Frontier frontier{trails_.size()};
  const auto extend = [&](Area area, int so_far, int cost, Openings openings) {
    Trail& trail = trails_[area];
    trail.points_to_attack = std::min(trail.points_to_attack, so_far + 1);
    if (so_far + cost < trail.points) {
      trail.openings = openings;
      frontier.add(area, trail.points = so_far + cost);
    } else if (so_far + cost == trail.points) {
      trail.openings |= openings;
    }
  };
  for (unsigned place = 0; const Area first : board.neighbours(formation.area())) {
    trails_[first].own_bit = Openings{1} << place++;
    extend(first, 0, points_owed(board, formation, first), trails_[first].own_bit);
  }
  frontier.drain([&](Area area, int so_far) {
    const Trail here = trails_[area];
    if (here.is_dead_end || here.points < so_far) {
      return;
    }
    const std::span<const Way> ways = board.network()->ways(area);
    for (std::size_t place = 0; const Area next : board.neighbours(area)) {
      extend(next, so_far, ways[place++].cost, here.openings);
    }
  });
}

}  // namespace vedette::bot
