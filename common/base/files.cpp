#include "common/base/files.h"

#include <array>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>

#include "common/base/failure.h"
#include "common/base/limits.h"

namespace vedette {
namespace {

std::filesystem::path xdg_folder(const char* variable, std::string_view under_home) {
  if (const std::filesystem::path chosen = environment(variable); chosen.is_absolute()) {
    return chosen / "vedette";
  }
  const std::filesystem::path home = environment("HOME");
  if (home.empty()) {
    throw Failure("Neither HOME nor {} is set, so there is no folder to use.", variable);
  }
  return home / under_home / "vedette";
}

[[noreturn]] void fail_to(std::string_view action, const std::filesystem::path& file) {
  throw Failure("Cannot {} {}: {}.", action, file.string(), system_error_text());
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path state_folder() {
  return xdg_folder("XDG_STATE_HOME", ".local/state");
}

void make_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    // A USB stick may know nothing of owners.
    std::error_code ignored;
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
  }
  if (error) {
    throw Failure("Cannot make the folder {}: {}.", folder.string(), error.message());
  }
}

std::string read_file(const std::filesystem::path& file, std::size_t max_bytes) {
  const Descriptor input{::open(file.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!input.is_open()) {
    fail_to("read", file);
  }
  std::string content;
  std::array<char, 16 * limits::kKibibyte> buffer{};
  while (const ssize_t count = ::read(input.get(), buffer.data(), buffer.size())) {
    if (count < 0) {
      fail_to("read", file);
    }
    content.append(buffer.data(), static_cast<std::size_t>(count));
    if (content.size() > max_bytes) {
      throw Failure("{} is larger than the limit of {} MiB.", file.string(),
                    max_bytes / limits::kMebibyte);
    }
  }
  return content;
}

void write_private_file(const std::filesystem::path& file, std::string_view content) {
  make_private_folder(std::filesystem::absolute(file).parent_path());
  std::string temporary = file.string() + ".XXXXXX";
  const Descriptor output{::mkostemp(temporary.data(), O_CLOEXEC)};
  if (!output.is_open()) {
    fail_to("write", file);
  }
  if (!write_all(output, content) || ::fsync(output.get()) != 0 ||
      ::rename(temporary.c_str(), file.c_str()) != 0) {
    const int cause = errno;
    ::unlink(temporary.c_str());
    errno = cause;
    fail_to("write", file);
  }
}

void write_new_file(const std::filesystem::path& file, std::string_view content) {
  const Descriptor output{
      ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE)};
  if (!output.is_open() || !write_all(output, content)) {
    fail_to("write", file);
  }
}

void check_new_file(const std::filesystem::path& file) {
  write_new_file(file, "");
  std::filesystem::remove(file);
}

void sync_to_disk(const std::filesystem::path& file) {
  if (::fsync(Descriptor{::open(file.c_str(), O_RDONLY | O_CLOEXEC)}.get()) != 0) {
    fail_to("write", file);
  }
}

bool write_all(const Descriptor& descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = ::write(descriptor.get(), content.data(), content.size());
    if (count >= 0) {
      content.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace vedette
