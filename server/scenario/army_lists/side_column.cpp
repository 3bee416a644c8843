#include "server/scenario/army_lists/side_column.h"

#include <algorithm>
#include <array>
#include <set>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/vocabulary.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxArmies = 100;

std::string without_fillers(std::string_view text) {
  constexpr auto kFillers = std::to_array<std::string_view>(
      {"the", "of", "army", "armies", "force", "forces", "side", "troops", "fleet", "order",
       "battle", "oob", "orbat", "list", "roster"});
  Strings words = cell_words(text);
  std::erase_if(words, [&](const std::string& word) {
    return contains(kFillers, word) || (word.size() == 4 && parse_integer(word));
  });
  return join(words, " ");
}

/// Lists a column's different values. It stops one past the most armies that a list could have.
Strings values_under(const ArmyListTable& table, std::optional<std::size_t> column) {
  Strings values;
  std::set<std::string> seen;
  for (const SheetRow& row : table.body.rows) {
    if (const std::string& cell = cell_of(row, column);
        !cell.empty() && !is_dash(cell) && seen.insert(name_key(cell)).second &&
        total_wording_of(cell) == TotalWording::kNone) {
      values.push_back(cell);
    }
    if (values.size() > kMaxArmies) {
      break;
    }
  }
  return values;
}

bool is_among(const Strings& names, const std::string& name) {
  return find_by(names, name_key, name_key(name)) != nullptr;
}

bool tells_armies_apart(const ArmyListTable& table, std::size_t column,
                        const ArmyListOptions& options) {
  constexpr auto kAllegiances = std::to_array<std::string_view>(
      {"nation", "nationality", "country", "faction", "force", "allegiance", "team", "player"});

  const std::string& heading = table.headings.cells[column];
  const Strings values = values_under(table, column);
  if (values.size() > kMaxArmies) {
    return false;
  }
  if (!options.armies.empty()) {
    return is_among(values, options.armies.front());
  }
  const auto count = [&](Side side) {
    return std::ranges::count_if(
        values, [&](const std::string& value) { return side_named(value, options) == side; });
  };
  if (const std::optional<int> rank = rank_of_level(heading)) {
    return rank == kArmyRank && (values.size() > 1 || any_of(values, [&](const std::string& value) {
                                   return names_rival(value, options);
                                 }));
  }
  // Red and Black may be no more than the colours of facings.
  const bool has_only_names = count(wire::NO_SIDE) == 0 && !is_among(values, "red");
  return std::ranges::count_if(options.sides, [&](Side side) { return count(side) > 0; }) > 1 &&
         (has_only_names || has_word(heading, kAllegiances));
}

/// Fills each empty side from the row above. Returns the first line that is left to the enemy only
/// for that reason.
std::optional<int> fill_in_sides(std::vector<ArmyListEntry>& entries,
                                 const ArmyListOptions& options) {
  std::string above;
  std::optional<int> guessed;
  for (ArmyListEntry& entry : entries) {
    std::string& cell = entry.cells[kSide];
    if (cell.empty() && !entry.cells[kFormation].empty() && !guessed &&
        names_rival(above, options)) {
      guessed = entry.line;
    }
    const bool names_none = cell.empty() || total_wording_of(cell) != TotalWording::kNone;
    if (names_none && !cell.empty() && entry.cells[kUnit].empty()) {
      entry.cells[kUnit] = cell;
    }
    above = cell = names_none ? above : cell;
  }
  return guessed;
}

/// Keeps one side's entries of a list that has several armies, and reports any doubt about whose
/// they are.
class SideFilter {
 public:
  SideFilter(const ArmyListTable& table, const ArmyListOptions& options,
             ArmyListDiagnostics& diagnostics)
      : heading_(printable(table.heading_of(kSide))),
        armies_(armies_in(table)),
        options_(options),
        diagnostics_(diagnostics) {}

  void keep(std::vector<ArmyListEntry>& entries) {
    const int first = entries.front().line;
    const std::optional<int> guessed = fill_in_sides(entries, options_);
    if (!options_.armies.empty()) {
      return keep_chosen(entries);
    }
    if (!any_of(armies_, [&](const std::string& name) { return is_side(side_of(name)); })) {
      return check_unnamed(first);
    }
    if (guessed) {
      diagnostics_.add_warning(
          *guessed, "This row names no side, so it is left to the other, like the row above.");
    }
    const std::size_t others = keep_named(entries);
    if (others > 0 && !options_.headings[kSide] && !is_same_heading(heading_, "side")) {
      diagnostics_.add_warning(
          first, fmt::format("{} says whose each row is, so {} left to {}.", quote(heading_),
                             others == 1 ? "1 row is" : fmt::format("{} rows are", others),
                             options_.sides.size() > kColours.size()
                                 ? "the other sides"
                                 : quote(options_.side_names[other_colour(options_.side)])));
    }
  }

 private:
  Side side_of(const std::string& name) const { return side_named(name, options_); }

