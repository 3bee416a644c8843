#include "server/scenario/army_lists/outline.h"

#include <algorithm>
#include <span>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/depths.h"
#include "server/scenario/army_lists/sections.h"
#include "server/scenario/army_lists/side_column.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxLevels = 10;
/// More bare rows than this at either end are likelier to be units than titles or footnotes.
constexpr std::size_t kMaxNotes = 5;

std::size_t first_filled(const SheetRow& row) {
  const auto is_empty = [](const std::string& cell) { return cell.empty(); };
  return static_cast<std::size_t>(std::ranges::find_if_not(row.cells, is_empty) -
                                  row.cells.begin());
}

/// Finds the section rows of one table, and rewrites the table with a column for each level.
class OutlineConverter {
 public:
  OutlineConverter(ArmyListTable& table, const ArmyListOptions& options,
                   ArmyListDiagnostics& diagnostics)
      : table_(table),
        rows_(table.body.rows),
        options_(options),
        diagnostics_(diagnostics),
        has_formations_(table.is_usable()),
        names_column_(table.columns[kUnit] ? *table.columns[kUnit]
                                           : table.columns[kFormation].value()) {}

  void convert() && {
    if (!has_formations_) {
      indent_by_depth(table_, names_column_);
    }
    find_indent_columns();
    std::ranges::transform(rows_, std::back_inserter(outline_),
                           [this](const SheetRow& row) { return describe(row); });
    has_formations_ ? mark_sections_over_formations() : mark_sections(outline_);
    drop_notes();
    const auto unnamed = std::ranges::count_if(
        rows_, [this](const SheetRow& row) { return cell_of(row, name_column(row)).empty(); });
    const bool is_outline = has_formations_
                                ? any_of(outline_, std::mem_fn(&OutlineRow::is_section))
                                : starts_with_section() && 2 * unnamed < std::ssize(rows_);
    if (is_outline) {
      add_levels();
    }
  }

 private:
  /// Finds the columns that names are indented into. A name may be indented by moving it into the
  /// next column, which then has no heading.
  void find_indent_columns() {
    const Strings& headings = table_.headings.cells;
    const auto is_indent_column = [&](std::size_t column) {
      return column < headings.size() && !table_.has_role(column) &&
             (headings[column].empty() || headings[column] == default_heading(column));
    };
    first_indent_column_ = last_indent_column_ = names_column_;
    while (!has_formations_ && is_indent_column(first_indent_column_ - 1)) {
      --first_indent_column_;
    }
    while (!has_formations_ && is_indent_column(last_indent_column_ + 1)) {
      ++last_indent_column_;
    }
    const auto has_two_names = [this](const SheetRow& row) {
      for (std::size_t column = name_column(row) + 1; column <= last_indent_column_; ++column) {
        if (!cell_of(row, column).empty()) {
          return true;
        }
      }
      return false;
    };
    if (any_of(rows_, has_two_names)) {
      first_indent_column_ = last_indent_column_ = names_column_;
    }
  }

  std::size_t name_column(const SheetRow& row) const {
    std::size_t column = first_indent_column_;
    while (column < last_indent_column_ && cell_of(row, column).empty()) {
      ++column;
    }
    return column;
  }

  /// A section's name may stand in the first column, whatever that is for.
  std::size_t label_column(const SheetRow& row) const {
    return cell_of(row, name_column(row)).empty() ? std::min(first_filled(row), name_column(row))
                                                  : name_column(row);
  }

