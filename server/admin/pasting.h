#pragma once

#include <string_view>

#include "common/text/reports/message_json.h"

namespace vedette::admin {

/// Reads an army that was pasted as "text" or opened as a "file", as a roster would be. It gives
/// what there is to choose from, what was chosen or is advised, the formations, and any remarks.
Json read_pasted(const Json& query);

/// For an army or a table. Throws a Failure if it is too large to read.
void check_pasted_size(std::string_view text);

}  // namespace vedette::admin
