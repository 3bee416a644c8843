#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/formats/html.h"
#include "common/map/board.h"
#include "common/platoon/platoons.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// The sheet that players take to the table: a battle as both of its sides know it, or one
/// platoon's muster.
struct GameSheet {
  /// One area in the diagram of the ground.
  struct AreaCell {
    /// The name is empty if there is no area that way.
    std::string area;
    std::string description;
    /// This side has troops of the battle in the area.
    Side held_by = wire::NO_SIDE;
    std::string holder_name{};
  };
  /// One unit, or one item of a platoon.
  struct Line {
    std::string name;
    std::string kind;
    /// A unit has a box for each SP.
    int sp = 0;
    /// A platoon's item has these boxes instead.
    Strings ticks{};
    std::string remark{};
  };
  /// One formation or platoon, or one part of a muster.
  struct Group {
    std::string heading;
    std::vector<Line> lines{};
    Strings notes{};
  };
  struct Force {
    /// This is the side's colour as a CSS class. It is empty in a ladder.
    std::string colour;
    std::string heading;
    std::string strength;
    std::vector<Group> groups{};
  };

  std::string title;
  std::string subtitle;
  Strings situation;
  /// The ground is the battle's area and those around it, with north at the top.
  std::optional<std::array<std::array<AreaCell, 3>, 3>> ground;
  /// The plan of the table is in words for a console, and drawn for a page.
  Strings table_sentences;
  Html table_drawing;
  /// The reader's own force comes first.
  std::vector<Force> forces;
  /// Each outcome has a box to tick.
  Strings outcomes;
  std::string footer;
};

/// A unit with more SP than this gets a space to write in instead.
inline constexpr int kMaxBoxes = 20;

/// `rosters` are those that the reader knows, and say who comes late and what the tables gave.
GameSheet make_sheet(const Board& board, const std::string& campaign, Audience reader,
                     const wire::Battle& battle, std::span<const Platoon* const> rosters = {});
/// `battle` is the platoon's open game, or null.
GameSheet make_muster_sheet(const Board& board, const std::string& campaign, const Platoon& platoon,
                            const wire::Battle* battle);
Strings sheet_text(const GameSheet& sheet);
/// Returns markup for a page that has sheet.css.
Html sheet_markup(const GameSheet& sheet);
/// Returns a self-contained page for A4 or Letter paper.
std::string sheet_html(const GameSheet& sheet);

/// Returns a self-contained page for a whole night: the fixtures, and then a sheet for each game.
std::string night_html(const std::string& title, const Strings& fixtures,
                       std::span<const GameSheet> sheets);

}  // namespace vedette::client
