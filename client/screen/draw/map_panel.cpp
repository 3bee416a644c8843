#include "client/screen/draw/map_panel.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/screen/draw/map_painter.h"
#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/map/grid.h"
#include "common/text_map/text_layout.h"

namespace vedette::screen {
namespace {

/// What the heading and the names of the columns and rows take.
Size margins_of(const Scene& scene) {
  const bool has_rulers = scene.board.layout().grid() != nullptr && !scene.ui.shows_overview;
  return has_rulers ? Size{4, 2} : Size{0, 1};
}

Size inside_margins(const Scene& scene, Size room) {
  const Size margins = margins_of(scene);
  return {std::max(room.width - margins.width, 0), std::max(room.height - margins.height, 0)};
}

std::unique_ptr<TextLayout> sketch_for(const Scene& scene, Size room) {
  return (scene.ui.shows_overview ? overview_sketch : close_sketch)(scene.board,
                                                                    inside_margins(scene, room));
}

/// The window along one direction, in characters.
struct Axis {
  int total;
  int room;
  int pitch;

  /// Of a map that does not fit, whole areas.
  int shown() const { return total <= room ? total : room - room % pitch; }

  /// Where it starts, moved no more than it must be to show that stretch and an area beyond.
  int follow(int first, int start, int length) const {
    const int margin = shown() >= 2 * pitch + length ? pitch : 0;
    const int least = start + length + margin - shown() + pitch - 1;
    first = std::min(std::max(first, least), start - margin);
    return std::clamp(first - first % pitch, 0, total - shown());
  }
};

/// The middle of the army on show, or else the cursor.
Point first_focus(const Scene& scene, const TextLayout& sketch) {
  const Repeated<Formation>& formations = scene.view.army().formations();
  Point sum;
  for (const Formation& formation : formations) {
    sum = sum + sketch.box(formation.area()).middle();
  }
  return formations.empty() ? sketch.box(scene.ui.cursor).middle()
                            : Point{sum.x / formations.size(), sum.y / formations.size()};
}

Rect window_on(const Scene& scene, const TextLayout& sketch, Size room) {
  const bool is_grid = scene.board.layout().grid() != nullptr;
  const Axis across{sketch.size().width, room.width, sketch.pitch().width};
  const Axis down{sketch.size().height, room.height, sketch.pitch().height};
  const Point wanted =
      scene.ui.origin ? *scene.ui.origin
                      : first_focus(scene, sketch) - Point{across.shown() / 2, down.shown() / 2};
  const Rect cursor = sketch.box(scene.ui.cursor);
  Rect window{across.follow(wanted.x, cursor.x, cursor.width),
              down.follow(wanted.y, cursor.y, cursor.height), across.shown(), down.shown()};
  // Names can use the room around a diagram.
  if (!is_grid) {
    window.x -= across.total <= room.width ? (room.width - window.width) / 2 : 0;
    window.width = room.width;
    window.height = room.height;
  }
  return window;
}

std::string remark_on(const Scene& scene, Size whole, Rect window) {
  if (scene.ui.shows_overview) {
    return " · overview · + for a close look";
  }
  const std::string more =
      fmt::format("{}{}{}{}", window.x > 0 ? " ←" : "", window.y > 0 ? " ↑" : "",
                  window.y + window.height < whole.height ? " ↓" : "",
                  window.x + window.width < whole.width ? " →" : "");
  return more.empty() ? "" : fmt::format(" · more{} · - for all", more);
}

/// `corner` is where the window starts on the canvas.
void draw_rulers(Canvas& canvas, Point corner, const Scene& scene, const TextLayout& sketch,
                 Rect window) {
  const Grid& grid = *scene.board.layout().grid();
  const Cell cursor = grid.cell_of(scene.ui.cursor);
  // Hexes are shifted, so the names are set against the cursor's own row and column.
  for (int column = 0; column < grid.columns(); ++column) {
    const std::string name = column_name(column);
    const Rect box = sketch.box(grid.at({column, cursor.row}));
    const int x = box.x + (box.width - display_width(name)) / 2 - window.x;
    if (x >= 0 && x + display_width(name) <= window.width) {
      canvas.write({corner.x + x, corner.y - 1, display_width(name), 1}, name,
                   column == cursor.column ? kAccent : kFaint);
    }
  }
  for (int row = 0; row < grid.rows(); ++row) {
    if (const int y = sketch.box(grid.at({cursor.column, row})).y - window.y;
        y >= 0 && y < window.height) {
      canvas.write({corner.x - 4, corner.y + y, 3, 1}, fmt::format("{:>3}", row + 1),
                   row == cursor.row ? kAccent : kFaint);
    }
  }
}

}  // namespace

int map_height(const Scene& scene, Size room) {
  return std::min(room.height, margins_of(scene).height + sketch_for(scene, room)->size().height);
}

std::optional<Point> draw_map(Canvas& canvas, Rect rect, const Scene& scene) {
  const std::unique_ptr<TextLayout> sketch = sketch_for(scene, rect.size());
  const Size margins = margins_of(scene);
  const Size room = inside_margins(scene, rect.size());
  const Rect window = window_on(scene, *sketch, room);
  const Point corner =
      rect.corner() + Point{margins.width + (room.width - window.width) / 2, margins.height};
  draw_heading(canvas, rect,
               {{"Map", kStrong}, {remark_on(scene, sketch->size(), window), kFaint}});
  if (margins.width > 0) {
    draw_rulers(canvas, corner, scene, *sketch, window);
  }
  paint_map(canvas, corner, scene, *sketch, window);
  return scene.ui.shows_overview ? scene.ui.origin : window.corner();
}

}  // namespace vedette::screen
