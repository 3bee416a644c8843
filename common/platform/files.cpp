#include "common/platform/files.h"

#include <array>
#include <random>

#include "common/base/failure.h"
#include "common/platform/file.h"

namespace vedette {

void make_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    restrict_to_owner(folder);
  }
  if (error) {
    throw Failure("Cannot make the folder {}: {}.", folder.string(), error.message());
  }
}

std::string read_file(const std::filesystem::path& file, std::size_t max_bytes) {
  File input{file, File::Mode::kRead};
  std::string content;
  std::array<char, 16 * limits::kKibibyte> buffer{};
  while (const std::size_t count = input.read(buffer)) {
    content.append(buffer.data(), count);
    if (content.size() > max_bytes) {
      throw Failure("{} is larger than the limit of {} MiB.", file.string(),
                    max_bytes / limits::kMebibyte);
    }
  }
  return content;
}

void write_private_file(const std::filesystem::path& file, std::string_view content) {
  make_private_folder(std::filesystem::absolute(file).parent_path());
  const std::filesystem::path part = fmt::format("{}.{:x}", file.string(), std::random_device{}());
  try {
    {
      File output{part, File::Mode::kCreatePrivate};
      output.write(content);
      output.sync();
    }
    rename_durably(part, file);
  } catch (const Failure&) {
    std::error_code ignored;
    std::filesystem::remove(part, ignored);
    throw;
  }
}

void write_new_file(const std::filesystem::path& file, std::string_view content) {
  File{file, File::Mode::kCreate}.write(content);
}

void check_new_file(const std::filesystem::path& file) {
  write_new_file(file, "");
  std::filesystem::remove(file);
}

void sync_to_disk(const std::filesystem::path& file) {
  File{file, File::Mode::kUpdate}.sync();
}

}  // namespace vedette
