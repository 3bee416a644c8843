#include "client/screen/draw/map_contents.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/screen/draw/widgets.h"
#include "client/screen/step_keys.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/terrain.h"
#include "common/orders/deployment.h"
#include "common/orders/standing_orders.h"
#include "common/orders/subordinates.h"
#include "common/orders/view_queries.h"
#include "common/protocol/unlisted.h"
#include "common/text/descriptions/map_text.h"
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

MapCounter sighting_counter(const ScreenModel& model, const wire::Sighting& sighting) {
  constexpr int kFreshCards = 6;
  if (sighting.has_in_sight()) {
    const int formations = sighting.in_sight().formations();
    return {formations > 1 ? fmt::format("?×{}", std::min(formations, 9)) : "?  ",
            brief_sighting_phrase(sighting),
            counter_style(model.board.setting(), sighting.in_sight().side(), 0)};
  }
  const int age = age_of(sighting, model.view.table());
  return {fmt::format("?{:<2}", std::min(age, 99)),
          brief_sighting_phrase(sighting),
          {age <= kFreshCards ? Foreground::kDark : Foreground::kGround, Background::kSighting,
           age <= kFreshCards}};
}

/// Later counters cover earlier ones, since they are newer news.
std::map<Area, MapCounter> counters_of(const ScreenModel& model) {
  std::map<Area, MapCounter> counters;
  for (const wire::Sighting& sighting : known_sightings(model.view)) {
    MapCounter& counter = counters[sighting.area()] = sighting_counter(model, sighting);
    if (sighting.has_side()) {
      counter.tag = fmt::format("{}{} ", side_letter(model.board.setting(), sighting.side()),
                                is_current(sighting) && sighting.has_troops() ? ' ' : '?');
    }
  }
  for (const Battle& battle : model.view.battles()) {
    if (is_fixture(battle)) {
      continue;
    }
    for (const Side side : sides_in(battle)) {
      for (const wire::Troops& troops : own_troops(battle, side)) {
        counters[troops.area()] = {
            fmt::format("×{:<2}", battle.number() % 100), "enemy",
            counter_style(model.board.setting(), side,
                          colour_of_command(model.board.setting(), troops.command()))};
      }
    }
  }
  std::map<Area, std::vector<FormationRow>> stacks;
  for (const FormationRow& listed : listed_formations(model)) {
    stacks[listed.formation->area()].push_back(listed);
  }
  for (const auto& [area, stack] : stacks) {
    const auto picked = std::ranges::find_if(
        stack, [&](const FormationRow& listed) { return is_selected(model, listed); });
    const FormationRow& top = picked == stack.end() ? stack.front() : *picked;
    int sp = 0;
    for (const FormationRow& listed : stack) {
      sp += sp_of(listed.formation->units());
    }
    counters[area] = {
        tag_of(model, top) + std::string{stack.size() > 1 ? "+" : status_mark(*top.formation)},
        fmt::format("{} SP", sp),
        picked == stack.end() ? counter_style(model.board.setting(), top.side, top.colour)
                              : kCursor};
  }
  return counters;
}

/// Returns the keys of the selected formation's steps.
std::map<Area, StyledText> step_marks(const ScreenModel& model) {
  const std::vector<Step> steps = offered_steps(model);
  if (steps.empty()) {
    return {};
  }
  const std::vector<StepKey> keys = keys_around(model.board, selected_formation(model)->area());
  std::map<Area, StyledText> marks;
  for (const Step& step : steps) {
    if (const StepKey* key = find_by(keys, &StepKey::area, step.area())) {
      marks[step.area()] = {
          encode(std::u32string(1, key->key)),
          {Foreground::kLight,
           step.verb() == Step::ATTACK ? Background::kAttack : Background::kStep, true}};
    }
  }
  return marks;
}

/// Returns the route that the selected formation's standing order will take.
std::vector<Area> planned_route(const ScreenModel& model) {
  const Formation* formation = selected_formation(model);
  if (formation == nullptr || !formation->has_destination()) {
    return {};
  }
  RoutePlanner routes;
  return vedette::planned_route(
      {model.board, model.view.table(), known_army(model.view, model.ui.selected->side),
       model.view.battles()},
      *formation, stops_of(*formation), routes);
}

}  // namespace

MapContents::MapContents(const ScreenModel& model)
    : model_(model), counters_(counters_of(model)), marks_(step_marks(model)) {
  for (const Area area : planned_route(model)) {
    if (!counters_.contains(area)) {
      marks_.try_emplace(area, StyledText{"●", {Foreground::kDark, Background::kZone, true}});
    }
  }
  if (can_deploy(model)) {
    zone_ = deployment_zone(model.board, model.view.army().side());
  }
}

AreaContents MapContents::at(Area area) const {
  const auto entry = [area](const auto& entries) {
    return entries.contains(area) ? std::optional{entries.at(area)} : std::nullopt;
  };
  const Board& board = model_.board;
  const wire::Town* town = board.town_at(area);
  AreaContents contents{.ground = terrain_of(board, area),
                        .is_town = town != nullptr,
                        .in_zone = std::ranges::binary_search(zone_, area),
                        .counter = entry(counters_),
                        .step = entry(marks_)};
  StyledText& ground = contents.ground;
  if (area == model_.ui.cursor) {
    ground.style = kCursor;
  } else if (contents.in_zone) {
    ground.style.background = Background::kZone;
  }
  if (town != nullptr) {
    const Side owner = known_owner(board, model_.view, *town);
    ground = {fmt::format("{}{}", town->capital() ? "★" : "■", owner_letter(board, owner)),
              town_style(owner, ground.style.background)};
  } else if (board.terrain(area) != wire::OPEN) {
    ground.text += " " + ground.text;
  } else if (contents.in_zone) {
    ground.text = "+";
  }
  return contents;
}

StyledText terrain_of(const Board& board, Area area) {
  if (const wire::NamedTerrain* named = find_named_terrain(board.map(), board.terrain(area))) {
    return {named->symbol(),
            {Foreground::kGround,
             board.passable(area) ? Background::kLandShaded : Background::kMountains}};
  }
  switch (board.terrain(area)) {
    case wire::WOODS: return {"*", {Foreground::kWoods, Background::kWoods}};
    case wire::RIVER: return {"=", {Foreground::kWater, Background::kRiver}};
    case wire::SEA: return {"~", {Foreground::kWater, Background::kSea}};
    case wire::MOUNTAINS: return {"▲", {Foreground::kGround, Background::kMountains}};
    case wire::OPEN:
    case wire::FIRST_NAMED_TERRAIN:
    case VEDETTE_UNLISTED(wire::Terrain): break;
  }
  if (board.layout().grid() == nullptr) {
    return {"○", {Foreground::kGround, Background::kLandShaded}};
  }
  // Squares have no outlines, so they are chequered.
  const bool is_shaded =
      board.map().shape() == wire::Map::SQUARES && (column_of(area) + row_of(area)) % 2 == 1;
  return {"·", {Foreground::kGround, is_shaded ? Background::kLandShaded : Background::kLand}};
}

Style town_style(Side owner, Background background) {
  if (!is_side(owner)) {
    return {Foreground::kGround, background, true};
  }
  return {owner == wire::RED ? Foreground::kDarkRed : Foreground::kDark, background, true};
}

}  // namespace vedette::screen
