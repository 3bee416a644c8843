#include "tests/bench/school/exercises.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/base/failure.h"
#include "common/map/squares.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/scenario/scenario_reader.h"
#include "tests/bench/school/dice.h"

namespace vedette::school {
namespace {

class Author {
 public:
  explicit Author(Dice& dice)
      : dice_(dice),
        is_small_(dice.chance(0.3)),
        is_under_way_(dice.chance(is_small_ ? 0.7 : 0.2)),
        width_(is_small_ ? dice.between(5, 9) : dice.between(9, 20)),
        height_(is_small_ ? dice.between(3, 6) : dice.between(6, 13)),
        invader_(dice.chance(0.25) ? std::optional{kSides.at(dice.below(kSides.size()))}
                                   : std::nullopt),
        has_garrisons_(dice.chance(0.25)),
        has_costs_(dice.chance(0.35)) {}

  std::string write() && {
    std::string text = "format = 1\nname = 'Exercise'\n";
    text += rules();
    text += map();
    return text + armies();
  }

 private:
  std::string rules() {
    std::string text = fmt::format(
        "[rules]\nbattles = '{}'\nbattles_per_halt = {}\nmax_battles = {}\nmax_packs = "
        "{}\ndeployment = '{}'\n",
        dice_.chance(0.4) ? "auto" : "table", dice_.between(1, 3), dice_.between(6, 15),
        dice_.between(1, 3), !is_under_way_ && dice_.chance(0.35) ? "secret" : "fixed");
    for (const char* option :
         {"reorganise = true", "recover_percent = 33", "march_to_the_guns = true",
          "battle_points = 1", "swift = ['cavalry']", "town_news = 'public'", "corners = false"}) {
      text += dice_.chance(0.2) ? std::string{option} + "\n" : "";
    }
    // Without a limit, regrouping wins by itself and teaches little.
    text += dice_.chance(0.8) ? "max_formation_sp = 18\n" : "";
    text += dice_.chance(0.25) ? "card_points = { 2-10 = 2, J = 3, Q = 4, K = 6 }\n" : "";
    return text + (has_costs_ ? "step_cost = { woods = 2, river = 2 }\n" : "");
  }

  std::string name_of(int square) const {
    return area_name(area_at(square % width_, square / width_));
  }
  /// The same square in the other half.
  int opposite(int square) const { return width_ * height_ - 1 - square; }

  void lay(int square, char terrain) {
    ground_[static_cast<std::size_t>(square)] =
        ground_[static_cast<std::size_t>(opposite(square))] = terrain;
  }

  std::string map() {
    const int squares = width_ * height_;
    ground_.resize(static_cast<std::size_t>(squares));
    // Many mountains make a map of passes, which plays as places and roads do.
    const double mountains = 0.4 * dice_.share() * dice_.share();
    for (int square = 0; square < squares; ++square) {
      lay(square, dice_.chance(mountains) ? '^' : (dice_.chance(0.2) ? '*' : '.'));
    }
    const std::string listed = towns();
    std::string rows;
    for (int square = 0; const char terrain : ground_) {
      rows += terrain;
      rows += ++square % width_ == 0 ? "\n" : "";
    }
    constexpr std::array kShapes{"squares", "squares", "flat-hexes", "pointy-hexes"};
    return fmt::format("[map]\nshape = '{}'\nrows = '''\n{}'''\ntowns = [\n{}]\n",
                       kShapes.at(dice_.below(kShapes.size())), rows, listed);
  }

  /// In pairs: first the capitals, then the sides' other towns, and last the neutral ones.
  std::string towns() {
    std::string text;
    std::vector<int> taken;
    const int own = dice_.between(is_small_ ? 1 : 2, 2 + width_ * height_ / 35);
    const int all = own + dice_.between(0, is_small_ ? 2 : 3);
    for (int number = 0; number < all;) {
      const int depth = width_ * (number == 0 ? 25 : 38) / 100;
      const int column =
          number < own ? dice_.between(0, depth) : dice_.between(width_ / 4, width_ / 2);
      const int square = dice_.between(0, height_ - 1) * width_ + column;
      if (!contains(taken, square) && square != opposite(square)) {
        taken.insert(taken.end(), {square, opposite(square)});
        text += pair_of_towns(square, number, number < own);
        ++number;
      }
    }
    return text;
  }

