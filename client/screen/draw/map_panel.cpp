#include "client/screen/draw/map_panel.h"

#include <algorithm>
#include <map>
#include <vector>

#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/routes.h"
#include "common/terms/unlisted.h"
#include "common/text/phrases.h"

namespace vedette::screen {
namespace {

constexpr int kRowLabelWidth = 4;
constexpr int kRowsAboveMap = 2;
constexpr int kSmallestCell = 4;

Size cell_size(const Board& board, Size room) {
  const int height = std::clamp((room.height - kRowsAboveMap) / board.layout().rows(), 1, 3);
  const int width = (room.width - kRowLabelWidth) / board.layout().columns();
  // Areas look square at a little over twice as many columns as rows.
  const int rows = std::clamp((width - 2) / 2, 1, height);
  return {std::clamp(width, kSmallestCell, 4 + 3 * rows), rows};
}

/// What stands in an area: a tag of up to three columns, and a line more where there is room.
struct Counter {
  std::string tag;
  std::string detail;
  Style style;
};

std::string_view status_mark(const Formation& formation) {
  switch (formation.status()) {
    case Formation::COMMITTED: return "»";
    case Formation::PINNED: return "!";
    case Formation::WATCHING: return "○";
    case Formation::ENGAGED: return "×";
    case Formation::FREE:
    case VEDETTE_UNLISTED(Formation::Status): break;
  }
  return " ";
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
        counters[troops.area()] = {fmt::format("×{:<2}", battle.number() % 100), "enemy",
                                   counter_style(side)};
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
        fmt::format("{} SP", sp), picked == stack.end() ? counter_style(top.side) : kCursor};
  }
  return counters;
}

