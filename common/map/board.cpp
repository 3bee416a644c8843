#include "common/map/board.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/rulebook/chance_tables.h"
#include "common/rulebook/numbers.h"

namespace vedette {

Board::Board(wire::Setting setting)
    : setting_(std::move(setting)),
      layout_(setting_.map(), rules()),
      town_indices_(layout_, std::nullopt),
      exits_(layout_, {}) {
  *setting_.mutable_rules() = with_usual_tables(setting_.rules());
  for (int index = 0; index < towns().size(); ++index) {
    town_indices_[towns()[index].area()] = index;
  }
  for (const Area area : passable_areas()) {
    Exits& exits = exits_[area] = {.first = static_cast<std::uint32_t>(all_exits_.size())};
    for (const Area other : layout_.touching(area)) {
      if (passable(other)) {
        all_exits_.push_back(other);
        ++exits.count;
      }
    }
  }
}

Lines Board::names(std::span<const Area> areas) const {
  return texts_of(areas, [this](Area area) { return name(area); });
}

wire::Terrain Board::terrain(Area area) const {
  return setting_.map().terrain(static_cast<int>(layout_.index_of(area)));
}

bool Board::passable(Area area) const {
  return contains(area) && is_passable(terrain(area));
}

Verdict Board::check_passable(Area area) const {
  if (!contains(area)) {
    return refuse(Refusal::NO_SUCH_AREA, "{} is off the map, which runs {}.", name(area),
                  layout_.extent());
  }
  if (!passable(area)) {
    return refuse(Refusal::IMPASSABLE, "{} is {}, which is impassable.", name(area),
                  terrain_name(terrain(area)));
  }
  return kAllowed;
}

std::vector<Area> Board::passable_areas() const {
  std::vector<Area> areas = layout_.areas();
  std::erase_if(areas, [this](Area area) { return !passable(area); });
  return areas;
}

bool Board::adjacent(Area one, Area other) const {
  return contains(one) && vedette::contains(neighbours(one), other);
}

PerArea<int> Board::distances(std::span<const Area> goals,
                              const std::function<bool(Area)>& open) const {
  PerArea<int> steps{layout_, kUnreachable};
  std::vector<Area> found;
  found.reserve(steps.size());
  for (const Area goal : goals) {
    steps[goal] = 0;
    found.push_back(goal);
  }
  for (std::size_t place = 0; place < found.size(); ++place) {
    const int further = steps[found[place]] + 1;
    for (const Area next : neighbours(found[place])) {
      if (steps[next] == kUnreachable && (!open || open(next))) {
        steps[next] = further;
        found.push_back(next);
      }
    }
  }
  return steps;
}

std::optional<int> Board::town_index(Area area) const {
  return contains(area) ? town_indices_[area] : std::nullopt;
}

std::size_t Board::town_place(Area town) const {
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

Verdict Board::check_connected() const {
  const std::vector<Area> areas = passable_areas();
  if (areas.empty()) {
    return refuse(Refusal::IMPASSABLE, "The map has no passable area.");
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

int town_points(const wire::Town& town) {
  return town.capital() ? kCapitalPoints : kTownPoints;
}

}  // namespace vedette
