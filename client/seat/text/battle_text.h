#pragma once

#include <string>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// Returns a title such as "Battle 1 at Midford (D2)". The public's has only the number.
std::string battle_title(const Board& board, const wire::Battle& battle);

/// Describes a result unit by unit, and what it would lead to or why it cannot stand.
RichText result_preview(const Board& board, const wire::Battle& battle, const wire::Result& result);
/// Says in one sentence what would follow from the result, or why it cannot stand.
std::string consequence_text(const Board& board, const wire::Battle& battle,
                             const wire::Result& result);

}  // namespace vedette::client
