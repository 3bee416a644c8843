#include "server/scenario/map/ways_reader.h"

#include <algorithm>
#include <functional>
#include <set>

#include "common/base/limits.h"

namespace vedette::scenario {
namespace {

using AreaPairs = std::set<std::pair<Area, Area>>;

/// Reads one link, road or barrier. Returns nothing if it has reported a problem.
std::optional<wire::Chain> read_chain(const toml::node& item, std::string_view what,
                                      const Board& ground, TomlFile& toml_file) {
  const toml::array* names = item.as_array();
  if (names == nullptr || !any_of(*names, std::mem_fn(&toml::node::is_string)) ||
      !names->is_homogeneous()) {
    toml_file.add_schema_problem(
        line_of(item),
        fmt::format(
            R"(Each {0} is a list of its own, in quotes. Type it like this: {0}s = [["{1}", "{2}"]])",
            what, ground.name(ground.layout().areas().front()),
            ground.name(ground.layout().areas().back())));
    return std::nullopt;
  }
  wire::Chain chain;
  for (const toml::node& name : *names) {
    const std::optional<Area> area =
        area_named({toml_file.file(), line_of(name), name.value_or(std::string{})}, ground.layout(),
                   toml_file.diagnostics());
    if (!area) {
      return std::nullopt;
    }
    // A barrier may run along a coast, where it does nothing.
    const bool may_be_impassable = what == "barrier" && ground.contains(*area);
    if (const MaybeRefusal refusal = may_be_impassable ? kAllowed : ground.check_passable(*area)) {
      toml_file.add_problem(line_of(name),
                            fmt::format("A {} cannot go there: {}", what, refusal->message()));
      return std::nullopt;
    }
    if (!chain.areas().empty() && *chain.areas().rbegin() == *area) {
      toml_file.add_problem(line_of(name), fmt::format("A {} cannot go from {} to itself.", what,
                                                       ground.name(*area)));
      return std::nullopt;
    }
    chain.add_areas(*area);
  }
  if (chain.areas_size() < 2) {
    toml_file.add_problem(line_of(item), fmt::format("A {} needs at least two areas.", what));
    return std::nullopt;
  }
  return chain;
}

/// Reads a link that has its own cost, such as { between = ["A1", "C4"], cost = 3 }.
std::optional<wire::Chain> read_costed_link(const toml::table& item, const Board& ground,
                                            TomlFile& toml_file) {
  const TomlTable link{toml_file, item, {"A link", {"between", "cost"}, {}}};
  std::optional<wire::Chain> chain =
      link.node("between") == nullptr
          ? std::nullopt
          : read_chain(*link.node("between"), "link", ground, toml_file);
  if (const std::optional<int> cost = link.integer("cost", 1, limits::kStepCost); chain && cost) {
    chain->set_cost(*cost);
  }
  return chain;
}

/// Reads all the chains of one kind. It calls `check_pair` with each pair of areas, lower first,
/// and its line.
template <typename Review>
Repeated<wire::Chain> read_chains(const TomlTable& table, const std::string& what,
                                  const Board& ground, Review check_pair) {
  Repeated<wire::Chain> chains;
  for (const toml::node& item : table.list(what + "s")) {
    if (const std::optional<wire::Chain> chain =
            what == "link" && item.is_table()
                ? read_costed_link(*item.as_table(), ground, table.toml_file())
                : read_chain(item, what, ground, table.toml_file())) {
      for_each_pair(std::array{*chains.Add() = *chain}, [&](Area one, Area other) {
        check_pair(std::min(one, other), std::max(one, other), line_of(item));
      });
    }
  }
  return chains;
}

}  // namespace

void read_ways(const TomlTable& table, const Board& ground, wire::Map& map) {
  TomlFile& toml_file = table.toml_file();
  const auto touch = [&](Area one, Area other) {
    return contains(ground.layout().touching(one), other);
  };
  AreaPairs joined;
  *map.mutable_links() =
      read_chains(table, "link", ground,
                  [&](Area one, Area other, int /*line*/) { joined.emplace(one, other); });
  *map.mutable_roads() = read_chains(table, "road", ground, [&](Area one, Area other, int line) {
    joined.emplace(one, other);
    if (ground.layout().grid() != nullptr && !touch(one, other)) {
      toml_file.add_warning(line,
                            fmt::format("This road makes {} and {} one step apart. If it passes "
                                        "through other areas, list them too.",
                                        ground.name(one), ground.name(other)));
    }
  });
  *map.mutable_barriers() =
      read_chains(table, "barrier", ground, [&](Area one, Area other, int line) {
        if (joined.contains({one, other})) {
          toml_file.add_warning(
              line, fmt::format("This barrier shuts the road or link between {} and {}. "
                                "For a bridge, leave the barrier out there.",
                                ground.name(one), ground.name(other)));
        } else if (!touch(one, other)) {
          toml_file.add_warning(
              line,
              fmt::format(
                  "{} and {} are not next to each other, so a barrier between them does nothing.",
                  ground.name(one), ground.name(other)));
        }
      });
}

}  // namespace vedette::scenario
