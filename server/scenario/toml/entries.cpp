#include "server/scenario/toml/entries.h"

#include <optional>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette::scenario {

std::string distinct_name(const TomlTable& entry, std::string_view what,
                          std::set<std::string>& taken) {
  const std::optional<std::string> name = entry.name("name");
  if (name && !taken.insert(fold_case(*name)).second) {
    entry.add_problem("name", fmt::format("There is already a {} called {}.", what, quote(*name)));
  }
  return name.value_or("?");
}

std::vector<TomlTable> entries_of(const TomlTable& owner, std::string_view owner_name,
                                  std::string_view key, const TomlTable::Schema& schema,
                                  int limit) {
  std::vector<TomlTable> entries = owner.subtables(key, schema);
  const toml::node* list = owner.node(key);
  if (list != nullptr && list->is_array() && list->as_array()->empty()) {
    owner.add_problem(key, fmt::format("{} has no {}.", owner_name, key));
  }
  if (std::ssize(entries) > limit) {
    owner.add_problem(
        key, fmt::format("{} has {} {}; the limit is {}.", owner_name, entries.size(), key, limit));
  }
  return entries;
}

Tags read_tags(const TomlTable& entry) {
  const Strings names = entry.names("tags");
  if (std::ssize(names) > limits::kTags) {
    entry.add_problem(
        "tags", fmt::format("There are {} tags; the limit is {}.", names.size(), limits::kTags));
    return {};
  }
  Tags tags;
  for (const std::string& name : names) {
    if (!has_tag(tags, name)) {
      *tags.Add() = name;
    }
  }
  return tags;
}

void for_each_named(const TomlTable& owner, std::string_view key, std::string_view what,
                    const Strings& names,
                    const std::function<void(const TomlTable&, const std::string& key,
                                             const std::string& name)>& read) {
  if (owner.node(key) == nullptr) {
    return;
  }
  if (!owner.node(key)->is_table()) {
    return owner.add_problem(
        key, fmt::format("{} must give a number for each {}, as in {{ {} = 2 }}.", quote(key), what,
                         names.empty() ? "Gold" : quote(names.front())));
  }
  const Strings written = owner.keys_under(key);
  if (written.size() > std::max<std::size_t>(names.size(), limits::kResources)) {
    return owner.add_problem(key, fmt::format("{} has too many names.", quote(key)));
  }
  const TomlTable table = owner.subtable(key, {quote(key), {}, written}).value();
  std::set<std::string> seen;
  for (const std::string& one : written) {
    if (const std::string* name = find_by(names, fold_case, fold_case(tidy(one)));
        name == nullptr) {
      table.add_problem(one, refuse_unknown(what, one, names).message());
    } else if (!seen.insert(*name).second) {
      table.add_problem(one, fmt::format("{} is named twice.", *name));
    } else {
      read(table, one, *name);
    }
  }
}

Sums read_sums(const TomlTable& owner, std::string_view key, const wire::Setting& setting) {
  Sums sums;
  for_each_named(
      owner, key, "resource", texts_of(setting.resources(), &wire::Resource::name),
      [&sums](const TomlTable& table, const std::string& written, const std::string& name) {
        if (const int amount = table.integer(written, 0, limits::kResourceAmount).value_or(0);
            amount > 0) {
          set_amount(sums, name, amount);
        }
      });
  return sums;
}

}  // namespace vedette::scenario
