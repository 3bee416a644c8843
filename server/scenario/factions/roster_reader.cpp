#include "server/scenario/factions/roster_reader.h"

#include <set>
#include <string>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/platoon/items.h"
#include "common/text/phrases/phrases.h"

namespace vedette::scenario {
namespace {

void check_roster(const TomlTable& owner, const Repeated<Item>& roster) {
  std::set<std::string> names;
  for (const Item& item : roster) {
    if (!names.insert(fold_case(item.name())).second && item.name() != "?") {
      owner.add_problem("name", fmt::format("This roster has two lines called {}. Number them, so "
                                            "that a result can tell them apart.",
                                            quote(item.name())));
    }
  }
  if (find_by(roster, &Item::kind, Item::SECTION) == nullptr && owner.node("sections") != nullptr) {
    owner.add_problem("sections", "A platoon needs at least one section.");
  }
  if (roster.size() > limits::kRosterLines) {
    owner.add_problem("name", fmt::format("This roster has {} lines; the limit is {}.",
                                          roster.size(), limits::kRosterLines));
  }
}
TomlTable::Schema schema_of_line(TomlTable::Schema schema, bool player_names) {
  Strings& keys = player_names ? schema.optional : schema.required;
  keys.insert(keys.begin(), "name");
  return schema;
}

}  // namespace

std::optional<wire::Class> read_class(const TomlTable& owner, std::string_view key) {
  const std::optional<int> index = owner.choice(key, texts_of(kClasses, class_name));
  return index ? std::optional{kClasses.at(static_cast<std::size_t>(*index))} : std::nullopt;
}

std::vector<Item> read_sections(const TomlTable& owner, std::string_view key, bool player_names) {
  std::vector<Item> items;
  for (const TomlTable& entry :
       owner.one_or_more(key, schema_of_line({"A section", {"class"}, {"men"}}, player_names))) {
    Item& item = items.emplace_back(
        make_item(entry.name("name").value_or(player_names ? "Section" : "?"), Item::SECTION,
                  read_class(entry, "class").value_or(wire::RAW)));
    if (const std::optional<int> men = entry.integer("men", 1, limits::kMen)) {
      item.set_men(*men);
    }
  }
  return items;
}

std::vector<Item> read_kit(const TomlTable& owner, std::string_view key, bool player_names) {
  std::vector<Item> items;
  for (const TomlTable& entry :
       owner.one_or_more(key, schema_of_line({"A piece of kit", {"kind"}, {}}, player_names))) {
    const int kind =
        entry.choice("kind", texts_of(kKitKinds, [](Item::Kind one) { return kind_name(one); }))
            .value_or(0);
    Item& item = items.emplace_back(make_item("", kKitKinds.at(static_cast<std::size_t>(kind))));
    item.set_name(
        entry.name("name").value_or(player_names ? capitalised(item_kind_phrase(item)) : "?"));
  }
  return items;
}

std::vector<Item> read_specialists(const TomlTable& owner, std::string_view key) {
  std::vector<Item> items;
  for (const std::string& name : owner.names(key)) {
    items.push_back(make_item(name, Item::SPECIALIST));
  }
  return items;
}

Repeated<Item> read_roster(const TomlTable& owner, const Repeated<Item>& base,
                           const std::vector<Item>& specialists) {
  Repeated<Item> roster;
  *roster.Add() = make_item(
      kCommanderName, Item::COMMANDER,
      read_class(owner, "commander").value_or(base.empty() ? wire::REGULAR : base[0].class_()));
  for (const Item& item : base) {
    if ((item.kind() == Item::SECTION && owner.node("sections") == nullptr) ||
        (is_kit(item) && owner.node("kit") == nullptr)) {
      *roster.Add() = item;
    }
  }
  for (const std::vector<Item>& given :
       {read_sections(owner, "sections"), read_kit(owner, "kit")}) {
    roster.Add(given.begin(), given.end());
  }
  // A platoon may have several specialists of a kind.
  for (Item specialist : specialists) {
    specialist.set_model(specialist.name());
    specialist.set_name(free_name(roster, specialist));
    *roster.Add() = specialist;
  }
  sort_roster(roster);
  check_roster(owner, roster);
  return roster;
}

}  // namespace vedette::scenario
