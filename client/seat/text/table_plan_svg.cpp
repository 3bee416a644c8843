// Draws a table's plan in lines and words, since printers often drop colours.
#include <array>
#include <numbers>

#include "client/seat/text/table_plan_text.h"
#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/protocol/sides.h"

namespace vedette::client {
namespace {

/// The table is this wide in the drawing, whatever its size.
constexpr int kTableWidth = 600;
/// The names and the arrows stand in this margin.
constexpr int kPlanMargin = 52;

class Draughtsman {
 public:
  explicit Draughtsman(const TablePlan& plan)
      : plan_(plan),
        side_(kTableWidth / plan.squares.width),
        height_(side_ * plan.squares.height) {}

  int height() const { return height_; }

  Html grid() const {
    Html html;
    for (int column = 0; column < plan_.squares.width; ++column) {
      html += markup(
          R"(<path class="squares" d="M{} 0v{}"/><text class="index" x="{}" y="17">{}</text>)",
          column * side_, height_, column * side_ + side_ / 2,
          std::string(1, column_letter(column)));
    }
    for (int row = 0; row < plan_.squares.height; ++row) {
      html += markup(
          R"(<path class="squares" d="M0 {}h{}"/><text class="index" x="10" y="{}">{}</text>)",
          row * side_, kTableWidth, row * side_ + side_ / 2 + 6, row + 1);
    }
    return html + markup(R"(<rect class="rim" width="{}" height="{}"/>)", kTableWidth, height_);
  }

  /// Each outline is drawn for a square of 100.
  Html piece(const TablePlan::Piece& piece) const {
    constexpr std::array<std::string_view, 5> kOutlines{
        "M12 14h28v18h-28zM56 10h20v26h-20zM14 68h22v22h-22zM58 70h30v17h-30z",
        "M24 32a17 17 0 0 1 27-10a17 17 0 0 1 27 11a18 18 0 0 1 0 34a17 17 0 0 1-27 11a17 17 0 0 "
        "1-27-11a18 18 0 0 1 0-35z",
        "M6 50a44 36 0 1 0 88 0a44 36 0 1 0-88 0M18 50a32 24 0 1 0 64 0a32 24 0 1 0-64 0",
        "M14 20h72v60h-72z", "M0 0h100v100h-100z"};
    const std::string_view word = piece_word(piece.kind);
    return markup(
        R"svg(<g class="{}" transform="translate({} {}) scale({})"><path d="{}"/><text x="50" y="57">{}</text></g>)svg",
        word, piece.square.x * side_, piece.square.y * side_, fmt::format("{:.2f}", side_ / 100.0),
        kOutlines.at(static_cast<std::size_t>(piece.kind)),
        piece.kind == TablePlan::Piece::Kind::kBuildings ? "" : word);
  }

  Html course(const TablePlan::Course& course, std::string_view layer) const {
    constexpr std::array<std::string_view, 3> kClasses{"stream", "road", "track"};
    // This control point takes the curve through the middle spot.
    const TablePlan::Spot control = 2.0 * course.middle - (course.start + course.end) / 2.0;
    return markup(R"(<path class="{} {}" d="M{}Q{} {}"/>)", layer,
                  kClasses.at(static_cast<std::size_t>(course.kind)), position(course.start),
                  position(control), position(course.end));
  }

  /// The arrow stands outside the table, and points at its middle.
  Html arrow(const TablePlan::Entry& entry, std::string_view colour) const {
    const Point tip = point_at(entry.spot);
    const Point middle = point_at({});
    const double degrees =
        std::arg(TablePlan::Spot(tip.x - middle.x, tip.y - middle.y)) * 180 / std::numbers::pi;
    return markup(
        R"svg(<path class="entry {}" transform="translate({}) rotate({})" d="M-26 0l26-17v10h20v14h-20v10z"/>)svg",
        colour, position(entry.spot), rounded(degrees));
  }

