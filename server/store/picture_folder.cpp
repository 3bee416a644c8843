#include "server/store/picture_folder.h"

#include <optional>
#include <string>
#include <utility>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"
#include "common/platform/files.h"

namespace vedette::store {
namespace {

std::string& picture_in(journal::Record& record) {
  return record.has_founding() ? *record.mutable_founding()->mutable_scenario()->mutable_picture()
                               : *record.mutable_photograph();
}

/// Returns nothing unless the file is there, and has the hash that it is named by.
std::optional<std::string> sound_picture(const std::filesystem::path& file) {
  std::optional<std::string> bytes;
  if_possible([&] { bytes = read_file(file, limits::kPictureBytes); });
  return bytes && to_hex(sha256(*bytes)) == file.filename().string() ? bytes : std::nullopt;
}

}  // namespace

void PictureFolder::take_from(journal::Record& record) const {
  const std::string picture = std::exchange(picture_in(record), {});
  if (picture.empty()) {
    return;
  }
  record.set_picture_file(to_hex(sha256(picture)));
  if (!sound_picture(path_ / record.picture_file())) {
    write_private_file(path_ / record.picture_file(), picture);
  }
}

bool PictureFolder::give_back_to(journal::Record& record) const {
  // Only a hash is taken for a file's name, so that no backup can name another file.
  std::optional<std::string> picture =
      !record.picture_file().empty() && from_hex(record.picture_file())
          ? sound_picture(path_ / record.picture_file())
          : std::nullopt;
  if (picture) {
    picture_in(record) = std::move(*picture);
    record.clear_picture_file();
  }
  return picture.has_value();
}

void PictureFolder::copy_to(const PictureFolder& other) const {
  if (!exists()) {
    return;
  }
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator{path_}) {
    const std::filesystem::path copy = other.path_ / entry.path().filename();
    if (std::error_code missing; std::filesystem::file_size(copy, missing) != entry.file_size()) {
      write_private_file(copy, read_file(entry.path(), limits::kPictureBytes));
    }
  }
}

}  // namespace vedette::store
