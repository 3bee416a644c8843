#include "client/web/desk/edition.h"

#include <utility>

#include "client/web/desk/parts.h"
#include "common/crypto/digest.h"

namespace vedette::web {

Part::Part(const std::string& name, const Json& content)
    : json(json_text(content)),
      mark(to_hex(sha256(name + json).substr(0, sizeof(std::uint64_t)))) {}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Parts& Edition::parts_for(const Picture& picture) {
  std::string source = sha256(picture.view.SerializeAsString() +
                              (picture.log.empty() ? "" : picture.log.back().SerializeAsString()));
  if (source == source_) {
    return parts_;
  }
  const auto put = [this](const std::string& name, const Json& content) {
    parts_[name] = std::make_shared<Part>(name, content);
  };
  if (parts_.empty()) {
    put("ground", ground_part(picture.board));
  }
  put("scene", scene_part(own_sight(picture)));
  put("battles", battles_part(picture));
  put("league", league_part(picture));
  put("log", log_part(own_sight(picture)));
  source_ = std::move(source);
  return parts_;
}

}  // namespace vedette::web
