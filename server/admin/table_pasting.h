#pragma once

#include <string_view>

#include "common/text/reports/message_json.h"

namespace vedette::admin {

/// A faction's table as it is copied from a spreadsheet, a book or Markdown: two columns, of rolls
/// and text. Gives its "dice", its "entries" and any "warnings". Throws a Failure.
Json read_pasted_table(std::string_view text);

}  // namespace vedette::admin
