#include "server/scenario/factions/dice_table_reader.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/items.h"
#include "common/protocol/refusal.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/faction_text.h"
#include "server/scenario/factions/dice_reader.h"
#include "server/scenario/factions/roster_reader.h"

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

void check_coverage(const TomlTable& source, const std::string& title, const wire::DiceTable& table,
                    const std::vector<TomlTable>& entries) {
  const std::vector<int> rolls = rolls_of(table);
  std::set<int> covered;
  for (std::size_t index = 0; const Entry& entry : table.entries()) {
    const TomlTable& written = entries[index++];
    if (const int end = contains(rolls, entry.highest()) ? entry.lowest() : entry.highest();
        !contains(rolls, end)) {
      written.add_problem(
          "roll", fmt::format("{} has an entry for a roll of {}, but its dice give {} to {}{}.",
                              title, end, rolls.front(), rolls.back(),
                              table.tens_and_units() ? ", with each figure from 1 to 6" : ""));
    }
    Strings twice;
    for (auto roll = std::ranges::lower_bound(rolls, entry.lowest());
         roll != rolls.end() && *roll <= entry.highest(); ++roll) {
      if (!covered.insert(*roll).second) {
        twice.push_back(std::to_string(*roll));
      }
    }
    if (!twice.empty()) {
      written.add_problem(
          "roll", fmt::format("{} has an overlap: more than one entry for a roll of {}.", title,
                              list_of(twice, "or")));
    }
  }
  Strings missing;
  for (const int roll : rolls) {
    if (!covered.contains(roll)) {
      missing.push_back(std::to_string(roll));
    }
  }
  if (!missing.empty()) {
    source.add_problem("entries", fmt::format("{} has a gap: no entry for a roll of {}.", title,
                                              list_of(missing, "or")));
  }
}

/// Returns true if a chain of rolls could end after this entry, given the tables on which chains
/// are known to be able to end.
bool may_stop(const Entry& entry, std::string_view own,
              const std::set<std::string_view>& stoppable) {
  const auto must_continue = [&](const wire::DiceTable::Onward& onward) {
    return min_of(onward.times()) > 0 &&
           !stoppable.contains(onward.table().empty() ? own : onward.table());
  };
  return !any_of(entry.onward(), must_continue) &&
         (entry.options().empty() || any_of(entry.options(), [&](const Entry& option) {
            return may_stop(option, own, stoppable);
          }));
}

/// Reads one faction's dice tables, and checks the references between them.
class DiceTablesReader {
 public:
  DiceTablesReader(const TomlTable& source, wire::Faction& faction)
      : source_(source), faction_(faction) {}

  void read() {
    const std::optional<TomlTable> further = open_further_tables();
    read_table(source_, kFirstTable, *faction_.mutable_table1());
    read_table(source_, kSecondTable, *faction_.mutable_table2());
    for (std::size_t index = 0; further && index < further_keys_.size(); ++index) {
      wire::DiceTable& table = *faction_.add_tables();
      table.set_name(tidy(further_keys_[index]));
      read_table(*further, further_keys_[index], table);
    }
    check_references();
    check_chains();
  }

 private:
  /// An entry may name a table that comes later, so their names are read first.
  std::optional<TomlTable> open_further_tables() {
    const toml::node* node = source_.node("tables");
    Strings written;
    if (node != nullptr && node->is_table()) {
      for (const auto& [key, table] : *node->as_table()) {
        written.emplace_back(key.str());
      }
    }
    if (std::ssize(written) > limits::kFurtherTables) {
      source_.add_problem("tables",
                          fmt::format("{} has {} further tables; the limit is {}.", faction_.name(),
                                      written.size(), limits::kFurtherTables));
      return std::nullopt;
    }
    std::optional<TomlTable> further = source_.subtable("tables", {"The tables", {}, written});
    for (const std::string& key : written) {
      if (const MaybeRefusal refusal = check_new_name("table", tidy(key), keys_)) {
        further->add_problem(key, refusal->message());
      } else {
        keys_.push_back(tidy(key));
        further_keys_.push_back(key);
      }
    }
    return further;
  }

