#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/base/limits.h"

namespace vedette {

/// A file that the build has put into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

/// Makes the folder, if it is missing, for its owner alone.
void make_private_folder(const std::filesystem::path& folder);

/// Throws a Failure if the file is unreadable or too large.
std::string read_file(const std::filesystem::path& file,
                      std::size_t max_bytes = limits::kFileBytes);

/// Replaces the file in one step, so that a crash leaves either the old or the new.
void write_private_file(const std::filesystem::path& file, std::string_view content);

/// Writes a file that must not exist yet. Throws a Failure.
void write_new_file(const std::filesystem::path& file, std::string_view content);

/// Throws now what `write_new_file` would throw later, and leaves no file.
void check_new_file(const std::filesystem::path& file);

/// Flushes a file to the disk. Throws a Failure.
void sync_to_disk(const std::filesystem::path& file);

inline bool is_markdown_name(const std::filesystem::path& file) {
  return file.extension() == ".md";
}

}  // namespace vedette
