#include "common/map/grid_areas.h"

#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette {
namespace {
constexpr int kLetters = 26;
}  // namespace

std::string column_name(int column) {
  std::string name;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / kLetters) {
    name.insert(name.begin(), static_cast<char>('A' + (rest - 1) % kLetters));
  }
  return name;
}

std::string area_name(Area area) {
  if (area <= wire::NO_AREA || row_of(area) >= limits::kMapSide) {
    return "?";
  }
  return column_name(column_of(area)) + std::to_string(row_of(area) + 1);
}

std::optional<Area> parse_area(std::string_view text) {
  const std::string name = lower_case(trim(text));
  const std::size_t letters = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters == 0 || letters > 2) {
    return std::nullopt;
  }
  int column = 0;
  for (const char letter : name.substr(0, letters)) {
    column = column * kLetters + (letter - 'a' + 1);
  }
  const std::optional<int> row = parse_integer(name.substr(letters));
  if (!row || *row < 1 || *row > limits::kMapSide || column > limits::kMapSide) {
    return std::nullopt;
  }
  return area_at(column - 1, *row - 1);
}

std::optional<std::pair<int, int>> parse_printed_number(std::string_view text) {
  const std::string_view digits = trim(text);
  if (digits.size() < 3 || digits.size() > 4 ||
      digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  const int number = parse_integer(digits).value();
  return std::pair{number / 100, number % 100};
}

}  // namespace vedette
