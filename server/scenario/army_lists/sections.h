#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace vedette::scenario {

/// The evidence that one row gives of its position in an order of battle.
struct OutlineRow {
  int line = 0;
  std::string name{};
  int indent = 0;
  std::optional<int> rank{};
  std::optional<int> figure{};
  /// This is true if the row has a name, and nothing that a unit would have.
  bool is_bare = false;
  bool is_total = false;
  /// This is false where the columns show that it is a unit or a formation.
  bool may_be_section = true;
  /// This is true if the row is a heading over the rows that follow it.
  bool is_section = false;
};

/// Works out which rows are sections, from their indents or else from their names and figures.
void mark_sections(std::span<OutlineRow> rows);

/// Marks sections such as "Reserve", which only their figure shows, in a list where other sections
/// carry totals.
void mark_unranked_with_totals(std::span<OutlineRow> rows);

/// Lists for each row the indexes of the sections that it is in, from the top down. A section is
/// the last in its own list. No list is longer than `max_depth`.
std::vector<std::vector<std::size_t>> nest_sections(std::span<const OutlineRow> rows,
                                                    std::size_t max_depth);

}  // namespace vedette::scenario