  std::string title_of(std::string_view key) const {
    return fmt::format("{} of {}", table_title(key), faction_.name());
  }

  void read_table(const TomlTable& owner, std::string_view key, wire::DiceTable& table) {
    const std::string title = title_of(tidy(key));
    const std::optional<TomlTable> source = owner.subtable(key, {title, {"dice", "entries"}, {}});
    if (!source) {
      return;
    }
    lines_[tidy(key)] = source->line();
    bool usable = read_dice(*source, table) && source->node("entries") != nullptr;
    const std::vector<TomlTable> entries =
        source->subtables("entries", schema_of_entry("An entry", {"roll", "text"}, {"choose"}));
    for (const TomlTable& written : entries) {
      Entry& entry = *table.add_entries();
      usable = read_range(written, table, entry) && usable;
      read_entry(written, entry);
      read_options(written, entry);
    }
    if (usable) {
      check_coverage(*source, title, table, entries);
    }
  }

  static TomlTable::Schema schema_of_entry(std::string what, Strings required,
                                           const Strings& extra) {
    Strings optional{"one_game",     "add_kit",      "add_section",      "add_specialist",
                     "add_men",      "withhold_kit", "withhold_section", "withhold_specialist",
                     "change_class", "count",        "player_names",     "again",
                     "roll_on",      "times"};
    append(optional, extra);
    return {std::move(what), std::move(required), std::move(optional)};
  }

  void read_entry(const TomlTable& written, Entry& entry) {
    entry.set_text(written.paragraph("text").value_or(""));
    entry.set_one_game(written.boolean("one_game").value_or(false));
    if (written.boolean("player_names").value_or(false)) {
      entry.set_player_names(true);
    }
    read_effects(written, entry);
    for (const Effect& effect : entry.effects()) {
      if (effect.verb() != Effect::ADD) {
        references_.push_back({written.line(), effect.which()});
      }
    }
    if (const std::optional<wire::Amount> count = read_amount(written, "count", kLongestChain)) {
      *entry.mutable_count() = *count;
    }
    read_onward(written, entry);
  }

  void read_options(const TomlTable& written, Entry& entry) {
    int max_effects = 0;
    for (const TomlTable& choice :
         written.subtables("choose", schema_of_entry("A choice", {"text"}, {}))) {
      Entry& option = *entry.add_options();
      if (entry.player_names()) {
        option.set_player_names(true);
      }
      read_entry(choice, option);
      max_effects = std::max(
          max_effects, option.effects_size() * (option.has_count() ? max_of(option.count()) : 1));
    }
    if (written.node("choose") != nullptr &&
        (entry.options_size() < 2 || entry.options_size() > limits::kOptions)) {
      written.add_problem(
          "choose", fmt::format(R"("choose" must list from 2 to {} choices.)", limits::kOptions));
    }
    max_effects =
        (max_effects + entry.effects_size()) * (entry.has_count() ? max_of(entry.count()) : 1);
    if (max_effects > limits::kRosterLines && (entry.has_count() || !entry.options().empty())) {
      written.add_problem("text", fmt::format("This entry could have {} effects; the limit is {}.",
                                              max_effects, limits::kRosterLines));
    }
  }

