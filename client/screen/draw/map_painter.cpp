#include "client/screen/draw/map_painter.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "client/screen/draw/map_contents.h"
#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/orders/knowledge.h"

namespace vedette::screen {
namespace {

using Kind = CharGrid::Mark::Kind;

std::string first_character(const std::string& text) {
  return encode(decode(text).substr(0, 1));
}

std::string fine_glyph(const CharGrid::Mark& mark) {
  if (mark.kind == Kind::kBarrier) {
    return "▒";
  }
  if (mark.glyph == '|' || (mark.glyph == '-' && mark.kind == Kind::kRoad)) {
    return mark.glyph == '|' ? "│" : "─";
  }
  return {mark.glyph};
}

/// Of areas that share a character, the one with most to show is drawn last.
int prominence(const Contents& contents) {
  if (contents.counter || contents.step) {
    return contents.counter ? 4 : 3;
  }
  return contents.is_town ? 2 : static_cast<int>(contents.in_zone);
}

/// All points are the sketch's.
class Painter {
 public:
  Painter(const Scene& scene, const TextLayout& sketch, Rect window)
      : scene_(scene), sketch_(sketch), plate_(sketch.plate(window)), canvas_(window.size()) {
    const MapContents contents{scene};
    for (const Area area : scene.board.layout().areas()) {
      if (sketch.box(area).overlaps(window)) {
        shown_.emplace_back(area, contents.at(area));
      }
    }
    std::ranges::stable_sort(shown_, {}, [&](const Shown& one) {
      return std::pair{prominence(one.second), one.first == scene.ui.cursor};
    });
  }

  void paint_on(Canvas& screen, Point corner) {
    draw_ground();
    for (const auto& [area, contents] : shown_) {
      const Rect box = sketch_.box(area);
      box.width == 1 ? draw_dot(area, contents) : draw_area(box, contents);
      if (const wire::Terrain terrain = scene_.board.terrain(area);
          terrain != wire::OPEN && terrain != wire::SEA) {
        for_each_point(box, [this](Point point) { plate_.stroke(point, Kind::kTerrain, ' '); });
      }
    }
    draw_lines(Kind::kLink, Kind::kBarrier);
    draw_names();
    screen.paste(corner, canvas_);
    take_clicks(screen, corner);
  }

 private:
  using Shown = std::pair<Area, Contents>;

  Rect on_canvas(Rect rect) const { return rect.moved(Point{} - plate_.window().corner()); }
  Paper paper_at(Point point) const {
    return canvas_.at(point - plate_.window().corner()).style.paper;
  }

  /// `is_kept` bars lines and names from covering it.
  void write(Rect row, std::string_view text, Style style, bool is_kept) {
    if (row.height > 0) {
      const int width = canvas_.write(on_canvas(row), text, style);
      plate_.take({row.x, row.y, is_kept ? width : 0, 1});
    }
  }

  void write_centred(Rect row, std::string_view text, Style style, bool is_kept) {
    row.cut_left((row.width - display_width(text)) / 2);
    write(row, text, style, is_kept);
  }

  /// An overview is too small to be chequered.
  Paper ground_paper(Area area) const {
    const Paper paper = terrain_of(scene_.board, area).style.paper;
    return scene_.ui.shows_overview && paper == Paper::kLandShaded ? Paper::kLand : paper;
  }

  void draw_ground() {
    const bool is_grid = scene_.board.layout().grid() != nullptr;
    canvas_.clear(canvas_.whole(), {.paper = is_grid ? Paper::kNone : Paper::kLand});
    for_each_point(plate_.window(), [this](Point point) {
      if (const Area area = plate_.at(point).area; area != wire::NO_AREA) {
        Span ground = terrain_of(scene_.board, area);
        const bool is_open = scene_.board.terrain(area) == wire::OPEN;
        ground.style.paper = ground_paper(area);
        write({point.x, point.y, 1, 1}, scene_.ui.shows_overview && !is_open ? ground.text : " ",
              ground.style, false);
      }
    });
    draw_lines(Kind::kOutline, Kind::kOutline);
  }

