#pragma once

#include <vector>

#include "server/scenario/files/archive.h"
#include "server/scenario/files/workbook.h"

namespace vedette::scenario {

/// Office Open XML is the format of Excel, and the usual export of Google Sheets and Numbers.
bool is_xlsx(Archive& archive);
std::vector<Worksheet> read_xlsx(Archive& archive);

/// OpenDocument is the format of LibreOffice.
bool is_ods(Archive& archive);
std::vector<Worksheet> read_ods(Archive& archive);

}  // namespace vedette::scenario
