#include "client/screen/canvas.h"

#include <algorithm>
#include <ranges>

#include "common/base/unicode.h"

namespace vedette::screen {

Canvas::Canvas(Size size)
    : size_{std::max(size.width, 0), std::max(size.height, 0)},
      cells_(index_of({0, size_.height})) {}

std::size_t Canvas::index_of(Point point) const {
  const int index = point.y * size_.width + point.x;
  return static_cast<std::size_t>(index);
}

void Canvas::put(Point point, char32_t character, Style style) {
  const int width = display_width(character);
  if (!whole().contains(point) || point.x + width > size_.width) {
    return;
  }
  // Half of a wide character cannot be shown.
  const std::size_t first = index_of(point);
  const std::size_t after = index_of({point.x + width, point.y});
  if (cells_[first].text.empty()) {
    cells_[first - 1].text = U" ";
  }
  if (after < cells_.size() && cells_[after].text.empty()) {
    cells_[after].text = U" ";
  }
  cells_[after - 1] = {U"", style};
  cells_[first] = {std::u32string(1, character), style};
}

void Canvas::clear(Rect rect, Style style) {
  for (int y = rect.y; y < rect.y + rect.height; ++y) {
    for (int x = rect.x; x < rect.x + rect.width; ++x) {
      put({x, y}, U' ', style);
    }
  }
  targets_.emplace_back(rect, std::nullopt);
}

int Canvas::write(Rect rect, std::string_view text, Style style) {
  if (rect.height <= 0 || rect.width <= 0) {
    return 0;
  }
  const std::string safe = printable(text);
  const bool cut = display_width(safe) > rect.width;
  int used = 0;
  std::optional<Point> last;
  for (const char32_t character : decode(safe)) {
    const int width = display_width(character);
    if (used + width > rect.width - (cut ? 1 : 0)) {
      break;
    }
    if (width > 0) {
      put(*(last = Point{rect.x + used, rect.y}), character, style);
    } else if (last && whole().contains(*last)) {
      cells_[index_of(*last)].text += character;
    }
    used += width;
  }
  if (cut) {
    put({rect.x + used++, rect.y}, U'…', style);
  }
  return used;
}

int Canvas::write(Rect rect, const StyledLine& line) {
  const int start = rect.x;
  for (const StyledText& span : line) {
    rect.cut_left(write(rect, span.text, span.style));
  }
  return rect.x - start;
}

void Canvas::paste(Point corner, const Canvas& other) {
  for_each_point(other.whole(), [&](Point point) {
    if (whole().contains(corner + point)) {
      cells_[index_of(corner + point)] = other.at(point);
    }
  });
}

std::optional<ClickTarget> Canvas::target_at(Point point) const {
  for (const auto& [rect, target] : targets_ | std::views::reverse) {
    if (rect.contains(point)) {
      return target;
    }
  }
  return std::nullopt;
}

std::string Canvas::text() const {
  std::string text;
  for (int y = 0; y < size_.height; ++y) {
    std::string line;
    for (int x = 0; x < size_.width; ++x) {
      line += encode(at({x, y}).text);
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string ascii_for(std::u32string_view cell) {
  constexpr std::u32string_view kFancy = U"─│┌┐└┘├┤·…♥♦♣♠★■□●○▲≈×»▌←→↑↓◀▶’▒";
  constexpr std::string_view kPlain = "-|++++++..HDCS@#.*o^~X>|<>^v<>'%";
  static_assert(kFancy.size() == kPlain.size());
  if (cell.empty()) {
    return "";
  }
  if (const std::size_t index = kFancy.find(cell.front()); index != std::u32string_view::npos) {
    return {kPlain[index]};
  }
  const std::string bare = strip_accents(encode(cell.substr(0, 1)));
  return bare.size() == 1 ? bare
                          : std::string(static_cast<std::size_t>(display_width(cell.front())), '?');
}

}  // namespace vedette::screen
