#pragma once

#include <vector>

#include "server/scenario/spreadsheets/workbook.h"
#include "server/scenario/spreadsheets/zip_archive.h"

namespace vedette::scenario {

/// Office Open XML is the format of Excel, and the usual export of Google Sheets and Numbers.
bool is_xlsx(ZipArchive& archive);
std::vector<Worksheet> read_xlsx(ZipArchive& archive);

/// OpenDocument is the format of LibreOffice.
bool is_ods(ZipArchive& archive);
std::vector<Worksheet> read_ods(ZipArchive& archive);

}  // namespace vedette::scenario
