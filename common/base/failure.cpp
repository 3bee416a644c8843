#include "common/base/failure.h"

#include <filesystem>

namespace vedette {

void fail_expectation(std::string_view expectation, std::source_location where) {
  throw std::logic_error(fmt::format("expected that {} ({}:{})", expectation,
                                     std::filesystem::path(where.file_name()).filename().string(),
                                     where.line()));
}

}  // namespace vedette
