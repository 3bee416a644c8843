#include "server/training/random_scenario.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/base/failure.h"
#include "common/map/grid_areas.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "server/scenario/scenario_reader.h"
#include "server/training/seeded_random.h"

namespace vedette::training {
namespace {

/// Writes the TOML of one random scenario. A square is an index into the map, row by row.
class ScenarioGenerator {
 public:
  explicit ScenarioGenerator(SeededRandom& random)
      : random_(random),
        is_small_(random.chance(0.3)),
        is_under_way_(random.chance(is_small_ ? 0.7 : 0.2)),
        width_(is_small_ ? random.between(5, 9) : random.between(9, 20)),
        height_(is_small_ ? random.between(3, 6) : random.between(6, 13)),
        invader_(random.chance(0.25) ? std::optional{kColours.at(random.below(kColours.size()))}
                                     : std::nullopt),
        has_garrisons_(random.chance(0.25)),
        has_costs_(random.chance(0.35)) {}

  std::string write() && {
    std::string text = "format = 1\nname = 'Random'\n";
    text += rules();
    text += map();
    return text + armies();
  }

 private:
  std::string rules() {
    std::string text = fmt::format(
        "[rules]\nbattles = '{}'\nbattles_per_halt = {}\nmax_battles = {}\nmax_packs = "
        "{}\ndeployment = '{}'\n",
        random_.chance(0.4) ? "auto" : "table", random_.between(1, 3), random_.between(6, 15),
        random_.between(1, 3), !is_under_way_ && random_.chance(0.35) ? "secret" : "fixed");
    for (const char* option :
         {"reorganise = true", "recover_percent = 33", "march_to_the_guns = true",
          "battle_points = 1", "swift = ['cavalry']", "town_news = 'public'", "corners = false"}) {
      text += random_.chance(0.2) ? std::string{option} + "\n" : "";
    }
    // Without a limit, regrouping wins by itself and teaches little.
    text += random_.chance(0.8) ? "max_formation_sp = 18\n" : "";
    text += random_.chance(0.25) ? "card_points = { 2-10 = 2, J = 3, Q = 4, K = 6 }\n" : "";
    return text + (has_costs_ ? "step_cost = { woods = 2, river = 2 }\n" : "");
  }

  std::string name_of(int square) const {
    return area_name(area_at(square % width_, square / width_));
  }
  /// Returns the matching square in the other side's half.
  int opposite(int square) const { return width_ * height_ - 1 - square; }

  void set_terrain_pair(int square, char terrain) {
    ground_[static_cast<std::size_t>(square)] =
        ground_[static_cast<std::size_t>(opposite(square))] = terrain;
  }

  std::string map() {
    const int squares = width_ * height_;
    ground_.resize(static_cast<std::size_t>(squares));
    // Many mountains make a map of passes, which plays as places and roads do.
    const double mountains = 0.4 * random_.uniform() * random_.uniform();
    for (int square = 0; square < squares; ++square) {
      set_terrain_pair(square, random_.chance(mountains) ? '^' : (random_.chance(0.2) ? '*' : '.'));
    }
    const std::string listed = towns();
    std::string rows;
    for (int square = 0; const char terrain : ground_) {
      rows += terrain;
      rows += ++square % width_ == 0 ? "\n" : "";
    }
    constexpr std::array kShapes{"squares", "squares", "flat-hexes", "pointy-hexes"};
    return fmt::format("[map]\nshape = '{}'\nrows = '''\n{}'''\ntowns = [\n{}]\n",
                       kShapes.at(random_.below(kShapes.size())), rows, listed);
  }

