#include "server/scenario/faction_reader.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/platoon/items.h"
#include "server/scenario/entries.h"
#include "server/scenario/roster_reader.h"

namespace vedette::scenario {
namespace {
using wire::Effect;
using Entry = wire::DiceTable::Entry;

constexpr int kMostDice = 10;
constexpr int kMostFactions = limits::kPlatoons;

/// Each name that an effect gives, to be checked once the whole faction is known.
struct Mention {
  int line;
  std::string which;
};

bool read_dice(const Section& section, wire::DiceTable& table) {
  const std::optional<std::string> given = section.text("dice");
  if (!given) {
    return false;
  }
  const Lines parts = split(lower_case(tidy(*given)), 'd');
  table.set_dice(parts.size() != 2 || parts[0].empty() ? 1 : parse_integer(parts[0]).value_or(0));
  table.set_faces(parts.size() == 2 ? parse_integer(parts[1]).value_or(0) : 0);
  if (table.faces() == 66) {
    section.complain(
        "dice",
        R"(A D66 is not read as tens and units. Use "d36", which has the same 36 equal chances.)");
    return false;
  }
  const bool usable = table.dice() >= 1 && table.dice() <= kMostDice && table.faces() >= 2 &&
                      table.faces() <= limits::kDieFaces;
  if (!usable) {
    section.complain(
        "dice",
        fmt::format(
            R"({} is not dice. Write "d6", "d10" or "2d6": up to {} dice, of 2 to {} faces.)",
            quote(*given), kMostDice, limits::kDieFaces));
  }
  return usable;
}

bool read_range(const Section& section, Entry& entry) {
  const toml::node* roll = section.node("roll");
  if (roll == nullptr) {
    return false;
  }
  std::u32string written = decode(roll->is_integer() ? std::to_string(roll->as_integer()->get())
                                                     : roll->value_or(std::string{}));
  std::ranges::replace(written, U'\u2013', U'-');  // Word processors turn a hyphen into a dash.
  const Lines ends = split(encode(written), '-');
  const bool has_ends = !ends.empty() && ends.size() <= 2 && !written.ends_with(U'-');
  entry.set_lowest(has_ends ? parse_integer(trim(ends.front())).value_or(0) : 0);
  entry.set_highest(has_ends ? parse_integer(trim(ends.back())).value_or(0) : 0);
  const bool usable = entry.lowest() >= 1 && entry.lowest() <= entry.highest();
  if (!usable) {
    section.complain("roll",
                     R"("roll" must be a number, or a range from low to high such as "2-4".)");
  }
  return usable;
}

void read_class_changes(const Section& section, Entry& entry) {
  constexpr int kMostSteps = static_cast<int>(kClasses.size()) - 1;
  for (const Section& change :
       section.one_or_more("change_class", {"A change of class", {"of"}, {"by", "to"}})) {
    Effect& effect = *entry.add_effects();
    effect.set_verb(Effect::CHANGE_CLASS);
    effect.set_which(change.name("of").value_or("any"));
    effect.set_by(change.integer("by", -kMostSteps, kMostSteps).value_or(0));
    effect.set_to(read_class(change, "to").value_or(wire::NO_CLASS));
    if ((change.node("by") == nullptr) == (change.node("to") == nullptr)) {
      change.complain("of", R"(A change of class needs "by" or "to", and not both.)");
    }
  }
}

/// What is taken goes first, so that an entry can swap one thing for another of its kind.
void read_effects(const Section& section, Entry& entry) {
  for (const auto& [key, verb] : {std::pair{"withhold_kit", Effect::WITHHOLD_KIT},
                                  {"withhold_section", Effect::WITHHOLD_SECTION},
                                  {"withhold_specialist", Effect::WITHHOLD_SPECIALIST}}) {
    for (const std::string& which : section.names(key)) {
      Effect& effect = *entry.add_effects();
      effect.set_verb(verb);
      effect.set_which(which);
    }
  }
  read_class_changes(section, entry);
  for (const std::vector<Item>& items :
       {read_sections(section, "add_section"), read_kit(section, "add_kit"),
        read_specialists(section, "add_specialist")}) {
    for (const Item& item : items) {
      *entry.add_effects()->mutable_item() = item;
    }
  }
}

void check_coverage(const Section& section, const std::string& title, const wire::DiceTable& table,
                    const std::vector<Section>& entries) {
  const int highest = table.dice() * table.faces();
  std::map<int, int> lines;
  for (int place = 0; const Entry& entry : table.entries()) {
    const Section& written = entries[static_cast<std::size_t>(place++)];
    if (entry.lowest() < table.dice() || entry.highest() > highest) {
      written.complain(
          "roll", fmt::format("{} has an entry for a roll of {}, but its dice give {} to {}.",
                              title, entry.highest() > highest ? entry.highest() : entry.lowest(),
                              table.dice(), highest));
    }
    Lines twice;
    for (int roll = entry.lowest(); roll <= std::min(entry.highest(), highest); ++roll) {
      if (!lines.emplace(roll, written.line("roll")).second) {
        twice.push_back(std::to_string(roll));
      }
    }
    if (!twice.empty()) {
      written.complain(
          "roll", fmt::format("{} has an overlap: more than one entry for a roll of {}.", title,
                              list_of(twice, "or")));
    }
  }
  Lines missing;
  for (int roll = table.dice(); roll <= highest; ++roll) {
    if (!lines.contains(roll)) {
      missing.push_back(std::to_string(roll));
    }
  }
  if (!missing.empty()) {
    section.complain("entries", fmt::format("{} has a gap: no entry for a roll of {}.", title,
                                            list_of(missing, "or")));
  }
}

wire::DiceTable read_table(const Section& faction, const std::string& name, int number,
                           std::vector<Mention>& mentions) {
  wire::DiceTable table;
  const std::string title = fmt::format("Table {} of {}", number, name);
  const std::optional<Section> section =
      faction.section(fmt::format("table{}", number), {title, {"dice", "entries"}, {}});
  if (!section) {
    return table;
  }
  bool usable = read_dice(*section, table) && section->node("entries") != nullptr;
  const std::vector<Section> entries = section->sections(
      "entries", {"An entry",
                  {"roll", "text"},
                  {"one_game", "add_kit", "add_section", "add_specialist", "withhold_kit",
                   "withhold_section", "withhold_specialist", "change_class"}});
  for (const Section& written : entries) {
    Entry& entry = *table.add_entries();
    usable = read_range(written, entry) && usable;
    entry.set_text(written.paragraph("text").value_or(""));
    entry.set_one_game(written.boolean("one_game").value_or(false));
    read_effects(written, entry);
    for (const Effect& effect : entry.effects()) {
      if (effect.verb() != Effect::ADD) {
        mentions.push_back({written.line(), effect.which()});
      }
    }
  }
  if (usable) {
    check_coverage(*section, title, table, entries);
  }
  return table;
}

/// A misspelt name would otherwise do nothing, all season.
void check_mentions(Document& document, const wire::Faction& faction,
                    const std::vector<Mention>& mentions) {
  Lines known{"any"};
  append(known, texts_of(kClasses, class_name));
  append(known, texts_of(kKitKinds, [](Item::Kind kind) { return kind_name(kind); }));
  append(known, texts_of(faction.base(), &Item::name));
  append(known, {faction.specialists().begin(), faction.specialists().end()});
  for (const wire::DiceTable* table : {&faction.table1(), &faction.table2()}) {
    for (const Entry& entry : table->entries()) {
      for (const Effect& effect : entry.effects()) {
        if (effect.has_item()) {
          known.push_back(effect.item().name());
        }
      }
    }
  }
  const Lines folded = texts_of(known, fold_case);
  const std::set<std::string> lookup{folded.begin(), folded.end()};
  for (const auto& [line, which] : mentions) {
    if (!lookup.contains(fold_case(which))) {
      document.complain(
          line, fmt::format(R"({} has nothing called {}. Give a name, a kind, a class or "any".{})",
                            faction.name(), quote(which), suggestion(which, known)));
    }
  }
}
}  // namespace

Repeated<wire::Faction> read_factions(const Section& root) {
  Repeated<wire::Faction> factions;
  std::set<std::string> names;
  for (const Section& entry : entries_of(root, "The scenario", "factions",
                                         {"A faction",
                                          {"name", "sections", "table1", "table2"},
                                          {"description", "commander", "kit", "specialists"}},
                                         kMostFactions)) {
    wire::Faction& faction = *factions.Add();
    faction.set_name(distinct_name(entry, "faction", names));
    faction.set_description(entry.paragraph("description").value_or(""));
    *faction.mutable_base() = read_roster(entry, {}, {});
    for (const std::string& specialist : entry.names("specialists")) {
      faction.add_specialists(specialist);
    }
    std::vector<Mention> mentions;
    *faction.mutable_table1() = read_table(entry, faction.name(), 1, mentions);
    *faction.mutable_table2() = read_table(entry, faction.name(), 2, mentions);
    check_mentions(root.document(), faction, mentions);
  }
  return factions;
}

}  // namespace vedette::scenario
