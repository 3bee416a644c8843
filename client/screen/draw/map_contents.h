#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/screen/canvas.h"
#include "client/screen/screen_model.h"

namespace vedette::screen {

/// A counter as the map draws it: a tag of up to three columns, and a second line where there is
/// room.
struct MapCounter {
  std::string tag;
  std::string detail;
  Style style;
};

/// All that is drawn in one area.
struct AreaContents {
  /// The ground is the terrain's symbol, or a town's symbol and owner.
  StyledText ground;
  bool is_town = false;
  bool in_zone = false;
  std::optional<MapCounter> counter{};
  /// The step is the key that leads here, or a mark of a planned route.
  std::optional<StyledText> step{};
};

/// Works out what the map has in each area.
class MapContents {
 public:
  explicit MapContents(const ScreenModel& model);

  AreaContents at(Area area) const;

 private:
  const ScreenModel& model_;
  std::map<Area, MapCounter> counters_;
  std::map<Area, StyledText> marks_;
  std::vector<Area> zone_;
};

StyledText terrain_of(const Board& board, Area area);
Style town_style(Side owner, Background background);

}  // namespace vedette::screen