/// The keys of the selected formation's steps.
std::map<Area, Span> step_marks(const Scene& scene) {
  std::map<Area, Span> marks;
  for (const Step& step : offered_steps(scene)) {
    for (const Direction& direction : kDirections) {
      if (towards(scene.board, selected_formation(scene)->area(), direction) == step.area()) {
        marks[step.area()] = {
            encode(std::u32string(1, direction.letter)),
            {Ink::kLight, step.verb() == Step::ATTACK ? Paper::kAttack : Paper::kStep, true}};
      }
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
  return Routes{}.route_to(
      {scene.board, scene.view.table(), known_army(scene.view, scene.state.selected->side),
       scene.view.battles()},
      formation->area(), formation->destination());
}

Span terrain_of(const Board& board, Area area) {
  const Cell cell = board.layout().cell_of(area);
  switch (board.terrain(area)) {
    case wire::WOODS: return {"*", {Ink::kWoods, Paper::kWoods}};
    case wire::RIVER: return {"=", {Ink::kWater, Paper::kRiver}};
    case wire::SEA: return {"~", {Ink::kWater, Paper::kSea}};
    case wire::MOUNTAINS: return {"▲", {Ink::kGround, Paper::kMountains}};
    case wire::OPEN:
    case VEDETTE_UNLISTED(wire::Terrain): break;
  }
  return {"·",
          {Ink::kGround, (cell.column + cell.row) % 2 == 0 ? Paper::kLand : Paper::kLandShaded}};
}

void write_centred(Canvas& canvas, Rect row, std::string_view text, Style style) {
  row.cut_left((row.width - display_width(text)) / 2);
  canvas.write(row, text, style);
}

Style town_style(Side owner, Paper paper) {
  if (!is_side(owner)) {
    return {Ink::kGround, paper, true};
  }
  return {owner == wire::RED ? Ink::kDarkRed : Ink::kDark, paper, true};
}

/// All that is drawn in one area.
struct Contents {
  /// The terrain, or a town's symbol and owner.
  Span ground;
  std::string town{};
  std::optional<Counter> counter{};
  std::optional<Span> step{};
  bool in_zone = false;
};

Contents ground_of(const Scene& scene, Area area, bool in_zone) {
  Contents contents{.ground = terrain_of(scene.board, area), .in_zone = in_zone};
  Span& ground = contents.ground;
  if (area == scene.state.cursor) {
    ground.style = kCursor;
  } else if (in_zone) {
    ground.style.paper = Paper::kZone;
  }
  if (const wire::Town* town = scene.board.town_at(area)) {
    const Side owner = known_owner(scene.board, scene.view, *town);
    ground = {fmt::format("{}{}", town->capital() ? "★" : "■",
                          is_side(owner) ? keyword(owner).substr(0, 1) : ""),
              town_style(owner, ground.style.paper)};
    contents.town = town->name();
  } else if (scene.board.terrain(area) != wire::OPEN) {
    ground.text += " " + ground.text;
  } else if (in_zone) {
    ground.text = "+";
  }
  return contents;
}

void draw_ground(Canvas& canvas, Rect cell, const Contents& contents) {
  const Span& ground = contents.ground;
  canvas.clear(cell, ground.style);
  if (contents.in_zone && ground.text != "+") {
    canvas.write(Rect{cell}.cut_right(1), "+", {Ink::kDark, ground.style.paper});
  }
  if (cell.height == 1) {
    cell.cut_left(std::max((cell.width - 2) / 2, 1) - (display_width(ground.text) > 2 ? 1 : 0));
    canvas.write(cell, ground.text, ground.style);
    return;
  }
  const bool is_pattern = contents.town.empty() && display_width(ground.text) > 1;
  if (!is_pattern) {
    write_centred(canvas, cell.cut_bottom(1), contents.town, ground.style);
  }
  do {
    write_centred(canvas, cell.cut_bottom(1), ground.text, ground.style);
  } while (is_pattern && cell.height > 0);
}

/// A counter or a step's key covers the ground, whose symbol moves to the column on its left.
void draw_area(Canvas& canvas, Rect cell, const Contents& contents) {
  if (!contents.counter && !contents.step) {
    return draw_ground(canvas, cell, contents);
  }
  const Span& ground = contents.ground;
  canvas.clear(cell, ground.style);
  if (cell.height > (contents.counter ? 2 : 1)) {
    write_centred(canvas, Rect{cell}.cut_bottom(1), contents.town, ground.style);
  }
  const int width = contents.counter && cell.height > 1 ? 5 : 3;
  cell.cut_left((cell.width - width) / 2 - 1);
  Rect margin = cell.cut_left(1);
  Rect block = cell.cut_left(width);
  if (ground.text != "·" && ground.text != "+") {
    canvas.write(margin, encode(decode(ground.text).substr(0, 1)), ground.style);
  }
  if (!contents.counter) {
    canvas.write(block, fmt::format(" {} ", contents.step->text), contents.step->style);
    return;
  }
  const auto write_line = [&](const std::string& line, Style style) {
    canvas.clear(Rect{block}.cut_top(1), style);
    write_centred(canvas, block.cut_top(1),
                  display_width(line) > width ? split(line, ' ').front() : line, style);
  };
  write_line(contents.counter->tag, contents.counter->style);
  write_line(contents.step ? contents.step->text : contents.counter->detail,
             contents.step ? contents.step->style : contents.counter->style);
  if (cell.height == 1 && contents.step) {
    canvas.write(margin, contents.step->text, contents.step->style);
  }
  margin.cut_top(1);
  if (!contents.town.empty()) {
    canvas.write(margin, encode(decode(ground.text).substr(1)), ground.style);
  }
}

/// The first of `shown` columns or rows, moved no more than it must be to keep a margin of one.
int follow_cursor(int first, int cursor, int shown, int total) {
  const int margin = shown > 2 ? 1 : 0;
  first = std::min(std::max(first, cursor + margin - shown + 1), cursor - margin);
  return std::clamp(first, 0, std::max(total - shown, 0));
}

}  // namespace

int map_height(const Board& board, Size room) {
  return std::min(room.height,
                  kRowsAboveMap + cell_size(board, room).height * board.layout().rows());
}

Point draw_map(Canvas& canvas, Rect rect, const Scene& scene) {
  const Layout& layout = scene.board.layout();
  const Cell cursor = layout.cell_of(scene.state.cursor);
  const Size cell = cell_size(scene.board, {rect.width, rect.height});
  const int columns = std::clamp((rect.width - kRowLabelWidth) / cell.width, 0, layout.columns());
  const int rows = std::clamp((rect.height - kRowsAboveMap) / cell.height, 0, layout.rows());
  const Point origin{follow_cursor(scene.state.origin.x, cursor.column, columns, layout.columns()),
                     follow_cursor(scene.state.origin.y, cursor.row, rows, layout.rows())};

  const std::string more =
      fmt::format("{}{}{}{}", origin.x > 0 ? " ←" : "", origin.y > 0 ? " ↑" : "",
                  origin.y + rows < layout.rows() ? " ↓" : "",
                  origin.x + columns < layout.columns() ? " →" : "");
  draw_heading(canvas, rect, {{"Map", kStrong}, {more.empty() ? "" : " · more" + more, kFaint}});
  rect.cut_left((rect.width - kRowLabelWidth - columns * cell.width) / 2);
  Rect letters = rect.cut_top(1);
  letters.cut_left(kRowLabelWidth);
  for (int column = origin.x; column < origin.x + columns; ++column) {
    write_centred(canvas, letters.cut_left(cell.width), column_name(column),
                  column == cursor.column ? kAccent : kFaint);
  }

  const std::map<Area, Counter> counters = counters_of(scene);
  std::map<Area, Span> marks = step_marks(scene);
  for (const Area area : planned_route(scene)) {
    if (!counters.contains(area)) {
      marks.try_emplace(area, Span{"●", {Ink::kDark, Paper::kZone, true}});
    }
  }
  const std::vector<Area> zone = can_deploy(scene)
                                     ? deployment_zone(scene.board, scene.view.army().side())
                                     : std::vector<Area>{};
  const auto entry = [](const auto& entries, Area area) {
    return entries.contains(area) ? std::optional{entries.at(area)} : std::nullopt;
  };
  for (int row = origin.y; row < origin.y + rows; ++row) {
    Rect band = rect.cut_top(cell.height);
    canvas.write(band.cut_left(kRowLabelWidth), fmt::format("{:>3}", row + 1),
                 row == cursor.row ? kAccent : kFaint);
    for (int column = origin.x; column < origin.x + columns; ++column) {
      const Area area = layout.at({column, row});
      Contents contents = ground_of(scene, area, std::ranges::binary_search(zone, area));
      contents.counter = entry(counters, area);
      contents.step = entry(marks, area);
      const Rect place = band.cut_left(cell.width);
      draw_area(canvas, place, contents);
      canvas.on_click(place, area);
    }
  }
  return origin;
}

}  // namespace vedette::screen
