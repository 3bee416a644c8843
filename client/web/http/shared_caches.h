#pragma once

#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "client/web/api/part_cache.h"
#include "common/base/shared_pool.h"
#include "common/crypto/digest.h"
#include "common/net/framing.h"
#include "common/net/turn_queue.h"
#include "proto/wire/frame.pb.h"

namespace vedette::web {

class GatewaySession;

/// Hands out the log, parts, view and picture that seats of one audience of one campaign can share,
/// since the server tells them the same. Each lasts as long as some session holds it.
class SharedCaches {
 public:
  client::ReportLog::Store log_for(const wire::Welcome& welcome) {
    return logs_.find_or_make({campaign_key(welcome), welcome.seat().audience(), ""});
  }
  std::shared_ptr<PartCache> part_cache_for(const wire::Welcome& welcome) {
    const wire::Seat& seat = welcome.seat();
    // With no fog, only the seat that took a step is offered its undo.
    const std::string own = has_no_fog(welcome.setting().rules()) ? seat.name() : "";
    return part_caches_.find_or_make({campaign_key(welcome), seat.audience(),
                                      join(Strings{seat.platoon(), seat.command(), own}, "\n")});
  }

  /// The buffer is null until a session has fetched the picture.
  std::shared_ptr<SharedBuffer> picture_for(const wire::Welcome& welcome) {
    return pictures_.find_or_make(welcome.setting().map().picture().hash());
  }

  /// Returns the view serialized, in a buffer that every seat with the very same view shares.
  SharedBuffer packed(const wire::View& view) {
    std::string bytes = view.SerializeAsString();
    return views_.find_or_make(sha256(bytes), [&bytes] { return std::move(bytes); });
  }

  /// Notes which session is in use, and returns the one that was, if it still exists.
  std::shared_ptr<GatewaySession> exchange_last_user(std::weak_ptr<GatewaySession> session) {
    return std::exchange(last_user_, std::move(session)).lock();
  }

  /// A large update goes to every seat at once, so the sessions take turns to read it.
  TurnQueue& large_frames() { return large_frames_; }

 private:
  using Key = std::tuple<std::string, wire::Audience, std::string>;

  /// A server that has been given another folder may have another campaign of the same name.
  static std::string campaign_key(const wire::Welcome& welcome) {
    return welcome.campaign() + sha256(welcome.setting().map().SerializeAsString());
  }

  SharedPool<Key, std::vector<wire::Report>> logs_;
  SharedPool<Key, PartCache> part_caches_;
  SharedPool<std::string, SharedBuffer> pictures_;
  /// The key is the view's hash.
  SharedPool<std::string, const std::string> views_;
  std::weak_ptr<GatewaySession> last_user_;
  TurnQueue large_frames_;
};

}  // namespace vedette::web
