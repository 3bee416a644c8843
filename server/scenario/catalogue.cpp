#include "server/scenario/catalogue.h"

#include <array>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/game/repeated.h"

namespace vedette::scenario {
namespace {

struct BuiltIn {
  std::string_view name;
  std::string_view text;
};

constexpr std::array kBuiltIn{
#include "server/built_in_scenarios.inc"
};

}  // namespace

Lines built_in_names() {
  return texts_of(kBuiltIn, &BuiltIn::name);
}

Reading open_scenario(const std::string& file_or_name) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(file_or_name, ignored);
  const BuiltIn* built_in = find_by(kBuiltIn, &BuiltIn::name, lower_case(file_or_name));
  if (built_in != nullptr && !std::filesystem::is_regular_file(status)) {
    return read_scenario(built_in->text, file_or_name);
  }
  if (status.type() == std::filesystem::file_type::not_found) {
    throw Failure("There is no file {}, nor a built-in scenario of that name. Built in: {}.",
                  file_or_name, list_of(built_in_names()));
  }
  return read_scenario(read_file(file_or_name), file_or_name);
}

}  // namespace vedette::scenario
