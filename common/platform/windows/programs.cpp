#include <filesystem>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platform/child_process.h"
#include "common/platform/environment.h"
#include "common/platform/windows/win32.h"

namespace vedette {

Strings command_for(const std::string& program) {
  std::wstring found(UNICODE_STRING_MAX_CHARS, L'\0');
  found.resize(::SearchPathW(nullptr, win32::to_utf16(program).c_str(), L".exe",
                             UNICODE_STRING_MAX_CHARS, found.data(), nullptr));
  const std::filesystem::path file = found;
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".exe") {
    return {file.string()};
  }
  if (extension == ".ps1") {
    return {environment("SystemRoot") + R"(\System32\WindowsPowerShell\v1.0\powershell.exe)",
            "-NoProfile",
            "-NonInteractive",
            "-ExecutionPolicy",
            "Bypass",
            "-File",
            file.string()};
  }
  // A batch file would take the "&" in a campaign's name for the start of a command.
  throw Failure("Cannot run {}. Give --on-turn one .exe or .ps1 file, with no arguments.",
                quote(program));
}

}  // namespace vedette
