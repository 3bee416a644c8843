#pragma once

#include <string>

#include "common/http/exchange.h"
#include "server/admin/admin_server.h"
#include "server/admin/draft_store.h"
#include "server/admin/trial.h"

namespace vedette::admin {

/// All that the host's page can ask. page/api.ts has the types.
class Router {
 public:
  explicit Router(AdminServices services)
      : services_(std::move(services)), drafts_(services_.folder) {}

  /// What cannot be done is answered with its cause.
  web::Response answer(const std::string& route, const std::string& body);

 private:
  web::Response download(const std::string& route, const Json& query);
  Json act(const std::string& route, const Json& query);

  AdminServices services_;
  DraftStore drafts_;
  Trial trial_;
};

}  // namespace vedette::admin
