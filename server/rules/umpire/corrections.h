#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

/// These functions apply the umpire's changes to forces and towns, within the same limits as play.
namespace vedette::rules {

MaybeRefusal correct(Play& context, const umpire::Relocate& ruling);
MaybeRefusal correct(Play& context, const wire::Strength& ruling);
MaybeRefusal correct(Play& context, const umpire::AddUnit& ruling);
MaybeRefusal correct(Play& context, const umpire::RemoveFormation& ruling);
MaybeRefusal correct(Play& context, const umpire::SetTown& ruling);
MaybeRefusal correct(Play& context, const wire::Assigned& ruling);
MaybeRefusal disclose_formation(Play& context, const umpire::Disclose& ruling);

/// Gives the formation these units in any battle that it is in, which withdraws any result.
void update_battle(Play& context, Side side, const wire::Troops& troops);
void reset_battle(Play& context, const wire::Battle& battle);

/// Checks that the side has that formation on the map.
MaybeRefusal check_exists(const Play& context, Side side, const std::string& formation);

}  // namespace vedette::rules
