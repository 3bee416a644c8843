#include "server/scenario/sides/sides_reader.h"

#include <set>

#include "common/army/commands.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "server/scenario/sides/army_list_keys.h"
#include "server/scenario/sides/colours_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

/// Lists the platoons as commands. It reports no problems, since the platoons' own reader does
/// that.
std::vector<wire::Command> platoons_listed(const TomlTable& root, const wire::Setting& setting) {
  std::vector<wire::Command> platoons;
  if (const toml::array* entries = root.toml_file().root()["platoons"].as_array()) {
    for (const toml::node& entry : *entries) {
      wire::Command& platoon = platoons.emplace_back();
      platoon.set_name(tidy(entry.at_path("name").value_or(std::string{})));
      platoon.set_side(side_called(setting, entry.at_path("side").value_or(std::string{})));
    }
  }
  return platoons;
}

/// Reads a side's commands. Each is a seat, so it may not share a name with a platoon or with one
/// of another side's commands.
void read_commands_of(const TomlTable& table, Side side, std::set<std::string>& taken,
                      wire::Setting& setting) {
  if (table.node("commands") != nullptr && setting.rules().commands() == wire::Rules::PLATOONS) {
    return table.add_problem(
        "commands",
        R"(With commands = "platoons" under [rules], each platoon is a command and none is listed.)");
  }
  for (const TomlTable& entry : entries_of(table, side_word(setting, side), "commands",
                                           {"A command", {"name"}, {}}, limits::kCommands)) {
    wire::Command& command = *setting.add_commands();
    command.set_side(side);
    command.set_name(distinct_name(
        entry, mode_of(setting).has_platoons ? "command or platoon" : "command", taken));
    if (const MaybeRefusal refusal = check_seat_name(setting, "command", command.name())) {
      entry.add_problem("name", refusal->message());
    }
  }
}

SideTables read_red_and_black(const TomlTable& root, Strings keys, wire::Setting& setting) {
  keys.insert(keys.begin(), "name");
  SideTables tables;
  for (const Side side : kColours) {
    const std::optional<TomlTable>& table = tables[side] =
        root.subtable(keyword(setting, side), {heading_of(setting, side), {}, keys});
    *(side == wire::RED ? setting.mutable_red_name() : setting.mutable_black_name()) =
        (table ? table->name("name") : std::nullopt).value_or(side_word(setting, side));
    if (const std::optional<std::string> name = table ? table->name("short_name") : std::nullopt) {
      *(side == wire::RED ? setting.mutable_red_short_name() : setting.mutable_black_short_name()) =
          *name;
    }
  }
  return tables;
}

/// A side's name is typed in commands and in cards, where these would mean something else.
void check_power_name(const TomlTable& entry, const std::string& name) {
  if (contains(Strings{"umpire", "spectator", "neutral", "neutrals", "the neutrals", "draw",
                       "score", "side", "solo", "truth", "vs"},
               fold_case(name))) {
    entry.add_problem(
        "name", fmt::format("A side cannot be called {}, which means something else in commands.",
                            quote(name)));
  } else if (name.find_first_of(":\"") != std::string::npos) {
    entry.add_problem("name", "A side's name cannot have a colon or a double quotation mark.");
  }
}

SideTables read_powers(const TomlTable& root, Strings keys, wire::Setting& setting) {
  keys.emplace_back("colour");
  const std::vector<TomlTable> entries = root.subtables("sides", {"A side", {"name"}, keys});
  const std::size_t problems_before = root.toml_file().diagnostics().problem_count();
  if (root.node("red") != nullptr || root.node("black") != nullptr) {
    root.add_problem("sides",
                     "A scenario has either [[sides]], or [red] and [black], and not both.");
  } else if (entries.size() > kPossibleSides.size()) {
    entries[kPossibleSides.size()].add_problem(
        "name", fmt::format("This is side {} of {}; the limit is {}.", kPossibleSides.size() + 1,
                            entries.size(), kPossibleSides.size()));
  } else if (entries.size() < kColours.size()) {
    root.add_problem("sides",
                     "A campaign needs at least two sides. Give each its own heading [[sides]].");
  }
  // Every town and formation would otherwise have a problem of its own.
  if (root.toml_file().diagnostics().problem_count() > problems_before) {
    root.toml_file().throw_if_problems();
  }
  SideTables tables;
  std::set<std::string> names;
  std::set<std::string> unaccented;
  for (const TomlTable& entry : entries) {
    wire::Power& power = *setting.add_powers();
    power.set_name(distinct_name(entry, "side", names));
    // A side's name may be typed without its accents.
    if (!unaccented.insert(strip_accents(fold_case(power.name()))).second &&
        unaccented.size() < names.size()) {
      entry.add_problem("name",
                        fmt::format("{} differs from another side's name only by its accents.",
                                    quote(power.name())));
    }
    check_power_name(entry, power.name());
    if (const std::optional<std::string> name = entry.name("short_name")) {
      power.set_short_name(*name);
    }
    tables[sides_of(setting).back()] = entry;
  }
  read_colours(entries, setting);
  return tables;
}

}  // namespace

SideTables read_sides(const TomlTable& root, wire::Setting& setting) {
  Strings keys{"short_name", "commands", "briefing", "decisive"};
  if (!mode_of(setting).has_platoons) {
    append(keys, {"replacements", "formations"});
    append(keys, army_list_keys());
  }
  return root.node("sides") == nullptr ? read_red_and_black(root, std::move(keys), setting)
                                       : read_powers(root, std::move(keys), setting);
}

void read_commands(const TomlTable& root, const SideTables& sides, wire::Setting& setting) {
  std::set<std::string> taken;
  for (const wire::Command& platoon : platoons_listed(root, setting)) {
    taken.insert(fold_case(platoon.name()));
    if (setting.rules().commands() == wire::Rules::PLATOONS && is_side(platoon.side())) {
      *setting.add_commands() = platoon;
    }
  }
  for (const Side side : sides_of(setting)) {
    if (const std::optional<TomlTable>& table = sides[side]) {
      read_commands_of(*table, side, taken, setting);
    }
  }
}

std::string heading_of(const wire::Setting& setting, Side side) {
  return has_powers(setting) ? keyword(setting, side) : fmt::format("[{}]", keyword(setting, side));
}

std::optional<std::string> command_named(const SourceText& given, Side side,
                                         const wire::Setting& setting, Diagnostics& diagnostics) {
  const Strings commands = commands_of(setting, side);
  if (const std::string* found = find_by(commands, fold_case, fold_case(given.text))) {
    return *found;
  }
  if (commands.empty()) {
    diagnostics.add_problem(
        given.diagnostic(fmt::format("{} has no commands, so none is called {}.",
                                     side_word(setting, side), quote(given.text)),
                         fmt::format("List each under a heading [[{}.commands]], with its name.",
                                     has_powers(setting) ? "sides" : keyword(setting, side))));
  } else {
    diagnostics.add_problem(
        given.diagnostic(check_command(setting, side, given.text).value().message()));
  }
  return std::nullopt;
}

}  // namespace vedette::scenario
