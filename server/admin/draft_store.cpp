#include "server/admin/draft_store.h"

#include <algorithm>
#include <vector>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/formats/json_parsing.h"
#include "common/platform/file.h"
#include "common/platform/files.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::admin {
namespace {
namespace fs = std::filesystem;

constexpr std::size_t kMaxDraftBytes = 4 * limits::kFileBytes;
constexpr int kMaxDrafts = 50;

/// An id becomes a file's name, so it has no capitals, which Windows would not tell apart.
bool is_draft_id(std::string_view id) {
  constexpr std::string_view kPrefix = "draft-";
  constexpr std::size_t kMaxDigits = 32;
  return id == "draft" ||
         (id.starts_with(kPrefix) && id.size() <= kPrefix.size() + kMaxDigits &&
          id.find_first_not_of("0123456789abcdef", kPrefix.size()) == std::string_view::npos);
}

fs::path draft_file_in(const fs::path& folder, const std::string& id) {
  if (!is_draft_id(id)) {
    throw Failure("There is no such draft. Load the page again.");
  }
  return folder / (id + ".json");
}

std::vector<fs::path> files_newest_first(const fs::path& folder) {
  if (!fs::is_directory(folder)) {
    return {};
  }
  std::vector<fs::path> files{fs::directory_iterator{folder}, fs::directory_iterator{}};
  std::erase_if(files, [](const fs::path& file) { return !fs::is_regular_file(file); });
  std::ranges::sort(files, std::greater{},
                    [](const fs::path& file) { return fs::last_write_time(file); });
  return files;
}

std::vector<fs::path> draft_files_in(const fs::path& folder) {
  std::vector<fs::path> files = files_newest_first(folder);
  std::erase_if(files, [](const fs::path& file) {
    return file.extension() != ".json" || !is_draft_id(file.stem().string());
  });
  return files;
}

/// Returns no text if the file is too large to be a draft.
std::string read_draft_text(const fs::path& file) {
  return fs::file_size(file) <= kMaxDraftBytes ? read_file(file, kMaxDraftBytes) : "";
}

/// Returns null if the text is damaged.
Json parse_draft_text(const std::string& text) {
  Json draft;
  if_possible([&] { draft = parse_json(text); });
  if (!draft.contains("scenario") || !draft.at("scenario").is_object()) {
    draft = nullptr;
  }
  return draft;
}

DraftSummary summarize_draft(const fs::path& file) {
  DraftSummary summary;
  summary.set_id(file.stem().string());
  summary.set_changed(utc_text(store::time_written(file).value_or(Time{})));
  // One file that cannot be read must not hide the other drafts.
  Json draft;
  if_possible([&] { draft = parse_draft_text(read_draft_text(file)); });
  summary.set_is_damaged(draft.is_null());
  if (const Json& name = draft["scenario"]["name"]; name.is_string()) {
    summary.set_name(name.get<std::string>());
  }
  return summary;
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
  rename_durably(file, unused);
  DraftStatus status;
  status.set_notice(fmt::format("This draft was damaged. It has been set aside as {}.",
                                printable(unused.string())));
  return status;
}

}  // namespace

DraftList DraftStore::list_drafts() const {
  DraftList list;
  list.set_max_drafts(kMaxDrafts);
  for (const fs::path& file : draft_files_in(folder_)) {
    *list.add_drafts() = summarize_draft(file);
  }
  for (const fs::path& file : draft_files_in(deleted_folder())) {
    *list.add_deleted() = summarize_draft(file);
  }
  return list;
}

StoredDraft DraftStore::load_draft(const std::string& id) const {
  const fs::path file = find_draft(id);
  if (!fs::exists(file)) {
    return {};
  }
  const std::string text = read_draft_text(file);
  StoredDraft stored{.draft = parse_draft_text(text)};
  if (stored.draft.is_null()) {
    return {.status = rename_damaged_draft(file)};
  }
  stored.status.set_revision(revision_of(text));
  stored.status.set_is_deleted(file.parent_path() == deleted_folder());
  return stored;
}

std::string DraftStore::store_draft(const std::string& id, const Json& draft) const {
  const std::string text = draft.dump();
  if (text.size() > kMaxDraftBytes) {
    throw Failure("The draft is larger than the limit of {} MiB.",
                  kMaxDraftBytes / limits::kMebibyte);
  }
  const fs::path file = draft_file_in(folder_, id);
  if (!fs::exists(file)) {
    check_room_for_draft();
  }
  write_private_file(file, text);
  return revision_of(text);
}

DraftStatus DraftStore::set_draft_aside(const SetDraftAside& request) const {
  const StoredDraft stored = load_draft(request.id());
  return stored.draft.is_null() || stored.status.revision() != request.revision()
             ? stored.status
             : rename_damaged_draft(find_draft(request.id()));
}

void DraftStore::move_draft(const MoveDraft& request) const {
  const fs::path kept = draft_file_in(folder_, request.id());
  const fs::path deleted = draft_file_in(deleted_folder(), request.id());
  if (request.action() == MoveDraft::TO_DELETED && fs::exists(kept)) {
    make_private_folder(deleted_folder());
    rename_durably(kept, deleted);
  } else if (request.action() == MoveDraft::BRING_BACK && find_draft(request.id()) == deleted) {
    check_room_for_draft();
    rename_durably(deleted, kept);
  } else if (request.action() == MoveDraft::ERASE && fs::remove(deleted)) {
    remove_unused_pictures();
  }
}

fs::path DraftStore::find_draft(const std::string& id) const {
  const fs::path kept = draft_file_in(folder_, id);
  const fs::path deleted = draft_file_in(deleted_folder(), id);
  return !fs::exists(kept) && fs::exists(deleted) ? deleted : kept;
}

void DraftStore::check_room_for_draft() const {
  if (std::ssize(draft_files_in(folder_)) >= kMaxDrafts) {
    throw Failure(R"(The workshop keeps up to {} drafts. Delete one under "Drafts" first.)",
                  kMaxDrafts);
  }
}

void DraftStore::remove_unused_pictures() const {
  // A few are kept, so that changing a draft's picture can be undone.
  constexpr std::size_t kUnusedKept = 8;
  std::vector<fs::path> unused = files_newest_first(folder_ / "pictures");
  for (const fs::path& folder : {folder_, deleted_folder()}) {
    for (const fs::path& file : files_newest_first(folder)) {
      // The text is searched and not parsed, so that a damaged draft keeps its picture too.
      const std::string text = read_draft_text(file);
      std::erase_if(unused, [&text](const fs::path& picture) {
        return text.find(picture.filename().string()) != std::string::npos;
      });
    }
  }
  for (; unused.size() > kUnusedKept; unused.pop_back()) {
    fs::remove(unused.back());
  }
}

PictureInfo DraftStore::store_picture(const scenario::Attachment& picture) const {
  scenario::check_picture_is_whole(picture);
  const wire::Backdrop backdrop = scenario::describe_picture(picture);
  write_private_file(folder_ / "pictures" / to_hex(backdrop.hash()),
                     scenario::clean_picture(picture.bytes));
  remove_unused_pictures();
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