  std::string how_to_choose() const {
    const auto own = std::ranges::find_if(
        armies_, [this](const std::string& name) { return side_of(name) == options_.side; });
    return fmt::format(R"(Beside "roster", name one as in army = {}, or list several in brackets.)",
                       toml_names({own == armies_.end() ? armies_.front() : *own}));
  }

  void keep_chosen(std::vector<ArmyListEntry>& entries) {
    std::set<std::string> chosen;
    for (const std::string& army : options_.armies) {
      chosen.insert(name_key(army));
      if (!is_among(armies_, army)) {
        diagnostics_.add_problem(entries.front().line,
                                 fmt::format("No row says {} under {}. They say {}.", quote(army),
                                             heading_, list_of(texts_of(armies_, quote), "or")));
      }
    }
    std::erase_if(entries, [&](const ArmyListEntry& entry) {
      if (entry.cells[kSide].empty() && !entry.cells[kUnit].empty()) {
        diagnostics_.add_problem(entry.line,
                                 fmt::format("This row needs an army under {}.", heading_));
      }
      return !chosen.contains(name_key(entry.cells[kSide]));
    });
  }

  void check_unnamed(int line) {
    constexpr auto kWings =
        std::to_array<std::string_view>({"left", "right", "centre", "center", "reserve"});
    if (armies_.size() < 2) {
      return;
    }
    if (std::ranges::all_of(armies_,
                            [&](const std::string& one) { return has_word(one, kWings); })) {
      return diagnostics_.add_warning(
          line,
          fmt::format("Nothing under {} is a side's name, so every row is taken for this army.",
                      heading_));
    }
    diagnostics_.add_problem(
        line,
        fmt::format("The list has {}, and none is a side's name. Say which belong to {}.",
                    list_of(texts_of(armies_, quote)), quote(options_.side_names[options_.side])),
        how_to_choose());
  }

  std::size_t keep_named(std::vector<ArmyListEntry>& entries) {
    std::set<std::string> unknown;
    return std::erase_if(entries, [&](const ArmyListEntry& entry) {
      const std::string& cell = entry.cells[kSide];
      const Side side = side_of(cell);
      const bool is_note = entry.cells[kUnit].empty() && entry.cells[kFormation].empty();
      if (!is_side(side) && !is_note && unknown.insert(fold_case(cell)).second) {
        diagnostics_.add_problem(
            entry.line,
            fmt::format(
                "Under {}, {} is neither {}. Write {} there, or say which armies are this side's.",
                heading_, quote(cell),
                list_of(texts_of(options_.sides,
                                 [this](Side one) { return quote(options_.side_names[one]); }),
                        "nor"),
                options_.has_colours ? "Red or Black" : "a side's name"),
            how_to_choose());
      }
      return side != options_.side;
    });
  }

  std::string heading_;
  Strings armies_;
  const ArmyListOptions& options_;
  ArmyListDiagnostics& diagnostics_;
};

}  // namespace

Side side_named(std::string_view text, const ArmyListOptions& options) {
  const auto only_side = [&options](auto is_meant) {
    return std::ranges::count_if(options.sides, is_meant) == 1
               ? *std::ranges::find_if(options.sides, is_meant)
               : wire::NO_SIDE;
  };
  const auto is_colour = [&options](const std::string& word, Side side) {
    return options.has_colours && word == keyword(wire::Setting::default_instance(), side);
  };
  const std::string whole = fold_case(text);
  const std::string bare = without_fillers(text);
  for (const Side side :
       {only_side([&](Side one) { return is_colour(whole, one); }),
        only_side([&](Side one) { return whole == fold_case(options.side_names[one]); }),
        only_side([&](Side one) {
          return !bare.empty() &&
                 (is_colour(bare, one) || bare == without_fillers(options.side_names[one]));
        })}) {
    if (is_side(side)) {
      return side;
    }
  }
  return wire::NO_SIDE;
}

bool names_rival(std::string_view text, const ArmyListOptions& options) {
  const Side side = side_named(text, options);
  return is_side(side) && side != options.side;
}

void find_side_column(ArmyListTable& table, const ArmyListOptions& options) {
  for (std::size_t column = table.outline_levels; column < table.headings.cells.size(); ++column) {
    if (!table.columns[kSide] && !options.headings[kSide] && !table.has_role(column) &&
        tells_armies_apart(table, column, options)) {
      table.columns[kSide] = column;
    }
  }
}

Strings armies_in(const ArmyListTable& table) {
  return values_under(table, table.columns[kSide]);
}

void keep_to_side(std::vector<ArmyListEntry>& entries, const ArmyListTable& table,
                  const ArmyListOptions& options, ArmyListDiagnostics& diagnostics) {
  if (table.columns[kSide] && !entries.empty()) {
    SideFilter{table, options, diagnostics}.keep(entries);
  } else if (!table.columns[kSide] && !options.armies.empty()) {
    diagnostics.add_problem(table.headings.line, fmt::format("No column has an army called {}.",
                                                             quote(options.armies.front())));
  }
}

}  // namespace vedette::scenario
