#pragma once

#include <span>
#include <string>

#include "common/base/words.h"
#include "common/chance/draws.h"
#include "common/text/reports/message_json.h"

namespace vedette {

/// Lists every card and die in a seat's log, numbered, with rewinds and restores where they
/// happened, and then the totals by face.
Strings roll_log_text(const wire::Setting& setting, std::span<const wire::Report> log);
Json roll_log_json(const wire::Setting& setting, std::span<const wire::Report> log);

/// Formats a draw like "7D", "4" or "9 on a d10".
std::string outcome_text(const RandomDraw& drawn);

}  // namespace vedette
