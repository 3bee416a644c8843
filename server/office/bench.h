#pragma once

#include <filesystem>
#include <string>

#include "common/text/message_json.h"
#include "server/scenario/files/attachments.h"
#include "server/store/data_folder.h"

namespace vedette::office {

/// Where the workshop's work lies between visits: one draft, and the pictures lately opened.
class Bench {
 public:
  explicit Bench(const store::DataFolder& folder) : place_(folder.path() / "workshop") {}

  /// Null if there is none.
  Json draft() const;
  void keep_draft(const Json& draft) const;

  /// Gives its hash and its size. Throws a Failure unless it is a picture that a map can have.
  Json take_picture(const scenario::Attachment& picture) const;
  /// Throws a Failure if it is no longer here.
  std::string picture(const std::string& hash) const;

 private:
  std::filesystem::path place_;
};

}  // namespace vedette::office
