#include "common/formats/csv.h"

#include "common/protocol/repeated.h"

namespace vedette {

std::string csv_cell(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char character : text) {
    cell.append(character == '"' ? 2 : 1, character);
  }
  return cell + '"';
}

std::string csv_file(std::span<const Strings> rows) {
  std::string file{kCsvByteOrderMark};
  for (const Strings& row : rows) {
    file += join(texts_of(row, csv_cell), ",") + "\r\n";
  }
  return file;
}

}  // namespace vedette
