#include "server/scenario/tables/dice_table_reader.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/refusal.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/faction_text.h"
#include "server/scenario/tables/dice_reader.h"

namespace vedette::scenario {
namespace {

void check_coverage(const TomlTable& source, const std::string& title, const wire::DiceTable& table,
                    const std::vector<TomlTable>& entries) {
  const std::vector<int> rolls = rolls_of(table);
  std::set<int> covered;
  for (std::size_t index = 0; const TableEntry& entry : table.entries()) {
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
bool may_stop(const TableEntry& entry, std::string_view own,
              const std::set<std::string_view>& stoppable) {
  const auto must_continue = [&](const wire::DiceTable::Onward& onward) {
    return min_of(onward.times()) > 0 &&
           !stoppable.contains(onward.table().empty() ? own : onward.table());
  };
  return !any_of(entry.onward(), must_continue) &&
         (entry.options().empty() || any_of(entry.options(), [&](const TableEntry& option) {
            return may_stop(option, own, stoppable);
          }));
}

void add_tables_named(const TableEntry& entry, std::set<std::string_view>& names) {
  for (const wire::DiceTable::Onward& onward : entry.onward()) {
    names.insert(onward.table());
  }
  for (const TableEntry& option : entry.options()) {
    add_tables_named(option, names);
  }
}

}  // namespace

DiceTableReader::DiceTableReader(const TomlTable& source, Kind kind)
    : source_(source), kind_(std::move(kind)) {
  const Strings written = source.keys_under("tables");
  if (std::ssize(written) > limits::kFurtherTables) {
    source.add_problem("tables",
                       kind_.owner.empty()
                           ? fmt::format("There are {} tables; the limit is {}.", written.size(),
                                         limits::kFurtherTables)
                           : fmt::format("{} has {} further tables; the limit is {}.", kind_.owner,
                                         written.size(), limits::kFurtherTables));
    return;
  }
  named_ = source.subtable("tables", {"The tables", {}, written});
  for (const std::string& key : written) {
    if (const MaybeRefusal refusal = check_new_name("table", tidy(key), names_)) {
      named_.value().add_problem(key, refusal->message());
    } else {
      names_.push_back(tidy(key));
      named_keys_.push_back(key);
    }
  }
}

std::optional<TomlTable> DiceTableReader::read_named_table(const std::string& key,
                                                           wire::DiceTable& table) {
  table.set_name(tidy(key));
  return read_table(named_.value(), key, table);
}

void DiceTableReader::check_chains(const Strings& first_tables) const {
  std::set<std::string_view> stoppable;
  for (std::size_t known = names_.size();
       std::exchange(known, stoppable.size()) != stoppable.size();) {
    for (const std::string& name : names_) {
      const auto can_stop = [&](const TableEntry& entry) {
        return may_stop(entry, name, stoppable);
      };
      if (!tables_.contains(name) || tables_.at(name).table->entries().empty() ||
          any_of(tables_.at(name).table->entries(), can_stop)) {
        stoppable.insert(name);
      }
    }
  }
  std::set<std::string_view> reached{first_tables.begin(), first_tables.end()};
  for (const auto& [name, read] : tables_) {
    for (const TableEntry& entry : read.table->entries()) {
      add_tables_named(entry, reached);
    }
  }
  for (const auto& [name, read] : tables_) {
    if (!stoppable.contains(name)) {
      source_.toml_file().add_problem(
          read.line, fmt::format("{} can never stop: whatever is rolled leads to yet another roll.",
                                 title_of(name)));
    } else if (!reached.contains(name)) {
      source_.toml_file().add_warning(
          read.line,
          fmt::format("{} is never rolled on. {} an entry roll_on = {}.", title_of(name),
                      kind_.owner.empty() ? R"(Say "when" it is, or give)" : "Give", quote(name)));
    }
  }
}

std::string DiceTableReader::title_of(std::string_view key) const {
  return table_title(key) + (kind_.owner.empty() ? "" : " of " + kind_.owner);
}

TomlTable::Schema DiceTableReader::schema_of_entry(std::string what, Strings required) const {
  Strings optional = kind_.entry_keys;
  append(optional, {"again", "roll_on", "times"});
  return {std::move(what), std::move(required), std::move(optional)};
}

std::optional<TomlTable> DiceTableReader::read_table(const TomlTable& owner, std::string_view key,
                                                     wire::DiceTable& table) {
  const std::string title = title_of(tidy(key));
  std::optional<TomlTable> source =
      owner.subtable(key, {title, {"dice", "entries"}, kind_.table_keys});
  if (!source) {
    return std::nullopt;
  }
  tables_[tidy(key)] = {source->line(), &table};
  bool usable = read_dice(*source, table) && source->node("entries") != nullptr;
  TomlTable::Schema schema = schema_of_entry("An entry", {"roll", "text"});
  schema.optional.emplace_back("choose");
  const std::vector<TomlTable> entries = source->subtables("entries", schema);
  for (const TomlTable& written : entries) {
    TableEntry& entry = *table.add_entries();
    usable = read_range(written, table, entry) && usable;
    read_entry(written, entry);
    read_options(written, entry);
  }
  if (usable) {
    check_coverage(*source, title, table, entries);
  }
  return source;
}

void DiceTableReader::read_entry(const TomlTable& written, TableEntry& entry) const {
  entry.set_text(written.paragraph("text").value_or(""));
  kind_.read_effects(written, entry);
  read_onward(written, entry);
}

void DiceTableReader::read_options(const TomlTable& written, TableEntry& entry) const {
  int max_effects = 0;
  for (const TomlTable& choice :
       written.subtables("choose", schema_of_entry("A choice", {"text"}))) {
    TableEntry& option = *entry.add_options();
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

void DiceTableReader::read_onward(const TomlTable& written, TableEntry& entry) const {
  if (const std::optional<std::string> name = written.name("roll_on")) {
    const std::string* key = find_by(names_, fold_case, fold_case(*name));
    if (key == nullptr) {
      return written.add_problem(
          "roll_on",
          refuse_unknown(kind_.owner.empty() ? "table" : "table of " + kind_.owner, *name, names_)
              .message());
    }
    wire::DiceTable::Onward& onward = *entry.add_onward();
    onward.set_table(*key);
    onward.mutable_times()->set_plus(1);
    *onward.mutable_times() = read_amount(written, "times", kLongestChain).value_or(onward.times());
  } else if (written.node("times") != nullptr && written.node("roll_on") == nullptr) {
    written.add_problem(
        "times", R"("times" goes with "roll_on". To repeat an entry's own effects, use "count".)");
  }
  if (const std::optional<wire::Amount> again = read_amount(written, "again", kLongestChain)) {
    *entry.add_onward()->mutable_times() = *again;
  }
}

}  // namespace vedette::scenario
