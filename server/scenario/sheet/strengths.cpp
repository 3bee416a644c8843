#include "server/scenario/sheet/strengths.h"

#include <algorithm>
#include <cstdint>

#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette::scenario {
namespace {

/// "12 400" becomes "12400", but "2.5" stays as it is.
std::string without_thousands_marks(std::string_view figure) {
  const std::u32string characters = decode(figure);
  std::u32string bare;
  for (std::size_t place = 0; place < characters.size(); ++place) {
    const bool is_mark = std::u32string_view{U",.' \u202F\u2009"}.find(characters[place]) !=
                         std::u32string_view::npos;
    const std::size_t digits =
        std::min(characters.find_first_not_of(U"0123456789", place + 1), characters.size()) -
        place - 1;
    if (!is_mark || digits != 3 || place == 0) {
      bare += characters[place];
    }
  }
  return encode(bare);
}

}  // namespace

std::optional<int> parse_strength(std::string_view cell, bool is_in_men) {
  constexpr std::size_t kLongestFigure = 40;
  const std::string text = lower_case(cell.substr(0, kLongestFigure));
  std::string_view figure = text;
  for (const std::string& unit : is_in_men ? Lines{"men"} : Lines{"sp", "sps"}) {
    figure = trim(figure.substr(0, figure.size() - (figure.ends_with(unit) ? unit.size() : 0)));
  }
  for (const std::string_view about : {"c.", "ca.", "~"}) {
    figure = trim(figure.substr(is_in_men && figure.starts_with(about) ? about.size() : 0));
  }
  const std::string number = is_in_men ? without_thousands_marks(figure) : std::string{figure};
  const std::size_t mark = std::min(number.find_first_of(".,"), number.size());
  const std::string decimals = number.substr(std::min(mark + 1, number.size()));
  // Three zeros could be thousands.
  const std::optional<int> value = parse_integer(number.substr(0, mark));
  return (decimals.empty() || decimals == "0" || decimals == "00") && value >= 0 ? value
                                                                                 : std::nullopt;
}

int sp_for_men(int men, int men_per_sp) {
  const auto nearest = static_cast<int>((std::int64_t{men} + men_per_sp / 2) / men_per_sp);
  return men == 0 ? 0 : std::max(nearest, 1);
}

}  // namespace vedette::scenario
