#include "tests/properties/armies_text.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/protocol/side_parts.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string formation_line(const Board& board, const Formation& formation) {
  Strings units = texts_of(formation.units(), [](const wire::Unit& unit) {
    return fmt::format("{} {}", unit.name(), unit.sp());
  });
  std::ranges::sort(units);
  return fmt::format("{} at {}: {}; full {}, straggling {}, drawn {}", formation.name(),
                     board.name(formation.area()), join(units, ", "), formation.full_sp(),
                     formation.stragglers(), formation.replaced());
}

}  // namespace

Strings armies_text(const Board& board, const wire::Truth& truth, const wire::League& league) {
  Strings lines = texts_of(league.platoons(), one_line);
  for (const Side side : board.armies()) {
    const wire::Army& army = part_of(truth, side);
    lines.push_back(
        fmt::format("{}'s pool: {}", side_word(board.setting(), side), army.replacements()));
    append(lines, texts_of(army.formations(), [&](const Formation& formation) {
             return formation_line(board, formation);
           }));
    append(lines, texts_of(army.platoons(), one_line));
    append(lines, texts_of(army.resources(), [&](const wire::Sum& sum) {
             return fmt::format("{}'s {}", side_word(board.setting(), side), one_line(sum));
           }));
  }
  for (int town = 0; town < truth.town_owners_size(); ++town) {
    const wire::Town& place = board.towns()[town];
    const Strings beliefs = texts_of(board.sides(), [&](Side side) {
      const wire::Army& army = part_of(truth, side);
      return fmt::format("believed {}, taken by {}",
                         keyword(board.setting(), army.town_owners(town)),
                         taker_of(army, place.area()));
    });
    lines.push_back(fmt::format("{}: {}; {}", place.name(),
                                keyword(board.setting(), truth.town_owners(town)),
                                join(beliefs, "; ")));
  }
  return lines;
}

std::string difference_between(const Strings& one, const Strings& other) {
  std::string text;
  for (const std::string& line : one) {
    text += contains(other, line) ? "" : "< " + line + "\n";
  }
  for (const std::string& line : other) {
    text += contains(one, line) ? "" : "> " + line + "\n";
  }
  return text.empty() && one != other ? "The lines are in another order." : text;
}

}  // namespace vedette::test
