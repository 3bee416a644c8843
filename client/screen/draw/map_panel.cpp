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

/// Returns the room that the heading and the names of the columns and rows take.
Size margins_of(const ScreenModel& model) {
  const bool has_rulers = model.board.layout().grid() != nullptr && !model.ui.shows_overview;
  return has_rulers ? Size{4, 2} : Size{0, 1};
}

Size inside_margins(const ScreenModel& model, Size room) {
  const Size margins = margins_of(model);
  return {std::max(room.width - margins.width, 0), std::max(room.height - margins.height, 0)};
}

std::unique_ptr<TextLayout> text_layout_for(const ScreenModel& model, Size room) {
  return (model.ui.shows_overview ? overview_layout : playable_layout)(model.board,
                                                                       inside_margins(model, room));
}

/// The map's window along one direction, in characters.
struct ScrollAxis {
  int total;
  int room;
  int pitch;

  /// Returns the length that is shown. A map that does not fit is cut to whole areas.
  int shown() const { return total <= room ? total : room - room % pitch; }

  /// Returns where the window starts, moved no more than it must be to show that stretch and an
  /// area beyond.
  int follow(int first, int start, int length) const {
    const int margin = shown() >= 2 * pitch + length ? pitch : 0;
    const int min_first = start + length + margin - shown() + pitch - 1;
    first = std::min(std::max(first, min_first), start - margin);
    return std::clamp(first - first % pitch, 0, total - shown());
  }
};

/// Returns the middle of the displayed army, or else the cursor.
Point first_focus(const ScreenModel& model, const TextLayout& text_layout) {
  const Repeated<Formation>& formations = model.view.army().formations();
  Point sum;
  for (const Formation& formation : formations) {
    sum = sum + text_layout.box(formation.area()).middle();
  }
  return formations.empty() ? text_layout.box(model.ui.cursor).middle()
                            : Point{sum.x / formations.size(), sum.y / formations.size()};
}

Rect window_on(const ScreenModel& model, const TextLayout& text_layout, Size room) {
  const bool is_grid = model.board.layout().grid() != nullptr;
  const ScrollAxis across{text_layout.size().width, room.width, text_layout.pitch().width};
  const ScrollAxis down{text_layout.size().height, room.height, text_layout.pitch().height};
  const Point wanted = model.ui.origin ? *model.ui.origin
                                       : first_focus(model, text_layout) -
                                             Point{across.shown() / 2, down.shown() / 2};
  const Rect cursor = text_layout.box(model.ui.cursor);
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

std::string remark_on(const ScreenModel& model, Size whole, Rect window) {
  if (model.ui.shows_overview) {
    return " · overview · + for a close look";
  }
  const std::string more =
      fmt::format("{}{}{}{}", window.x > 0 ? " ←" : "", window.y > 0 ? " ↑" : "",
                  window.y + window.height < whole.height ? " ↓" : "",
                  window.x + window.width < whole.width ? " →" : "");
  return more.empty() ? "" : fmt::format(" · more{} · - for all", more);
}

/// `corner` is where the window starts on the canvas.
void draw_rulers(Canvas& canvas, Point corner, const ScreenModel& model,
                 const TextLayout& text_layout, Rect window) {
  const Grid& grid = *model.board.layout().grid();
  const Cell cursor = grid.cell_of(model.ui.cursor);
  // Hexes are shifted, so the names are set against the cursor's own row and column.
  for (int column = 0; column < grid.columns(); ++column) {
    const std::string name = grid.column_label(column);
    const Rect box = text_layout.box(grid.at({column, cursor.row}));
    const int x = box.x + (box.width - display_width(name)) / 2 - window.x;
    if (x >= 0 && x + display_width(name) <= window.width) {
      canvas.write({corner.x + x, corner.y - 1, display_width(name), 1}, name,
                   column == cursor.column ? kAccent : kFaint);
    }
  }
  for (int row = 0; row < grid.rows(); ++row) {
    if (const int y = text_layout.box(grid.at({cursor.column, row})).y - window.y;
        y >= 0 && y < window.height) {
      canvas.write({corner.x - 4, corner.y + y, 3, 1}, fmt::format("{:>3}", grid.row_label(row)),
                   row == cursor.row ? kAccent : kFaint);
    }
  }
}

}  // namespace

int map_height(const ScreenModel& model, Size room) {
  return std::min(room.height,
                  margins_of(model).height + text_layout_for(model, room)->size().height);
}

std::optional<Point> draw_map(Canvas& canvas, Rect rect, const ScreenModel& model) {
  const std::unique_ptr<TextLayout> text_layout = text_layout_for(model, rect.size());
  const Size margins = margins_of(model);
  const Size room = inside_margins(model, rect.size());
  const Rect window = window_on(model, *text_layout, room);
  const Point corner =
      rect.corner() + Point{margins.width + (room.width - window.width) / 2, margins.height};
  draw_heading(canvas, rect,
               {{"Map", kStrong}, {remark_on(model, text_layout->size(), window), kFaint}});
  if (margins.width > 0) {
    draw_rulers(canvas, corner, model, *text_layout, window);
  }
  paint_map(canvas, corner, model, *text_layout, window);
  return model.ui.shows_overview ? model.ui.origin : window.corner();
}

}  // namespace vedette::screen
