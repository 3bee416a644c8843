#include "server/scenario/realm/resources_reader.h"

#include <set>

#include "common/base/limits.h"
#include "common/protocol/modes.h"
#include "common/protocol/scenario_armies.h"
#include "server/scenario/forces/forces_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

constexpr int kDefaultLossPercent = 50;

void read_start(const TomlTable& entry, const std::string& resource, journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  const auto give = [&](Side side, std::optional<int> amount) {
    set_amount(*briefing_for(scenario, side).mutable_resources(), resource, amount.value_or(0));
  };
  const bool differs = entry.node("start") != nullptr && entry.node("start")->is_table();
  const std::optional<int> usual = differs ? 0 : entry.integer("start", 0, limits::kResourceAmount);
  for (const Side side : sides_of(setting)) {
    give(side, usual);
  }
  if (differs) {
    for_each_named(entry, "start", "side", keywords(setting, sides_of(setting)),
                   [&](const TomlTable& each, const std::string& key, const std::string& name) {
                     give(side_called(setting, name),
                          each.integer(key, 0, limits::kResourceAmount));
                   });
  }
}

void read_upkeep(const TomlTable& entry, TagReferences& tags, wire::Resource& resource) {
  const auto add = [&resource](const TomlTable& source, std::string_view key) -> wire::Upkeep& {
    wire::Upkeep& upkeep = *resource.add_upkeep();
    upkeep.set_cost(source.integer(key, 1, limits::kResourceAmount).value_or(1));
    upkeep.set_per_sp(source.integer("per_sp", 1, limits::kUnitSp).value_or(1));
    upkeep.set_loss_percent(source.integer("loss_percent", 0, 100).value_or(kDefaultLossPercent));
    return upkeep;
  };
  if (entry.node("upkeep") != nullptr && entry.node("upkeep")->is_number()) {
    add(entry, "upkeep");
    return;
  }
  for (const TomlTable& charge :
       entry.one_or_more("upkeep", {"An upkeep", {"cost"}, {"per_sp", "tagged", "loss_percent"}})) {
    add(charge, "cost").set_tagged(tags.read(charge, "tagged", Bearer::kTroops));
  }
  if (resource.upkeep_size() > limits::kTags) {
    entry.add_problem("upkeep",
                      fmt::format("{} has {} kinds of upkeep; the limit is {}.", resource.name(),
                                  resource.upkeep_size(), limits::kTags));
  }
}

std::vector<Side> buyers_of(const TomlTable& entry, const wire::Setting& setting) {
  std::vector<Side> sides;
  for (const std::string& name : entry.names("sides")) {
    if (const Side side = side_called(setting, name); !is_side(side)) {
      entry.add_problem(
          "sides", refuse_unknown("side", name, keywords(setting, sides_of(setting))).message());
    } else if (!contains(sides, side)) {
      sides.push_back(side);
    }
  }
  return sides.empty() ? std::vector<Side>{sides_of(setting).begin(), sides_of(setting).end()}
                       : sides;
}

}  // namespace

void read_resources(const TomlTable& root, TagReferences& tags, journal::Scenario& scenario) {
  TomlTable::Schema schema{"A resource", {"name"}, {"start", "public", "per_point"}};
  if (!mode_of(scenario.setting()).has_platoons) {
    append(schema.optional, {"upkeep", "replacement_cost"});
  }
  std::set<std::string> names;
  const std::vector<TomlTable> entries =
      entries_of(root, "The scenario", "resources", schema, limits::kResources);
  for (const TomlTable& entry :
       std::span{entries}.first(std::min<std::size_t>(entries.size(), limits::kResources))) {
    wire::Resource& resource = *scenario.mutable_setting()->add_resources();
    resource.set_name(distinct_name(entry, "resource", names));
    resource.set_is_public(entry.boolean("public").value_or(false));
    resource.set_per_point(entry.integer("per_point", 1, limits::kResourceAmount).value_or(0));
    resource.set_replacement_cost(
        entry.integer("replacement_cost", 0, limits::kResourceAmount).value_or(0));
    read_start(entry, resource.name(), scenario);
    read_upkeep(entry, tags, resource);
  }
}

void read_recruits(const TomlTable& root, TagReferences& tags, wire::Setting& setting) {
  PerSide<std::set<std::string>> names;
  for (const TomlTable& entry :
       root.subtables("recruits", {"A recruit",
                                   {"name", "type", "sp"},
                                   {"cost", "quality", "tags", "sides", "town_tag"}})) {
    wire::Recruit recruit;
    const std::size_t problems_before = root.toml_file().diagnostics().problem_count();
    *recruit.mutable_unit() = read_unit(entry, entry.name("name").value_or("?"));
    *recruit.mutable_cost() = read_sums(entry, "cost", setting);
    recruit.set_tagged(tags.read(entry, "town_tag", Bearer::kTown));
    if (recruit.cost().empty() &&
        root.toml_file().diagnostics().problem_count() == problems_before) {
      entry.add_problem("name", fmt::format("{} needs a cost of at least 1 of some resource.",
                                            recruit.unit().name()));
    }
    check_formation_sp(entry, "sp", setting.rules(), recruit.unit().name(), recruit.unit().sp());
    for (const Side side : buyers_of(entry, setting)) {
      distinct_name(entry, fmt::format("recruit of {}", side_word(setting, side)), names[side]);
      if (std::ssize(names[side]) > limits::kRecruits) {
        return entry.add_problem(
            "name", fmt::format("A side's list of recruits is limited to {}.", limits::kRecruits));
      }
      (*setting.add_recruits() = recruit).set_side(side);
    }
  }
}

}  // namespace vedette::scenario
