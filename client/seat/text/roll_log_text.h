#pragma once

#include <span>

#include "common/formats/json.h"
#include "common/formats/rich_text.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// Returns a table of every card and die in a seat's log, with rewinds and restores where they
/// happened, and then the totals by face.
RichText describe_rolls(const wire::Setting& setting, std::span<const wire::Report> log);
Json rolls_json(const wire::Setting& setting, std::span<const wire::Report> log);

}  // namespace vedette::client
