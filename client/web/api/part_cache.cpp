#include "client/web/api/part_cache.h"

#include <utility>

#include "client/seat/text/display_failure.h"
#include "client/web/api/parts.h"
#include "common/crypto/digest.h"
#include "common/formats/proto_json.h"

namespace vedette::web {

using page::Part;

void update_part(EncodedParts& parts, Part::Name name, const std::function<void(Part&)>& fill) {
  Part part;
  part.set_name(name);
  try {
    fill(part);
  } catch (const std::exception& error) {
    part.set_failure(client::display_failure(error).message());
  }
  part.set_etag(etag_of(part.SerializeAsString()));
  if (!parts.contains(name) || parts.at(name)->etag != part.etag()) {
    parts[name] = std::make_shared<EncodedPart>(EncodedPart{part.etag(), to_proto_json(part)});
  }
}

const EncodedParts& PartCache::parts_for(const ClientState& state) {
  std::string hash = sha256(state.view.SerializeAsString() +
                            (state.log.empty() ? "" : state.log.back().SerializeAsString()));
  if (hash == state_hash_) {
    return parts_;
  }
  const DisplayedView own = own_view(state);
  if (!is_ladder(state.board) && !parts_.contains(Part::GROUND)) {
    update_part(parts_, Part::GROUND,
                [&](Part& part) { *part.mutable_ground() = ground_part(state.board); });
  }
  if (has_platoons(state.board)) {
    update_part(parts_, Part::LEAGUE,
                [&](Part& part) { *part.mutable_league() = league_part(state); });
  }
  update_part(parts_, Part::SITUATION,
              [&](Part& part) { *part.mutable_situation() = situation_part(own); });
  update_part(parts_, Part::BATTLES,
              [&](Part& part) { *part.mutable_battles() = battles_part(state); });
  update_part(parts_, Part::LOG, [&](Part& part) { *part.mutable_log() = log_part(own); });
  state_hash_ = std::move(hash);
  return parts_;
}

}  // namespace vedette::web
