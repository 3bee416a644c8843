#include "server/admin/table_pasting.h"

#include <algorithm>
#include <regex>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/terms/repeated.h"
#include "server/admin/pasted_roll.h"
#include "server/admin/pasting.h"
#include "server/scenario/spreadsheets/spreadsheet.h"

namespace vedette::admin {
namespace {

struct PastedTable {
  /// What its heading says, if anything.
  std::string dice;
  std::vector<PastedEntry> entries;
  Strings warnings;
};

void read_heading(const std::string& line, PastedTable& table) {
  static const std::regex dice{R"(\b\d?d\d{1,3}\b)"};
  // A pattern must not be run over a whole page.
  constexpr std::size_t kMaxHeadingBytes = 160;
  const std::string head = lower_case(line.substr(0, kMaxHeadingBytes));
  if (std::smatch found; std::regex_search(head, found, dice)) {
    table.dice = found.str();
  }
}

std::vector<scenario::SheetRow> spreadsheet_rows(std::string_view text) {
  scenario::SheetRows sheet = scenario::read_rows(text, '\t');
  if (sheet.unclosed) {
    throw Failure("Row {} has a quote that is never closed.", *sheet.unclosed);
  }
  return std::move(sheet.rows);
}

/// Markdown has such a line under a table's headings.
bool is_markdown_rule(std::string_view line) {
  return line.find('-') != std::string_view::npos &&
         line.find_first_not_of("|-:+ \r") == std::string_view::npos;
}

bool is_markdown_table(std::string_view text) {
  return any_of(split(text, '\n'), [](std::string_view line) {
    return trim(line).starts_with('|') ||
           (is_markdown_rule(line) && line.find('|') != std::string_view::npos);
  });
}

std::vector<scenario::SheetRow> markdown_rows(std::string_view text) {
  std::vector<scenario::SheetRow> rows;
  for (int number = 0; const std::string& typed : split(text, '\n')) {
    ++number;
    std::string line{trim(typed)};
    // These mark bold type and a line break.
    boost::algorithm::erase_all(line, "**");
    boost::algorithm::replace_all(line, "<br>", " ");
    Strings cells = texts_of(split(line.substr(line.starts_with('|') ? 1 : 0), '|'), tidy);
    if (!cells.empty() && !is_markdown_rule(line)) {
      rows.push_back({number, std::move(cells)});
    }
  }
  return rows;
}

bool is_unsigned_number(std::string_view cell) {
  return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

PastedTable table_in_cells(const std::vector<scenario::SheetRow>& rows) {
  PastedTable table;
  for (const auto& [line, cells, suspects] : rows) {
    const bool has_from_and_to =
        cells.size() > 2 && is_unsigned_number(cells[0]) && is_unsigned_number(cells[1]);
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
      // A cell has no text for the range to be confused with.
      table.entries.emplace_back(*entry).is_doubtful_range = false;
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

/// In "1 -2 to morale" the 2 is no roll if the next line's is. That line may instead be the rest of
/// a sentence, which its lower case gives away unless the whole table is in lower case.
bool disproves_range(const PastedEntry& next, const PastedEntry& entry) {
  return entry.is_doubtful_range && next.lowest == entry.lowest + 1 &&
         (!starts_in_lower_case(next.text) || starts_in_lower_case(entry.text));
}

/// A book's long entry runs over several lines, and one of those may start with a number.
PastedTable table_in_lines(std::string_view text) {
  PastedTable table;
  std::vector<PastedEntry>& entries = table.entries;
  constexpr int kMaxDoubtsListed = 20;
  int doubts = 0;
  const auto doubt = [&](const std::string& line) {
    if (++doubts <= kMaxDoubtsListed) {
      table.warnings.push_back(
          fmt::format("{} was taken for the rest of the entry before it.", quote(line)));
    }
  };
  for (const std::string& line : texts_of(split(text, '\n'), tidy)) {
    const std::optional<PastedEntry> entry = entry_in(line);
    if (entry && !entries.empty() && disproves_range(*entry, entries.back())) {
      entries.back() = without_range(entries.back());
    }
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
  if (doubts > kMaxDoubtsListed) {
    table.warnings.push_back(
        fmt::format("... and {}.", count_of(doubts - kMaxDoubtsListed, "more such line")));
  }
  return table;
}

PastedTable table_in(std::string_view pasted) {
  // A web page or a PDF gives spaces that only look like the usual one.
  std::string text{pasted};
  for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2009", "\u202F"}) {
    boost::algorithm::replace_all(text, space, " ");
  }
  if (is_markdown_table(text)) {
    return table_in_cells(markdown_rows(text));
  }
  return text.find('\t') == std::string::npos ? table_in_lines(text)
                                              : table_in_cells(spreadsheet_rows(text));
}

struct UsualDice {
  std::string_view name;
  int lowest;
  int highest;
};

constexpr std::array<UsualDice, 12> kDefaultDice{{{"d3", 1, 3},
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
const UsualDice* default_dice_of(const PastedTable& table) {
  const PastedEntry& first = table.entries.front();
  const PastedEntry& last = table.entries.back();
  const auto fits = [&](const UsualDice& dice) {
    return table.dice.empty()
               ? (dice.lowest == first.lowest ||
                  (first.is_open_below && dice.lowest < first.lowest)) &&
                     dice.highest >= last.highest + (last.is_open_above ? 1 : 0)
               : dice.name == table.dice || "1" + std::string{dice.name} == table.dice;
  };
  return find_by(kDefaultDice, fits, true);
}

std::string single_spaced(std::string text) {
  std::ranges::replace_if(
      text, [](char mark) { return mark == '\n' || mark == '\r'; }, ' ');
  Strings words = split(text, ' ');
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
  PastedTable table = table_in(text);
  if (table.entries.empty()) {
    throw Failure(
        R"(No line starts with a roll. Paste two columns, with rolls such as "2-4" in the first.)");
  }
  const UsualDice* dice = default_dice_of(table);
  // No line follows the last to disprove its range, but the dice may.
  if (PastedEntry& last = table.entries.back();
      last.is_doubtful_range && dice != nullptr && last.highest > dice->highest) {
    last = without_range(last);
  }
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

}  // namespace vedette::admin