  void read_onward(const TomlTable& written, Entry& entry) const {
    if (const std::optional<std::string> name = written.name("roll_on")) {
      const std::string* key = find_by(keys_, fold_case, fold_case(*name));
      if (key == nullptr) {
        return written.add_problem(
            "roll_on", refuse_unknown("table of " + faction_.name(), *name, keys_).message());
      }
      wire::DiceTable::Onward& onward = *entry.add_onward();
      onward.set_table(*key);
      onward.mutable_times()->set_plus(1);
      *onward.mutable_times() =
          read_amount(written, "times", kLongestChain).value_or(onward.times());
    } else if (written.node("times") != nullptr && written.node("roll_on") == nullptr) {
      written.add_problem(
          "times",
          R"("times" goes with "roll_on". To repeat an entry's own effects, use "count".)");
    }
    if (const std::optional<wire::Amount> again = read_amount(written, "again", kLongestChain)) {
      *entry.add_onward()->mutable_times() = *again;
    }
  }

  /// Checks the names that effects refer to. A misspelt one would otherwise do nothing, all season.
  void check_references() const {
    Strings known{"any"};
    append(known, texts_of(kClasses, class_name));
    append(known, texts_of(kKitKinds, [](Item::Kind kind) { return kind_name(kind); }));
    append(known, texts_of(faction_.base(), &Item::name));
    append(known, {faction_.specialists().begin(), faction_.specialists().end()});
    bool has_headcounts = any_of(faction_.base(), std::mem_fn(&Item::has_men));
    bool changes_headcounts = false;
    for (const Entry* entry : entries_and_options(faction_)) {
      for (const Effect& effect : entry->effects()) {
        if (effect.has_item()) {
          known.push_back(effect.item().name());
        }
        has_headcounts = has_headcounts || effect.item().has_men();
        changes_headcounts = changes_headcounts || effect.has_men();
      }
    }
    if (changes_headcounts && !has_headcounts) {
      source_.add_warning(
          "sections",
          fmt::format(
              R"({} has an entry with "add_men", which changes only a section that has "men".)",
              faction_.name()));
    }
    const Strings folded = texts_of(known, fold_case);
    const std::set<std::string> lookup{folded.begin(), folded.end()};
    for (const auto& [line, which] : references_) {
      if (!lookup.contains(fold_case(which))) {
        source_.toml_file().add_problem(
            line,
            fmt::format(R"({} has nothing called {}. Give a name, a kind, a class or "any".{})",
                        faction_.name(), quote(which), suggestion(which, known)));
      }
    }
  }

  void check_chains() const {
    std::set<std::string_view> stoppable;
    for (std::size_t known = keys_.size();
         std::exchange(known, stoppable.size()) != stoppable.size();) {
      for (const wire::DiceTable* table : tables_of(faction_)) {
        const std::string_view key = table_key(faction_, *table);
        if (table->entries().empty() || any_of(table->entries(), [&](const Entry& entry) {
              return may_stop(entry, key, stoppable);
            })) {
          stoppable.insert(key);
        }
      }
    }
    std::set<std::string_view> reached{kFirstTable, kSecondTable};
    for (const Entry* entry : entries_and_options(faction_)) {
      for (const wire::DiceTable::Onward& onward : entry->onward()) {
        reached.insert(onward.table());
      }
    }
    for (const auto& [key, line] : lines_) {
      if (!stoppable.contains(key)) {
        source_.toml_file().add_problem(
            line, fmt::format("{} can never stop: whatever is rolled leads to yet another roll.",
                              title_of(key)));
      } else if (!reached.contains(key)) {
        source_.toml_file().add_warning(
            line, fmt::format("{} is never rolled on. Give an entry roll_on = {}.", title_of(key),
                              quote(key)));
      }
    }
  }

  /// A name that an effect refers to, which is checked once the whole faction is known.
  struct NameReference {
    int line;
    std::string which;
  };

  const TomlTable& source_;
  wire::Faction& faction_;
  Strings keys_{std::string{kFirstTable}, std::string{kSecondTable}};
  /// These keys are spelt as in the file.
  Strings further_keys_;
  std::map<std::string, int> lines_;
  std::vector<NameReference> references_;
};

}  // namespace

void read_tables(const TomlTable& source, wire::Faction& faction) {
  DiceTablesReader{source, faction}.read();
}

}  // namespace vedette::scenario
