#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` concerns resources, event tables, tags and sieges.

void set_resource(const Board& board, Position& position, Side side, const wire::Sum& sum);
void apply_fact(const Board& board, Position& position, const wire::ResourceChanged& changed);
void apply_fact(Position& position, const wire::DueRoll& roll);
void apply_fact(Position& position, const wire::TableRolled& rolled);
void apply_fact(Position& position, const wire::Dilemma& dilemma);
void apply_fact(Position& position, const wire::Decided& decided);
void apply_fact(Position& position, const wire::Conditions& conditions);
void apply_fact(Position& position, const wire::Frozen& frozen);
void apply_fact(Position& position, const wire::Tagging& tagging);
void apply_fact(Position& position, const wire::SupplyCut& cut);
void apply_siege(Position& position, const journal::Event& event);
/// Shows a town's tags to the side that has come to hold it.
void learn_tags(Position& position, Side side, Area town);
/// Takes from each side the sieges that it knew of only as an ally, once it is not one.
void forget_others_sieges(const Board& board, Position& position);

}  // namespace vedette::rules
