#include "server/scenario/sides/sides_reader.h"

#include <set>

#include "common/army/commands.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "server/scenario/sides/army_list_keys.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

/// Lists the platoons as commands. It reports no problems, since the platoons' own reader does
/// that.
std::vector<wire::Command> platoons_listed(const TomlTable& root) {
  std::vector<wire::Command> platoons;
  if (const toml::array* entries = root.toml_file().root()["platoons"].as_array()) {
    for (const toml::node& entry : *entries) {
      wire::Command& platoon = platoons.emplace_back();
      platoon.set_name(tidy(entry.at_path("name").value_or(std::string{})));
      platoon.set_side(lower_case(tidy(entry.at_path("side").value_or(std::string{}))) == "red"
                           ? wire::RED
                           : wire::BLACK);
    }
  }
  return platoons;
}

/// Reads a side's commands. Each is a seat, so it may not share a name with a platoon or with one
/// of the enemy's commands.
void read_commands(const TomlTable& table, Side side, std::set<std::string>& taken,
                   wire::Setting& setting) {
  if (table.node("commands") != nullptr && setting.rules().commands() == wire::Rules::PLATOONS) {
    return table.add_problem(
        "commands",
        R"(With commands = "platoons" under [rules], each platoon is a command and none is listed.)");
  }
  for (const TomlTable& entry : entries_of(table, colour_name(side), "commands",
                                           {"A command", {"name"}, {}}, limits::kCommands)) {
    wire::Command& command = *setting.add_commands();
    command.set_side(side);
    command.set_name(distinct_name(
        entry, mode_of(setting).has_platoons ? "command or platoon" : "command", taken));
    if (const MaybeRefusal refusal = check_seat_name("command", command.name())) {
      entry.add_problem("name", refusal->message());
    }
  }
}

}  // namespace

SideTables read_sides(const TomlTable& root, wire::Setting& setting) {
  Strings keys{"name", "short_name", "commands", "briefing", "decisive"};
  if (!mode_of(setting).has_platoons) {
    append(keys, {"replacements", "formations"});
    append(keys, army_list_keys());
  }
  std::set<std::string> taken;
  for (const wire::Command& platoon : platoons_listed(root)) {
    taken.insert(fold_case(platoon.name()));
    if (setting.rules().commands() == wire::Rules::PLATOONS) {
      *setting.add_commands() = platoon;
    }
  }
  SideTables tables;
  for (const Side side : kColours) {
    const std::optional<TomlTable>& table = tables[side] =
        root.subtable(keyword(side), {fmt::format("[{}]", keyword(side)), {}, keys});
    *(side == wire::RED ? setting.mutable_red_name() : setting.mutable_black_name()) =
        (table ? table->name("name") : std::nullopt).value_or(std::string{colour_name(side)});
    if (const std::optional<std::string> name = table ? table->name("short_name") : std::nullopt) {
      *(side == wire::RED ? setting.mutable_red_short_name() : setting.mutable_black_short_name()) =
          *name;
    }
    if (table) {
      read_commands(*table, side, taken, setting);
    }
  }
  return tables;
}

std::optional<std::string> command_named(const SourceText& given, Side side,
                                         const wire::Setting& setting, Diagnostics& diagnostics) {
  const Strings commands = commands_of(setting, side);
  if (const std::string* found = find_by(commands, fold_case, fold_case(given.text))) {
    return *found;
  }
  if (commands.empty()) {
    diagnostics.add_problem(given.diagnostic(
        fmt::format("{} has no commands, so none is called {}.", colour_name(side),
                    quote(given.text)),
        fmt::format("List each under a heading [[{}.commands]], with its name.", keyword(side))));
  } else {
    diagnostics.add_problem(
        given.diagnostic(check_command(setting, side, given.text).value().message()));
  }
  return std::nullopt;
}

}  // namespace vedette::scenario
