#pragma once

#include <string_view>

#include "common/text/message_json.h"

namespace vedette::office {

/// Reads an army that was copied from a spreadsheet, as a roster file would be. It gives the
/// headings, what each was taken for, the formations, and any remarks.
Json read_pasted(const Json& query);

/// For an army or a table. Throws a Failure if it is too large to read.
void check_pasted_size(std::string_view text);

}  // namespace vedette::office
