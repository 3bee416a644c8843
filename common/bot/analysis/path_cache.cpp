#include "common/bot/analysis/path_cache.h"

#include <algorithm>
#include <array>

namespace vedette::bot {
namespace {

/// The cached searches to one goal may cover this many areas in all, which takes 16 MiB.
constexpr std::size_t kMaxCachedAreas = 4 * limits::kMebibyte;
/// Few searches to several goals are cached, since they go out of date whenever a town falls.
constexpr std::size_t kMaxCachedSearches = 32;

}  // namespace

void PathCache::begin_decision(const Board& board) {
  if (graph_ != board.graph()) {
    *this = {};
  }
  board_ = &board;
  graph_ = board.graph();
  if (to_one_.size() * static_cast<std::size_t>(board.layout().size()) > kMaxCachedAreas) {
    to_one_.clear();
  }
  if (to_many_.size() > kMaxCachedSearches) {
    to_many_.clear();
  }
}

const PerArea<int>& PathCache::points_to(Area goal) {
  const auto cached = to_one_.find(goal);
  return (cached != to_one_.end()
              ? cached
              : to_one_.emplace(goal, board_->points_to(std::array{goal})).first)
      ->second;
}

const PerArea<int>& PathCache::points_to(std::vector<Area> goals, std::vector<Area> closed) {
  std::ranges::sort(closed);
  const std::pair search{std::move(goals), std::move(closed)};
  if (const auto cached = to_many_.find(search); cached != to_many_.end()) {
    return cached->second;
  }
  const auto is_open = [&search](Area area) {
    return !std::ranges::binary_search(search.second, area);
  };
  return to_many_.emplace(search, board_->points_to(search.first, is_open)).first->second;
}

const ReachMap& PathCache::reach_of(const Formation& formation, std::vector<Area> obstacles) {
  std::ranges::sort(obstacles);
  ReachKey key{formation.area(), formation.part_step().area(), formation.part_step().paid(),
               std::move(obstacles)};
  auto cached = reaches_.find(formation.name());
  if (cached == reaches_.end() || cached->second.first != key) {
    ReachMap reach{*board_, formation, key.obstacles};
    cached =
        reaches_.insert_or_assign(formation.name(), std::pair{std::move(key), std::move(reach)})
            .first;
  }
  return cached->second.second;
}

}  // namespace vedette::bot
