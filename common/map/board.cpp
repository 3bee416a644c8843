#include "common/map/board.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/base/failure.h"
#include "common/map/bucket_queue.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/chance_tables.h"
#include "common/rulebook/numbers.h"

namespace vedette {

Board::Board(wire::Setting setting)
    : setting_(std::move(setting)),
      layout_(make_layout(map(), rules())),
      graph_(std::make_shared<AreaGraph>(*layout_, map(), rules())),
      town_indices_(*layout_, std::nullopt),
      has_neutrals_(any_of(towns(), std::mem_fn(&wire::Town::defended))) {
  *setting_.mutable_rules() = with_default_tables(setting_.rules());
  for (int index = 0; index < towns().size(); ++index) {
    town_indices_[towns()[index].area()] = index;
  }
}

Strings Board::names(std::span<const Area> areas) const {
  return texts_of(areas, [this](Area area) { return name(area); });
}

wire::Terrain Board::terrain(Area area) const {
  return setting_.map().terrain(static_cast<int>(layout_->index_of(area)));
}

std::string Board::terrain_name(Area area) const {
  return vedette::terrain_name(map(), terrain(area));
}

bool Board::passable(Area area) const {
  return contains(area) && is_passable(map(), terrain(area));
}

MaybeRefusal Board::check_passable(Area area) const {
  if (!contains(area)) {
    return refuse(Refusal::NO_SUCH_AREA, "{} is off the map, which runs {}.", name(area),
                  layout_->extent());
  }
  if (!passable(area)) {
    return refuse(Refusal::IMPASSABLE, "{} is {}, which is impassable.", name(area),
                  terrain_name(area));
  }
  return kAllowed;
}

std::vector<Area> Board::passable_areas() const {
  std::vector<Area> areas = layout_->areas();
  std::erase_if(areas, [this](Area area) { return !passable(area); });
  return areas;
}

bool Board::adjacent(Area one, Area other) const {
  return contains(one) && vedette::contains(neighbours(one), other);
}

MapEdge Board::edge(Area from, Area to) const {
  const std::span<const Area> areas = neighbours(from);
  const auto index = static_cast<std::size_t>(std::ranges::find(areas, to) - areas.begin());
  ensure(index < areas.size(), "a way joins neighbours");
  return graph_->edges(from)[index];
}

int Board::straight_line_steps(Area one, Area other) const {
  return adjacent(one, other) ? 1 : layout_->straight_line_steps(one, other);
}

template <typename Cost>
PerArea<int> Board::search(std::span<const Area> goals, const std::function<bool(Area)>& open,
                           Cost cost_of_edge) const {
  PerArea<int> lowest{*layout_, kUnreachable};
  BucketQueue frontier{lowest.size()};
  for (const Area goal : goals) {
    lowest[goal] = 0;
    frontier.add(goal, 0);
  }
  frontier.drain([&](Area area, int so_far) {
    const std::span<const MapEdge> edges = graph_->edges(area);
    for (std::size_t index = 0; const Area next : neighbours(area)) {
      const int further = so_far + cost_of_edge(edges[index++]);
      if (further < lowest[next] && (!open || open(next))) {
        lowest[next] = further;
        frontier.add(next, further);
      }
    }
  });
  return lowest;
}

PerArea<int> Board::distances(std::span<const Area> goals,
                              const std::function<bool(Area)>& open) const {
  return search(goals, open, [](MapEdge /*way*/) { return 1; });
}

PerArea<int> Board::points_to(std::span<const Area> goals,
                              const std::function<bool(Area)>& open) const {
  return search(goals, open, [](MapEdge edge) { return edge.cost_back; });
}

std::optional<int> Board::town_index(Area area) const {
  return contains(area) ? town_indices_[area] : std::nullopt;
}

std::size_t Board::index_of_town(Area town) const {
  return static_cast<std::size_t>(town_index(town).value());
}

const wire::Town* Board::town_at(Area area) const {
  const std::optional<int> index = town_index(area);
  return index ? &towns()[*index] : nullptr;
}

std::vector<Area> Board::capitals(Side side) const {
  std::vector<Area> areas;
  for (const wire::Town& town : towns()) {
    if (town.capital() && town.owner() == side) {
      areas.push_back(town.area());
    }
  }
  return areas;
}

MaybeRefusal Board::check_playable() const {
  const std::vector<Area> areas = passable_areas();
  if (areas.empty()) {
    return refuse(Refusal::IMPASSABLE, "The map has no passable area.");
  }
  for (const Area area : areas) {
    if (neighbours(area).size() > limits::kNeighbours) {
      return refuse(Refusal::OVER_LIMIT, "{} has {} neighbours; the limit is {}.", name(area),
                    neighbours(area).size(), limits::kNeighbours);
    }
  }
  const PerArea<int> steps = distances(std::span{areas}.first(1));
  const auto cut_off =
      std::ranges::find(areas, kUnreachable, [&](Area area) { return steps[area]; });
  if (cut_off == areas.end()) {
    return kAllowed;
  }
  return refuse(Refusal::IMPASSABLE,
                "All passable areas must connect, but {} cannot be reached from {}.",
                name(*cut_off), name(areas.front()));
}

Board Board::with_rules(const wire::Rules& rules) const {
  wire::Setting changed = setting_;
  *changed.mutable_rules() = rules;
  return Board{std::move(changed)};
}

Board Board::with_faction(const wire::Faction& faction) const {
  wire::Setting changed = setting_;
  *changed.mutable_platoons()->add_factions() = faction;
  return Board{std::move(changed)};
}

int town_points(const wire::Town& town, Side side) {
  if (town.has_points()) {
    return part_of(town.points(), side);
  }
  return town.capital() ? kCapitalPoints : kTownPoints;
}

int dice_for_ground(const Board& board, Area area) {
  const wire::Town* town = board.town_at(area);
  return town == nullptr ? 0 : kDiceForTown + (town->has_walls() ? kDiceForWalls : 0);
}

}  // namespace vedette
