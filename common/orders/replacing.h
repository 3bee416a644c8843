#pragma once

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// Campaign rule 11: which drafts a side may make on its pool, and why not.

/// How far the formation is below its starting SP.
int sp_missing(const Formation& formation);

/// Formations that have exchanged units on this turn count as one for the rate. They have
/// the same number here, and no other formation has it.
int draft_group_of(const Formation& formation);
inline bool are_in_one_draft_group(const Formation& one, const Formation& other) {
  return draft_group_of(one) == draft_group_of(other);
}
/// The SP that the two, with their draft groups, have drawn on this turn.
int replaced_together(const Formation& one, const Formation& other);

/// The most that it could draw now, if it is not engaged and is in supply.
int most_replacements(const SideKnowledge& knowledge, const Formation& formation);

MaybeRefusal check_replace(const SideKnowledge& knowledge, const wire::Replace& replace);

}  // namespace vedette
