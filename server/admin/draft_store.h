#pragma once

#include <filesystem>
#include <string>

#include "common/formats/json.h"
#include "proto/admin/drafts.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

/// The draft as it was found on disk.
struct StoredDraft {
  /// The draft is null if there is none.
  Json draft{};
  DraftStatus status{};
};

/// Stores the workshop's one draft, and the pictures that were last opened, in the data folder.
class DraftStore {
 public:
  explicit DraftStore(const store::DataFolder& folder) : folder_(folder.path() / "workshop") {}

  /// A draft that is damaged is set aside, so that the next does not overwrite it.
  StoredDraft load_draft() const;
  /// Returns the new revision. Throws a Failure if the draft is too large to load again.
  std::string store_draft(const Json& draft) const;
  /// Sets aside a draft that the page cannot show, unless it has changed since that revision.
  DraftStatus set_draft_aside(const std::string& revision) const;

  /// Throws a Failure unless the file is a picture that a map can have.
  PictureInfo store_picture(const scenario::Attachment& picture) const;
  /// Returns the picture's bytes. Throws a Failure if it is no longer stored.
  std::string load_picture(const std::string& hash) const;

 private:
  std::filesystem::path draft_file() const { return folder_ / "draft.json"; }

  std::filesystem::path folder_;
};

}  // namespace vedette::admin
