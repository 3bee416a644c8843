#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/map/area_graph.h"
#include "common/map/layout.h"
#include "common/map/terrain.h"
#include "common/protocol/modes.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

inline constexpr int kUnreachable = std::numeric_limits<int>::max();

/// A campaign's map as a graph of named areas, together with its towns and house rules.
class Board {
 public:
  explicit Board(wire::Setting setting);

  const wire::Setting& setting() const { return setting_; }
  const wire::Rules& rules() const { return setting_.rules(); }
  const ModeTraits& mode() const { return mode_of(setting_); }
  Sides sides() const { return sides_of(setting_); }
  /// Returns the sides that have armies, with the neutrals first if any town starts with a garrison
  /// of theirs.
  Sides armies() const {
    return has_neutrals_ ? Sides{kPossibleArmies}.first(sides().size() + 1) : sides();
  }
  /// Returns whether a side may not be the one that is seen or fought, or may not be in a battle at
  /// all.
  bool has_third_parties() const { return has_powers(setting_) || has_neutrals_; }
  /// Returns the public, each side's audience and the umpire.
  std::span<const Audience> audiences() const {
    return std::span{kPossibleAudiences}.first(sides().size() + 2);
  }
  const Layout& layout() const { return *layout_; }
  /// Copies of a board share the graph, so comparing the pointers tells whether cached routes still
  /// hold.
  const std::shared_ptr<const AreaGraph>& graph() const { return graph_; }
  const wire::Map& map() const { return setting_.map(); }
  const Repeated<wire::Town>& towns() const { return setting_.map().towns(); }

  std::string name(Area area) const { return layout_->name(area); }
  Strings names(std::span<const Area> areas) const;
  bool contains(Area area) const { return layout_->contains(area); }
  wire::Terrain terrain(Area area) const;
  /// Returns a phrase such as "open ground".
  std::string terrain_name(Area area) const;
  bool passable(Area area) const;
  /// Checks that the area is on the map and that a formation can stand there.
  MaybeRefusal check_passable(Area area) const;
  /// Returns the passable areas in reading order.
  std::vector<Area> passable_areas() const;

  /// Returns whether one step leads from the first area to the second.
  bool adjacent(Area one, Area other) const;
  /// Returns the areas that one step leads to, in reading order.
  std::span<const Area> neighbours(Area area) const { return graph_->neighbours(area); }
  /// The two areas must be adjacent.
  MapEdge edge(Area from, Area to) const;
  /// Returns the number of steps between two areas if nothing were in the way.
  int straight_line_steps(Area one, Area other) const;
  template <typename Wanted>
  std::vector<Area> neighbours_if(Area area, Wanted wanted) const {
    std::vector<Area> found;
    std::ranges::copy_if(neighbours(area), std::back_inserter(found), wanted);
    return found;
  }
  /// Returns each area's number of steps to the nearest goal, through areas that are `open` (by
  /// default, all passable ones).
  PerArea<int> distances(std::span<const Area> goals,
                         const std::function<bool(Area)>& open = {}) const;
  /// Returns each area's cost in points to the nearest goal, through areas that are `open`.
  PerArea<int> points_to(std::span<const Area> goals,
                         const std::function<bool(Area)>& open = {}) const;

  /// Returns the index in `towns()` of the area's town, if it has one.
  std::optional<int> town_index(Area area) const;
  /// Returns the index in `towns()` for an area that is known to have a town.
  std::size_t index_of_town(Area town) const;
  const wire::Town* town_at(Area area) const;
  std::vector<Area> capitals(Side side) const;
  /// Checks that all passable areas are connected, and that none has too many neighbours.
  MaybeRefusal check_playable() const;

  /// Returns a board with the same map and other house rules.
  Board with_rules(const wire::Rules& rules) const;
  Board with_faction(const wire::Faction& faction) const;

 private:
  template <typename Cost>
  PerArea<int> search(std::span<const Area> goals, const std::function<bool(Area)>& open,
                      Cost cost_of_edge) const;

  wire::Setting setting_;
  std::shared_ptr<const Layout> layout_;
  std::shared_ptr<const AreaGraph> graph_;
  PerArea<std::optional<int>> town_indices_;
  bool has_neutrals_;
};

inline bool is_ladder(const Board& board) {
  return !board.mode().has_map;
}

inline bool has_platoons(const Board& board) {
  return board.mode().has_platoons;
}

/// Returns what the town scores for that side (rule 26 and campaign rule 17).
int town_points(const wire::Town& town, Side side);

/// Returns the dice that the area adds to its defence (rule 23 and realm rule 16).
int dice_for_ground(const Board& board, Area area);

}  // namespace vedette
