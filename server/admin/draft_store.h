#pragma once

#include <filesystem>
#include <string>

#include "common/text/reports/message_json.h"
#include "server/scenario/files/attachments.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

struct StoredDraft {
  /// This is null if there is none.
  Json draft{};
  /// This differs whenever the draft does, so that a tab can tell that another has changed it.
  std::string revision{};
  /// This tells the user if a damaged draft has just been set aside.
  std::string notice{};
};

/// Where the workshop's work lies between visits: one draft, and the pictures lately opened.
class DraftStore {
 public:
  explicit DraftStore(const store::DataFolder& folder) : place_(folder.path() / "workshop") {}

  /// A draft that is damaged is set aside, so that the next does not overwrite it.
  StoredDraft load_draft() const;
  /// Gives its revision. Throws a Failure if it is too large to load again.
  std::string store_draft(const Json& draft) const;
  /// Sets aside a draft that the page cannot show, unless it has changed since that revision. Gives
  /// the notice, if any.
  std::string set_draft_aside(const std::string& revision) const;

  /// Gives its hash and its size. Throws a Failure unless it is a picture that a map can have.
  Json take_picture(const scenario::Attachment& picture) const;
  /// Throws a Failure if it is no longer here.
  std::string picture(const std::string& hash) const;

 private:
  std::filesystem::path draft_file() const { return place_ / "draft.json"; }

  std::filesystem::path place_;
};

}  // namespace vedette::admin
