#include "server/office/table_pasting.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "server/scenario/dice_reader.h"
#include "server/scenario/files/spreadsheet.h"

namespace vedette::office {
namespace {

struct PastedEntry {
  int lowest = 0;
  int highest = 0;
  std::string text;
};

/// Takes it off the front of the text. On percentile dice "00" is 100.
std::optional<int> take_roll(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text = trim(text.substr(digits.size()));
  return digits == "00" ? limits::kDieFaces : parse_integer(digits);
}

/// "2-4. Some text". Nothing unless it starts with a roll.
std::optional<PastedEntry> entry_in(std::string_view line) {
  const std::optional<int> lowest = take_roll(line);
  if (!lowest) {
    return std::nullopt;
  }
  std::optional<int> highest;
  if (!line.empty()) {
    const std::string first = encode(decode(line).substr(0, 1));
    if (scenario::with_plain_hyphens(first) == "-") {
      line = trim(line.substr(first.size()));
      highest = take_roll(line);
    }
  }
  line.remove_prefix(std::min(line.find_first_not_of(".:,;)+| "), line.size()));
  return PastedEntry{*lowest, highest.value_or(*lowest), std::string{line}};
}

std::vector<PastedEntry> entries_in_cells(std::string_view text) {
  const scenario::SheetRows sheet = scenario::read_rows(text, '\t');
  if (sheet.unclosed) {
    throw Failure("Row {} has a quote that is never closed.", *sheet.unclosed);
  }
  std::vector<PastedEntry> entries;
  for (const scenario::SheetRow& row : sheet.rows) {
    std::optional<PastedEntry> entry = entry_in(row.cells.front());
    // Headings come first.
    if (!entry && entries.empty()) {
      continue;
    }
    if (!row.cells.front().empty() && (!entry || !entry->text.empty())) {
      throw Failure(
          "Row {}: {} is not a roll. If the spreadsheet has made a date of a range, format that "
          "column as text.",
          row.line, quote(row.cells.front()));
    }
    if (entry) {
      entries.push_back(*entry);
    }
    entries.back().text += " " + join(std::span{row.cells}.subspan(1), " ");
  }
  return entries;
}

/// A book's long entry runs over several lines, and one of those may start with a number.
std::vector<PastedEntry> entries_in_lines(std::string_view text) {
  std::vector<PastedEntry> entries;
  for (const std::string& line : split(text, '\n')) {
    const std::optional<PastedEntry> entry = entry_in(trim(line));
    const bool is_dice =
        entry && lower_case(trim(line)).starts_with(fmt::format("{}d", entry->lowest));
    if (entry && !is_dice && (entries.empty() || entry->lowest > entries.back().highest)) {
      entries.push_back(*entry);
    } else if (!entries.empty()) {
      entries.back().text += " " + line;
    }
  }
  return entries;
}

/// The likeliest to give those rolls.
std::string dice_between(int lowest, int highest) {
  constexpr int kLowestOfD66 = 11;
  if (lowest > 1 && lowest < kLowestOfD66 && highest % lowest == 0) {
    return fmt::format("{}d{}", lowest, highest / lowest);
  }
  return fmt::format("d{}", highest);
}

std::string single_spaced(std::string text) {
  std::ranges::replace_if(
      text, [](char mark) { return mark == '\n' || mark == '\r'; }, ' ');
  Lines words = split(text, ' ');
  std::erase(words, "");
  return join(words, " ");
}

}  // namespace

Json read_pasted_table(std::string_view text) {
  if (text.size() > limits::kFileBytes) {
    throw Failure("What was pasted is larger than the limit of {} MiB.",
                  limits::kFileBytes / limits::kMebibyte);
  }
  const std::vector<PastedEntry> entries =
      text.find('\t') == std::string_view::npos ? entries_in_lines(text) : entries_in_cells(text);
  if (entries.empty()) {
    throw Failure(
        R"(No line starts with a roll. Paste two columns, with rolls such as "2-4" in the first.)");
  }
  Json rows = Json::array();
  for (const auto& [lowest, highest, words] : entries) {
    rows.push_back({{"roll", lowest == highest ? std::to_string(lowest)
                                               : fmt::format("{}-{}", lowest, highest)},
                    {"text", single_spaced(words)}});
  }
  return {{"dice", dice_between(entries.front().lowest, entries.back().highest)},
          {"entries", rows}};
}

}  // namespace vedette::office