  std::string pair_of_towns(int square, int number, bool is_home) {
    lay(square, '.');
    const std::string worth = number > 0 && dice_.chance(0.1) ? ", points = 3" : "";
    std::string text;
    for (const Side side : kSides) {
      const int site = side == wire::RED ? square : opposite(square);
      std::string holding;
      if (is_home) {
        homes_[side].push_back(site);
        if (side == invader_ && dice_.chance(0.6)) {
          continue;
        }
        holding = fmt::format(", owner = '{}', capital = {}{}", keyword(side), number == 0,
                              has_garrisons_ ? ", garrison = 3" : "");
      }
      text += fmt::format("{{ name = '{} {}', at = '{}'{}{} }},\n", side_name(side), number,
                          name_of(site), worth, holding);
    }
    return text;
  }

  int start_of(Side side, int formation) {
    if (is_under_way_) {
      const int square = dice_.between(0, height_ - 1) * width_ + dice_.between(0, width_ / 2 - 1);
      if (ground_[static_cast<std::size_t>(square)] != '^') {
        return side == wire::RED ? square : opposite(square);
      }
    }
    return homes_[side][static_cast<std::size_t>(formation) % homes_[side].size()];
  }

  std::string armies() {
    const int formations = dice_.between(
        is_small_ ? 1 : 3, std::min(8, 2 * static_cast<int>(homes_[wire::RED].size())));
    const int default_units = dice_.between(2, 4);
    const bool has_objectives = dice_.chance(0.15);
    PerSide<std::string> text;
    for (const Side side : kSides) {
      text[side] = fmt::format("[{}]\n", keyword(side)) +
                   (has_objectives && invader_ != enemy_of(side)
                        ? fmt::format("decisive = ['{} 0']\n", side_name(enemy_of(side)))
                        : "");
    }
    for (int number = 0; number < formations; ++number) {
      const char* type = dice_.chance(0.25) ? "cavalry" : "infantry";
      std::string units;
      for (int unit = default_units + dice_.between(-1, 1); unit > 0; --unit) {
        units += fmt::format("{{ name = 'Unit {}-{}', type = '{}', sp = {} }},", number, unit, type,
                             dice_.between(3, 4));
      }
      for (const Side side : kSides) {
        if (number > 0 && invader_ == enemy_of(side) && dice_.chance(0.4)) {
          continue;
        }
        text[side] += fmt::format("[[{}.formations]]\nname = 'Corps {}'\nat = '{}'\nunits = [{}]\n",
                                  keyword(side), number, name_of(start_of(side, number)), units);
      }
    }
    return text[wire::RED] + text[wire::BLACK];
  }

  Dice& dice_;
  bool is_small_;
  /// Formations start anywhere in their own half, which leaves towns open and within reach.
  bool is_under_way_;
  int width_;
  int height_;
  /// It has more troops than the other side, and fewer towns.
  std::optional<Side> invader_;
  bool has_garrisons_;
  bool has_costs_;
  std::string ground_;
  PerSide<std::vector<int>> homes_;
};

}  // namespace

journal::Scenario exercise(std::uint64_t seed) {
  constexpr int kTries = 100;
  Dice dice{seed};
  for (int tries = 1;; ++tries) {
    try {
      return scenario::read_scenario(Author{dice}.write(), "exercise.toml").scenario;
    } catch (const Failure&) {
      // Mountains have cut the map in two.
      if (tries == kTries) {
        throw;
      }
    }
  }
}

}  // namespace vedette::school
