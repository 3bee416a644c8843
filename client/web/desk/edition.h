#pragma once

#include <map>
#include <memory>
#include <string>

#include "client/web/desk/sight.h"
#include "common/text/message_json.h"

namespace vedette::web {

/// A part of a page as it is sent, with the hash that names it.
struct Part {
  Part(const std::string& name, const Json& content);

  std::string json;
  std::string mark;
};

using Parts = std::map<std::string, std::shared_ptr<const Part>>;

/// Valid UTF-8, whatever the strings hold.
std::string json_text(const Json& json);

/// The parts that are the same for team-mates, or for spectators. They are made again unless the
/// picture has the same view and newest report as the last one that asked.
class Edition {
 public:
  /// Only for seats of one campaign, audience and platoon.
  const Parts& parts_for(const Picture& picture);

 private:
  std::string source_;
  Parts parts_;
};

}  // namespace vedette::web
