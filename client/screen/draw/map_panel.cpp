#include "client/screen/draw/map_panel.h"

#include <algorithm>
#include <map>

#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/game/battles.h"
#include "common/game/deployment.h"
#include "common/game/knowledge.h"
#include "common/text/phrases.h"

namespace vedette::screen {
namespace {

constexpr int kRowLabelWidth = 4;
constexpr int kRowsAboveMap = 2;
constexpr int kSmallestCell = 4;

Size cell_size(const Board& board, Size room) {
  const int height = std::clamp((room.height - kRowsAboveMap) / board.map().rows(), 1, 3);
  const int width = (room.width - kRowLabelWidth) / board.map().columns();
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
    case Formation::COMMITTED:
      return "»";
    case Formation::PINNED:
      return "!";
    case Formation::WATCHING:
      return "?";
    case Formation::ENGAGED:
      return "×";
    default:
      return " ";
  }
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
    for (const Side side : kSides) {
      for (const wire::Troops& troops : force_of(battle, side)) {
        counters[troops.area()] = {fmt::format("×{:<2}", battle.number() % 100), "battle",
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
        fmt::format("{} SP", sp), counter_style(top.side)};
  }
  return counters;
}

/// The keys of the selected formation's steps, or where a side may deploy.
std::map<Area, Span> marks_of(const Scene& scene) {
  std::map<Area, Span> marks;
  if (can_deploy(scene)) {
    for (const Area area : deployment_zone(scene.board, scene.view.army().side())) {
      marks[area] = {"+", {Ink::kLight, Paper::kStep, true}};
    }
  }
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

Span terrain_of(const Board& board, Area area) {
  switch (board.terrain(area)) {
    case wire::WOODS:
      return {"*", {Ink::kWoods, Paper::kWoods}};
    case wire::RIVER:
      return {"=", {Ink::kWater, Paper::kRiver}};
    case wire::SEA:
      return {"~", {Ink::kWater, Paper::kSea}};
    case wire::MOUNTAINS:
      return {"▲", {Ink::kGround, Paper::kMountains}};
    default:
      return {"·",
              {Ink::kGround,
               (column_of(area) + row_of(area)) % 2 == 0 ? Paper::kLand : Paper::kLandShaded}};
  }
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

/// The first row holds the ground's symbol and then the counter. Further rows hold words.
void draw_area(Canvas& canvas, Rect cell, const Scene& scene, Area area, const Counter* counter,
               const Span* mark) {
  const bool at_cursor = area == scene.state.cursor;
  Span ground = terrain_of(scene.board, area);
  if (at_cursor) {
    ground.style = kCursor;
  }
  canvas.clear(cell, ground.style);
  canvas.on_click(cell, area);
  const wire::Town* town = scene.board.town_at(area);
  const bool is_large = cell.height > 1;
  Rect first = cell.cut_top(1);
  first.cut_left((first.width - kSmallestCell) / 2);
  Rect symbol = first.cut_left(1);
  if (town != nullptr) {
    const Side owner = known_owner(scene.board, scene.view, *town);
    ground = {fmt::format("{}{}", town->capital() ? "★" : "■",
                          is_side(owner) ? keyword(owner).substr(0, 1) : ""),
              town_style(owner, ground.style.paper)};
    write_centred(canvas, cell.cut_bottom(counter != nullptr && cell.height == 1 ? 0 : 1),
                  town->name(), ground.style);
  } else if (scene.board.terrain(area) != wire::OPEN) {
    for (Rect rest = cell; rest.height > 0;) {
      write_centred(canvas, rest.cut_top(1), ground.text + " " + ground.text, ground.style);
    }
    ground.text += " " + ground.text;
  }
  if (counter == nullptr) {
    canvas.write(first, ground.text, ground.style);
  } else {
    canvas.write(symbol, encode(decode(ground.text).substr(0, 1)), ground.style);
    canvas.write(first, counter->tag, at_cursor && scene.state.selected ? kCursor : counter->style);
    if (is_large) {
      write_centred(canvas, cell.cut_top(1), counter->detail, counter->style);
    }
  }
  if (mark != nullptr && !(counter != nullptr && can_deploy(scene))) {
    canvas.write(symbol, mark->text, mark->style);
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
  return std::min(room.height, kRowsAboveMap + cell_size(board, room).height * board.map().rows());
}

Point draw_map(Canvas& canvas, Rect rect, const Scene& scene) {
  const wire::Map& map = scene.board.map();
  const Area cursor = scene.state.cursor;
  const Size cell = cell_size(scene.board, {rect.width, rect.height});
  const int columns = std::clamp((rect.width - kRowLabelWidth) / cell.width, 0, map.columns());
  const int rows = std::clamp((rect.height - kRowsAboveMap) / cell.height, 0, map.rows());
  const Point origin{follow_cursor(scene.state.origin.x, column_of(cursor), columns, map.columns()),
                     follow_cursor(scene.state.origin.y, row_of(cursor), rows, map.rows())};

  const std::string more = fmt::format(
      "{}{}{}{}", origin.x > 0 ? " ←" : "", origin.y > 0 ? " ↑" : "",
      origin.y + rows < map.rows() ? " ↓" : "", origin.x + columns < map.columns() ? " →" : "");
  draw_heading(canvas, rect, {{"Map", kStrong}, {more.empty() ? "" : " · more" + more, kFaint}});
  rect.cut_left((rect.width - kRowLabelWidth - columns * cell.width) / 2);
  Rect letters = rect.cut_top(1);
  letters.cut_left(kRowLabelWidth);
  for (int column = origin.x; column < origin.x + columns; ++column) {
    write_centred(canvas, letters.cut_left(cell.width), column_name(column),
                  column == column_of(cursor) ? kAccent : kFaint);
  }

  const std::map<Area, Counter> counters = counters_of(scene);
  const std::map<Area, Span> marks = marks_of(scene);
  const auto entry = [](const auto& entries, Area area) {
    return entries.contains(area) ? &entries.at(area) : nullptr;
  };
  for (int row = origin.y; row < origin.y + rows; ++row) {
    Rect band = rect.cut_top(cell.height);
    canvas.write(band.cut_left(kRowLabelWidth), fmt::format("{:>3}", row + 1),
                 row == row_of(cursor) ? kAccent : kFaint);
    for (int column = origin.x; column < origin.x + columns; ++column) {
      const Area area = area_at(column, row);
      draw_area(canvas, band.cut_left(cell.width), scene, area, entry(counters, area),
                entry(marks, area));
    }
  }
  return origin;
}

}  // namespace vedette::screen
