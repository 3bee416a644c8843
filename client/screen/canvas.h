#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "client/screen/keys.h"
#include "common/army/commands.h"
#include "common/base/geometry.h"
#include "proto/wire/basics.pb.h"

namespace vedette::screen {

/// The colour of a character. The terminal picks the nearest that it has.
enum class Foreground : std::uint8_t {
  kPlain,
  kFaint,
  kAccent,
  kGood,
  kAlert,
  kRed,
  kDark,
  kLight,
  kDarkRed,
  kGround,
  kWoods,
  kWater
};
/// The colour behind a character, named by its meaning.
enum class Background : std::uint8_t {
  kNone,
  kBar,
  kCard,
  kLand,
  kLandShaded,
  kWoods,
  kRiver,
  kSea,
  kMountains,
  kZone,
  // Each side's colour is followed by those of its further commands.
  kRedCounter,
  kBlackCounter = kRedCounter + kCommandColours,
  kSighting = kBlackCounter + kCommandColours,
  kCursor,
  kStep,
  kAttack
};

struct Style {
  Foreground foreground = Foreground::kPlain;
  Background background = Background::kNone;
  bool bold = false;
};

/// A run of text in one style.
struct StyledText {
  std::string text;
  Style style{};
};
using StyledLine = std::vector<StyledText>;

/// Identifies a formation by its side and its name, which stay valid when the view changes.
struct FormationName {
  wire::Side side = wire::NO_SIDE;
  std::string name;
  bool operator==(const FormationName&) const = default;
};

/// The row of a menu or a form that a click selects.
struct ClickedRow {
  int index = 0;
};

/// The key, area, formation or row that a click stands for.
using ClickTarget = std::variant<Key, wire::Area, FormationName, ClickedRow>;

/// A screenful of characters. Whatever is drawn is clipped to it and is safe for a terminal.
class Canvas {
 public:
  struct Cell {
    /// A cell holds a character with any accents. The second cell of a wide character is empty.
    std::u32string text = U" ";
    Style style{};
  };

  explicit Canvas(Size size);

  Size size() const { return size_; }
  Rect whole() const { return {0, 0, size_.width, size_.height}; }
  const Cell& at(Point point) const { return cells_.at(index_of(point)); }

  /// Blanks the rectangle, and covers whatever could be clicked there.
  void clear(Rect rect, Style style = {});
  /// Writes on the rectangle's first row, ending with an ellipsis if the text is too long. Returns
  /// the width used.
  int write(Rect rect, std::string_view text, Style style = {});
  int write(Rect rect, const StyledLine& line);

  void tint(Point point, Background background) {
    cells_.at(index_of(point)).style.background = background;
  }
  /// Copies the other canvas's characters, with its top left at `corner`.
  void paste(Point corner, const Canvas& other);
  void on_click(Rect rect, ClickTarget target) { targets_.emplace_back(rect, std::move(target)); }
  std::optional<ClickTarget> target_at(Point point) const;

  void place_cursor(Point point) { cursor_ = point; }
  /// Returns where text is being typed, if any is.
  std::optional<Point> cursor() const { return cursor_; }

  /// Returns the characters without styles or trailing spaces.
  std::string text() const;

 private:
  std::size_t index_of(Point point) const;
  void put(Point point, char32_t character, Style style);

  Size size_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Rect, std::optional<ClickTarget>>> targets_;
  std::optional<Point> cursor_;
};

/// Returns ASCII of the same width as the cell, for a terminal that has no UTF-8.
std::string ascii_for(std::u32string_view cell);

}  // namespace vedette::screen
