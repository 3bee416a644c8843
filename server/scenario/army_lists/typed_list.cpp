#include "server/scenario/army_lists/typed_list.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <regex>
#include <vector>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::string_view kNumerals = "0123456789";
constexpr int kTabWidth = 4;
constexpr auto kStrengthLabels = std::to_array<std::string_view>(
    {"men", "sp", "sps", "pts", "points", "bases", "stands", "sabres", "bayonets"});

/// This says how surely a number is a strength, and not part of a name such as "Battery 4".
enum class StrengthMarking : std::uint8_t { kNoFigure, kBare, kSetOff, kLabelled };

/// One line of a typed list, split into a name and a figure if it has one.
struct TypedLine {
  int line = 0;
  int indent = 0;
  /// The text has no indent or bullet.
  std::string text{};
  StrengthMarking marking = StrengthMarking::kNoFigure;
  std::string name{};
  std::string figure{};
};

bool take_prefix(std::string_view& text, WordList prefixes) {
  const auto found = std::ranges::find_if(
      prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
  text.remove_prefix(found == prefixes.end() ? 0 : found->size());
  return found != prefixes.end();
}

/// Removes a line's indent and bullet, and returns their width. A Markdown heading stands above
/// every line that is not one.
int take_indent(std::string_view& text) {
  constexpr auto kColumnMarks = std::to_array<std::string_view>({"\t", ",", ";"});
  constexpr auto kSpaceMarks = std::to_array<std::string_view>(
      {" ", "\"", "-", "*", "+", ">", "|", "\u2022", "\u00B7", "\u25E6", "\u25AA", "\u2013",
       "\u2014", "\u2502", "\u251C", "\u2514", "\u2500"});
  constexpr int kMaxHeadingLevel = 6;
  if (const std::size_t marks = text.find_first_not_of('#');
      marks > 0 && marks <= kMaxHeadingLevel) {
    text.remove_prefix(marks);
    return static_cast<int>(marks) - kMaxHeadingLevel - 1;
  }
  for (int indent = 0;;) {
    if (take_prefix(text, kColumnMarks)) {
      indent += kTabWidth;
    } else if (const bool is_quote = text.starts_with('"'); take_prefix(text, kSpaceMarks)) {
      indent += is_quote ? 0 : 1;
    } else {
      return indent;
    }
  }
}

/// Removes the spaces, dashes, brackets and the like that lead from a name to its figure.
std::string_view without_leader(std::string_view text) {
  constexpr auto kLeaders = std::to_array<std::string_view>(
      {" c.", "(c.", " ca.", " about", "(about", "..", " ", "\t", ":",      ";",      ",",
       "=",   "(",   "[",    "|",      "-",      "~",  "*", "\"", "\u2013", "\u2014", "\u2026"});
  for (;;) {
    const auto* const leader =
        std::ranges::find_if(kLeaders, [&](std::string_view one) { return text.ends_with(one); });
    if (leader == kLeaders.end()) {
      return text.ends_with(" .") ? trim(text.substr(0, text.size() - 1)) : text;
    }
    text.remove_suffix(leader->size());
  }
}

/// A number may go on past a mark, as "4,200" and "5-4-3" do. It goes on past a space only if it
/// is set off, because "Company 2 120" is two numbers.
std::size_t end_of_number(std::string_view text, std::size_t start, bool is_set_off) {
  const auto end_of_digits = [text](std::size_t from) {
    return std::min(text.find_first_not_of(kNumerals, from), text.size());
  };
  std::size_t end = end_of_digits(start);
  while (end + 1 < text.size()) {
    const std::size_t digits = end_of_digits(end + 1) - end - 1;
    const char mark = text[end];
    const bool groups = digits == 3 && (mark == ',' || mark == '\'' || (mark == ' ' && is_set_off));
    if (!groups && (digits == 0 || (mark != '.' && mark != '-' && mark != '/'))) {
      break;
    }
    end += digits + 1;
  }
  return end;
}

/// Returns true for "Battery No.", whose number is part of its name.
bool ends_in_number_sign(std::string_view name) {
  constexpr auto kSigns =
      std::to_array<std::string_view>({" no", " no.", " nr", " nr.", " n\u00B0", " n\u00BA", "#"});
  const std::string folded = lower_case(name);
  return any_of(kSigns, [&folded](std::string_view sign) { return folded.ends_with(sign); });
}

void find_strength(TypedLine& typed) {
  const std::string_view text = typed.text;
  constexpr int kMaxNumbers = 8;
  int numbers = 0;
  std::size_t end = 0;
  for (std::size_t start = text.find_first_of(kNumerals, 1);
       start != kNone && ++numbers <= kMaxNumbers && typed.marking != StrengthMarking::kLabelled;
       start = text.find_first_of(kNumerals, end)) {
    const std::string_view name = without_leader(text.substr(0, start));
    const std::string_view leader = text.substr(name.size(), start - name.size());
    const bool is_set_off = !leader.empty() && leader != " " && leader != "-";
    end = end_of_number(text, start, is_set_off);
    constexpr std::size_t kLabelBytes = 16;
    const Strings rest = cell_words(text.substr(end, kLabelBytes));
    const bool is_labelled = !rest.empty() && contains(kStrengthLabels, rest.front());
    const bool is_last = text.find_first_not_of(" \t)].,;|*\"", end) == kNone;
    if (leader.empty() || name.empty() || (!is_labelled && !is_last) || ends_in_number_sign(name)) {
      continue;
    }
    const StrengthMarking unlabelled =
        is_set_off ? StrengthMarking::kSetOff : StrengthMarking::kBare;
    typed.marking = is_labelled ? StrengthMarking::kLabelled : unlabelled;
    const bool is_open = std::ranges::count(name, '(') > std::ranges::count(name, ')');
    typed.name = tidy(name) + (is_open ? ")" : "");
    typed.figure = text.substr(start, end - start);
    typed.figure += is_labelled && rest.front() == "men" ? " men" : "";
  }
}

/// A row of a table that has lost its headings has several cells before its figure.
bool has_several_cells(const TypedLine& typed) {
  const std::size_t comma = typed.name.find(',');
  return typed.name.find_first_of("\t;|") != kNone ||
         (comma != kNone && typed.name.compare(comma, 2, ", ") != 0);
}

/// Returns true for "3 x Foot (4 SP)", "Foot (4 SP) x3" and "Foot (4 SP), Horse (2 SP)".
bool has_several_units(const TypedLine& typed) {
  static const std::regex multiplied{"^[0-9]+ ?(x|\u00D7) .*|.*[ )\\]](x|\u00D7) ?[0-9]+[)\\]]?$",
                                     std::regex::icase};
  const Strings words = cell_words(typed.text);
  return std::regex_match(typed.text, multiplied) ||
         any_of(kStrengthLabels,
                [&](std::string_view label) { return std::ranges::count(words, label) > 1; });
}

void add_line(std::vector<TypedLine>& lines, int line, std::string_view text) {
  constexpr std::size_t kMaxBytes = 400;
  text = text.substr(0, kMaxBytes);
  TypedLine typed{line, take_indent(text)};
  typed.text = tidy(text);
  if (typed.text.find_first_not_of("=_") != kNone) {
    find_strength(typed);
    lines.push_back(std::move(typed));
  }
}

std::optional<ArmyListTable> table_of(const std::vector<TypedLine>& lines,
                                      const ArmyListOptions& options) {
  const auto count = [&lines](StrengthMarking marking) {
    return std::ranges::count(lines, marking, &TypedLine::marking);
  };
  const auto marked = count(StrengthMarking::kSetOff) + count(StrengthMarking::kLabelled);
  const bool takes_bare = count(StrengthMarking::kBare) > marked;
  const auto figures = marked + (takes_bare ? count(StrengthMarking::kBare) : 0);
  if (5 * figures <= std::ssize(lines) ||
      2 * std::ranges::count_if(lines, has_several_cells) > figures) {
    return std::nullopt;
  }
  ArmyListTable table = table_headed_by({lines.front().line, {"Unit", "Strength"}}, options);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const TypedLine& typed = lines[index];
    const bool is_over_others = index + 1 < lines.size() && lines[index + 1].indent > typed.indent;
    const bool has_strength = typed.marking > StrengthMarking::kBare ||
                              (typed.marking == StrengthMarking::kBare && takes_bare &&
                               !is_over_others && !rank_of_level(typed.name));
    table.body.rows.push_back(
        {typed.line, has_strength ? Strings{normalise_cell(typed.name), typed.figure}
                                  : Strings{normalise_cell(without_leader(typed.text))}});
    if (has_strength && has_several_units(typed)) {
      table.multi_unit_lines.push_back(typed.line);
    }
    table.body.indents[{typed.line, 0}] = typed.indent;
  }
  return table;
}

}  // namespace

std::optional<ArmyListTable> read_typed_list(std::string_view text,
                                             const ArmyListOptions& options) {
  std::vector<TypedLine> lines;
  int number = 0;
  for (const std::string& line : split(text, '\n')) {
    add_line(lines, ++number, line);
  }
  return table_of(lines, options);
}

std::optional<ArmyListTable> read_typed_list(const SheetRows& sheet,
                                             const ArmyListOptions& options) {
  std::vector<TypedLine> lines;
  for (const SheetRow& row : sheet.rows) {
    const auto indent = sheet.indents.lower_bound({row.line, 0});
    const bool is_indented = indent != sheet.indents.end() && indent->first.first == row.line;
    add_line(lines, row.line,
             std::string(static_cast<std::size_t>(is_indented ? indent->second : 0), ' ') +
                 join(row.cells, "\t"));
  }
  return table_of(lines, options);
}

}  // namespace vedette::scenario
