#pragma once

#include <vector>

#include "common/map/board.h"
#include "proto/wire/view.pb.h"

/// These functions say how a campaign's sides stand to one another. A rival is any other side, and
/// an enemy is a rival that may be attacked.
namespace vedette {

using wire::Relation;

inline bool is_between(const wire::Treaty& treaty, Side one, Side other) {
  return (treaty.side() == one && treaty.with() == other) ||
         (treaty.side() == other && treaty.with() == one);
}

wire::Treaty make_treaty(Side side, Side with, Relation relation);

/// Returns the two sides' treaty, which is one of war if the table lists none.
wire::Treaty treaty_between(const wire::Table& table, Side one, Side other);

/// A side that is out has no treaties, and the neutrals are at war with everyone.
Relation relation_between(const wire::Table& table, Side one, Side other);

inline bool are_hostile(const wire::Table& table, Side one, Side other) {
  return is_side(one) && is_side(other) && one != other &&
         relation_between(table, one, other) == wire::WAR;
}

inline bool are_at_peace(const wire::Table& table, Side one, Side other) {
  return relation_between(table, one, other) == wire::PEACE;
}

inline bool are_allied(const wire::Table& table, Side one, Side other) {
  return relation_between(table, one, other) == wire::ALLIANCE;
}

inline bool is_out(const wire::Table& table, Side side) {
  return contains(table.out(), side);
}

std::vector<Side> rivals_of(Sides sides, Side side);
std::vector<Side> allies_of(const wire::Table& table, Side side);

/// Returns the sides that are not out.
std::vector<Side> sides_left(const Board& board, const wire::Table& table);

/// Returns the sides that are left and are not among `done`, such as those that have yet to seal.
std::vector<Side> sides_yet_to(const Board& board, const wire::Table& table,
                               const google::protobuf::RepeatedField<int>& done);

/// Returns the side whose formations were seen by `watcher`.
Side side_sighted(Side watcher, const wire::Sighting& sighting);

/// Returns "war", "peace" or "alliance".
std::string relation_word(Relation relation);

/// Returns those words in the order of wire::Relation.
Strings relation_words();

}  // namespace vedette
