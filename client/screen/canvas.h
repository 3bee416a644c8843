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

/// Colours go by what they mean. The terminal picks the nearest that it has.
enum class Ink : std::uint8_t {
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
enum class Paper : std::uint8_t {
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
  // Each side's is followed by those of its further commands.
  kRedCounter,
  kBlackCounter = kRedCounter + kCommandColours,
  kSighting = kBlackCounter + kCommandColours,
  kCursor,
  kStep,
  kAttack
};

struct Style {
  Ink ink = Ink::kPlain;
  Paper paper = Paper::kNone;
  bool bold = false;
};

struct Span {
  std::string text;
  Style style{};
};
using StyledLine = std::vector<Span>;

struct FormationName {
  wire::Side side = wire::NO_SIDE;
  std::string name;
  bool operator==(const FormationName&) const = default;
};

/// A line of a menu or a form.
struct Row {
  int index = 0;
};

/// What a click means.
using Target = std::variant<Key, wire::Area, FormationName, Row>;

/// A screenful of characters. Whatever is drawn is clipped to it and is safe for a terminal.
class Canvas {
 public:
  struct Cell {
    /// A character with any accents. Empty in the second column of a wide one.
    std::u32string text = U" ";
    Style style{};
  };

  explicit Canvas(Size size);

  Size size() const { return size_; }
  Rect whole() const { return {0, 0, size_.width, size_.height}; }
  const Cell& at(Point point) const { return cells_.at(index_of(point)); }

  /// Also covers whatever could be clicked there.
  void clear(Rect rect, Style style = {});
  /// On the rectangle's first row, ending in an ellipsis if it is too long. Returns the width used.
  int write(Rect rect, std::string_view text, Style style = {});
  int write(Rect rect, const StyledLine& line);

  void tint(Point point, Paper paper) { cells_.at(index_of(point)).style.paper = paper; }
  /// Copies the other's characters, with its top left at `corner`.
  void paste(Point corner, const Canvas& other);
  void on_click(Rect rect, Target target) { targets_.emplace_back(rect, std::move(target)); }
  std::optional<Target> target_at(Point point) const;

  void place_cursor(Point point) { cursor_ = point; }
  /// Where text is being typed, if it is.
  std::optional<Point> cursor() const { return cursor_; }

  /// Without styles or trailing spaces.
  std::string text() const;

 private:
  std::size_t index_of(Point point) const;
  void put(Point point, char32_t character, Style style);

  Size size_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Rect, std::optional<Target>>> targets_;
  std::optional<Point> cursor_;
};

/// Of the same width, for a terminal that has no UTF-8.
std::string ascii_for(std::u32string_view cell);

}  // namespace vedette::screen
