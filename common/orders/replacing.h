#pragma once

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette {

/// These functions say which replacements a side may draw from its pool (campaign rule 11).

/// Returns how far the formation is below its starting SP.
int sp_missing(const Formation& formation);

/// Returns a number that is shared by exactly the formations that have exchanged units on this
/// turn. They count as one for the replacement rate.
int draft_group_of(const Formation& formation);
inline bool are_in_one_draft_group(const Formation& one, const Formation& other) {
  return draft_group_of(one) == draft_group_of(other);
}
/// Returns the SP that the two formations, with their draft groups, have drawn on this turn.
int replaced_together(const Formation& one, const Formation& other);

/// Returns the most SP that the formation could draw now, provided that it is in supply and not
/// engaged.
int max_replacements(const SideKnowledge& knowledge, const Formation& formation);

MaybeRefusal check_replace(const SideKnowledge& knowledge, const wire::Replace& replace);

}  // namespace vedette
