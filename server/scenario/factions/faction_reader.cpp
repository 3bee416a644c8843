#include "server/scenario/factions/faction_reader.h"

#include <set>

#include "common/base/limits.h"
#include "server/scenario/factions/faction_tables_reader.h"
#include "server/scenario/factions/roster_reader.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

constexpr int kMaxFactions = limits::kPlatoons;

}  // namespace

Repeated<wire::Faction> read_factions(const TomlTable& root) {
  Repeated<wire::Faction> factions;
  std::set<std::string> names;
  for (const TomlTable& entry :
       entries_of(root, "The scenario", "factions",
                  {"A faction",
                   {"name", "sections", "table1", "table2"},
                   {"description", "commander", "kit", "specialists", "tables"}},
                  kMaxFactions)) {
    wire::Faction& faction = *factions.Add();
    faction.set_name(distinct_name(entry, "faction", names));
    faction.set_description(entry.paragraph("description").value_or(""));
    *faction.mutable_base() = read_roster(entry, {}, {});
    for (const std::string& specialist : entry.names("specialists")) {
      faction.add_specialists(specialist);
    }
    read_tables(entry, faction);
  }
  return factions;
}

Repeated<wire::Faction> read_faction_file(std::string_view bytes, const std::string& file) {
  TomlFile toml_file{bytes, file};
  TomlTable::Schema schema{"The file", {"factions"}, {}};
  // The rest of a scenario is not wanted here, but is no mistake.
  if (toml_file.root().contains("format")) {
    for (const auto& [key, value] : toml_file.root()) {
      schema.optional.emplace_back(key.str());
    }
  }
  Repeated<wire::Faction> factions = read_factions({toml_file, toml_file.root(), schema});
  toml_file.throw_if_problems();
  return factions;
}

const Repeated<wire::Faction>& built_in_factions() {
  static const Repeated<wire::Faction> factions =
      read_faction_file(built_in_factions_text(), "factions");
  return factions;
}

}  // namespace vedette::scenario
