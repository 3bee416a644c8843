#pragma once

#include "common/orders/side_knowledge.h"
#include "common/protocol/refusal.h"

namespace vedette {

/// These functions say who has sealed, who is away, and why play is paused (campaign rules 20, 22
/// and 23).

/// Returns whether the campaign has paused by itself. Players may still give orders, and so end the
/// pause.
inline bool is_unattended(const wire::Table& table) {
  return table.deadline().is_unattended();
}

inline bool is_paused_by_umpire(const wire::Table& table) {
  return table.paused() && !is_unattended(table);
}

/// True if no player can act until the umpire or the host allows it.
inline bool is_suspended(const wire::Table& table) {
  return is_paused_by_umpire(table) || table.archived();
}

/// Returns whether the seat's own orders are sealed.
bool has_sealed(const SideKnowledge& knowledge);

/// Returns whether the side waits for this seat to seal. It does not wait for a command with
/// nothing to move.
bool is_awaited(const SideKnowledge& knowledge);

MaybeRefusal check_seal(const SideKnowledge& knowledge, bool on);

/// Returns whether the side's own seat is away, or all of its commands are.
bool is_side_away(const wire::Setting& setting, const wire::Army& army);

/// Returns whether the seat's formations are left to their standing orders until it is back.
bool is_away(const SideKnowledge& knowledge);

/// Returns whether the seat's formations act on standing orders, because it is away or the pace is
/// orders.
bool acts_on_orders(const SideKnowledge& knowledge);

MaybeRefusal check_away(const SideKnowledge& knowledge, bool on);

}  // namespace vedette
