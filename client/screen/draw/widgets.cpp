#include "client/screen/draw/widgets.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/base/unicode.h"
#include "common/rulebook/cards.h"

namespace vedette::screen {
namespace {

std::string rule_of(int width) {
  return encode(std::u32string(static_cast<std::size_t>(std::max(width, 0)), U'─'));
}

}  // namespace

Style side_style(Side side) {
  return {side == wire::RED ? Foreground::kRed : Foreground::kPlain, Background::kNone,
          is_side(side)};
}

Style counter_style(const wire::Setting& setting, Side side, int colour) {
  // The palette has six warm colours from Red's and six cool ones from Black's. These are the
  // places in it of wire::Power::Colour.
  constexpr std::array<int, wire::Power::Colour_ARRAYSIZE> kPlaces{0, 6, 7, 8, 4, 9, 1, 10, 3, 5};
  int place = side == wire::RED ? colour : kCommandColours + colour;
  if (const wire::Power* power = find_power(setting, side)) {
    place = kPlaces.at(static_cast<std::size_t>(power->colour()));
  } else if (side == wire::NEUTRAL) {
    place = 2 * kCommandColours - 1;
  }
  return {Foreground::kLight,
          static_cast<Background>(static_cast<int>(Background::kRedCounter) + place), true};
}

void draw_heading(Canvas& canvas, Rect& rect, const StyledLine& title) {
  Rect row = rect.cut_top(1);
  row.cut_left(canvas.write(row, "─ ", kFaint));
  row.cut_left(canvas.write(row, title));
  if (row.width > 0) {
    canvas.write(row, " " + rule_of(row.width - 1), kFaint);
  }
}

void draw_paragraph(Canvas& canvas, Rect& rect, std::string_view text, Style style) {
  Strings lines = wrap(text, rect.width);
  // The last row that there is room for shows, by an ellipsis, that there is more.
  if (const auto rows = static_cast<std::size_t>(rect.height); rows > 0 && lines.size() > rows) {
    lines[rows - 1] += " " + lines[rows];
  }
  for (const std::string& line : lines) {
    canvas.write(rect.cut_top(1), line, style);
  }
}

Rect draw_box(Canvas& canvas, Rect rect, const std::string& title) {
  canvas.clear(rect);
  Rect top = rect.cut_top(1);
  canvas.write(top.cut_left(1), "┌", kFaint);
  canvas.write(top.cut_right(1), "┐", kFaint);
  draw_heading(canvas, top, {{title, kAccent}});
  canvas.write(rect.cut_bottom(1), "└" + rule_of(rect.width - 2) + "┘", kFaint);
  for (Rect edge : {rect.cut_left(2), rect.cut_right(1)}) {
    while (edge.height > 0) {
      canvas.write(edge.cut_top(1), "│", kFaint);
    }
  }
  rect.cut_right(1);
  return rect;
}

void draw_input(Canvas& canvas, Rect rect, const LineInput& input, Style style) {
  const std::u32string before = decode(input.before_cursor());
  std::size_t start = before.size();
  int width = 0;
  while (start > 0 && width + display_width(before[start - 1]) < rect.width - 1) {
    width += display_width(before[--start]);
  }
  canvas.write(rect, encode(before.substr(start)) + input.after_cursor(), style);
  canvas.place_cursor({rect.x + width, rect.y});
}

Strings wrap_all(const Strings& lines, int width) {
  Strings wrapped;
  for (const std::string& line : lines) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    for (const std::string& part : wrap(line.substr(indent), width - static_cast<int>(indent))) {
      wrapped.push_back(std::string(indent, ' ') + part);
    }
  }
  return wrapped;
}

int scroll_to_show(int first, int last, int height) {
  return std::clamp(last - height + 1, 0, first);
}

void draw_hints(Canvas& canvas, Rect rect, const std::vector<KeyHint>& hints) {
  constexpr int kGap = 2;
  const auto width_of = [](const KeyHint& hint) {
    return display_width(hint.keys) + 1 + display_width(hint.action);
  };
  for (const KeyHint& hint : hints) {
    if (&hint != &hints.back() && width_of(hint) + kGap + width_of(hints.back()) > rect.width) {
      continue;
    }
    const Rect target = rect.cut_left(width_of(hint));
    canvas.write(target, {{hint.keys, kAccent}, {" " + hint.action}});
    if (hint.key != 0) {
      canvas.on_click(target, hint.key);
    }
    rect.cut_left(kGap);
  }
}

}  // namespace vedette::screen