  void draw_lines(Kind first, Kind last) {
    for_each_point(plate_.window(), [&](Point point) {
      if (const CharGrid::Mark& mark = plate_.at(point); mark.kind >= first && mark.kind <= last) {
        const Paper paper = paper_at(point);
        const Ink ink = mark.kind == Kind::kOutline ? Ink::kFaint : Ink::kGround;
        write({point.x, point.y, 1, 1}, fine_glyph(mark),
              {paper == Paper::kNone ? Ink::kFaint : ink, paper, mark.kind == Kind::kRoad}, false);
      }
    });
  }

  /// In an overview, an area has one character, or two for a counter.
  void draw_dot(Area area, const Contents& contents) {
    Rect dot = sketch_.box(area);
    const bool is_cursor = area == scene_.ui.cursor;
    if (contents.step) {
      write(dot, contents.step->text, contents.step->style, true);
    } else if (contents.counter) {
      dot.width = 2;
      dot.x = std::min(dot.x, sketch_.size().width - dot.width);
      write(dot, trim(encode(decode(contents.counter->tag).substr(0, 2))),
            is_cursor ? kCursor : contents.counter->style, true);
    } else if (prominence(contents) > 0 || is_cursor || scene_.board.layout().grid() == nullptr) {
      write(dot, first_character(contents.ground.text), contents.ground.style, true);
    }
  }

  void draw_bare_area(Rect box, const Contents& contents) {
    const Span& ground = contents.ground;
    const bool is_kept = contents.is_town || contents.in_zone ||
                         ground.style.paper == kCursor.paper ||
                         scene_.board.layout().grid() == nullptr;
    if (contents.in_zone && ground.text != "+") {
      write(Rect{box}.cut_top(1).cut_right(1), "+", {Ink::kDark, ground.style.paper}, true);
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
  void draw_area(Rect box, const Contents& contents) {
    const Span& ground = contents.ground;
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
    const Rect box = sketch_.box(area);
    const std::optional<Rect> room = box.overlaps(plate_.window())
                                         ? plate_.take_room_beside(box, display_width(name))
                                         : std::nullopt;
    if (!room) {
      return;
    }
    write(*room, name, style, true);
    // The ground's colour shows through, so that no terrain is hidden.
    for_each_point(*room, [this](Point point) {
      const Area under = plate_.at(point).area;
      canvas_.tint(point - plate_.window().corner(),
                   under == wire::NO_AREA ? Paper::kLand : ground_paper(under));
    });
  }

  /// Capitals come first, then other towns, other places, and labels.
  void draw_names() {
    const Board& board = scene_.board;
    for (const bool are_capitals : {true, false}) {
      for (const wire::Town& town : board.towns()) {
        if (town.capital() == are_capitals) {
          draw_name(town.area(), town.name(),
                    town_style(known_owner(board, scene_.view, town), Paper::kLand));
        }
      }
    }
    for (const auto& [area, contents] : shown_ | std::views::reverse) {
      if (board.layout().grid() == nullptr && !contents.is_town) {
        draw_name(area, board.name(area), {Ink::kGround});
      }
    }
    for (const wire::Label& label : board.map().labels()) {
      draw_name(label.area(), label.text(), {Ink::kWater});
    }
  }

  void take_clicks(Canvas& screen, Point corner) const {
    const Rect window = plate_.window();
    const auto take = [&](Point point, Area area) {
      if (area != wire::NO_AREA && window.contains(point)) {
        screen.on_click(Rect{point.x, point.y, 1, 1}.moved(corner - window.corner()), area);
      }
    };
    for_each_point(window, [&](Point point) { take(point, plate_.at(point).area); });
    for (const Shown& one : shown_) {
      if (scene_.board.layout().grid() == nullptr || prominence(one.second) > 0) {
        for_each_point(sketch_.box(one.first), [&](Point point) { take(point, one.first); });
      }
    }
  }

  const Scene& scene_;
  const TextLayout& sketch_;
  CharGrid plate_;
  Canvas canvas_;
  std::vector<Shown> shown_;
};

}  // namespace

void paint_map(Canvas& canvas, Point corner, const Scene& scene, const TextLayout& sketch,
               Rect window) {
  Painter{scene, sketch, window}.paint_on(canvas, corner);
}

}  // namespace vedette::screen
