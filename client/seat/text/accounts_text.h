#pragma once

#include <span>

#include "common/formats/json.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// These functions show the resources, events, sieges and dilemmas that a view knows of.

/// Returns headings, and then a row for each side of whose resources any is known. It is empty if
/// none is.
std::vector<Strings> resource_rows(const Board& board, const wire::View& view);
/// Returns a sentence for each resource that the army's next turn will change, as things stand.
Strings forecast_lines(const Board& board, const wire::Army& army);
/// Returns sentences on this turn's public events and on the sieges.
Strings realm_news(const Board& board, const wire::View& view);
/// Returns the resources and a line for every change to them that the log holds.
RichText accounts_text(const Board& board, const wire::View& view,
                       std::span<const wire::Report> log);
Json account_json(const Board& board, std::span<const wire::Report> log);
/// Returns the keys that a view's JSON has only if the campaign uses them.
Json realm_json(const Board& board, const wire::View& view);

}  // namespace vedette::client
