#include "server/admin/scenario_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>
#include <vector>

#include "common/base/unicode.h"
#include "server/scenario/toml/toml_file.h"

namespace vedette::admin {
namespace {

/// Keys are written in this order. Any others follow, in the draft's order.
constexpr auto kKeyOrder = std::to_array<std::string_view>(
    {"format",   "name",   "roll",     "text",       "mode",         "briefing", "calendar",
     "start",    "end",    "rules",    "map",        "red",          "black",    "sides",
     "treaties", "shape",  "shift",    "picture",    "picture_grid", "rows",     "commander",
     "x",        "y",      "at",       "places",     "towns",        "roads",    "links",
     "barriers", "labels", "commands", "formations", "dice"});
/// These keys are left out while they are empty.
constexpr auto kOptionalKeys = std::to_array<std::string_view>(
    {"roads",     "links",    "barriers", "labels", "outline",  "swift",  "rules",
     "step_cost", "commands", "decisive", "points", "factions", "tables", "treaties",
     "resources", "recruits", "terrains", "tags",   "yields",   "upkeep", "seasons"});
/// Each entry of these lists is written under a heading of its own.
constexpr auto kHeadedLists =
    std::to_array<std::string_view>({"commands", "formations", "platoons", "factions", "sides",
                                     "treaties", "resources", "recruits"});
/// These tables are written on their key's line.
constexpr auto kInlineTables =
    std::to_array<std::string_view>({"picture_grid", "cards_per_turn", "start", "cost", "upkeep"});
constexpr std::size_t kLineWidth = 100;

using KeyValue = std::pair<std::string, const Json*>;

std::vector<KeyValue> ordered_entries(const Json& table) {
  std::vector<KeyValue> entries;
  for (const auto& [key, value] : table.items()) {
    if (!value.is_null() && !(value.empty() && contains(kOptionalKeys, key))) {
      entries.emplace_back(key, &value);
    }
  }
  std::ranges::stable_sort(
      entries, {}, [](const KeyValue& entry) { return std::ranges::find(kKeyOrder, entry.first); });
  return entries;
}

std::string string_text(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter{toml::value{text}, toml::format_flags::allow_unicode_strings};
  return out.str();
}

std::string key_text(const std::string& key) {
  const bool is_bare = !key.empty() && std::ranges::all_of(key, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  });
  return is_bare ? key : string_text(key);
}

std::string inline_text(const Json& value) {
  if (value.is_array()) {
    return fmt::format("[{}]", join(texts_of(value, inline_text), ", "));
  }
  if (value.is_object()) {
    return fmt::format("{{ {} }}", join(texts_of(ordered_entries(value),
                                                 [](const KeyValue& entry) {
                                                   return key_text(entry.first) + " = " +
                                                          inline_text(*entry.second);
                                                 }),
                                        ", "));
  }
  return value.is_string() ? string_text(value) : value.dump();
}

std::string setting_text(const std::string& key, const Json& value) {
  if (key == "rows" && value.is_string() &&
      value.get<std::string>().find('\'') == std::string::npos) {
    return fmt::format("rows = '''\n{}\n'''\n", trim(value.get_ref<const std::string&>()));
  }
  std::string line = fmt::format("{} = {}\n", key_text(key), inline_text(value));
  if (!value.is_array() || value.size() < 2 ||
      (!value.front().is_structured() && line.size() <= kLineWidth)) {
    return line;
  }
  return fmt::format("{} = [\n  {},\n]\n", key_text(key),
                     join(texts_of(value, inline_text), ",\n  "));
}

bool has_heading(const KeyValue& entry) {
  const Json& value = *entry.second;
  return value.is_object() ? !contains(kInlineTables, entry.first)
                           : contains(kHeadedLists, entry.first) && value.is_array() &&
                                 !value.empty() && std::ranges::all_of(value, &Json::is_object);
}

/// Writes a table's values and then its tables. `path` is empty, or ends with a dot.
std::string table_text(const Json& table, const std::string& path) {
  std::string settings;
  std::string tables;
  for (const KeyValue& entry : ordered_entries(table)) {
    const auto& [key, value] = entry;
    const std::string name = path + key_text(key);
    if (!has_heading(entry)) {
      settings += setting_text(key, *value);
    } else if (value->is_object()) {
      tables += fmt::format("\n[{}]\n{}", name, table_text(*value, name + "."));
    } else {
      for (const Json& item : *value) {
        tables += fmt::format("\n[[{}]]\n{}", name, table_text(item, name + "."));
      }
    }
  }
  return settings + tables;
}

}  // namespace

Json json_of(const toml::node& node) {
  if (const toml::array* list = node.as_array()) {
    Json json = Json::array();
    for (const toml::node& item : *list) {
      json.push_back(json_of(item));
    }
    return json;
  }
  if (const toml::table* table = node.as_table()) {
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    for (const auto& [key, value] : *table) {
      entries.emplace_back(&key, &value);
    }
    std::ranges::sort(entries, std::less{},
                      [](const auto& entry) { return entry.first->source().begin; });
    Json json = Json::object();
    for (const auto& [key, value] : entries) {
      json[std::string{key->str()}] = json_of(*value);
    }
    return json;
  }
  if (const auto* date = node.as_date()) {
    return scenario::date_as_text(date->get());
  }
  if (node.is_number()) {
    return node.is_integer() ? Json(node.as_integer()->get())
                             : Json(node.as_floating_point()->get());
  }
  return node.is_boolean() ? Json(node.as_boolean()->get()) : Json(node.value_or(std::string{}));
}

std::string toml_of(const Json& scenario) {
  return "# A scenario for Vedette. The workshop on the host's page opens it, and so does a text "
         "editor.\n" +
         table_text(scenario, "");
}

}  // namespace vedette::admin
