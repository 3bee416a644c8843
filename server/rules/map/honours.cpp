#include "server/rules/map/honours.h"

#include "common/battle/parties.h"

namespace vedette::rules {
namespace {

/// A formation that was trapped has lost all its SP.
int sp_lost_by(const ClosedBattle& closed, Side side, const wire::Troops& troops) {
  return sp_of(troops.units()) - (fielded_as(closed, side, troops.formation()).was_trapped
                                      ? 0
                                      : sp_of(troops_left(closed.result, side, troops).units()));
}

void add_battle(wire::Honour& honour, const ClosedBattle& closed) {
  const Side side = honour.command().side();
  bool has_fought = false;
  for (const wire::Troops& troops : own_troops(closed.battle, side)) {
    if (troops.command() == honour.command().name()) {
      has_fought = true;
      honour.set_sp_lost(honour.sp_lost() + sp_lost_by(closed, side, troops));
    }
  }
  if (has_fought && closed.result.winner() == win_for(party_of(closed.battle, side))) {
    honour.set_battles_won(honour.battles_won() + 1);
  }
}

}  // namespace

Repeated<wire::Honour> honours_of(const Board& board, const Position& position) {
  Repeated<wire::Honour> honours;
  for (const wire::Command& command : board.setting().commands()) {
    wire::Honour& honour = *honours.Add();
    *honour.mutable_command() = command;
    if (const auto taken = position.towns_taken.find(command.name());
        taken != position.towns_taken.end()) {
      honour.set_towns_taken(taken->second);
    }
    for (const ClosedBattle& closed : position.closed_battles.all()) {
      add_battle(honour, closed);
    }
  }
  return honours;
}

}  // namespace vedette::rules
