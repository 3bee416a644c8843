#pragma once

#include "common/orders/side_knowledge.h"
#include "common/terms/refusal.h"

namespace vedette {

/// Campaign rules 20, 22 and 23: who has sealed, who is away, and why play is paused.

/// Whether the campaign has paused by itself. Players may still give orders, and so end the pause.
inline bool is_unattended(const wire::Table& table) {
  return table.deadline().is_unattended();
}

inline bool is_paused_by_umpire(const wire::Table& table) {
  return table.paused() && !is_unattended(table);
}

/// Whether the outlook's own orders are sealed.
bool has_sealed(const SideKnowledge& knowledge);

/// Whether its side's seal waits for the outlook's. That of a command with nothing to move does
/// not.
bool is_awaited(const SideKnowledge& knowledge);

MaybeRefusal check_seal(const SideKnowledge& knowledge, bool on);

/// By its own seat's word, or that of all its commands.
bool is_side_away(const wire::Setting& setting, const wire::Army& army);

/// Whether the outlook's own formations are left to their orders in live play.
bool is_away(const SideKnowledge& knowledge);

/// The same, or at the orders pace always.
bool acts_on_orders(const SideKnowledge& knowledge);

MaybeRefusal check_away(const SideKnowledge& knowledge, bool on);

}  // namespace vedette
