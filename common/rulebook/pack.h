#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/rulebook/cards.h"
#include "proto/wire/report.pb.h"

/// These functions say what is in the pack, and what each draw is made from (rule 8). The server
/// and the audit both use them.
namespace vedette {

int pack_size(const wire::Setting& setting);

/// Returns every card of the pack, in the order of wire::Card.
std::vector<Card> full_pack(const wire::Setting& setting);

/// Returns the cards that have yet to be drawn, without those of any side that is out.
std::vector<Card> cards_left(const wire::Setting& setting, const wire::Table& table);

/// Returns whether the next card needs a new pack.
bool is_pack_spent(const wire::Setting& setting, const wire::Table& table);

/// Returns the cards that the next draw is made from, when those `drawn` have already been drawn
/// for the same card or round. The list is empty once no more are to be drawn.
std::vector<Card> cards_to_draw(const wire::Setting& setting, const wire::Table& table,
                                std::span<const Card> drawn);

/// Returns the side's card in this round, if it has yet to be played.
std::optional<Card> card_dealt_to(const wire::Table& table, Side side);

/// Moves the card to the table's discards, and lays out the rest of any round that it begins.
void record_card(wire::Table& table, const wire::CardTurned& turned);

/// Takes the side out of the campaign and its card out of the round, or brings them back.
void record_knockout(wire::Table& table, const wire::KnockedOut& knockout);

}  // namespace vedette
