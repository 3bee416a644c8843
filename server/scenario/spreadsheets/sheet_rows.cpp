#include "server/scenario/spreadsheets/sheet_rows.h"

#include <algorithm>

#include "common/base/unicode.h"

namespace vedette::scenario {

std::string normalise_cell(std::string_view text) {
  std::string cell{text};
  std::ranges::replace_if(
      cell, [](char mark) { return mark == '\n' || mark == '\r' || mark == '\t'; }, ' ');
  return tidy(cell);
}

int indent_of(std::string_view text) {
  const std::u32string start = decode(text.substr(0, kMaxIndent));
  return static_cast<int>(std::min(start.find_first_not_of(U" \t\u00A0"), start.size()));
}

}  // namespace vedette::scenario
