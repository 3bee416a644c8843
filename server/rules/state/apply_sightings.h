#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

/// This part of `apply` changes what the sides and the public have seen.
namespace vedette::rules {

void apply_fact(Position& position, const wire::Disclosed& disclosed);
void apply_fact(Position& position, const wire::TurnedBack& turned_back);
void apply_spotted(Position& position, const journal::Event& event);

/// Dates whatever `watcher` has seen of `side` only because they were allies.
void lose_sight_of(Position& position, Side watcher, Side side);

}  // namespace vedette::rules
