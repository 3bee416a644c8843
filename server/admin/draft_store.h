#pragma once

#include <filesystem>
#include <string>

#include "common/formats/json.h"
#include "proto/admin/drafts.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

/// A draft as it was found on disk.
struct StoredDraft {
  /// The draft is null if there is none.
  Json draft{};
  DraftStatus status{};
};

/// Stores the workshop's drafts and their pictures in the data folder. Each function that takes a
/// draft's id throws a Failure if it is not of the form that drafts.proto gives.
class DraftStore {
 public:
  explicit DraftStore(const store::DataFolder& folder) : folder_(folder.path() / "workshop") {}

  DraftList list_drafts() const;
  /// A draft that is damaged is set aside, so that the next does not overwrite it.
  StoredDraft load_draft(const std::string& id) const;
  /// Returns the new revision. Throws a Failure if the draft is too large to load again, or would
  /// be one too many.
  std::string store_draft(const std::string& id, const Json& draft) const;
  /// Sets aside a draft that the page cannot show, unless it has changed since that revision.
  DraftStatus set_draft_aside(const SetDraftAside& request) const;
  /// Does nothing if the draft is not where it would be moved from, so a request may be repeated.
  void move_draft(const MoveDraft& request) const;

  /// Throws a Failure unless the file is a picture that a map can have.
  PictureInfo store_picture(const scenario::Attachment& picture) const;
  /// Returns the picture's bytes. Throws a Failure if it is no longer stored.
  std::string load_picture(const std::string& hash) const;

 private:
  std::filesystem::path deleted_folder() const { return folder_ / "deleted"; }
  /// Returns the draft's file, which may be among the deleted drafts or may not exist.
  std::filesystem::path find_draft(const std::string& id) const;
  void check_room_for_draft() const;
  void remove_unused_pictures() const;

  std::filesystem::path folder_;
};

}  // namespace vedette::admin
