#include "server/office/table_pasting.h"

#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/office/pasting.h"
#include "server/scenario/files/spreadsheet.h"

namespace vedette::office {
namespace {

/// A roll is never longer, and a pattern must not be run over a whole page.
constexpr std::size_t kHeadBytes = 40;

struct PastedEntry {
  int lowest = 0;
  int highest = 0;
  /// As in "10+" and "2 or less".
  bool is_open_above = false;
  bool is_open_below = false;
  std::string text{};
  /// As it was pasted, roll and all.
  std::string whole{};
};

struct PastedTable {
  /// What its heading says, if anything.
  std::string dice;
  std::vector<PastedEntry> entries;
  Lines warnings;
};

/// On percentile dice "00" is 100.
int roll_in(const std::string& digits) {
  return digits == "00" ? limits::kDieFaces : parse_integer(digits).value_or(0);
}

/// "2-4. Some text". Nothing unless it starts with a roll.
std::optional<PastedEntry> entry_in(const std::string& line) {
  static const std::regex roll{
      R"((\d{1,3})(?![\dd])(?: *(?:-|–|—|to|or|,|/) *(\d{1,3})\b)?( *\+| or more| or higher)?( or less| or lower)?[.:,;)| ]*)",
      std::regex::icase};
  const std::string head = line.substr(0, kHeadBytes);
  std::smatch found;
  if (!std::regex_search(head, found, roll, std::regex_constants::match_continuous)) {
    return std::nullopt;
  }
  return PastedEntry{.lowest = roll_in(found[1]),
                     .highest = roll_in(found[found[2].matched ? 2 : 1]),
                     .is_open_above = found[3].matched,
                     .is_open_below = found[4].matched,
                     .text = line.substr(static_cast<std::size_t>(found.length())),
                     .whole = line};
}

void read_heading(const std::string& line, PastedTable& table) {
  static const std::regex dice{R"(\b\d?d\d{1,3}\b)"};
  const std::string head = lower_case(line.substr(0, 4 * kHeadBytes));
  if (std::smatch found; std::regex_search(head, found, dice)) {
    table.dice = found.str();
  }
}

PastedTable table_in_cells(std::string_view text) {
  const scenario::SheetRows sheet = scenario::read_rows(text, '\t');
  if (sheet.unclosed) {
    throw Failure("Row {} has a quote that is never closed.", *sheet.unclosed);
  }
  PastedTable table;
  for (const auto& [line, cells, suspects] : sheet.rows) {
    const bool has_from_and_to =
        cells.size() > 2 && parse_integer(cells[0]) && parse_integer(cells[1]);
    const std::optional<PastedEntry> entry =
        entry_in(has_from_and_to ? cells[0] + "-" + cells[1] : cells[0]);
    if (!entry && table.entries.empty()) {
      read_heading(join(cells, " "), table);
      continue;
    }
    if (!cells[0].empty() && (!entry || !entry->text.empty())) {
      throw Failure(
          "Row {}: {} is not a roll. If the spreadsheet has made a date of a range, format that "
          "column as text.",
          line, quote(cells[0]));
    }
    if (entry) {
      table.entries.push_back(*entry);
    }
    table.entries.back().text += " " + join(std::span{cells}.subspan(has_from_and_to ? 2 : 1), " ");
  }
  return table;
}

bool starts_in_lower_case(std::string_view text) {
  return !text.empty() && text.front() >= 'a' && text.front() <= 'z';
}

void run_on(PastedEntry& entry, const std::string& line) {
  for (std::string* text : {&entry.text, &entry.whole}) {
    if (text->ends_with('-') && starts_in_lower_case(line)) {
      text->pop_back();
    } else {
      text->push_back(' ');
    }
    *text += line;
  }
}

/// A book's long entry runs over several lines, and one of those may start with a number.
PastedTable table_in_lines(std::string_view text) {
  PastedTable table;
  std::vector<PastedEntry>& entries = table.entries;
  const auto doubt = [&table](const std::string& line) {
    constexpr std::size_t kMostWarnings = 20;
    if (table.warnings.size() < kMostWarnings) {
      table.warnings.push_back(
          fmt::format("{} was taken for the rest of the entry before it.", quote(line)));
    }
  };
  for (const std::string& line : texts_of(split(text, '\n'), tidy)) {
    const std::optional<PastedEntry> entry = entry_in(line);
    if (entry && entries.size() > 1 && entry->lowest <= entries.back().lowest &&
        entry->lowest > entries.rbegin()[1].highest && starts_in_lower_case(entries.back().text)) {
      doubt(entries.back().whole);
      run_on(entries.rbegin()[1], entries.back().whole);
      entries.pop_back();
    }
    if (entry && (entries.empty() || entry->lowest > entries.back().highest)) {
      entries.push_back(*entry);
    } else if (entries.empty()) {
      read_heading(line, table);
    } else {
      run_on(entries.back(), line);
      if (entry) {
        doubt(line);
      }
    }
  }
  return table;
}

struct UsualDice {
  std::string_view name;
  int lowest;
  int highest;
};

constexpr std::array<UsualDice, 12> kUsualDice{{{"d3", 1, 3},
                                                {"d4", 1, 4},
                                                {"d6", 1, 6},
                                                {"d8", 1, 8},
                                                {"d10", 1, 10},
                                                {"d12", 1, 12},
                                                {"d20", 1, 20},
                                                {"d100", 1, 100},
                                                {"2d6", 2, 12},
                                                {"2d10", 2, 20},
                                                {"3d6", 3, 18},
                                                {"d66", 11, 66}}};

/// Without a heading, the smallest that could give its rolls. Null if none that is usual is meant.
const UsualDice* usual_dice_of(const PastedTable& table) {
  const PastedEntry& first = table.entries.front();
  const PastedEntry& last = table.entries.back();
  const auto fits = [&](const UsualDice& dice) {
    return table.dice.empty()
               ? (dice.lowest == first.lowest ||
                  (first.is_open_below && dice.lowest < first.lowest)) &&
                     dice.highest >= last.highest + (last.is_open_above ? 1 : 0)
               : dice.name == table.dice || "1" + std::string{dice.name} == table.dice;
  };
  return find_by(kUsualDice, fits, true);
}

std::string single_spaced(std::string text) {
  std::ranges::replace_if(
      text, [](char mark) { return mark == '\n' || mark == '\r'; }, ' ');
  Lines words = split(text, ' ');
  std::erase(words, "");
  return join(words, " ");
}

std::string roll_text(const PastedEntry& entry, const UsualDice* dice) {
  const int lowest = entry.is_open_below && dice != nullptr ? dice->lowest : entry.lowest;
  if (entry.is_open_above) {
    return fmt::format("{}+", lowest);
  }
  return lowest == entry.highest ? std::to_string(lowest)
                                 : fmt::format("{}-{}", lowest, entry.highest);
}

}  // namespace

Json read_pasted_table(std::string_view text) {
  check_pasted_size(text);
  PastedTable table =
      text.find('\t') == std::string_view::npos ? table_in_lines(text) : table_in_cells(text);
  if (table.entries.empty()) {
    throw Failure(
        R"(No line starts with a roll. Paste two columns, with rolls such as "2-4" in the first.)");
  }
  const UsualDice* dice = usual_dice_of(table);
  if (table.dice.empty()) {
    table.dice = dice == nullptr ? "d6" : dice->name;
    table.warnings.push_back(
        fmt::format("No heading names its dice, so they were taken to be {}.", table.dice));
  }
  Json rows = Json::array();
  for (const PastedEntry& entry : table.entries) {
    rows.push_back({{"roll", roll_text(entry, dice)}, {"text", single_spaced(entry.text)}});
  }
  return {{"dice", table.dice}, {"entries", rows}, {"warnings", table.warnings}};
}

}  // namespace vedette::office
