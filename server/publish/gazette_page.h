#pragma once

#include <string>

#include "proto/wire/frame.pb.h"
#include "server/publish/gazette/gazette.h"

namespace vedette::publish {

/// Writes one gazette as a self-contained page, or as Markdown. Refuses a turn or a night that has
/// not come.
MaybeRefusal gazette_file(const host::Campaign& campaign, const host::PageReader& reader,
                          const wire::Gazette& query, std::string& file);
/// Returns the board's page of that turn's public gazette, with links to the others, or an empty
/// string if there is no such turn. Turn 0 stands for the latest.
std::string board_gazette_page(const host::Campaign& campaign, int turn);

/// Returns every gazette in order, for a page that has the map's ground and the standings already.
Html bound_gazettes(const host::Campaign& campaign, const host::PageReader& reader);

}  // namespace vedette::publish
