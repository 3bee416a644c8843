#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

/// The umpire's changes to forces and towns. They keep to the same limits as play.
namespace vedette::rules {

MaybeRefusal correct(Play& play, const umpire::Relocate& ruling);
MaybeRefusal correct(Play& play, const wire::Strength& ruling);
MaybeRefusal correct(Play& play, const umpire::AddUnit& ruling);
MaybeRefusal correct(Play& play, const umpire::RemoveFormation& ruling);
MaybeRefusal correct(Play& play, const umpire::SetTown& ruling);
MaybeRefusal correct(Play& play, const wire::Assigned& ruling);
MaybeRefusal disclose_formation(Play& play, const umpire::Disclose& ruling);

/// Gives the formation these units in any battle that it is in, which withdraws any result.
void update_battle(Play& play, Side side, const wire::Troops& troops);
void reset_battle(Play& play, const wire::Battle& battle);

/// Whether that side has such a formation on the map.
MaybeRefusal check_exists(const Play& play, Side side, const std::string& formation);

}  // namespace vedette::rules
