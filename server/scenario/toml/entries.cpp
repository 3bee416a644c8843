#include "server/scenario/toml/entries.h"

#include <optional>

#include <fmt/format.h>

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

}  // namespace vedette::scenario
