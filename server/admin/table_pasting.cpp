#include "server/admin/table_pasting.h"

#include <algorithm>
#include <regex>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/admin/pasted_roll.h"
#include "server/admin/string_lists.h"
#include "server/admin/uploads.h"
#include "server/scenario/spreadsheets/csv_reader.h"

namespace vedette::admin {
namespace {

/// A table as far as it has been parsed.
struct PastedTable {
  /// The dice are empty unless a heading names them.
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
  scenario::SheetRows sheet = scenario::read_csv_rows(text, '\t');
  if (sheet.unclosed) {
    throw Failure("Row {} has a quote that is never closed.", *sheet.unclosed);
  }
  return std::move(sheet.rows);
}

/// Recognises the line of dashes that Markdown has under a table's headings.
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

PastedTable parse_cells(const std::vector<scenario::SheetRow>& rows) {
  PastedTable table;
  for (const auto& [line, cells, suspect_columns] : rows) {
    const bool has_from_and_to =
        cells.size() > 2 && is_unsigned_number(cells[0]) && is_unsigned_number(cells[1]);
    const std::optional<PastedEntry> entry =
        parse_entry(has_from_and_to ? cells[0] + "-" + cells[1] : cells[0]);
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

/// Adds a wrapped line to an entry, and rejoins a word that a hyphen has split.
void append_line(PastedEntry& entry, const std::string& line) {
  for (std::string* text : {&entry.text, &entry.line}) {
    if (text->ends_with('-') && starts_in_lower_case(line)) {
      text->pop_back();
    } else {
      text->push_back(' ');
    }
    *text += line;
  }
}

/// Returns true if the next line shows that a doubtful range is not one: "1 -2 to morale" does not
/// cover a 2 if the next entry does. A line in lower case proves nothing, since it may be the rest
/// of a sentence, unless the whole table is in lower case.
bool disproves_range(const PastedEntry& next, const PastedEntry& entry) {
  return entry.is_doubtful_range && next.low == entry.low + 1 &&
         (!starts_in_lower_case(next.text) || starts_in_lower_case(entry.text));
}

/// A book's long entry runs over several lines, and one of those may start with a number.
PastedTable parse_lines(std::string_view text) {
  PastedTable table;
  std::vector<PastedEntry>& entries = table.entries;
  constexpr int kMaxGuessesListed = 20;
  int guess_count = 0;
  const auto warn_of_guess = [&](const std::string& line) {
    if (++guess_count <= kMaxGuessesListed) {
      table.warnings.push_back(
          fmt::format("{} was taken for the rest of the entry before it.", quote(line)));
    }
  };
  for (const std::string& line : texts_of(split(text, '\n'), tidy)) {
    const std::optional<PastedEntry> entry = parse_entry(line);
    if (entry && !entries.empty() && disproves_range(*entry, entries.back())) {
      entries.back() = without_range(entries.back());
    }
    if (entry && entries.size() > 1 && entry->low <= entries.back().low &&
        entry->low > entries.rbegin()[1].high && starts_in_lower_case(entries.back().text)) {
      warn_of_guess(entries.back().line);
      append_line(entries.rbegin()[1], entries.back().line);
      entries.pop_back();
    }
    if (entry && (entries.empty() || entry->low > entries.back().high)) {
      entries.push_back(*entry);
    } else if (entries.empty()) {
      read_heading(line, table);
    } else {
      append_line(entries.back(), line);
      if (entry) {
        warn_of_guess(line);
      }
    }
  }
  if (guess_count > kMaxGuessesListed) {
    table.warnings.push_back(
        fmt::format("... and {}.", count_of(guess_count - kMaxGuessesListed, "more such line")));
  }
  return table;
}

PastedTable parse_table(std::string_view pasted) {
  // A web page or a PDF gives spaces that only look like the usual one.
  std::string text{pasted};
  for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2009", "\u202F"}) {
    boost::algorithm::replace_all(text, space, " ");
  }
  if (is_markdown_table(text)) {
    return parse_cells(markdown_rows(text));
  }
  return text.find('\t') == std::string::npos ? parse_lines(text)
                                              : parse_cells(spreadsheet_rows(text));
}

/// Dice that tables are commonly rolled with, and the range of their rolls.
struct StandardDice {
  std::string_view name;
  int low;
  int high;
};

constexpr std::array<StandardDice, 12> kStandardDice{{{"d3", 1, 3},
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

/// Returns the dice that the heading names, or else the smallest that could give the table's rolls.
/// Returns null if no standard dice fit.
const StandardDice* standard_dice_of(const PastedTable& table) {
  const PastedEntry& first = table.entries.front();
  const PastedEntry& last = table.entries.back();
  const auto fits = [&](const StandardDice& dice) {
    return table.dice.empty()
               ? (dice.low == first.low || (first.is_open_below && dice.low < first.low)) &&
                     dice.high >= last.high + (last.is_open_above ? 1 : 0)
               : dice.name == table.dice || "1" + std::string{dice.name} == table.dice;
  };
  return find_by(kStandardDice, fits, true);
}

std::string single_spaced(std::string text) {
  std::ranges::replace_if(
      text, [](char character) { return character == '\n' || character == '\r'; }, ' ');
  Strings words = split(text, ' ');
  std::erase(words, "");
  return join(words, " ");
}

std::string roll_text(const PastedEntry& entry, const StandardDice* dice) {
  const int low = entry.is_open_below && dice != nullptr ? dice->low : entry.low;
  if (entry.is_open_above) {
    return fmt::format("{}+", low);
  }
  return low == entry.high ? std::to_string(low) : fmt::format("{}-{}", low, entry.high);
}

}  // namespace

DiceTablePreview preview_dice_table(std::string_view text) {
  check_file_size(kPastedTextName, text);
  PastedTable table = parse_table(text);
  if (table.entries.empty()) {
    throw Failure(
        R"(No line starts with a roll. Paste two columns, with rolls such as "2-4" in the first.)");
  }
  const StandardDice* dice = standard_dice_of(table);
  // No line follows the last to disprove its range, but the dice may.
  if (PastedEntry& last = table.entries.back();
      last.is_doubtful_range && dice != nullptr && last.high > dice->high) {
    last = without_range(last);
  }
  if (table.dice.empty()) {
    table.dice = dice == nullptr ? "d6" : dice->name;
    table.warnings.push_back(
        fmt::format("No heading names its dice, so they were taken to be {}.", table.dice));
  }
  DiceTablePreview preview;
  preview.set_dice(table.dice);
  for (const PastedEntry& entry : table.entries) {
    PreviewEntry& row = *preview.add_entries();
    row.set_roll(roll_text(entry, dice));
    row.set_text(single_spaced(entry.text));
  }
  *preview.mutable_warnings() = to_repeated(table.warnings);
  return preview;
}

}  // namespace vedette::admin
