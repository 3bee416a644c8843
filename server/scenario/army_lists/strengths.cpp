#include "server/scenario/army_lists/strengths.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxFigureBytes = 80;
constexpr std::string_view kDigits = "0123456789";

/// Turns "12 400" into "12400", but leaves "2.5" as it is.
std::string without_thousands_marks(std::string_view figure) {
  const std::u32string characters = decode(figure);
  std::u32string bare;
  for (std::size_t index = 0; index < characters.size(); ++index) {
    const bool is_mark = std::u32string_view{U",.' \u202F\u2009"}.find(characters[index]) !=
                         std::u32string_view::npos;
    const std::size_t digits =
        std::min(characters.find_first_not_of(U"0123456789", index + 1), characters.size()) -
        index - 1;
    if (!is_mark || digits != 3 || index == 0) {
      bare += characters[index];
    }
  }
  return encode(bare);
}

/// Removes a mark such as "[3]", which a table from a web page or a book may have after a figure.
std::string_view without_footnote(std::string_view text) {
  if (text.ends_with(']')) {
    text = text.substr(0, text.find('[', 1));
  }
  for (const std::string_view mark : {"*", "\u2020", "\u2021"}) {
    while (text.ends_with(mark)) {
      text.remove_suffix(mark.size());
    }
  }
  return trim(text);
}

}  // namespace

std::optional<int> parse_strength(std::string_view cell, bool is_in_men) {
  const std::string text = lower_case(to_half_width(cell.substr(0, kMaxFigureBytes)));
  std::string_view figure = without_footnote(text);
  for (const std::string& unit : is_in_men ? Strings{"men"} : Strings{"sp", "sps"}) {
    figure = trim(figure.substr(0, figure.size() - (figure.ends_with(unit) ? unit.size() : 0)));
  }
  for (const std::string_view about : {"c.", "ca.", "~", "about", "approx.", "\u2248"}) {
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

std::optional<int> parse_figure(std::string_view cell) {
  // Every cell of a table comes here, and most are plain numbers or plain words.
  const bool is_wordy = std::ranges::all_of(
      cell, [](unsigned char byte) { return byte < '0' || (byte > '9' && byte <= '~'); });
  if (is_wordy || cell.find_first_not_of(kDigits) == std::string_view::npos) {
    return parse_integer(cell);
  }
  const std::optional<int> sp = parse_strength(cell, false);
  return sp ? sp : parse_strength(cell, true);
}

Strings figures_in(std::string_view cell) {
  const std::string text =
      without_thousands_marks(without_footnote(cell.substr(0, kMaxFigureBytes)));
  Strings figures;
  std::size_t end = 0;
  for (std::size_t start = text.find_first_of(kDigits); start != std::string::npos;
       start = text.find_first_of(kDigits, end)) {
    const std::string_view between = trim(std::string_view{text}.substr(end, start - end));
    if (!figures.empty() && contains(Strings{"+", "x", "X", "*", "\u00D7", "E+", "e+"}, between)) {
      return {};
    }
    const bool is_fraction =
        !figures.empty() && start == end + 1 && (between == "." || between == ",");
    end = std::min(text.find_first_not_of(kDigits, start), text.size());
    const std::string digits = text.substr(start, end - start);
    if (is_fraction) {
      figures.back() += "." + digits;
    } else {
      figures.push_back(digits);
    }
    const Strings after = cell_words(text.substr(end));
    if (!after.empty() && (after.front() == "men" || after.front() == "k")) {
      return after.front() == "men" ? Strings{figures.back()} : Strings{};
    }
  }
  // These marks start a formula, a spreadsheet's error and a figure below zero.
  return is_iso_date(cell) || cell.find_first_of("=#-") == 0 ? Strings{} : figures;
}

bool is_iso_date(std::string_view cell) {
  constexpr std::string_view kShape = "0000-00-00";
  return std::ranges::equal(cell, kShape, [](char character, char wanted) {
    return wanted == '-' ? character == '-' : kDigits.find(character) != std::string_view::npos;
  });
}

std::string picked_figure(const std::string& cell, const ArmyListOptions& options) {
  constexpr auto kUnknown =
      std::to_array<std::string_view>({"?", "??", "???", "n/a", "na", "unknown", "none", "nil"});
  if (parse_integer(cell)) {
    return cell;
  }
  if (is_dash(cell) || contains(kUnknown, lower_case(cell))) {
    return "";
  }
  constexpr auto kBodies =
      std::to_array<std::string_view>({"bn", "bns", "battalion", "battalions", "sqn", "sqns",
                                       "squadron", "squadrons", "coy", "coys", "companies"});
  const bool counts_bodies =
      options.men_per_sp && has_word(cell, kBodies) && !contains(cell_words(cell), "men");
  const Strings figures =
      options.sp_figure && !counts_bodies && !parse_figure(cell) ? figures_in(cell) : Strings{};
  return figures.empty()
             ? cell
             : figures[std::min(static_cast<std::size_t>(*options.sp_figure), figures.size()) - 1];
}

std::string strength_text(const SheetRow& row, const ArmyListTable& table,
                          const ArmyListOptions& options) {
  Strings cells = texts_of(table.strengths, [&](std::size_t index) {
    return picked_figure(cell_of(row, index), options);
  });
  std::erase(cells, "");
  if (cells.size() < 2) {
    return join(cells, "");
  }
  std::int64_t sum = 0;
  for (const std::string& cell : cells) {
    const std::optional<int> figure = parse_strength(cell, options.men_per_sp.has_value());
    if (!figure) {
      return cell;
    }
    sum += *figure;
  }
  return std::to_string(sum);
}

bool is_about(int total, std::int64_t sum) {
  return 20 * std::abs(sum - total) < sum;
}

int sp_for_men(int men, int men_per_sp) {
  const auto nearest = static_cast<int>((std::int64_t{men} + men_per_sp / 2) / men_per_sp);
  return men == 0 ? 0 : std::max(nearest, 1);
}

}  // namespace vedette::scenario
