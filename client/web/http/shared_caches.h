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

/// What seats of one audience of one campaign can share, since the server tells them the same.
class SharedCaches {
 public:
  client::ReportLog::Store log_for(const wire::Welcome& welcome) {
    return shared_in(logs_, {campaign_of(welcome), welcome.seat().audience(), ""});
  }
  std::shared_ptr<PartCache> edition_for(const wire::Welcome& welcome) {
    return shared_in(editions_, {campaign_of(welcome), welcome.seat().audience(),
                                 welcome.seat().platoon() + '\n' + welcome.seat().command()});
  }

  /// It is null until a seat has fetched it.
  std::shared_ptr<SharedBuffer> picture_for(const wire::Welcome& welcome) {
    return shared_in(pictures_, {welcome.setting().map().picture().hash(), wire::PUBLIC, ""});
  }

 private:
  using Key = std::tuple<std::string, wire::Audience, std::string>;

  /// A server that has been given another folder may have another campaign of the same name.
  static std::string campaign_of(const wire::Welcome& welcome) {
    return welcome.campaign() + sha256(welcome.setting().map().SerializeAsString());
  }

  template <typename T>
  static std::shared_ptr<T> shared_in(std::map<Key, std::weak_ptr<T>>& all, const Key& key) {
    std::erase_if(all, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<T> shared = all.contains(key) ? all[key].lock() : std::make_shared<T>();
    all[key] = shared;
    return shared;
  }

  std::map<Key, std::weak_ptr<std::vector<wire::Report>>> logs_;
  std::map<Key, std::weak_ptr<PartCache>> editions_;
  std::map<Key, std::weak_ptr<SharedBuffer>> pictures_;
};

}  // namespace vedette::web
