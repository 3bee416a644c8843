#include "server/scenario/army_lists/subheadings.h"

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "server/scenario/army_lists/sections.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

OutlineRow unit_row_of(const ArmyListEntry& entry, const ArmyListTable& table) {
  const std::string& name = entry.cells[kUnit];
  const auto indent =
      table.body.indents.find({entry.line, table.columns[kUnit].value() - table.outline_levels});
  return {.line = entry.line,
          .name = name,
          .indent = indent == table.body.indents.end() ? 0 : indent->second,
          .rank = rank_in_name(name),
          .figure = parse_figure(entry.cells[kSp]),
          .is_bare = entry.cells[kSp].empty() && entry.cells[kType].empty(),
          .is_total = name.empty() || total_wording_of(name) != TotalWording::kNone};
}

/// One space may be no more than a habit of typing it after a comma.
bool is_indented_under(const OutlineRow& row, const OutlineRow& head) {
  return row.indent > head.indent + 1;
}

/// `rest` runs from the row in question to the end of its formation.
bool is_subheading(std::span<const OutlineRow> rest) {
  const OutlineRow& head = rest.front();
  const bool is_by_indent = is_indented_under(rest[1], head);
  // Small figures add up by chance, so the next row's rank must then be known too.
  const bool is_by_rank =
      head.rank && (rest[1].rank > head.rank || (!rest[1].rank && head.figure >= kSurelyMen));
  if (head.is_total || (!is_by_indent && !is_by_rank)) {
    return false;
  }
  std::int64_t sum = 0;
  int units = 0;
  for (const OutlineRow& row : rest.subspan(1)) {
    if (is_by_indent ? !is_indented_under(row, head) : row.rank && row.rank <= head.rank) {
      break;
    }
    if (row.figure && !row.is_section && !row.is_total) {
      sum += *row.figure;
      if (++units > 1 && head.figure && is_about(*head.figure, sum)) {
        return true;
      }
    }
  }
  return head.is_bare && units > 1;
}

/// A few SP that add up under a rank show a heading only if that rank's other rows do the same.
void unmark_coincidences(std::span<OutlineRow> rows) {
  std::map<std::optional<int>, int> headings;
  std::set<std::optional<int>> unit_ranks;
  for (const OutlineRow& row : rows) {
    headings[row.rank] += row.is_section ? 1 : 0;
    if (!row.is_section && !row.is_total) {
      unit_ranks.insert(row.rank);
    }
  }
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (OutlineRow& row = rows[index]; row.is_section && row.figure && row.figure < kSurelyMen &&
                                       !is_indented_under(rows[index + 1], row)) {
      row.is_section = headings[row.rank] > 1 && !unit_ranks.contains(row.rank);
    }
  }
}

}  // namespace

void clear_subheadings(std::span<ArmyListEntry> entries, const ArmyListTable& table,
                       ArmyListDiagnostics& diagnostics) {
  std::vector<OutlineRow> rows;
  for (const ArmyListEntry& entry : entries) {
    rows.push_back(unit_row_of(entry, table));
  }
  // The lower levels are found first, so that their totals are not added in.
  std::size_t end = rows.size();
  for (std::size_t index = rows.size(); index-- > 0;) {
    rows[index].is_section =
        end - index > 2 && is_subheading(std::span{rows}.subspan(index, end - index));
    end = entries[index].opens ? index : end;
  }
  unmark_coincidences(rows);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (PerRole<std::string>& cells = entries[index].cells; rows[index].is_section) {
      diagnostics.add_warning(
          rows[index].line,
          fmt::format("{} is a heading over the units below it, so it is not counted.",
                      quote(cells[kUnit])));
      cells[kUnit] = cells[kType] = cells[kSp] = cells[kCommander] = "";
    }
  }
}

}  // namespace vedette::scenario
