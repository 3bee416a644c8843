#include "client/screen/draw/map_painter.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "client/screen/draw/map_contents.h"
#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/orders/view_queries.h"

namespace vedette::screen {
namespace {

using Kind = CharGrid::Character::Kind;

std::string first_character(const std::string& text) {
  return encode(decode(text).substr(0, 1));
}

std::string fine_glyph(const CharGrid::Character& mark) {
  if (mark.kind == Kind::kBarrier) {
    return "▒";
  }
  if (mark.glyph == '|' || (mark.glyph == '-' && mark.kind == Kind::kRoad)) {
    return mark.glyph == '|' ? "│" : "─";
  }
  return {mark.glyph};
}

/// Ranks areas that share a character, so that the one with most to show is drawn last.
int prominence(const AreaContents& contents) {
  if (contents.counter || contents.step) {
    return contents.counter ? 4 : 3;
  }
  return contents.is_town ? 2 : static_cast<int>(contents.in_zone);
}

/// Paints one window of the map. All of its points are in the coordinates of the text layout.
class MapPainter {
 public:
  MapPainter(const ScreenModel& model, const TextLayout& text_layout, Rect window)
      : model_(model),
        text_layout_(text_layout),
        chars_(text_layout.draw(window)),
        canvas_(window.size()) {
    const MapContents contents{model};
    for (const Area area : model.board.layout().areas()) {
      if (text_layout.box(area).overlaps(window)) {
        shown_.emplace_back(area, contents.at(area));
      }
    }
    std::ranges::stable_sort(shown_, {}, [&](const Shown& one) {
      return std::pair{prominence(one.second), one.first == model.ui.cursor};
    });
  }

  void paint_on(Canvas& screen, Point corner) {
    draw_ground();
    for (const auto& [area, contents] : shown_) {
      const Rect box = text_layout_.box(area);
      box.width == 1 ? draw_dot(area, contents) : draw_area(box, contents);
      if (const wire::Terrain terrain = model_.board.terrain(area);
          terrain != wire::OPEN && terrain != wire::SEA) {
        for_each_point(box, [this](Point point) { chars_.stroke(point, Kind::kTerrain, ' '); });
      }
    }
    draw_lines(Kind::kLink, Kind::kBarrier);
    draw_names();
    screen.paste(corner, canvas_);
    register_clicks(screen, corner);
  }

 private:
  using Shown = std::pair<Area, AreaContents>;

  Rect on_canvas(Rect rect) const { return rect.moved(Point{} - chars_.window().corner()); }
  Background background_at(Point point) const {
    return canvas_.at(point - chars_.window().corner()).style.background;
  }

  /// Writes the text. If `is_kept` is set, lines and names may not cover it.
  void write(Rect row, std::string_view text, Style style, bool is_kept) {
    if (row.height > 0) {
      const int width = canvas_.write(on_canvas(row), text, style);
      chars_.reserve({row.x, row.y, is_kept ? width : 0, 1});
    }
  }

  void write_centred(Rect row, std::string_view text, Style style, bool is_kept) {
    row.cut_left((row.width - display_width(text)) / 2);
    write(row, text, style, is_kept);
  }

  /// An overview is too small to be chequered.
  Background ground_background(Area area) const {
    const Background background = terrain_of(model_.board, area).style.background;
    return model_.ui.shows_overview && background == Background::kLandShaded ? Background::kLand
                                                                             : background;
  }

  void draw_ground() {
    const bool is_grid = model_.board.layout().grid() != nullptr;
    canvas_.clear(canvas_.whole(), {.background = is_grid ? Background::kNone : Background::kLand});
    for_each_point(chars_.window(), [this](Point point) {
      if (const Area area = chars_.at(point).area; area != wire::NO_AREA) {
        StyledText ground = terrain_of(model_.board, area);
        const bool is_open = model_.board.terrain(area) == wire::OPEN;
        ground.style.background = ground_background(area);
        write({point.x, point.y, 1, 1}, model_.ui.shows_overview && !is_open ? ground.text : " ",
              ground.style, false);
      }
    });
    draw_lines(Kind::kOutline, Kind::kOutline);
  }

  void draw_lines(Kind first, Kind last) {
    for_each_point(chars_.window(), [&](Point point) {
      if (const CharGrid::Character& mark = chars_.at(point);
          mark.kind >= first && mark.kind <= last) {
        const Background background = background_at(point);
        const Foreground foreground =
            mark.kind == Kind::kOutline ? Foreground::kFaint : Foreground::kGround;
        write({point.x, point.y, 1, 1}, fine_glyph(mark),
              {background == Background::kNone ? Foreground::kFaint : foreground, background,
               mark.kind == Kind::kRoad},
              false);
      }
    });
  }

  /// Draws an area of an overview, which has one character, or two for a counter.
  void draw_dot(Area area, const AreaContents& contents) {
    Rect dot = text_layout_.box(area);
    const bool is_cursor = area == model_.ui.cursor;
    if (contents.step) {
      write(dot, contents.step->text, contents.step->style, true);
    } else if (contents.counter) {
      dot.width = 2;
      dot.x = std::min(dot.x, text_layout_.size().width - dot.width);
      write(dot, trim(encode(decode(contents.counter->tag).substr(0, 2))),
            is_cursor ? kCursor : contents.counter->style, true);
    } else if (prominence(contents) > 0 || is_cursor || model_.board.layout().grid() == nullptr) {
      write(dot, first_character(contents.ground.text), contents.ground.style, true);
    }
  }