  /// Writes the formation's name inside the table, by its arrow, unless it is the only one to
  /// enter.
  Html name_of(const TablePlan::Entry& entry) const {
    constexpr int kLineHeight = 24;
    if (plan_.entries.size() == 1) {
      return {};
    }
    const auto row =
        std::count_if(plan_.entries.data(), &entry,
                      [&entry](const TablePlan::Entry& other) { return other.spot == entry.spot; });
    const Point at = point_at(0.82 * entry.spot);
    const double across = entry.spot.real();
    const std::string_view anchor = across < 0 ? "start" : "end";
    return markup(
        R"(<text class="entrant {}" x="{}" y="{}">{}</text>)",
        std::abs(across) < 0.5 ? "middle" : anchor, at.x,
        at.y + static_cast<int>(row) * (entry.spot.imag() > 0 ? -kLineHeight : kLineHeight),
        entry.formation);
  }

  /// Writes the text just outside the middle of an edge.
  Html caption(TablePlan::Spot edge, std::string_view classes, std::string_view text) const {
    const Point at = point_at(edge);
    const int outwards = rounded(edge.real() + edge.imag());
    const bool is_upright = edge.imag() != 0;
    return markup(R"svg(<text class="{}" transform="translate({} {}) rotate({})">{}</text>)svg",
                  classes, is_upright ? at.x : at.x + outwards * 28,
                  is_upright ? at.y + outwards * 35 + 8 : at.y, is_upright ? 0 : outwards * 90,
                  text);
  }

 private:
  Point point_at(TablePlan::Spot spot) const {
    return {rounded((spot.real() + 1) / 2 * kTableWidth), rounded((spot.imag() + 1) / 2 * height_)};
  }

  std::string position(TablePlan::Spot spot) const {
    const Point point = point_at(spot);
    return fmt::format("{} {}", point.x, point.y);
  }

  const TablePlan& plan_;
  int side_;
  int height_;
};

}  // namespace

Html table_plan_svg(const Board& board, const Battle& battle, const TablePlan& plan) {
  const Draughtsman draw{plan};
  const auto pieces = [&](bool are_buildings) {
    return markup_of(plan.pieces, [&](const TablePlan::Piece& piece) {
      return (piece.kind == TablePlan::Piece::Kind::kBuildings) == are_buildings ? draw.piece(piece)
                                                                                 : Html{};
    });
  };
  Html drawing = pieces(false);
  // A road is drawn over a river, as its bridge.
  for (const bool rivers : {true, false}) {
    for (const std::string_view layer : {"verge", "course"}) {
      for (const TablePlan::Course& course : plan.courses) {
        if ((course.kind == TablePlan::Course::Kind::kRiver) == rivers) {
          drawing += draw.course(course, layer);
        }
      }
    }
  }
  // An inner drawing cuts the ends of the rivers off at the rim.
  drawing = markup(R"(<svg width="{}" height="{}">{}{}</svg>{})", kTableWidth, draw.height(),
                   drawing, pieces(true), draw.grid());
  drawing += markup_of(plan.entries, [&](const auto& entry) {
    return draw.arrow(entry, colour_word(board.setting(), entry.side)) + draw.name_of(entry);
  });
  for (const auto& [edge, side] : {std::pair{TablePlan::Spot{0, 1}, battle.attacker()},
                                   {TablePlan::Spot{0, -1}, defender_of(battle)}}) {
    drawing += draw.caption(edge, fmt::format("force {}", colour_word(board.setting(), side)),
                            side_label(board, side) + (edge == plan.north ? " (north)" : ""));
  }
  if (plan.north.imag() == 0) {
    drawing += draw.caption(plan.north, "north", "north");
  }
  return markup(
      R"(<figure class="plan"><svg viewBox="-{0} -{0} {1} {2}" role="img" aria-label="{3}">{4}</svg><figcaption>{5}</figcaption></figure>)",
      kPlanMargin, kTableWidth + 2 * kPlanMargin, draw.height() + 2 * kPlanMargin,
      join(table_plan_sentences(board, battle, plan), " "), drawing, table_size_phrase(plan));
}

}  // namespace vedette::client
