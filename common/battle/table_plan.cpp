#include "common/battle/table_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

using Spot = TablePlan::Spot;
using PieceKind = TablePlan::Piece::Kind;
using CourseKind = TablePlan::Course::Kind;

constexpr Spot kBottom{0, 1};
/// The roads meet here, on the defender's half.
constexpr Spot kCrossroads{0.05, -0.3};
/// A river in the battle's own area runs through here, in front of the defender.
constexpr Spot kRiverBend{-0.05, 0.2};

/// Returns where that direction from the middle meets the table's edge.
Spot on_edge(Spot direction) {
  const double longer = std::max(std::abs(direction.real()), std::abs(direction.imag()));
  return longer == 0 ? kBottom : direction / longer;
}

Spot turned(Spot spot, double degrees) {
  return spot * std::polar(1.0, degrees * std::numbers::pi / 180);
}

/// Lays out the ground round one area.
class Surveyor {
 public:
  Surveyor(const Board& board, const Battle& battle)
      : board_(board),
        battle_(battle),
        area_(battle.area()),
        // NOLINTNEXTLINE(cert-msc*): an area must have the same ground at every battle.
        random_(static_cast<std::uint32_t>(area_)) {
    // A quarter turn at a time brings the first attacker to the bottom.
    const Spot approach = direction_to(battle.attackers(0).area());
    for (const Spot turn : {Spot{0, 1}, Spot{-1, 0}, Spot{0, -1}}) {
      turn_ = (approach * turn).imag() > (approach * turn_).imag() ? turn : turn_;
    }
    plan_.feet = table_feet(board.rules());
    const int squares_in_foot = plan_.feet.height < 4 ? 2 : 1;
    plan_.squares = {squares_in_foot * plan_.feet.width, squares_in_foot * plan_.feet.height};
    plan_.north = -kBottom * turn_;
  }

  TablePlan survey() {
    const std::vector<Area> around = board_.layout().grid() == nullptr
                                         ? board_.neighbours_if(area_, [](Area) { return true; })
                                         : board_.layout().touching(area_);
    add_rivers(around);
    add_roads();
    add_town();
    for (const Area other : around) {
      add_neighbour(other);
    }
    add_countryside();
    add_entries();
    return std::move(plan_);
  }

 private:
  Spot direction_to(Area other) const {
    const Point way = board_.layout().middle(other) - board_.layout().middle(area_);
    return Spot{static_cast<double>(way.x), static_cast<double>(way.y)} * turn_;
  }

  Spot edge_towards(Area other) const { return on_edge(direction_to(other)); }

  /// Returns false, and adds nothing, if the square is taken.
  bool add_piece(PieceKind kind, Spot spot) {
    const Point square = square_at(plan_, spot);
    const bool is_free = find_by(plan_.pieces, &TablePlan::Piece::square, square) == nullptr;
    if (is_free) {
      plan_.pieces.push_back({kind, square});
    }
    return is_free;
  }

  void add_rivers(std::vector<Area> around) {
    const bool is_on_river = board_.terrain(area_) == wire::RIVER;
    std::erase_if(around, [&](Area other) {
      return board_.terrain(other) != wire::RIVER &&
             (!is_on_river || board_.terrain(other) != wire::SEA);
    });
    if (is_on_river) {
      const Spot start = around.empty() ? Spot{-1, 0} : edge_towards(around.front());
      Spot end = -start;
      if (around.size() > 1) {
        end = edge_towards(std::ranges::max(
            around, {}, [&](Area other) { return std::abs(edge_towards(other) - start); }));
      }
      plan_.courses.push_back({CourseKind::kRiver, start, kRiverBend, end});
    } else if (!around.empty()) {
      // The river that matters most is one that the attacker has to cross.
      const Spot bank = edge_towards(
          std::ranges::max(around, {}, [this](Area other) { return edge_towards(other).imag(); }));
      plan_.courses.push_back(
          {CourseKind::kRiver, on_edge(turned(bank, -35)), 0.7 * bank, on_edge(turned(bank, 35))});
    }
  }

  void add_road(CourseKind kind, Spot end, Area towards) {
    const Spot middle = (kCrossroads + end) / 2.0 + turned(0.06 * (end - kCrossroads), 90);
    plan_.courses.push_back({kind, kCrossroads, middle, end, towards});
  }