  void draw_bare_area(Rect box, const AreaContents& contents) {
    const StyledText& ground = contents.ground;
    const bool is_kept = contents.is_town || contents.in_zone ||
                         ground.style.background == kCursor.background ||
                         model_.board.layout().grid() == nullptr;
    if (contents.in_zone && ground.text != "+") {
      write(Rect{box}.cut_top(1).cut_right(1), "+", {Foreground::kDark, ground.style.background},
            true);
    }
    if (box.height == 1) {
      box.cut_left(std::max((box.width - 2) / 2, 1) - (display_width(ground.text) > 2 ? 1 : 0));
      return write(box, ground.text, ground.style, is_kept);
    }
    const bool is_pattern = !contents.is_town && display_width(ground.text) > 1;
    box.cut_bottom(is_pattern ? 0 : 1);
    do {
      write_centred(box.cut_bottom(1), ground.text, ground.style, is_kept && !is_pattern);
    } while (is_pattern && box.height > 0);
  }

  /// A counter or a step's key covers the ground, whose symbol moves to the column on its left.
  void draw_area(Rect box, const AreaContents& contents) {
    const StyledText& ground = contents.ground;
    canvas_.clear(on_canvas(box), ground.style);
    if (!contents.counter && !contents.step) {
      return draw_bare_area(box, contents);
    }
    const int width = contents.counter && box.height > 1 ? 5 : 3;
    box.cut_left((box.width - width) / 2 - 1);
    Rect margin = box.cut_left(1);
    Rect block = box.cut_left(width);
    if (ground.text != "·" && ground.text != "+") {
      write(margin, first_character(ground.text), ground.style, true);
    }
    if (!contents.counter) {
      return write(block, fmt::format(" {} ", contents.step->text), contents.step->style, true);
    }
    const auto write_line = [&](const std::string& line, Style style) {
      const Rect row = block.cut_top(1);
      write(row, pad("", width), style, true);
      write_centred(row, display_width(line) > width ? split(line, ' ').front() : line, style,
                    true);
    };
    write_line(contents.counter->tag, contents.counter->style);
    write_line(contents.step ? contents.step->text : contents.counter->detail,
               contents.step ? contents.step->style : contents.counter->style);
    if (box.height == 1 && contents.step) {
      write(margin, contents.step->text, contents.step->style, true);
    }
    margin.cut_top(1);
    if (contents.is_town) {
      write(margin, encode(decode(ground.text).substr(1)), ground.style, true);
    }
  }

  void draw_name(Area area, const std::string& name, Style style) {
    const Rect box = text_layout_.box(area);
    const std::optional<Rect> room = box.overlaps(chars_.window())
                                         ? chars_.reserve_beside(box, display_width(name))
                                         : std::nullopt;
    if (!room) {
      return;
    }
    write(*room, name, style, true);
    // The ground's colour shows through, so that no terrain is hidden.
    for_each_point(*room, [this](Point point) {
      const Area under = chars_.at(point).area;
      canvas_.tint(point - chars_.window().corner(),
                   under == wire::NO_AREA ? Background::kLand : ground_background(under));
    });
  }

  /// Capitals come first, then other towns, other places, and labels.
  void draw_names() {
    const Board& board = model_.board;
    for (const bool are_capitals : {true, false}) {
      for (const wire::Town& town : board.towns()) {
        if (town.capital() == are_capitals) {
          draw_name(town.area(), town.name(),
                    town_style(known_owner(board, model_.view, town), Background::kLand));
        }
      }
    }
    for (const auto& [area, contents] : shown_ | std::views::reverse) {
      if (board.layout().grid() == nullptr && !contents.is_town) {
        draw_name(area, board.name(area), {Foreground::kGround});
      }
    }
    for (const wire::Label& label : board.map().labels()) {
      draw_name(label.area(), label.text(), {Foreground::kWater});
    }
  }

  void register_clicks(Canvas& screen, Point corner) const {
    const Rect window = chars_.window();
    const auto add = [&](Point point, Area area) {
      if (area != wire::NO_AREA && window.contains(point)) {
        screen.on_click(Rect{point.x, point.y, 1, 1}.moved(corner - window.corner()), area);
      }
    };
    for_each_point(window, [&](Point point) { add(point, chars_.at(point).area); });
    for (const Shown& one : shown_) {
      if (model_.board.layout().grid() == nullptr || prominence(one.second) > 0) {
        for_each_point(text_layout_.box(one.first), [&](Point point) { add(point, one.first); });
      }
    }
  }

  const ScreenModel& model_;
  const TextLayout& text_layout_;
  CharGrid chars_;
  Canvas canvas_;
  std::vector<Shown> shown_;
};

}  // namespace

void paint_map(Canvas& canvas, Point corner, const ScreenModel& model,
               const TextLayout& text_layout, Rect window) {
  MapPainter{model, text_layout, window}.paint_on(canvas, corner);
}

}  // namespace vedette::screen
