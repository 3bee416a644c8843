#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/screen/canvas.h"
#include "client/screen/scene.h"

namespace vedette::screen {

/// What stands in an area: a tag of up to three columns, and a line more where there is room.
struct Counter {
  std::string tag;
  std::string detail;
  Style style;
};

/// All that is drawn in one area.
struct Contents {
  /// The terrain, or a town's symbol and owner.
  Span ground;
  bool is_town = false;
  bool in_zone = false;
  std::optional<Counter> counter{};
  /// The key of a step, or a mark of a planned route.
  std::optional<Span> step{};
};

/// What a scene has on its map, area by area.
class MapContents {
 public:
  explicit MapContents(const Scene& scene);

  Contents at(Area area) const;

 private:
  const Scene& scene_;
  std::map<Area, Counter> counters_;
  std::map<Area, Span> marks_;
  std::vector<Area> zone_;
};

Span terrain_of(const Board& board, Area area);
Style town_style(Side owner, Paper paper);

}  // namespace vedette::screen
