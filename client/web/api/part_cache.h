#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "client/web/api/sight.h"
#include "common/text/reports/message_json.h"

namespace vedette::web {

/// A part of a page as it is sent, with the hash that names it.
struct Part {
  /// If `make` throws, the part holds only a `failure`, so that the others are still shown.
  Part(const std::string& name, const std::function<Json()>& make);

  std::string json;
  std::string mark;
};

using Parts = std::map<std::string, std::shared_ptr<const Part>>;

/// A short hash, which changes whenever the bytes do.
std::string mark_of(const std::string& bytes);
/// Valid UTF-8, whatever the strings hold.
std::string json_text(const Json& json);

/// The parts that are the same for team-mates, or for spectators. They are made again unless the
/// picture has the same view and newest report as the last one that asked.
class PartCache {
 public:
  /// Only for seats of one campaign, audience and platoon.
  const Parts& parts_for(const ClientState& state);

 private:
  std::string source_;
  Parts parts_;
};

}  // namespace vedette::web
