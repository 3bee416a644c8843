#include "common/drawing/rivers_svg.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <queue>
#include <ranges>
#include <tuple>
#include <utility>

#include "common/drawing/curves.h"
#include "common/drawing/paths.h"
#include "common/map/crossings.h"
#include "common/map/grid.h"

namespace vedette {
namespace {

/// Works out which way the water runs in each river area of a grid.
class Drainage {
 public:
  explicit Drainage(const Board& board)
      : board_(board),
        layout_(board.layout()),
        below_(layout_, wire::NO_AREA),
        is_drained_(layout_, 0) {
    // Each kind of outlet is used only for the rivers that the better ones have left.
    drain_from([this](Area area) { return rivers_round(area) <= 1 && sea_beside(area); });
    drain_first([this](Area area) { return sea_beside(area).has_value(); });
    drain_first([this](Area area) { return way_off_map(area).has_value(); });
    for (const Area area : layout_.areas()) {
      bridge_gap(area);
    }
    drain_first([this](Area area) { return rivers_round(area) <= 1; });
    drain_first([](Area /*any*/) { return true; });
  }

  std::vector<std::vector<Point>> courses() const {
    PerArea<int> is_fed{layout_, 0};
    for (const Area area : order_) {
      if (below_[area] != wire::NO_AREA) {
        is_fed[below_[area]] = 1;
      }
    }
    std::vector<std::vector<Point>> found;
    PerArea<int> is_drawn{layout_, 0};
    // The furthest source comes first, so that its river is the one that the others join.
    for (const Area source : order_ | std::views::reverse) {
      if (is_fed[source] == 0) {
        found.push_back(course_from(source, is_drawn));
      }
    }
    return found;
  }

 private:
  bool is_river(Area area) const {
    return board_.terrain(area) == wire::RIVER && !is_ferry(board_, area);
  }
  bool is_undrained(Area area) const { return is_drained_[area] == 0 && is_river(area); }
  double length(Area one, Area other) const {
    return distance(layout_.middle(one), layout_.middle(other));
  }
  Point bend_in(Area area) const {
    return jittered(layout_.middle(area), board_.town_at(area) == nullptr ? 6 : 0);
  }

  std::ptrdiff_t rivers_round(Area area) const {
    return std::ranges::count_if(layout_.touching(area),
                                 [this](Area other) { return is_river(other); });
  }

  template <typename Wanted>
  std::optional<Area> nearest_beside(Area area, Wanted wanted) const {
    std::vector<Area> found = layout_.touching(area);
    std::erase_if(found, std::not_fn(wanted));
    return found.empty() ? std::nullopt
                         : std::optional{std::ranges::min(
                               found, {}, [&](Area other) { return length(area, other); })};
  }

  std::optional<Area> sea_beside(Area area) const {
    return nearest_beside(area, [this](Area other) { return board_.terrain(other) == wire::SEA; });
  }

  std::optional<Point> way_off_map(Area area) const {
    for (const Point side : {Point{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
      if (layout_.grid()->beside(area, side.x, side.y) == wire::NO_AREA) {
        return layout_.middle(area) + Point{side.x * kAreaSize, side.y * kAreaSize};
      }
    }
    return std::nullopt;
  }

  /// Goes upstream from the outlets by the shortest steps, so that a river cuts no corner.
  void spread(const std::vector<Area>& outlets) {
    using Step = std::tuple<double, std::size_t, Area, Area>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
    for (const Area outlet : outlets) {
      steps.emplace(0, 0, outlet, below_[outlet]);
    }
    while (!steps.empty()) {
      const auto [step_length, rank, area, lower] = steps.top();
      steps.pop();
      if (std::exchange(is_drained_[area], 1) == 1) {
        continue;
      }
      below_[area] = lower;
      order_.push_back(area);
      for (const Area other : layout_.touching(area)) {
        if (is_undrained(other)) {
          steps.emplace(length(area, other), order_.size(), other, area);
        }
      }
    }
  }

  void drain_from(const std::function<bool(Area)>& is_outlet) {
    std::vector<Area> outlets = layout_.areas();
    std::erase_if(outlets, [&](Area area) { return !is_undrained(area) || !is_outlet(area); });
    spread(outlets);
  }

  /// Gives each river that is left the first of its areas that will serve as an outlet.
  void drain_first(const std::function<bool(Area)>& is_outlet) {
    for (const Area area : layout_.areas()) {
      if (is_undrained(area) && is_outlet(area)) {
        spread({area});
      }
    }
  }

  /// Leads a river through this dry area, if that takes it to the sea or to a river that gets
  /// there.
  void bridge_gap(Area gap) {
    if (!board_.passable(gap) || board_.terrain(gap) == wire::RIVER) {
      return;
    }
    const auto upper = nearest_beside(
        gap, [this](Area other) { return is_undrained(other) && rivers_round(other) <= 1; });
    const auto lower = nearest_beside(gap, [this](Area other) { return is_drained_[other] == 1; });
    if (upper && (lower || sea_beside(gap))) {
      below_[gap] = lower.value_or(wire::NO_AREA);
      spread({gap});
    }
  }

  std::vector<Point> course_from(Area source, PerArea<int>& is_drawn) const {
    std::vector<Point> course;
    const bool is_lone = below_[source] == wire::NO_AREA;
    if (const std::optional<Point> beyond = way_off_map(source); beyond && !is_lone) {
      course.push_back(*beyond);
    } else if (is_lone) {
      course.push_back(bend_in(source) + Point{-kAreaSize / 3, kAreaSize / 3});
    }
    Area area = source;
    for (; std::exchange(is_drawn[area], 1) == 0; area = below_[area]) {
      course.push_back(bend_in(area));
      if (below_[area] == wire::NO_AREA) {
        const std::optional<Area> sea = sea_beside(area);
        course.push_back(
            sea ? layout_.middle(*sea)
                : way_off_map(area).value_or(course.back() + Point{kAreaSize / 4, -kAreaSize / 4}));
        return course;
      }
    }
    course.push_back(bend_in(area));
    return course;
  }

  const Board& board_;
  const Layout& layout_;
  /// Each area's water runs into this one, or else out of the river.
  PerArea<Area> below_;
  PerArea<int> is_drained_;
  /// Each area comes after the one below it.
  std::vector<Area> order_;
};

}  // namespace

std::vector<std::vector<Point>> river_courses(const Board& board) {
  return Drainage{board}.courses();
}

Html rivers_svg(std::span<const std::vector<Point>> courses) {
  // Each later part of a course is drawn again with a wider line.
  const auto from_point = [courses](std::size_t skipped) {
    return markup_of(courses, [skipped](std::span<const Point> course) {
      return winding_line(course.subspan(std::min(skipped, course.size())));
    });
  };
  return path_element("river", from_point(0)) + path_element("river middle", from_point(2)) +
         path_element("river lower", from_point(5));
}

}  // namespace vedette
