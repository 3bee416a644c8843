#include "server/scenario/toml/document.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/terms/refusal.h"
#include "common/terms/repeated.h"
#include "server/scenario/files/encoding.h"
#include "server/scenario/toml/syntax_advice.h"
#include "server/scenario/toml/toml_depth.h"

namespace vedette::scenario {

Document::Document(std::string_view bytes, std::string file)
    : file_(std::move(file)), diagnostics_(file_) {
  const DecodedText decoded = decode_file(bytes, file_);
  if (decoded.guessed_at) {
    warn(*decoded.guessed_at,
         "This file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save the "
         "file as UTF-8.");
  }
  if (const std::optional<int> line = line_nested_too_deeply(decoded.text)) {
    throw Failure("{}:{}: This line is nested too deeply; the limit is {} levels.", file_, *line,
                  kMaxTomlDepth);
  }
  try {
    root_ = toml::parse(decoded.text);
  } catch (const toml::parse_error& error) {
    throw Faults{{explain_syntax(decoded.text, file_, error)}};
  }
}

void Document::complain_of_form(int line, std::string problem) {
  is_well_formed_ = false;
  complain(line, std::move(problem));
}

std::optional<Area> area_named(const Diagnostic& text, const Layout& layout,
                               Diagnostics& diagnostics) {
  const std::optional<Area> area = layout.parse(tidy(text.text));
  if (!area) {
    diagnostics.complain(
        {text.file, text.line,
         fmt::format("{} is not {}.{}", quote(text.text),
                     layout.grid() == nullptr ? "a place on the map" : "an area",
                     diagnostics.is_full() ? "" : layout.naming_advice(text.text))});
  }
  return area;
}

std::string date_as_text(const toml::date& date) {
  return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

int line_of(const toml::node& node) {
  return std::max(1, static_cast<int>(node.source().begin.line));
}

Section::Section(Document& document, const toml::table& table, const Shape& shape)
    : document_(&document), table_(&table) {
  Strings known = shape.required;
  append(known, shape.optional);
  Strings misspelt;
  for (const auto& [key, value] : table) {
    if (contains(known, key.str())) {
      continue;
    }
    const std::string& hint = misspelt.emplace_back(suggestion(key.str(), known));
    document.complain_of_form(
        static_cast<int>(key.source().begin.line),
        fmt::format("{} has an unknown key {}.{}", shape.what, quote(key.str()),
                    hint.empty() ? fmt::format(" It takes {}.", list_of(known)) : hint));
  }
  for (const std::string& key : shape.required) {
    if (!table.contains(key) && !contains(misspelt, suggestion(key, Strings{key}))) {
      complain("", fmt::format("{} needs {}.", shape.what, quote(key)));
    }
  }
}

int Section::line(std::string_view key) const {
  return line_of(node(key) == nullptr ? *table_ : *node(key));
}

template <typename T>
auto Section::typed(std::string_view key, std::string_view expected) const {
  const auto* value = table_->get_as<T>(key);
  if (value == nullptr && node(key) != nullptr) {
    document_->complain_of_form(line(key), fmt::format("{} must be {}.", quote(key), expected));
  }
  return value;
}

std::optional<int> Section::integer(std::string_view key, int least, int most) const {
  const auto* value = typed<std::int64_t>(key, "a whole number, without quotes");
  if (value == nullptr) {
    return std::nullopt;
  }
  if (value->get() >= least && value->get() <= most) {
    return static_cast<int>(value->get());
  }
  complain(key,
           fmt::format("{} must be from {} to {}, not {}.", quote(key), least, most, value->get()));
  return std::nullopt;
}

std::optional<double> Section::number(std::string_view key) const {
  if (node(key) != nullptr && node(key)->is_integer()) {
    return static_cast<double>(node(key)->as_integer()->get());
  }
  const auto* value = typed<double>(key, "a number, without quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<bool> Section::boolean(std::string_view key) const {
  const auto* value = typed<bool>(key, "true or false, without quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<std::string> Section::text(std::string_view key) const {
  const auto* value = typed<std::string>(key, "text in quotes");
  return value == nullptr ? std::nullopt : std::optional{value->get()};
}

std::optional<std::string> Section::name(std::string_view key) const {
  const std::optional<std::string> value = text(key);
  if (!value) {
    return std::nullopt;
  }
  std::string tidied = tidy(*value);
  if (const MaybeRefusal refusal = check_name(key, tidied)) {
    complain(key, refusal->message());
    return std::nullopt;
  }
  return tidied;
}

std::optional<std::string> Section::paragraph(std::string_view key) const {
  const std::optional<std::string> value = text(key);
  if (const MaybeRefusal refusal = value ? check_text(key, *value) : kAllowed) {
    complain(key, refusal->message());
    return std::nullopt;
  }
  return value ? std::optional{printable(tidy(*value))} : std::nullopt;
}

std::optional<std::string> Section::prose(std::string_view key, int most_characters) const {
  const std::optional<std::string> value = text(key);
  if (!value || tidy(*value).empty()) {
    return std::nullopt;
  }
  if (const auto length = character_count(*value); length > most_characters) {
    complain(key, fmt::format("{} has {} characters; the limit is {}.", quote(key), length,
                              most_characters));
    return std::nullopt;
  }
  return join(texts_of(split(tidy(*value), '\n'),
                       [](const std::string& line) { return printable(tidy(line)); }),
              "\n");
}

std::optional<Diagnostic> Section::as_written(std::string_view key) const {
  if (const auto* date = table_->get_as<toml::date>(key)) {
    return remark(key, date_as_text(date->get()));
  }
  if (const auto* number = table_->get_as<std::int64_t>(key)) {
    return remark(key, std::to_string(number->get()));
  }
  const auto* value =
      typed<std::string>(key, "text in quotes, a whole number, or a date with no time of day");
  return value == nullptr ? std::nullopt : std::optional{remark(key, tidy(value->get()))};
}

std::optional<std::string> Section::path(std::string_view key) const {
  // TOML has taken "armies\north.csv" to hold a line break.
  if (const std::optional<std::string> value =
          node(key) == nullptr ? std::nullopt : node(key)->value_exact<std::string>();
      value && std::ranges::any_of(*value, [](unsigned char byte) { return byte < ' '; })) {
    complain(key, std::string{kBackslashAdvice});
    return std::nullopt;
  }
  return paragraph(key);
}

std::optional<Area> Section::area(std::string_view key, const Layout& layout) const {
  const std::optional<std::string> value = text(key);
  return value ? area_named(remark(key, *value), layout, document_->diagnostics()) : std::nullopt;
}

std::optional<int> Section::choice(std::string_view key, const Strings& choices) const {
  const std::optional<std::string> value = text(key);
  if (!value) {
    return std::nullopt;
  }
  if (const auto found = std::ranges::find(choices, lower_case(tidy(*value)));
      found != choices.end()) {
    return static_cast<int>(found - choices.begin());
  }
  document_->complain_of_form(line(key), fmt::format("{} must be {}, not {}.{}", quote(key),
                                                     list_of(texts_of(choices, quote), "or"),
                                                     quote(*value), suggestion(*value, choices)));
  return std::nullopt;
}

const toml::array& Section::list(std::string_view key) const {
  static const toml::array none;
  const toml::array* items = typed<toml::array>(key, "a list");
  return items == nullptr ? none : *items;
}

Strings Section::names(std::string_view key) const {
  if (node(key) == nullptr || !node(key)->is_array()) {
    const std::optional<std::string> only = name(key);
    return only ? Strings{*only} : Strings{};
  }
  Strings found;
  for (const toml::node& item : list(key)) {
    const std::string given = tidy(item.value_or(std::string{}));
    if (!item.is_string()) {
      document_->complain_of_form(line_of(item),
                                  fmt::format("{} must list names in quotes.", quote(key)));
    } else if (const MaybeRefusal refusal = check_name("name", given)) {
      document_->complain(line_of(item), refusal->message());
    } else {
      found.push_back(given);
    }
  }
  return found;
}

std::optional<Section> Section::section(std::string_view key, const Shape& shape) const {
  const toml::table* table = typed<toml::table>(key, fmt::format("a table, under [{}]", key));
  return table == nullptr ? std::nullopt : std::optional{Section{*document_, *table, shape}};
}

std::vector<Section> Section::sections(std::string_view key, const Shape& shape) const {
  if (const toml::table* only = table_->get_as<toml::table>(key);
      only != nullptr && !only->is_inline()) {
    document_->complain_of_form(
        line(key),
        fmt::format("There can be several {}, so this heading needs double brackets: [[ and ]].",
                    key));
    return {};
  }
  std::vector<Section> found;
  for (const toml::node& item : list(key)) {
    if (item.is_table()) {
      found.emplace_back(*document_, *item.as_table(), shape);
    } else {
      document_->complain_of_form(
          line_of(item), fmt::format("{} must be a table, such as {{ {} = ... }}.", shape.what,
                                     shape.required.empty() ? "name" : shape.required.front()));
    }
  }
  return found;
}

std::vector<Section> Section::one_or_more(std::string_view key, const Shape& shape) const {
  if (node(key) == nullptr || node(key)->is_array()) {
    return sections(key, shape);
  }
  const toml::table* table = typed<toml::table>(
      key, fmt::format("a table, such as {{ {} = ... }}", shape.required.front()));
  return table == nullptr ? std::vector<Section>{}
                          : std::vector{Section{*document_, *table, shape}};
}

}  // namespace vedette::scenario
