#include "server/scenario/toml/toml_table.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "server/scenario/toml/syntax_advice.h"

namespace vedette::scenario {

std::optional<Area> area_named(const SourceText& text, const Layout& layout,
                               Diagnostics& diagnostics) {
  const std::optional<Area> area = layout.parse(tidy(text.text));
  if (!area) {
    diagnostics.add_problem(
        {text.file, text.line,
         fmt::format("{} is not {}.{}", quote(text.text),
                     layout.grid() == nullptr ? "a place on the map" : "an area",
                     diagnostics.is_full() ? "" : layout.naming_advice(text.text))});
  }
  return area;
}

TomlTable::TomlTable(TomlFile& toml_file, const toml::table& table, const Schema& schema)
    : toml_file_(&toml_file), table_(&table) {
  Strings known = schema.required;
  append(known, schema.optional);
  Strings misspelt;
  for (const auto& [key, value] : table) {
    if (contains(known, key.str())) {
      continue;
    }
    const std::string& hint = misspelt.emplace_back(suggestion(key.str(), known));
    toml_file.add_schema_problem(
        static_cast<int>(key.source().begin.line),
        fmt::format("{} has an unknown key {}.{}", schema.what, quote(key.str()),
                    hint.empty() ? fmt::format(" It takes {}.", list_of(known)) : hint));
  }
  for (const std::string& key : schema.required) {
    if (!table.contains(key) && !contains(misspelt, suggestion(key, Strings{key}))) {
      add_problem("", fmt::format("{} needs {}.", schema.what, quote(key)));
    }
  }
}

int TomlTable::line(std::string_view key) const {
  return line_of(node(key) == nullptr ? *table_ : *node(key));
}

template <typename T>
auto TomlTable::typed(std::string_view key, std::string_view expected) const {
  const auto* value = table_->get_as<T>(key);
  if (value == nullptr && node(key) != nullptr) {
    toml_file_->add_schema_problem(line(key), fmt::format("{} must be {}.", quote(key), expected));
  }
  return value;
}

std::optional<int> TomlTable::integer(std::string_view key, int min, int max) const {
  const auto* value = typed<std::int64_t>(key, "a whole number, without quotes");
  if (value == nullptr) {
    return std::nullopt;
  }
  if (value->get() >= min && value->get() <= max) {
    return static_cast<int>(value->get());
  }
  add_problem(key,
              fmt::format("{} must be from {} to {}, not {}.", quote(key), min, max, value->get()));
  return std::nullopt;
}

std::optional<double> TomlTable::number(std::string_view key) const {
  if (node(key) != nullptr && node(key)->is_integer()) {
    return static_cast<double>(node(key)->as_integer()->get());
  }
  const auto* value = typed<double>(key, "a number, without quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<bool> TomlTable::boolean(std::string_view key) const {
  const auto* value = typed<bool>(key, "true or false, without quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
  const auto* value = typed<std::string>(key, "text in quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<std::string> TomlTable::name(std::string_view key) const {
  const std::optional<std::string> value = text(key);
  if (!value) {
    return std::nullopt;
  }
  std::string tidied = tidy(*value);
  if (const MaybeRefusal refusal = check_name(key, tidied)) {
    add_problem(key, refusal->message());
    return std::nullopt;
  }
  return tidied;
}

std::optional<std::string> TomlTable::paragraph(std::string_view key) const {
  const std::optional<std::string> value = text(key);
  if (const MaybeRefusal refusal = value ? check_text(key, *value) : kAllowed) {
    add_problem(key, refusal->message());
    return std::nullopt;
  }
  return value ? std::optional{printable(tidy(*value))} : std::nullopt;
}

std::optional<std::string> TomlTable::prose(std::string_view key, int max_characters) const {
  const std::optional<std::string> value = text(key);
  if (!value || tidy(*value).empty()) {
    return std::nullopt;
  }
  if (const auto length = character_count(*value); length > max_characters) {
    add_problem(key, fmt::format("{} has {} characters; the limit is {}.", quote(key), length,
                                 max_characters));
    return std::nullopt;
  }
  return join(texts_of(split(tidy(*value), '\n'),
                       [](const std::string& line) { return printable(tidy(line)); }),
              "\n");
}

std::optional<SourceText> TomlTable::as_written(std::string_view key) const {
  if (const auto* date = table_->get_as<toml::date>(key)) {
    return source_text(key, date_as_text(date->get()));
  }
  if (const auto* number = table_->get_as<std::int64_t>(key)) {
    return source_text(key, std::to_string(number->get()));
  }
  const auto* value =
      typed<std::string>(key, "text in quotes, a whole number, or a date with no time of day");
  return value == nullptr ? std::nullopt : std::optional{source_text(key, tidy(value->get()))};
}

std::optional<std::string> TomlTable::path(std::string_view key) const {
  // TOML has taken "armies\north.csv" to hold a line break.
  if (const std::optional<std::string> value =
          node(key) == nullptr ? std::nullopt : node(key)->value_exact<std::string>();
      value && std::ranges::any_of(*value, [](unsigned char byte) { return byte < ' '; })) {
    add_problem(key, std::string{kBackslashAdvice});
    return std::nullopt;
  }
  return paragraph(key);
}

std::optional<Area> TomlTable::area(std::string_view key, const Layout& layout) const {
  const std::optional<std::string> value = text(key);
  return value ? area_named(source_text(key, *value), layout, toml_file_->diagnostics())
               : std::nullopt;
}

std::optional<int> TomlTable::choice(std::string_view key, const Strings& choices) const {
  const std::optional<std::string> value = text(key);
  if (!value) {
    return std::nullopt;
  }
  if (const auto found = std::ranges::find(choices, fold_case(tidy(*value)), fold_case);
      found != choices.end()) {
    return static_cast<int>(found - choices.begin());
  }
  toml_file_->add_schema_problem(
      line(key),
      fmt::format("{} must be {}, not {}.{}", quote(key), list_of(texts_of(choices, quote), "or"),
                  quote(*value), suggestion(*value, choices)));
  return std::nullopt;
}

const toml::array& TomlTable::list(std::string_view key) const {
  static const toml::array none;
  const toml::array* items = typed<toml::array>(key, "a list");
  return items == nullptr ? none : *items;
}

Strings TomlTable::names(std::string_view key) const {
  if (node(key) == nullptr || !node(key)->is_array()) {
    const std::optional<std::string> only = name(key);
    return only ? Strings{*only} : Strings{};
  }
  Strings found;
  for (const toml::node& item : list(key)) {
    const std::string given = tidy(item.value_or(std::string{}));
    if (!item.is_string()) {
      toml_file_->add_schema_problem(line_of(item),
                                     fmt::format("{} must list names in quotes.", quote(key)));
    } else if (const MaybeRefusal refusal = check_name("name", given)) {
      toml_file_->add_problem(line_of(item), refusal->message());
    } else {
      found.push_back(given);
    }
  }
  return found;
}

Strings TomlTable::keys_under(std::string_view key) const {
  std::vector<const toml::key*> keys;
  if (const toml::table* table = table_->get_as<toml::table>(key)) {
    for (const auto& [name, value] : *table) {
      keys.push_back(&name);
    }
  }
  std::ranges::sort(keys, std::less{}, [](const toml::key* name) { return name->source().begin; });
  return texts_of(keys, &toml::key::str);
}

std::optional<TomlTable> TomlTable::subtable(std::string_view key, const Schema& schema) const {
  const toml::table* table = typed<toml::table>(key, fmt::format("a table, under [{}]", key));
  return table == nullptr ? std::nullopt : std::optional{TomlTable{*toml_file_, *table, schema}};
}

std::vector<TomlTable> TomlTable::subtables(std::string_view key, const Schema& schema) const {
  if (const toml::table* only = table_->get_as<toml::table>(key);
      only != nullptr && !only->is_inline()) {
    toml_file_->add_schema_problem(
        line(key),
        fmt::format("There can be several {}, so this heading needs double brackets: [[ and ]].",
                    key));
    return {};
  }
  std::vector<TomlTable> found;
  for (const toml::node& item : list(key)) {
    if (item.is_table()) {
      found.emplace_back(*toml_file_, *item.as_table(), schema);
    } else {
      toml_file_->add_schema_problem(
          line_of(item), fmt::format("{} must be a table, such as {{ {} = ... }}.", schema.what,
                                     schema.required.empty() ? "name" : schema.required.front()));
    }
  }
  return found;
}

std::vector<TomlTable> TomlTable::one_or_more(std::string_view key, const Schema& schema) const {
  if (node(key) == nullptr || node(key)->is_array()) {
    return subtables(key, schema);
  }
  const toml::table* table = typed<toml::table>(
      key, fmt::format("a table, such as {{ {} = ... }}", schema.required.front()));
  return table == nullptr ? std::vector<TomlTable>{}
                          : std::vector{TomlTable{*toml_file_, *table, schema}};
}

}  // namespace vedette::scenario
