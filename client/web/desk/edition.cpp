#include "client/web/desk/edition.h"

#include <utility>

#include "client/seat/text/display_failure.h"
#include "client/web/desk/parts.h"
#include "common/crypto/digest.h"

namespace vedette::web {

Part::Part(const std::string& name, const std::function<Json()>& make) {
  try {
    json = json_text(make());
  } catch (const std::exception& error) {
    json = json_text({{"failure", client::display_failure(error).message()}});
  }
  mark = mark_of(name + json);
}

std::string mark_of(const std::string& bytes) {
  return to_hex(sha256(bytes).substr(0, sizeof(std::uint64_t)));
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Parts& Edition::parts_for(const Picture& picture) {
  std::string source = sha256(picture.view.SerializeAsString() +
                              (picture.log.empty() ? "" : picture.log.back().SerializeAsString()));
  if (source == source_) {
    return parts_;
  }
  const auto put = [this](const std::string& name, const std::function<Json()>& make) {
    parts_[name] = std::make_shared<Part>(name, make);
  };
  if (parts_.empty()) {
    put("ground", [&] { return ground_part(picture.board); });
  }
  put("scene", [&] { return scene_part(own_sight(picture)); });
  put("battles", [&] { return battles_part(picture); });
  put("league", [&] { return league_part(picture); });
  put("log", [&] { return log_part(own_sight(picture)); });
  source_ = std::move(source);
  return parts_;
}

}  // namespace vedette::web
