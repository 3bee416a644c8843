#include "common/formats/columns.h"

#include <algorithm>
#include <string>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette {

Strings in_columns(const std::vector<Strings>& rows, std::string_view indent) {
  constexpr int kGap = 2;
  std::vector<int> widths;
  for (const Strings& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  return texts_of(rows, [&](const Strings& row) {
    std::string line{indent};
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += pad(row[column], widths[column] + kGap);
    }
    return line.erase(line.find_last_not_of(' ') + 1);
  });
}

}  // namespace vedette
