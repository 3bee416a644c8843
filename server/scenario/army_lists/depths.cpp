#include "server/scenario/army_lists/depths.h"

#include <algorithm>
#include <array>
#include <map>

#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

std::optional<std::size_t> unread_column(const ArmyListTable& table, WordList headings) {
  for (std::size_t column = 0; column < table.headings.cells.size(); ++column) {
    if (!table.has_role(column) && contains(headings, name_key(table.headings.cells[column]))) {
      return column;
    }
  }
  return std::nullopt;
}

void indent_by_parents(ArmyListTable& table, std::size_t names, std::size_t parents) {
  // A row's path holds the lines of its superiors from the top down, and then its own.
  using LinePath = std::vector<int>;
  constexpr std::size_t kMaxPathLength = 12;
  const std::optional<std::size_t> ids =
      unread_column(table, std::array<std::string_view, 1>{"id"});
  std::map<std::string, LinePath> by_name;
  std::map<int, LinePath> by_line;
  for (const SheetRow& row : table.body.rows) {
    const auto parent = by_name.find(name_key(cell_of(row, parents)));
    const bool is_top = cell_of(row, parents).empty() || parent == by_name.end();
    LinePath& path = by_line[row.line] = is_top ? LinePath{} : parent->second;
    path.resize(std::min(path.size(), kMaxPathLength));
    path.push_back(row.line);
    by_name[name_key(cell_of(row, names))] = by_name[name_key(cell_of(row, ids))] = path;
    table.body.indents[{row.line, names}] = static_cast<int>(path.size());
  }
  std::ranges::sort(table.body.rows, {}, [&by_line](const SheetRow& row) -> const LinePath& {
    return by_line[row.line];
  });
}

}  // namespace

void indent_by_depth(ArmyListTable& table, std::size_t names) {
  constexpr auto kDepths = std::to_array<std::string_view>({"level", "depth"});
  constexpr auto kParents = std::to_array<std::string_view>(
      {"parent", "parentid", "parentunit", "superior", "partof", "reportsto", "subordinateto"});
  if (const std::optional<std::size_t> parents = unread_column(table, kParents)) {
    return indent_by_parents(table, names, *parents);
  }
  const std::optional<std::size_t> depths = unread_column(table, kDepths);
  for (const SheetRow& row : table.body.rows) {
    if (const std::optional<int> depth = parse_integer(cell_of(row, depths))) {
      table.body.indents[{row.line, names}] = std::clamp(*depth, 0, kMaxIndent);
    }
  }
}

}  // namespace vedette::scenario
