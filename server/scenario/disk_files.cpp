#include "server/scenario/disk_files.h"

#include <algorithm>
#include <filesystem>

#include "common/base/unicode.h"
#include "common/platform/files.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::scenario {
namespace {
namespace fs = std::filesystem;

/// A scenario written on Windows may have backslashes, and any letter case.
fs::path locate(const std::string& scenario, std::string named) {
  std::ranges::replace(named, '\\', '/');
  std::error_code ignored;
  // The drive may be another machine's, and the file may have been copied along.
  if (named.size() > 2 && named.compare(1, 2, ":/") == 0 && !fs::exists(named, ignored)) {
    named = fs::path{named}.filename().string();
  }
  fs::path file = fs::path{scenario}.parent_path() / named;
  if (fs::exists(file, ignored)) {
    return file;
  }
  for (const fs::directory_entry& entry :
       fs::directory_iterator{file.has_parent_path() ? file.parent_path() : ".", ignored}) {
    if (fold_case(entry.path().filename().string()) == fold_case(file.filename().string())) {
      return entry.path();
    }
  }
  return file;
}
}  // namespace

AttachmentOpener files_beside(const std::string& scenario) {
  return [scenario](const std::string& named, Attachment::Kind kind) {
    const std::string file = locate(scenario, named).string();
    if (kind == Attachment::Kind::kRoster) {
      return Attachment{file, read_file(file)};
    }
    Attachment picture{file, read_file(file, limits::kPictureBytes)};
    check_picture_is_whole(picture);
    return picture;
  };
}

}  // namespace vedette::scenario
