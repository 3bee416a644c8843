#include <filesystem>
#include <fstream>
#include <sstream>

#include <unistd.h>

#include "common/base/failure.h"
#include "common/platform/child_process.h"
#include "common/platform/environment.h"

namespace vedette {
namespace {

/// Finds the program as a shell would.
std::string locate_program(const std::string& program) {
  const bool has_folder = program.find('/') != std::string::npos;
  for (const std::string& folder :
       has_folder ? Strings{""} : split(environment("PATH") + ":.", ':')) {
    const std::filesystem::path candidate = std::filesystem::path{folder} / program;
    if (std::error_code ignored; std::filesystem::is_regular_file(candidate, ignored) &&
                                 ::access(candidate.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(candidate);
    }
  }
  throw Failure("Cannot run {}. Give --on-turn one executable file, with no arguments.",
                quote(program));
}

/// Returns the command that runs the file, with a shell if it is a script that names none. Throws a
/// Failure for whatever would stop it every time.
Strings command_for_file(const std::string& file) {
  constexpr std::size_t kLongestFirstLine = 256;
  std::string start(kLongestFirstLine, '\0');
  std::ifstream input{file};
  start.resize(static_cast<std::size_t>(input.read(start.data(), std::ssize(start)).gcount()));
  if (!input.is_open() || start.find('\0') != std::string::npos) {
    return {file};
  }
  const std::string first_line = start.substr(0, start.find('\n'));
  if (first_line.ends_with('\r') || first_line.starts_with("\xEF\xBB\xBF")) {
    throw Failure(
        "Cannot run {}: it was saved for Windows. Save it with Unix line endings and no byte-order "
        "mark.",
        quote(file));
  }
  if (!first_line.starts_with("#!")) {
    return {"/bin/sh", file};
  }
  std::string interpreter;
  std::istringstream{first_line.substr(2)} >> interpreter;
  if (::access(interpreter.c_str(), X_OK) != 0) {
    throw Failure("Cannot run {}: its first line names {}, which is not a program here.",
                  quote(file), quote(interpreter));
  }
  return {file};
}

}  // namespace

Strings command_for(const std::string& program) {
  return command_for_file(locate_program(program));
}

}  // namespace vedette
