#include "common/platform/environment.h"

#include <cstdlib>

#include "common/base/failure.h"
#include "common/platform/posix/xdg.h"

namespace vedette {

std::filesystem::path xdg_folder(const char* variable, std::string_view under_home) {
  if (std::filesystem::path chosen = environment(variable); chosen.is_absolute()) {
    return chosen;
  }
  const std::filesystem::path home = environment("HOME");
  if (home.empty()) {
    throw Failure("Neither HOME nor {} is set, so there is no folder to use.", variable);
  }
  return home / under_home;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share") / "vedette";
}

std::filesystem::path state_folder() {
  return xdg_folder("XDG_STATE_HOME", ".local/state") / "vedette";
}

}  // namespace vedette
