#pragma once

#include <optional>
#include <span>

#include "common/bot/level.h"
#include "common/map/board.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// The next order for a seat, from its view and its log alone. Empty if it has nothing to decide.
std::optional<wire::Order> choose_order(const Board& board, const wire::View& view,
                                        std::span<const wire::Report> log,
                                        const wire::Seat& seat = {},
                                        const Character& character = {});

}  // namespace vedette::bot
