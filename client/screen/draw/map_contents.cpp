#include "client/screen/draw/map_contents.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/screen/draw/widgets.h"
#include "client/screen/step_keys.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/standing_orders.h"
#include "common/orders/subordinates.h"
#include "common/terms/unlisted.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {

std::string_view status_mark(const Formation& formation) {
  switch (formation.status()) {
    case Formation::COMMITTED: return "»";
    case Formation::PINNED: return "!";
    case Formation::WATCHING: return "○";
    case Formation::ENGAGED: return "×";
    case Formation::FREE:
    case VEDETTE_UNLISTED(Formation::Status): break;
  }
  return formation.garrison() ? "#" : " ";
}

Counter sighting_counter(const wire::Sighting& sighting, const wire::Table& table) {
  constexpr int kFreshCards = 6;
  const int age = table.card_number() - sighting.card();
  return {fmt::format("?{:<2}", std::min(age, 99)),
          brief_sighting_phrase(sighting),
          {age <= kFreshCards ? Ink::kDark : Ink::kGround, Paper::kSighting, age <= kFreshCards}};
}

/// Later ones cover earlier ones, since they are newer news.
std::map<Area, Counter> counters_of(const Scene& scene) {
  std::map<Area, Counter> counters;
  for (const wire::Sighting& sighting : known_sightings(scene.view)) {
    counters[sighting.area()] = sighting_counter(sighting, scene.view.table());
  }
  for (const Battle& battle : scene.view.battles()) {
    if (is_fixture(battle)) {
      continue;
    }
    for (const Side side : kSides) {
      for (const wire::Troops& troops : force_of(battle, side)) {
        counters[troops.area()] = {
            fmt::format("×{:<2}", battle.number() % 100), "enemy",
            counter_style(side, colour_of_command(scene.board.setting(), troops.command()))};
      }
    }
  }
  std::map<Area, std::vector<Listed>> stacks;
  for (const Listed& listed : listed_formations(scene)) {
    stacks[listed.formation->area()].push_back(listed);
  }
  for (const auto& [area, stack] : stacks) {
    const auto picked = std::ranges::find_if(
        stack, [&](const Listed& listed) { return is_selected(scene, listed); });
    const Listed& top = picked == stack.end() ? stack.front() : *picked;
    int sp = 0;
    for (const Listed& listed : stack) {
      sp += sp_of(listed.formation->units());
    }
    counters[area] = {
        tag_of(top) + std::string{stack.size() > 1 ? "+" : status_mark(*top.formation)},
        fmt::format("{} SP", sp),
        picked == stack.end() ? counter_style(top.side, top.colour) : kCursor};
  }
  return counters;
}

/// The keys of the selected formation's steps.
std::map<Area, Span> step_marks(const Scene& scene) {
  const std::vector<Step> steps = offered_steps(scene);
  if (steps.empty()) {
    return {};
  }
  const std::vector<StepKey> keys = keys_around(scene.board, selected_formation(scene)->area());
  std::map<Area, Span> marks;
  for (const Step& step : steps) {
    if (const StepKey* key = find_by(keys, &StepKey::area, step.area())) {
      marks[step.area()] = {
          encode(std::u32string(1, key->key)),
          {Ink::kLight, step.verb() == Step::ATTACK ? Paper::kAttack : Paper::kStep, true}};
    }
  }
  return marks;
}

/// Where the selected formation's standing order will take it.
std::vector<Area> planned_route(const Scene& scene) {
  const Formation* formation = selected_formation(scene);
  if (formation == nullptr || !formation->has_destination()) {
    return {};
  }
  Routes routes;
  return vedette::planned_route(
      {scene.board, scene.view.table(), known_army(scene.view, scene.ui.selected->side),
       scene.view.battles()},
      *formation, stops_of(*formation), routes);
}

}  // namespace

MapContents::MapContents(const Scene& scene)
    : scene_(scene), counters_(counters_of(scene)), marks_(step_marks(scene)) {
  for (const Area area : planned_route(scene)) {
    if (!counters_.contains(area)) {
      marks_.try_emplace(area, Span{"●", {Ink::kDark, Paper::kZone, true}});
    }
  }
  if (can_deploy(scene)) {
    zone_ = deployment_zone(scene.board, scene.view.army().side());
  }
}

Contents MapContents::at(Area area) const {
  const auto entry = [area](const auto& entries) {
    return entries.contains(area) ? std::optional{entries.at(area)} : std::nullopt;
  };
  const Board& board = scene_.board;
  const wire::Town* town = board.town_at(area);
  Contents contents{.ground = terrain_of(board, area),
                    .is_town = town != nullptr,
                    .in_zone = std::ranges::binary_search(zone_, area),
                    .counter = entry(counters_),
                    .step = entry(marks_)};
  Span& ground = contents.ground;
  if (area == scene_.ui.cursor) {
    ground.style = kCursor;
  } else if (contents.in_zone) {
    ground.style.paper = Paper::kZone;
  }
  if (town != nullptr) {
    const Side owner = known_owner(board, scene_.view, *town);
    ground = {fmt::format("{}{}", town->capital() ? "★" : "■",
                          is_side(owner) ? keyword(owner).substr(0, 1) : ""),
              town_style(owner, ground.style.paper)};
  } else if (board.terrain(area) != wire::OPEN) {
    ground.text += " " + ground.text;
  } else if (contents.in_zone) {
    ground.text = "+";
  }
  return contents;
}

Span terrain_of(const Board& board, Area area) {
  switch (board.terrain(area)) {
    case wire::WOODS: return {"*", {Ink::kWoods, Paper::kWoods}};
    case wire::RIVER: return {"=", {Ink::kWater, Paper::kRiver}};
    case wire::SEA: return {"~", {Ink::kWater, Paper::kSea}};
    case wire::MOUNTAINS: return {"▲", {Ink::kGround, Paper::kMountains}};
    case wire::OPEN:
    case VEDETTE_UNLISTED(wire::Terrain): break;
  }
  if (board.layout().grid() == nullptr) {
    return {"○", {Ink::kGround, Paper::kLandShaded}};
  }
  // Squares have no outlines, so they are chequered.
  const bool is_shaded =
      board.map().shape() == wire::Map::SQUARES && (column_of(area) + row_of(area)) % 2 == 1;
  return {"·", {Ink::kGround, is_shaded ? Paper::kLandShaded : Paper::kLand}};
}

Style town_style(Side owner, Paper paper) {
  if (!is_side(owner)) {
    return {Ink::kGround, paper, true};
  }
  return {owner == wire::RED ? Ink::kDarkRed : Ink::kDark, paper, true};
}

}  // namespace vedette::screen
