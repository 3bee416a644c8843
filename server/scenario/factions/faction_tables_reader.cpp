#include "server/scenario/factions/faction_tables_reader.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/items.h"
#include "common/protocol/refusal.h"
#include "common/rulebook/numbers.h"
#include "server/scenario/factions/roster_reader.h"
#include "server/scenario/tables/dice_reader.h"
#include "server/scenario/tables/dice_table_reader.h"

namespace vedette::scenario {
namespace {

using wire::Effect;
using Entry = TableEntry;

void read_class_changes(const TomlTable& source, Entry& entry) {
  constexpr int kMaxSteps = static_cast<int>(kClasses.size()) - 1;
  for (const TomlTable& change :
       source.one_or_more("change_class", {"A change of class", {"of"}, {"by", "to"}})) {
    Effect& effect = *entry.add_effects();
    effect.set_verb(Effect::CHANGE_CLASS);
    effect.set_which(change.name("of").value_or("any"));
    effect.set_by(change.integer("by", -kMaxSteps, kMaxSteps).value_or(0));
    effect.set_to(read_class(change, "to").value_or(wire::NO_CLASS));
    if ((change.node("by") == nullptr) == (change.node("to") == nullptr)) {
      change.add_problem("of", R"(A change of class needs "by" or "to", and not both.)");
    }
  }
}

void read_headcounts(const TomlTable& source, Entry& entry) {
  for (const TomlTable& change :
       source.one_or_more("add_men", {"A change of headcount", {"to", "men"}, {}})) {
    Effect& effect = *entry.add_effects();
    effect.set_verb(Effect::ADD_MEN);
    effect.set_which(change.name("to").value_or("any"));
    *effect.mutable_men() = read_amount(change, "men", limits::kMen, true).value_or(wire::Amount{});
  }
}

/// Reads an entry's effects. Removals go first, so that an entry can swap one thing for another of
/// its kind.
void read_effects(const TomlTable& source, Entry& entry) {
  for (const auto& [key, verb] : {std::pair{"withhold_kit", Effect::WITHHOLD_KIT},
                                  {"withhold_section", Effect::WITHHOLD_SECTION},
                                  {"withhold_specialist", Effect::WITHHOLD_SPECIALIST}}) {
    for (const std::string& which : source.names(key)) {
      Effect& effect = *entry.add_effects();
      effect.set_verb(verb);
      effect.set_which(which);
    }
  }
  read_class_changes(source, entry);
  for (const std::vector<Item>& items : {read_sections(source, "add_section", entry.player_names()),
                                         read_kit(source, "add_kit", entry.player_names()),
                                         read_specialists(source, "add_specialist")}) {
    for (const Item& item : items) {
      *entry.add_effects()->mutable_item() = item;
    }
  }

  read_headcounts(source, entry);
}

/// Checks the names that effects refer to. A misspelt one would otherwise do nothing, all season.
void check_references(const TomlTable& source, const wire::Faction& faction,
                      const std::vector<SourceText>& references) {
  Strings known{"any"};
  append(known, texts_of(kClasses, class_name));
  append(known, texts_of(kKitKinds, [](Item::Kind kind) { return kind_name(kind); }));
  append(known, texts_of(faction.base(), &Item::name));
  append(known, {faction.specialists().begin(), faction.specialists().end()});
  bool has_headcounts = any_of(faction.base(), std::mem_fn(&Item::has_men));
  bool changes_headcounts = false;
  for (const Entry* entry : entries_and_options(faction)) {
    for (const Effect& effect : entry->effects()) {
      if (effect.has_item()) {
        known.push_back(effect.item().name());
      }
      has_headcounts = has_headcounts || effect.item().has_men();
      changes_headcounts = changes_headcounts || effect.has_men();
    }
  }
  if (changes_headcounts && !has_headcounts) {
    source.add_warning(
        "sections",
        fmt::format(
            R"({} has an entry with "add_men", which changes only a section that has "men".)",
            faction.name()));
  }
  const Strings folded = texts_of(known, fold_case);
  const std::set<std::string> lookup{folded.begin(), folded.end()};
  for (const auto& [file, line, which] : references) {
    if (!lookup.contains(fold_case(which))) {
      source.toml_file().add_problem(
          line, fmt::format(R"({} has nothing called {}. Give a name, a kind, a class or "any".{})",
                            faction.name(), quote(which), suggestion(which, known)));
    }
  }
}

}  // namespace

void read_tables(const TomlTable& source, wire::Faction& faction) {
  std::vector<SourceText> references;
  const auto read_entry = [&references](const TomlTable& written, Entry& entry) {
    entry.set_one_game(written.boolean("one_game").value_or(false));
    if (written.boolean("player_names").value_or(false)) {
      entry.set_player_names(true);
    }
    read_effects(written, entry);
    for (const Effect& effect : entry.effects()) {
      if (effect.verb() != Effect::ADD) {
        references.push_back(written.source_text("", effect.which()));
      }
    }
    if (const std::optional<wire::Amount> count = read_amount(written, "count", kLongestChain)) {
      *entry.mutable_count() = *count;
    }
  };
  const Strings main_tables{std::string{kFirstTable}, std::string{kSecondTable}};
  DiceTableReader reader{
      source,
      {.owner = faction.name(),
       .main_tables = main_tables,
       .entry_keys = {"one_game", "add_kit", "add_section", "add_specialist", "add_men",
                      "withhold_kit", "withhold_section", "withhold_specialist", "change_class",
                      "count", "player_names"},
       .read_effects = read_entry}};
  reader.read_main_table(kFirstTable, *faction.mutable_table1());
  reader.read_main_table(kSecondTable, *faction.mutable_table2());
  for (const std::string& key : reader.named_tables()) {
    reader.read_named_table(key, *faction.add_tables());
  }
  check_references(source, faction, references);
  reader.check_chains(main_tables);
}

}  // namespace vedette::scenario
