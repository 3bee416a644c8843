#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "client/seat/picture/report_log.h"
#include "proto/wire/frame.pb.h"

namespace vedette::web {

/// One for the seats of each audience of each campaign, since they are sent the same reports.
class LogStores {
 public:
  using Store = client::ReportLog::Store;

  Store store_for(const wire::Welcome& welcome) {
    std::erase_if(stores_, [](const auto& entry) { return entry.second.expired(); });
    Store::weak_type& known = stores_[{welcome.campaign(), welcome.seat().audience()}];
    Store store = known.expired() ? std::make_shared<Store::element_type>() : known.lock();
    known = store;
    return store;
  }

 private:
  std::map<std::pair<std::string, wire::Audience>, Store::weak_type> stores_;
};

}  // namespace vedette::web
