#include "server/scenario/toml/toml_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "server/scenario/files/encoding.h"
#include "server/scenario/toml/syntax_advice.h"
#include "server/scenario/toml/toml_depth.h"

namespace vedette::scenario {

TomlFile::TomlFile(std::string_view bytes, std::string file)
    : file_(std::move(file)), diagnostics_(file_) {
  const DecodedText decoded = decode_file(bytes, file_);
  if (decoded.guessed_at) {
    add_warning(
        *decoded.guessed_at,
        "This file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save the "
        "file as UTF-8.");
  }
  if (const std::optional<int> line = line_nested_too_deeply(decoded.text)) {
    throw InvalidFileError{
        {{file_, *line,
          fmt::format("This line is nested too deeply; the limit is {} levels.", kMaxTomlDepth)}}};
  }
  try {
    root_ = toml::parse(decoded.text);
  } catch (const toml::parse_error& error) {
    throw InvalidFileError{{explain_syntax(decoded.text, file_, error)}};
  }
}

void TomlFile::add_schema_problem(int line, std::string problem) {
  is_well_formed_ = false;
  add_problem(line, std::move(problem));
}

std::string date_as_text(const toml::date& date) {
  return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

int line_of(const toml::node& node) {
  return std::max(1, static_cast<int>(node.source().begin.line));
}

}  // namespace vedette::scenario
