#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "client/web/api/part_cache.h"
#include "common/crypto/digest.h"
#include "common/net/framing.h"
#include "proto/wire/frame.pb.h"

namespace vedette::web {

/// Hands out the log, parts and picture that seats of one audience of one campaign can share, since
/// the server tells them the same. Each lasts as long as some session holds it.
class SharedCaches {
 public:
  client::ReportLog::Store log_for(const wire::Welcome& welcome) {
    return find_or_make(logs_, {campaign_key(welcome), welcome.seat().audience(), ""});
  }
  std::shared_ptr<PartCache> part_cache_for(const wire::Welcome& welcome) {
    const wire::Seat& seat = welcome.seat();
    // With no fog, only the seat that took a step is offered its undo.
    const std::string own = has_no_fog(welcome.setting().rules()) ? seat.name() : "";
    return find_or_make(part_caches_, {campaign_key(welcome), seat.audience(),
                                       join(Strings{seat.platoon(), seat.command(), own}, "\n")});
  }

  /// The buffer is null until a session has fetched the picture.
  std::shared_ptr<SharedBuffer> picture_for(const wire::Welcome& welcome) {
    return find_or_make(pictures_, {welcome.setting().map().picture().hash(), wire::PUBLIC, ""});
  }

 private:
  using Key = std::tuple<std::string, wire::Audience, std::string>;

  /// A server that has been given another folder may have another campaign of the same name.
  static std::string campaign_key(const wire::Welcome& welcome) {
    return welcome.campaign() + sha256(welcome.setting().map().SerializeAsString());
  }

  template <typename T>
  static std::shared_ptr<T> find_or_make(std::map<Key, std::weak_ptr<T>>& all, const Key& key) {
    std::erase_if(all, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<T> shared = all.contains(key) ? all[key].lock() : std::make_shared<T>();
    all[key] = shared;
    return shared;
  }

  std::map<Key, std::weak_ptr<std::vector<wire::Report>>> logs_;
  std::map<Key, std::weak_ptr<PartCache>> part_caches_;
  std::map<Key, std::weak_ptr<SharedBuffer>> pictures_;
};

}  // namespace vedette::web
