#include "common/bot/analysis/atlas.h"

#include <algorithm>
#include <array>

namespace vedette::bot {
namespace {

/// Of all the searches that are kept, which is 16 MiB of them.
constexpr std::size_t kAreasKept = 4 * limits::kMebibyte;
/// These go out of date whenever a town falls.
constexpr std::size_t kSearchesOfManyKept = 32;

}  // namespace

void Atlas::open(const Board& board) {
  if (network_ != board.network()) {
    *this = {};
  }
  board_ = &board;
  network_ = board.network();
  if (to_one_.size() * static_cast<std::size_t>(board.layout().size()) > kAreasKept) {
    to_one_.clear();
  }
  if (to_many_.size() > kSearchesOfManyKept) {
    to_many_.clear();
  }
}

const PerArea<int>& Atlas::points_to(Area goal) {
  const auto kept = to_one_.find(goal);
  return (kept != to_one_.end() ? kept
                                : to_one_.emplace(goal, board_->points_to(std::array{goal})).first)
      ->second;
}

const PerArea<int>& Atlas::points_to(std::vector<Area> goals, std::vector<Area> closed) {
  std::ranges::sort(closed);
  const std::pair search{std::move(goals), std::move(closed)};
  if (const auto kept = to_many_.find(search); kept != to_many_.end()) {
    return kept->second;
  }
  const auto is_open = [&search](Area area) {
    return !std::ranges::binary_search(search.second, area);
  };
  return to_many_.emplace(search, board_->points_to(search.first, is_open)).first->second;
}

const Reach& Atlas::reach_of(const Formation& formation, std::vector<Area> obstacles) {
  std::ranges::sort(obstacles);
  Survey survey{formation.area(), formation.part_step().area(), formation.part_step().paid(),
                std::move(obstacles)};
  auto kept = reaches_.find(formation.name());
  if (kept == reaches_.end() || kept->second.first != survey) {
    Reach reach{*board_, formation, survey.obstacles};
    kept =
        reaches_.insert_or_assign(formation.name(), std::pair{std::move(survey), std::move(reach)})
            .first;
  }
  return kept->second.second;
}

}  // namespace vedette::bot
