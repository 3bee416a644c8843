#include "server/scenario/army_lists/sections.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>

#include "common/base/limits.h"
#include "server/scenario/army_lists/strengths.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

int min_indent(std::span<const OutlineRow> rows) {
  return std::ranges::min(rows, {}, &OutlineRow::indent).indent;
}

/// Returns true if enough rows are indented to make an outline, which a stray space or two does
/// not.
bool is_indented(std::span<const OutlineRow> rows) {
  const int min = min_indent(rows);
  const auto deeper =
      std::ranges::count_if(rows, [min](const OutlineRow& row) { return row.indent > min; });
  return 3 * deeper >= std::ssize(rows);
}

void mark_by_indents(std::span<OutlineRow> rows) {
  const int min = min_indent(rows);
  for (std::size_t index = rows.size() - 1; index-- > 0;) {
    OutlineRow& row = rows[index];
    const OutlineRow& next = rows[index + 1];
    const bool outranks = row.rank && next.rank ? row.rank < next.rank : row.indent == min;
    row.is_section = !row.is_total && !next.is_total &&
                     (next.indent > row.indent ||
                      (row.is_bare && next.is_section && next.indent == row.indent && outranks));
  }
}

/// The number of units that follow a possible section, and whether they add up to its figure.
struct SectionMembers {
  int units = 0;
  bool adds_up = false;
};

/// Compares the first row with the units that follow it, up to the next row of its rank.
SectionMembers members_of(std::span<const OutlineRow> rest) {
  const OutlineRow& head = rest.front();
  SectionMembers members;
  std::int64_t sum = 0;
  for (const OutlineRow& row : rest.subspan(1)) {
    if (row.rank && row.rank <= head.rank) {
      break;
    }
    if (row.figure && !row.is_section && !row.is_total) {
      sum += *row.figure;
      members.adds_up = (++members.units > 1 && sum == head.figure) || members.adds_up;
    }
  }
  // A list of men may leave so much out that only the ranks and sizes show what a row is.
  const bool is_over_smaller = head.figure >= kSurelyMen && members.units > 0 &&
                               rest[1].rank > head.rank && rest[1].figure <= head.figure;
  members.adds_up =
      members.adds_up || is_over_smaller || (members.units > 1 && is_about(*head.figure, sum));
  return members;
}

/// Marks the rows of one rank as sections if they total the rows below. Small figures add up by
/// chance, so most rows of the rank must do so.
void mark_rank_with_totals(std::span<OutlineRow> rows, int rank) {
  std::vector<std::size_t> heads;
  int balance = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index].rank == rank && rows[index].figure && !rows[index].is_total) {
      const SectionMembers members = members_of(rows.subspan(index));
      balance += members.adds_up ? 2 : -1;
      if (members.units > 0) {
        heads.push_back(index);
      }
    }
  }
  for (const std::size_t index : heads) {
    rows[index].is_section = balance > 0;
  }
}

bool is_sum_of_next(std::span<const OutlineRow> rest) {
  std::int64_t sum = 0;
  int units = 0;
  for (const OutlineRow& row :
       rest.subspan(1, std::min<std::size_t>(rest.size() - 1, limits::kUnits))) {
    if (row.figure && !row.is_section && !row.is_total && sum < rest.front().figure) {
      sum += *row.figure;
      ++units;
    }
  }
  return units > 1 && sum == rest.front().figure;
}

/// Marks bare rows as sections. A bare row may instead be a unit whose strength is missing, as it
/// is if others of its rank are units.
void mark_bare_rows(std::span<OutlineRow> rows) {
  constexpr auto kUnitNouns = std::to_array<std::string_view>({"battery", "bty"});
  std::map<std::optional<int>, int> lead_of_units;
  for (const OutlineRow& row : rows) {
    lead_of_units[row.rank] += row.is_bare || row.is_section ? -1 : 1;
  }
  for (std::size_t index = rows.size() - 1; index-- > 0;) {
    OutlineRow& row = rows[index];
    const OutlineRow& next = rows[index + 1];
    const bool is_unit = row.rank
                             ? lead_of_units[row.rank] > 0 || (next.rank && next.rank <= row.rank)
                             : has_word(row.name, kUnitNouns);
    const bool is_over_notes = next.is_bare && !next.is_section && !row.rank;
    row.is_section = row.is_section || (row.is_bare && !row.is_total && !is_unit && !is_over_notes);
  }
}

/// Keeps the sections that are open as the rows are read from the top.
class SectionStack {
 public:
  SectionStack(std::span<const OutlineRow> rows, std::size_t max_depth)
      : rows_(rows), max_depth_(max_depth), is_indented_(is_indented(rows)), sums_(rows.size()) {}

