#include "server/admin/draft_store.h"

#include <algorithm>
#include <vector>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/formats/json_parsing.h"
#include "common/platform/files.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::admin {
namespace {
namespace fs = std::filesystem;

constexpr std::size_t kMaxDraftBytes = 4 * limits::kFileBytes;

/// A few pictures are kept, so that opening a picture can be undone.
void remove_old_pictures(const fs::path& folder) {
  constexpr std::size_t kPicturesKept = 8;
  std::vector<fs::path> files{fs::directory_iterator{folder}, fs::directory_iterator{}};
  std::ranges::sort(files, std::greater{},
                    [](const fs::path& file) { return fs::last_write_time(file); });
  for (; files.size() > kPicturesKept; files.pop_back()) {
    fs::remove(files.back());
  }
}

std::string revision_of(std::string_view text) {
  return to_hex(sha256(text));
}

/// Returns a status whose notice says where the draft went.
DraftStatus rename_damaged_draft(const fs::path& file) {
  fs::path unused = file;
  for (int number = 1; fs::exists(unused); ++number) {
    unused.replace_filename(fmt::format("damaged-draft-{}.json", number));
  }
  fs::rename(file, unused);
  DraftStatus status;
  status.set_notice(
      fmt::format("The draft on this machine was damaged. It has been set aside as {}.",
                  printable(unused.string())));
  return status;
}

}  // namespace

StoredDraft DraftStore::load_draft() const {
  if (!fs::exists(draft_file())) {
    return {};
  }
  if (fs::file_size(draft_file()) <= kMaxDraftBytes) {
    const std::string text = read_file(draft_file(), kMaxDraftBytes);
    Json draft;
    if_possible([&] { draft = parse_json(text); });
    if (draft.contains("scenario") && draft.at("scenario").is_object()) {
      StoredDraft stored{.draft = std::move(draft)};
      stored.status.set_revision(revision_of(text));
      return stored;
    }
  }
  return {.status = rename_damaged_draft(draft_file())};
}

std::string DraftStore::store_draft(const Json& draft) const {
  const std::string text = draft.dump();
  if (text.size() > kMaxDraftBytes) {
    throw Failure("The draft is larger than the limit of {} MiB.",
                  kMaxDraftBytes / limits::kMebibyte);
  }
  write_private_file(draft_file(), text);
  return revision_of(text);
}

DraftStatus DraftStore::set_draft_aside(const std::string& revision) const {
  const StoredDraft stored = load_draft();
  return stored.draft.is_null() || stored.status.revision() != revision
             ? stored.status
             : rename_damaged_draft(draft_file());
}

PictureInfo DraftStore::store_picture(const scenario::Attachment& picture) const {
  scenario::check_picture_is_whole(picture);
  const wire::Backdrop backdrop = scenario::describe_picture(picture);
  write_private_file(folder_ / "pictures" / to_hex(backdrop.hash()),
                     scenario::clean_picture(picture.bytes));
  remove_old_pictures(folder_ / "pictures");
  PictureInfo info;
  info.set_hash(to_hex(backdrop.hash()));
  info.set_width(backdrop.width());
  info.set_height(backdrop.height());
  return info;
}

std::string DraftStore::load_picture(const std::string& hash) const {
  const fs::path file = folder_ / "pictures" / to_hex(from_hex(hash).value_or(""));
  if (!fs::is_regular_file(file)) {
    throw Failure("The map's picture is not here. Open it again, or take it away.");
  }
  // A folder from an earlier release has its pictures as they were uploaded.
  return scenario::clean_picture(read_file(file, limits::kPictureBytes));
}

}  // namespace vedette::admin
