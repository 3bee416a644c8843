#include "client/web/api/part_cache.h"

#include <utility>

#include "client/seat/text/display_failure.h"
#include "client/web/api/parts.h"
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

const Parts& PartCache::parts_for(const ClientState& state) {
  std::string source = sha256(state.view.SerializeAsString() +
                              (state.log.empty() ? "" : state.log.back().SerializeAsString()));
  if (source == source_) {
    return parts_;
  }
  const auto put = [this](const std::string& name, const std::function<Json()>& make) {
    parts_[name] = std::make_shared<Part>(name, make);
  };
  if (parts_.empty()) {
    put("ground", [&] { return ground_part(state.board); });
  }
  put("scene", [&] { return scene_part(own_sight(state)); });
  put("battles", [&] { return battles_part(state); });
  put("league", [&] { return league_part(state); });
  put("log", [&] { return log_part(own_sight(state)); });
  source_ = std::move(source);
  return parts_;
}

}  // namespace vedette::web
