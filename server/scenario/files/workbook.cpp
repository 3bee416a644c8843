#include "server/scenario/files/workbook.h"

#include "server/scenario/files/archive.h"
#include "server/scenario/files/workbook_formats.h"

namespace vedette::scenario {

std::optional<std::vector<Worksheet>> read_workbook(std::string_view bytes,
                                                    const std::string& file) {
  if (!Archive::is_archive(bytes)) {
    return std::nullopt;
  }
  Archive archive{bytes, file};
  if (is_xlsx(archive)) {
    return read_xlsx(archive);
  }
  return is_ods(archive) ? std::optional{read_ods(archive)} : std::nullopt;
}

}  // namespace vedette::scenario
