#pragma once

#include "common/text/message_json.h"

namespace vedette::office {

/// Reads an army that was copied from a spreadsheet, as a roster file would be. It gives the
/// headings, what each was taken for, the formations, and any remarks.
Json read_pasted(const Json& query);

}  // namespace vedette::office