  /// Lays out the towns in pairs: first the capitals, then the sides' other towns, and last the
  /// neutral ones.
  std::string towns() {
    std::string text;
    std::vector<int> taken;
    const int own = random_.between(is_small_ ? 1 : 2, 2 + width_ * height_ / 35);
    const int all = own + random_.between(0, is_small_ ? 2 : 3);
    for (int number = 0; number < all;) {
      const int depth = width_ * (number == 0 ? 25 : 38) / 100;
      const int column =
          number < own ? random_.between(0, depth) : random_.between(width_ / 4, width_ / 2);
      const int square = random_.between(0, height_ - 1) * width_ + column;
      if (!contains(taken, square) && square != opposite(square)) {
        taken.insert(taken.end(), {square, opposite(square)});
        text += pair_of_towns(square, number, number < own);
        ++number;
      }
    }
    return text;
  }

  std::string pair_of_towns(int square, int number, bool is_home) {
    set_terrain_pair(square, '.');
    const std::string worth = number > 0 && random_.chance(0.1) ? ", points = 3" : "";
    std::string text;
    for (const Side side : kColours) {
      const int site = side == wire::RED ? square : opposite(square);
      std::string holding;
      if (is_home) {
        homes_[side].push_back(site);
        if (side == invader_ && random_.chance(0.6)) {
          continue;
        }
        holding = fmt::format(", owner = '{}', capital = {}{}", keyword({}, side), number == 0,
                              has_garrisons_ ? ", garrison = 3" : "");
      }
      text += fmt::format("{{ name = '{} {}', at = '{}'{}{} }},\n", side_word({}, side), number,
                          name_of(site), worth, holding);
    }
    return text;
  }

  int start_of(Side side, int formation) {
    if (is_under_way_) {
      const int square =
          random_.between(0, height_ - 1) * width_ + random_.between(0, width_ / 2 - 1);
      if (ground_[static_cast<std::size_t>(square)] != '^') {
        return side == wire::RED ? square : opposite(square);
      }
    }
    return homes_[side][static_cast<std::size_t>(formation) % homes_[side].size()];
  }

  std::string armies() {
    const int formations = random_.between(
        is_small_ ? 1 : 3, std::min(8, 2 * static_cast<int>(homes_[wire::RED].size())));
    const int typical_units = random_.between(2, 4);
    const bool has_objectives = random_.chance(0.15);
    PerSide<std::string> text;
    for (const Side side : kColours) {
      text[side] = fmt::format("[{}]\n", keyword({}, side)) +
                   (has_objectives && invader_ != other_colour(side)
                        ? fmt::format("decisive = ['{} 0']\n", side_word({}, other_colour(side)))
                        : "");
    }
    for (int number = 0; number < formations; ++number) {
      const char* type = random_.chance(0.25) ? "cavalry" : "infantry";
      std::string units;
      for (int unit = typical_units + random_.between(-1, 1); unit > 0; --unit) {
        units += fmt::format("{{ name = 'Unit {}-{}', type = '{}', sp = {} }},", number, unit, type,
                             random_.between(3, 4));
      }
      for (const Side side : kColours) {
        if (number > 0 && invader_ == other_colour(side) && random_.chance(0.4)) {
          continue;
        }
        text[side] +=
            fmt::format("[[{}.formations]]\nname = 'Corps {}'\nat = '{}'\nunits = [{}]\n",
                        keyword({}, side), number, name_of(start_of(side, number)), units);
      }
    }
    return text[wire::RED] + text[wire::BLACK];
  }

  SeededRandom& random_;
  bool is_small_;
  /// True if formations start anywhere in their own half, which leaves towns open and within reach.
  bool is_under_way_;
  int width_;
  int height_;
  /// The side, if any, that has more troops than the other, and fewer towns.
  std::optional<Side> invader_;
  bool has_garrisons_;
  bool has_costs_;
  std::string ground_;
  PerSide<std::vector<int>> homes_;
};

}  // namespace

journal::Scenario random_scenario(std::uint64_t seed) {
  constexpr int kMaxTries = 100;
  SeededRandom random{seed};
  for (int tries = 1;; ++tries) {
    try {
      return scenario::read_scenario(ScenarioGenerator{random}.write(), "random.toml").scenario;
    } catch (const Failure&) {
      // Mountains have cut the map in two.
      if (tries == kMaxTries) {
        throw;
      }
    }
  }
}

}  // namespace vedette::training
