#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>

#include "common/text/reports/message_json.h"
#include "server/host/campaign/campaign.h"

namespace vedette::publish {

enum class HistoryFormat : std::uint8_t { kText, kJson, kCsv };

/// Writes an audience's log, as `seat` may read it.
void write_history(std::ostream& out, const host::Campaign& campaign, Audience audience,
                   HistoryFormat format, std::string_view seat = {});

/// Says how far a campaign has got, in public facts.
std::string progress_text(const host::Campaign& campaign);
/// Returns the campaign's name and scenario, followed by its progress.
std::string status_text(const host::Campaign& campaign);
Json status_json(const host::Campaign& campaign);

}  // namespace vedette::publish