  const std::vector<std::size_t>& advance(std::size_t index) {
    const OutlineRow& row = rows_[index];
    if (row.is_section) {
      const bool follows_gap = index > 0 && row.line > rows_[index - 1].line + 1;
      open_.resize(std::min(depth_of(index, follows_gap), max_depth_ - 1));
      depth_after_gap_ = follows_gap ? std::optional{open_.size()} : depth_after_gap_;
      open_.push_back(index);
    } else if (is_indented_ && !row.is_total) {
      open_.resize(count_shallower(row.indent));
    } else if (!row.is_total) {
      // A corps' own troops may follow its last division, once that has its total.
      const std::size_t full = first_full();
      open_.resize(full > 0 && rows_[open_[full - 1]].figure ? full : open_.size());
      for (const std::size_t section : open_) {
        sums_[section] += row.figure.value_or(0);
      }
    }
    return open_;
  }

 private:
  template <typename Predicate>
  std::size_t first_open(std::size_t from, Predicate predicate) const {
    while (from < open_.size() && !predicate(rows_[open_[from]])) {
      ++from;
    }
    return from;
  }

  std::size_t count_shallower(int indent) const {
    return first_open(0,
                      [&](const OutlineRow& one) { return is_indented_ && one.indent >= indent; });
  }

  /// Finds the highest open section whose units have made up its total.
  std::size_t first_full() const {
    const auto is_full = [this](std::size_t section) {
      return rows_[section].figure > 0 && sums_[section] >= rows_[section].figure;
    };
    return static_cast<std::size_t>(std::ranges::find_if(open_, is_full) - open_.begin());
  }

  bool is_level_with(std::size_t index, const OutlineRow& row) const {
    return index < rows_.size() && rows_[index].is_section &&
           (!is_indented_ || rows_[index].indent == row.indent);
  }

  std::size_t depth_of(std::size_t index, bool follows_gap) const {
    const OutlineRow& row = rows_[index];
    const std::size_t min = is_indented_ ? count_shallower(row.indent) : 0;
    const std::size_t max = is_indented_ ? count_shallower(row.indent + 1) : open_.size();
    if (min == max || is_level_with(index - 1, row)) {
      return max;
    }
    const std::size_t peer =
        first_open(min, [&](const OutlineRow& one) { return row.rank && one.rank >= row.rank; });
    if (peer < max) {
      return peer;
    }
    if (row.rank && rows_[open_[max - 1]].rank && !is_indented_) {
      return max;
    }
    if (const std::size_t full = first_full(); full < max) {
      return full;
    }
    // A run of sections replaces as many open ones, but never a title.
    std::size_t run = 1;
    while (run < max - min && is_level_with(index + run, row)) {
      ++run;
    }
    const std::size_t top =
        first_open(min, [](const OutlineRow& one) { return one.rank > kArmyRank; });
    const std::size_t depth =
        follows_gap ? std::min(depth_after_gap_.value_or(top), max - run) : max - run;
    return std::max(depth, top < max ? top : min);
  }

  std::span<const OutlineRow> rows_;
  std::size_t max_depth_;
  bool is_indented_;
  std::vector<std::size_t> open_;
  /// Each section's units so far are added up under its index.
  std::vector<std::int64_t> sums_;
  /// An empty line tends to come before each section of one level.
  std::optional<std::size_t> depth_after_gap_;
};

}  // namespace

void mark_unranked_with_totals(std::span<OutlineRow> rows) {
  const auto has_total = [](const OutlineRow& row) { return row.is_section && row.figure; };
  if (std::ranges::none_of(rows, has_total)) {
    return;
  }
  // Until the last section's total is made up, a row is one of its units.
  std::int64_t unaccounted = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    OutlineRow& row = rows[index];
    if (!row.figure || row.is_total) {
      continue;
    }
    if (!row.rank && !row.is_section && row.may_be_section && unaccounted <= 0) {
      row.is_section = is_sum_of_next(rows.subspan(index));
    }
    unaccounted = row.is_section ? *row.figure : unaccounted - *row.figure;
  }
}

void mark_sections(std::span<OutlineRow> rows) {
  if (is_indented(rows)) {
    return mark_by_indents(rows);
  }
  std::set<int, std::greater<>> ranks;
  for (const OutlineRow& row : rows) {
    if (row.rank) {
      ranks.insert(*row.rank);
    }
  }
  for (const int rank : ranks) {
    mark_rank_with_totals(rows, rank);
  }
  mark_unranked_with_totals(rows);
  mark_bare_rows(rows);
}

std::vector<std::vector<std::size_t>> nest_sections(std::span<const OutlineRow> rows,
                                                    std::size_t max_depth) {
  SectionStack stack{rows, max_depth};
  std::vector<std::vector<std::size_t>> paths;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    paths.push_back(stack.advance(index));
  }
  return paths;
}

}  // namespace vedette::scenario
