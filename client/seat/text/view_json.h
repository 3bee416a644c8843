#pragma once

#include <string_view>

#include "common/text/reports/message_json.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// Returns the sides, those that are out, how each pair stands, and the armies' offers.
Json treaties_json(const Board& board, const wire::Table& table,
                   std::span<const wire::Army* const> armies);

/// Returns the `view` of a --json reply. Scripts rely on its fields, so they are only ever added
/// to.
Json view_json(const Board& board, const wire::View& view, const wire::Seat& seat);

}  // namespace vedette::client
