#include "server/office/bench.h"

#include <algorithm>
#include <vector>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/crypto/digest.h"
#include "server/scenario/files/picture_file.h"

namespace vedette::office {
namespace {
namespace fs = std::filesystem;

/// A few are kept, so that opening a picture can be undone.
void thin_out_pictures(const fs::path& folder) {
  constexpr std::size_t kPicturesKept = 8;
  std::vector<fs::path> files{fs::directory_iterator{folder}, fs::directory_iterator{}};
  std::ranges::sort(files, std::greater{},
                    [](const fs::path& file) { return fs::last_write_time(file); });
  for (; files.size() > kPicturesKept; files.pop_back()) {
    fs::remove(files.back());
  }
}

}  // namespace

Json Bench::draft() const {
  const fs::path file = place_ / "draft.json";
  const Json kept = fs::exists(file)
                        ? Json::parse(read_file(file, 4 * limits::kFileBytes), nullptr, false)
                        : Json{};
  return kept.is_object() ? kept : Json{};
}

void Bench::keep_draft(const Json& draft) const {
  write_private_file(place_ / "draft.json", draft.dump());
}

Json Bench::take_picture(const scenario::Attachment& picture) const {
  scenario::check_picture_is_whole(picture);
  const wire::Backdrop backdrop = scenario::describe_picture(picture);
  write_private_file(place_ / "pictures" / to_hex(backdrop.hash()), picture.bytes);
  thin_out_pictures(place_ / "pictures");
  return {{"hash", to_hex(backdrop.hash())},
          {"width", backdrop.width()},
          {"height", backdrop.height()}};
}

std::string Bench::picture(const std::string& hash) const {
  const fs::path file = place_ / "pictures" / to_hex(from_hex(hash).value_or(""));
  if (!fs::is_regular_file(file)) {
    throw Failure("The map's picture is not here. Open it again, or take it away.");
  }
  return read_file(file, limits::kPictureBytes);
}

}  // namespace vedette::office
