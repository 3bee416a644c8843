#pragma once

#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/story.pb.h"

namespace vedette::client {

/// Describes a battle's name and write-ups.
RichText story_text(const Board& board, const wire::Story& story);

}  // namespace vedette::client
