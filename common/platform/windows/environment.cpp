#include "common/platform/environment.h"

#include <cstdlib>

#include "common/base/failure.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

/// Windows never syncs this folder to other machines, which would harm an open database.
std::filesystem::path local_folder() {
  const std::filesystem::path folder = environment("LOCALAPPDATA");
  if (folder.empty()) {
    throw Failure("LOCALAPPDATA is not set, so there is no folder to use.");
  }
  return folder / "Vedette";
}

}  // namespace

std::string environment(const char* name) {
  const wchar_t* value = ::_wgetenv(win32::to_utf16(name).c_str());
  return value == nullptr ? "" : win32::to_utf8(value);
}

std::filesystem::path data_folder() {
  return local_folder() / "Campaigns";
}

std::filesystem::path state_folder() {
  return local_folder() / "Seats";
}

}  // namespace vedette
