#include "common/map/relations.h"

namespace vedette {
namespace {

const wire::Treaty* find_treaty(const wire::Table& table, Side one, Side other) {
  return find_by(
      table.treaties(), [=](const wire::Treaty& treaty) { return is_between(treaty, one, other); },
      true);
}

}  // namespace

wire::Treaty make_treaty(Side side, Side with, Relation relation) {
  wire::Treaty treaty;
  treaty.set_side(side);
  treaty.set_with(with);
  treaty.set_relation(relation);
  return treaty;
}

wire::Treaty treaty_between(const wire::Table& table, Side one, Side other) {
  const wire::Treaty* treaty = find_treaty(table, one, other);
  return treaty == nullptr ? make_treaty(one, other, wire::WAR) : *treaty;
}

Relation relation_between(const wire::Table& table, Side one, Side other) {
  const wire::Treaty* treaty = find_treaty(table, one, other);
  return treaty == nullptr || is_out(table, one) || is_out(table, other) ? wire::WAR
                                                                         : treaty->relation();
}

std::vector<Side> rivals_of(Sides sides, Side side) {
  std::vector<Side> rivals;
  std::ranges::remove_copy(sides, std::back_inserter(rivals), side);
  return rivals;
}

std::vector<Side> allies_of(const wire::Table& table, Side side) {
  std::vector<Side> allies;
  for (const wire::Treaty& treaty : table.treaties()) {
    const Side other = treaty.side() == side ? treaty.with() : treaty.side();
    if (treaty.relation() == wire::ALLIANCE && is_between(treaty, side, other) &&
        !is_out(table, side) && !is_out(table, other)) {
      allies.push_back(other);
    }
  }
  return allies;
}

std::vector<Side> sides_left(const Board& board, const wire::Table& table) {
  std::vector<Side> left;
  std::ranges::remove_copy_if(board.sides(), std::back_inserter(left),
                              [&table](Side side) { return is_out(table, side); });
  return left;
}

std::vector<Side> sides_yet_to(const Board& board, const wire::Table& table,
                               const google::protobuf::RepeatedField<int>& done) {
  std::vector<Side> sides = sides_left(board, table);
  std::erase_if(sides, [&done](Side side) { return contains(done, side); });
  return sides;
}

Side side_sighted(Side watcher, const wire::Sighting& sighting) {
  if (sighting.has_in_sight()) {
    return sighting.in_sight().side();
  }
  return sighting.has_side() ? sighting.side() : other_colour(watcher);
}

std::string relation_word(Relation relation) {
  return lower_case(wire::Relation_Name(relation));
}

Strings relation_words() {
  return texts_of(std::array{wire::WAR, wire::PEACE, wire::ALLIANCE}, relation_word);
}

}  // namespace vedette
