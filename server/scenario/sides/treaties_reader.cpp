#include "server/scenario/sides/treaties_reader.h"

#include <map>

#include "common/map/relations.h"

namespace vedette::scenario {
namespace {

/// What an entry says of two sides, and the line that it says so on.
struct Clause {
  Relation relation;
  bool is_locked;
  int line;
};

/// Returns the entry's sides in the scenario's order.
std::vector<Side> signatories_of(const TomlTable& entry, const wire::Setting& setting) {
  const Strings names = entry.names("sides");
  std::vector<Side> sides;
  for (const std::string& name : names) {
    if (const Side side = side_called(setting, name); !is_side(side)) {
      entry.add_problem(
          "sides", refuse_unknown("side", name, keywords(setting, sides_of(setting))).message());
    } else if (contains(sides, side)) {
      entry.add_problem(
          "sides", fmt::format("{} is named twice, and a side has no treaty with itself.", name));
    } else {
      sides.push_back(side);
    }
  }
  if (names.size() < 2 && entry.node("sides") != nullptr) {
    entry.add_problem("sides", "A treaty needs at least two sides.");
  }
  std::ranges::sort(sides);
  return sides;
}

}  // namespace

void read_treaties(const TomlTable& root, wire::Setting& setting) {
  if (root.node("treaties") != nullptr && !has_powers(setting)) {
    return root.add_problem("treaties",
                            "Treaties need a scenario that lists its sides under [[sides]].");
  }
  std::map<std::pair<Side, Side>, Clause> clauses;
  for (const TomlTable& entry :
       root.subtables("treaties", {"A treaty", {"sides", "state"}, {"locked"}})) {
    const std::optional<int> state = entry.choice("state", relation_words());
    const Clause given{static_cast<Relation>(state.value_or(0)),
                       entry.boolean("locked").value_or(false), entry.line("state")};
    const std::vector<Side> sides = signatories_of(entry, setting);
    for (auto one = sides.begin(); state && one != sides.end(); ++one) {
      for (const Side other : std::ranges::subrange{one + 1, sides.end()}) {
        Clause& clause = clauses.try_emplace({*one, other}, given).first->second;
        clause.is_locked = clause.is_locked || given.is_locked;
        if (clause.relation != given.relation) {
          entry.add_problem("state", fmt::format("{} and {} cannot have {} here and {} on line {}.",
                                                 keyword(setting, *one), keyword(setting, other),
                                                 relation_word(given.relation),
                                                 relation_word(clause.relation), clause.line));
        }
      }
    }
  }
  for (const auto& [pair, clause] : clauses) {
    wire::Treaty treaty = make_treaty(pair.first, pair.second, clause.relation);
    if (clause.is_locked) {
      treaty.set_locked(true);
    }
    if (clause.is_locked || clause.relation != wire::WAR) {
      *setting.add_treaties() = treaty;
    }
  }
}

}  // namespace vedette::scenario
