#pragma once

#include <filesystem>
#include <string>

namespace vedette {

/// Returns an empty string if the variable is not set.
std::string environment(const char* name);

/// Returns the user's default folder of campaigns. Throws a Failure if the user has no home.
std::filesystem::path data_folder();
/// Returns the folder in which the consoles remember the user's seats, and throws in the same way.
std::filesystem::path state_folder();

}  // namespace vedette
