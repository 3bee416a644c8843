#pragma once

#include "proto/wire/report.pb.h"
#include "server/rules/state/position.h"

/// This part of `apply` opens, reports, closes and amends battles.
namespace vedette::rules {

void apply_opened(Position& position, const wire::Battle& battle);
void apply_reset(Position& position, const wire::Battle& battle);
void apply_lineups(Position& position, const wire::Battle& battle);
void apply_fact(Position& position, const wire::BattleJoined& joined);
void apply_fact(Position& position, const wire::Drafted& drafted);
void apply_fact(Position& position, const wire::Offered& offered);
void apply_fact(Position& position, const wire::Disputed& disputed);
void apply_fact(Position& position, const wire::Agreed& agreed);
void apply_fact(Position& position, const wire::BattleClosed& closed);
void apply_fact(Position& position, const wire::Destroyed& destroyed, int aftermath_of);
void apply_fact(Position& position, const wire::CalledOff& called_off);
void apply_fact(Position& position, const wire::Amended& amended);
void apply_fact(const Board& board, Position& position, const wire::AftermathRevised& revised);

void apply_fact(Position& position, const wire::RetreatChosen& chosen);

}  // namespace vedette::rules
