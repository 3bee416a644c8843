#include "common/bot/reach.h"

#include <vector>

namespace vedette::bot {

Reach::Reach(const Board& board, Area from, std::span<const Area> obstacles)
    : ways_(board.layout(), {}) {
  for (const Area area : obstacles) {
    ways_[area].is_dead_end = true;
  }
  ways_[from].steps = 0;
  std::vector<Area> found;
  found.reserve(ways_.size());
  for (const Area first : board.neighbours(from)) {
    ways_[first].steps = 1;
    ways_[first].openings = static_cast<std::uint8_t>(1U << found.size());
    found.push_back(first);
  }
  for (std::size_t place = 0; place < found.size(); ++place) {
    const Way here = ways_[found[place]];
    if (here.is_dead_end) {
      continue;
    }
    for (const Area area : board.neighbours(found[place])) {
      Way& next = ways_[area];
      if (next.steps == kUnreachable) {
        next.steps = here.steps + 1;
        found.push_back(area);
      }
      if (next.steps > here.steps) {
        next.openings |= here.openings;
      }
    }
  }
}

}  // namespace vedette::bot
