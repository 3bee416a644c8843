#pragma once

#include <string>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// "Battle 1 at Midford (D2)", or only the number for the public.
std::string battle_title(const Board& board, const wire::Battle& battle);

/// A result unit by unit, and what it would lead to or why it cannot stand.
RichText result_preview(const Board& board, const wire::Battle& battle, const wire::Result& result);
/// One sentence of that: what would follow on the map.
std::string consequence_text(const Board& board, const wire::Battle& battle,
                             const wire::Result& result);

}  // namespace vedette::client
