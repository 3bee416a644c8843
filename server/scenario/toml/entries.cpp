#include "server/scenario/toml/entries.h"

#include <optional>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette::scenario {

std::string distinct_name(const Section& entry, std::string_view what,
                          std::set<std::string>& taken) {
  const std::optional<std::string> name = entry.name("name");
  if (name && !taken.insert(fold_case(*name)).second) {
    entry.complain("name", fmt::format("There is already a {} called {}.", what, quote(*name)));
  }
  return name.value_or("?");
}

std::vector<Section> entries_of(const Section& owner, std::string_view owner_name,
                                std::string_view key, const Section::Shape& shape, int limit) {
  std::vector<Section> entries = owner.sections(key, shape);
  const toml::node* list = owner.node(key);
  if (list != nullptr && list->is_array() && list->as_array()->empty()) {
    owner.complain(key, fmt::format("{} has no {}.", owner_name, key));
  }
  if (std::ssize(entries) > limit) {
    owner.complain(
        key, fmt::format("{} has {} {}; the limit is {}.", owner_name, entries.size(), key, limit));
  }
  return entries;
}

}  // namespace vedette::scenario