  OutlineRow describe(const SheetRow& row) const {
    const std::size_t label = label_column(row);
    OutlineRow described{row.line, cell_of(row, label), indent_at(row, label)};
    described.is_total = total_wording_of(described.name) != TotalWording::kNone;
    const std::string strength = strength_text(row, table_, options_);
    described.figure = parse_figure(strength);
    bool has_figures = !strength.empty();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (column != label && !described.rank) {
        described.rank = rank_of_level(row.cells[column]);
      }
      has_figures = has_figures || (column > label && !table_.has_role(column) &&
                                    parse_figure(row.cells[column]) > 0);
    }
    described.rank = described.rank ? described.rank : rank_in_name(described.name);
    const std::string& type = cell_of(row, table_.columns[kType]);
    const bool is_marked_unknown = !cell_of(row, table_.columns[kSp]).empty() && !described.rank;
    described.is_bare = !described.name.empty() && !has_figures && !is_marked_unknown &&
                        (type.empty() || label == table_.columns[kType] || rank_of_level(type));
    return described;
  }

  int indent_at(const SheetRow& row, std::size_t label) const {
    if (has_formations_) {
      return 0;
    }
    const auto spaces = table_.body.indents.find({row.line, label});
    const int steps =
        static_cast<int>(std::max(label, first_indent_column_) - first_indent_column_);
    return steps * 2 * kMaxIndent + (spaces == table_.body.indents.end() ? 0 : spaces->second);
  }

  /// Marks the sections of a table that has a column of formations. There a section names no unit,
  /// and the next row has another name in the same column. A row with a figure could be a
  /// formation, unless its rank is higher.
  void mark_sections_over_formations() {
    const std::size_t formations = table_.columns[kFormation].value();
    const int own_rank = rank_of_level(table_.heading_of(kFormation)).value_or(kDivisionRank);
    for (std::size_t index = 0; index + 1 < rows_.size(); ++index) {
      OutlineRow& row = outline_[index];
      const std::size_t label = label_column(rows_[index]);
      const std::string& below = cell_of(rows_[index + 1], label);
      const bool is_first_column = label < formations && label == first_filled(table_.headings) &&
                                   label != table_.columns[kSide] &&
                                   cell_of(rows_[index], formations).empty();
      row.may_be_section = (label == formations || is_first_column) && label != names_column_ &&
                           !row.is_total && !below.empty() && name_key(below) != name_key(row.name);
      row.is_section = row.may_be_section &&
                       (row.is_bare || (label == formations && row.rank && row.rank < own_rank));
    }
    mark_unranked_with_totals(outline_);
  }

  bool is_note(std::size_t index) const {
    return outline_[index].is_bare && first_filled(rows_[index]) + 1 == rows_[index].cells.size();
  }

  /// Takes out the footnotes below the last unit, and the titles above the first section.
  void drop_notes() {
    std::size_t end = rows_.size();
    while (end > 0 && is_note(end - 1)) {
      --end;
    }
    std::size_t start = 0;
    while (start < end && is_note(start) && !outline_[start].is_section) {
      ++start;
    }
    if (end > 0 && rows_.size() - end <= kMaxNotes) {
      drop(end, rows_.size());
    }
    if (!has_formations_ && start < end && start <= kMaxNotes && outline_[start].is_section) {
      drop(0, start);
    }
  }

  void drop(std::size_t start, std::size_t end) {
    for (const OutlineRow& row : std::span{outline_}.subspan(start, end - start)) {
      diagnostics_.add_warning(
          row.line, fmt::format("{} has no strength and nothing under it, so it is taken "
                                "for a note.",
                                quote(row.name)));
    }
    const auto erase = [&](auto& items) {
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(start),
                  items.begin() + static_cast<std::ptrdiff_t>(end));
    };
    erase(outline_);
    erase(rows_);
  }

  /// Returns true if the rows start as an outline does. Indents leave no doubt, so troops may then
  /// come before the first section.
  bool starts_with_section() const {
    const auto first = std::ranges::find_if(outline_, &OutlineRow::is_section);
    return first != outline_.end() &&
           (first == outline_.begin() || first->rank ||
            (first + 1 != outline_.end() && (first + 1)->indent > first->indent));
  }

  void add_levels() {
    const std::vector<std::vector<std::size_t>> paths = nest_sections(outline_, kMaxLevels);
    Strings names;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (outline_[index].is_section) {
        sections_.resize(std::max(sections_.size(), paths[index].size()));
        sections_[paths[index].size() - 1].push_back(&outline_[index]);
        names.push_back(quote(outline_[index].name));
      }
    }
    diagnostics_.add_warning(
        sections_.front().front()->line,
        names.size() == 1 ? names[0] + " is read as a heading over the rows below it."
                          : list_of(names) + " are read as headings over the rows below them.");
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      rewrite(rows_[index], outline_[index], paths[index]);
    }
    rewrite_headings();
  }

  void rewrite(SheetRow& row, const OutlineRow& described, const std::vector<std::size_t>& path) {
    const std::size_t label = label_column(row);
    row.cells.resize(std::max(row.cells.size(), last_indent_column_ + 1));
    if (described.is_section || label >= first_indent_column_) {
      row.cells[label].clear();
      row.cells[names_column_] = described.is_section ? "" : described.name;
    }
    for (const std::optional<std::size_t> column :
         {table_.columns[kType], table_.columns[kQuality]}) {
      if (described.is_section && !cell_of(row, column).empty()) {
        row.cells[*column].clear();
      }
    }
    Strings levels = texts_of(path, [this](std::size_t index) { return outline_[index].name; });
    // A unit that belongs straight to a corps counts as that corps at the levels below.
    const std::string& own =
        has_formations_ ? cell_of(row, table_.columns[kFormation]) : described.name;
    const std::string lowest = levels.empty() ? own : levels.back();
    levels.resize(sections_.size(), described.is_section ? "" : lowest);
    row.cells.insert(row.cells.begin(), levels.begin(), levels.end());
  }

  void rewrite_headings() {
    Strings& headings = table_.headings.cells;
    for (std::size_t column = first_indent_column_; column <= last_indent_column_; ++column) {
      headings[column] = column == names_column_ ? headings[column] : "";
    }
    const std::optional<int> own_rank = rank_of_level(table_.heading_of(kFormation));
    const std::size_t count = table_.outline_levels = sections_.size();
    for (std::size_t level = count; level > 0; --level) {
      headings.insert(headings.begin(), fmt::format("Level {}", level));
    }
    match_headings(table_, options_);
    table_.columns[kUnit] = names_column_ + count;
    std::size_t level = first_branching(0);
    if (level < count && are_armies(level)) {
      table_.columns[kSide] =
          table_.columns[kSide] || options_.headings[kSide] ? table_.columns[kSide] : level;
      level = first_branching(level + 1);
    }
    const auto outranks = [own_rank](const OutlineRow* section) {
      return section->rank > kArmyRank && section->rank < own_rank;
    };
    if (!options_.headings[kFormation] &&
        (!has_formations_ || (level < count && any_of(sections_[level], outranks)))) {
      table_.columns[kFormation] = std::min(level, count - 1);
    }
  }

  /// Returns the first level from `level` down that has more sections than the one above, or else
  /// the number of levels. Any other level is only a title.
  std::size_t first_branching(std::size_t level) const {
    while (level < sections_.size() &&
           sections_[level].size() <= (level == 0 ? 1 : sections_[level - 1].size())) {
      ++level;
    }
    return level;
  }

  bool are_armies(std::size_t level) const {
    return std::ranges::all_of(sections_[level],
                               [](const OutlineRow* one) { return one->rank == kArmyRank; }) ||
           any_of(sections_[level], [this](const OutlineRow* one) {
             return is_side(side_named(one->name, options_)) ||
                    find_by(options_.armies, name_key, name_key(one->name)) != nullptr;
           });
  }

  ArmyListTable& table_;
  std::vector<SheetRow>& rows_;
  const ArmyListOptions& options_;
  ArmyListDiagnostics& diagnostics_;
  bool has_formations_;
  /// This is the column of units, and those around it that its names may be moved into.
  std::size_t names_column_;
  std::size_t first_indent_column_ = 0;
  std::size_t last_indent_column_ = 0;
  /// This has one item for each of `rows_`.
  std::vector<OutlineRow> outline_;
  /// The sections are listed by their depth.
  std::vector<std::vector<const OutlineRow*>> sections_;
};

}  // namespace

void convert_outline(ArmyListTable& table, const ArmyListOptions& options,
                     ArmyListDiagnostics& diagnostics) {
  const bool has_names =
      table.columns[kUnit] ||
      (table.columns[kFormation] && !options.headings[kFormation] && !options.headings[kUnit]);
  if (has_names && table.columns[kSp] && !table.body.rows.empty()) {
    OutlineConverter{table, options, diagnostics}.convert();
  }
}

}  // namespace vedette::scenario