  void add_roads() {
    const std::size_t rivers = plan_.courses.size();
    for (const Area other : board_.neighbours(area_)) {
      if (const MapEdge::Kind kind = board_.edge(area_, other).kind;
          kind == MapEdge::Kind::kRoad || kind == MapEdge::Kind::kLink) {
        add_road(kind == MapEdge::Kind::kRoad ? CourseKind::kRoad : CourseKind::kTrack,
                 edge_towards(other), other);
      }
    }
    // Where the map shows no way, the attacker still came by one.
    if (plan_.courses.size() == rivers) {
      const Area from = battle_.attackers(0).area();
      const CourseKind kind =
          board_.town_at(area_) == nullptr ? CourseKind::kTrack : CourseKind::kRoad;
      add_road(kind, edge_towards(from), from);
      add_road(kind, -edge_towards(from), wire::NO_AREA);
    }
  }

  void add_town() {
    if (const wire::Town* town = board_.town_at(area_)) {
      const double square = 2.0 / plan_.squares.width;
      add_piece(PieceKind::kBuildings, kCrossroads);
      add_piece(PieceKind::kBuildings, kCrossroads - square);
      if (town->capital()) {
        add_piece(PieceKind::kBuildings, kCrossroads - Spot{0, 2.0 / plan_.squares.height});
      }
    }
  }

  void add_neighbour(Area other) {
    const wire::Terrain terrain = board_.terrain(other);
    if (terrain == wire::WOODS) {
      add_piece(PieceKind::kWood, edge_towards(other));
    } else if (terrain == wire::MOUNTAINS) {
      add_piece(PieceKind::kHill, edge_towards(other));
    } else if (terrain == wire::SEA) {
      add_piece(PieceKind::kSea, edge_towards(other));
    }
  }

  /// Returns a number from -1 to 1. The standard's distributions differ between systems.
  double any_offset() { return static_cast<double>(random_() % 201) / 100 - 1; }

  bool is_on_course(Point square) const {
    constexpr int kSamples = 4;
    for (const TablePlan::Course& course : plan_.courses) {
      for (int sample = 0; sample <= kSamples; ++sample) {
        for (const Spot end : {course.start, course.end}) {
          const double share = static_cast<double>(sample) / kSamples;
          if (square == square_at(plan_, course.middle + share * (end - course.middle))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /// Fills a quarter of the table, or more in a wood, so that even open ground is worth a game.
  void add_countryside() {
    constexpr std::array kOpenGround{PieceKind::kHill, PieceKind::kWood, PieceKind::kField};
    constexpr int kMaxTries = 200;
    const bool is_wooded = board_.terrain(area_) == wire::WOODS;
    const int wanted = plan_.squares.width * plan_.squares.height / (is_wooded ? 2 : 4);
    std::size_t added = 0;
    for (int tries = 0; tries < kMaxTries && std::ssize(plan_.pieces) < wanted; ++tries) {
      const double across = any_offset();
      const Spot spot = Spot{across, any_offset()} * turn_;
      const PieceKind kind =
          is_wooded && added > 0 ? PieceKind::kWood : kOpenGround.at(added % kOpenGround.size());
      added += !is_on_course(square_at(plan_, spot)) && add_piece(kind, spot) ? 1 : 0;
    }
  }

  void add_entries() {
    for (const Side side : parties_to(battle_)) {
      for (const wire::Troops& troops : force_of(battle_, side)) {
        if (troops.area() != area_) {
          plan_.entries.push_back(
              {owner_of(troops, side), troops.formation(), edge_towards(troops.area())});
        }
      }
    }
  }

  const Board& board_;
  const Battle& battle_;
  Area area_;
  std::mt19937 random_;
  /// Multiplying by this turns a direction on the map into one on the table.
  Spot turn_{1, 0};
  TablePlan plan_;
};

}  // namespace

TablePlan table_plan(const Board& board, const Battle& battle) {
  return Surveyor{board, battle}.survey();
}

Point square_at(const TablePlan& plan, TablePlan::Spot spot) {
  const auto index = [](double offset, int count) {
    return std::clamp(static_cast<int>(std::floor((offset + 1) / 2 * count)), 0, count - 1);
  };
  return {index(spot.real(), plan.squares.width), index(spot.imag(), plan.squares.height)};
}

}  // namespace vedette
