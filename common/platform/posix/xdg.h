#pragma once

#include <filesystem>
#include <string_view>

namespace vedette {

/// Returns the base directory that the variable names, or else its default under the user's home.
/// Throws a Failure if there is neither.
std::filesystem::path xdg_folder(const char* variable, std::string_view under_home);

}  // namespace vedette
