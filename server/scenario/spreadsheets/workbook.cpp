#include "server/scenario/spreadsheets/workbook.h"

#include "server/scenario/spreadsheets/workbook_formats.h"
#include "server/scenario/spreadsheets/zip_archive.h"

namespace vedette::scenario {

std::optional<std::vector<Worksheet>> read_workbook(std::string_view bytes,
                                                    const std::string& file) {
  if (!ZipArchive::is_archive(bytes)) {
    return std::nullopt;
  }
  ZipArchive archive{bytes, file};
  if (is_xlsx(archive)) {
    return read_xlsx(archive);
  }
  return is_ods(archive) ? std::optional{read_ods(archive)} : std::nullopt;
}

}  // namespace vedette::scenario
