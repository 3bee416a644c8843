#pragma once

#include <string>

#include "common/http/exchange.h"
#include "proto/admin/routes.pb.h"
#include "server/admin/admin_services.h"
#include "server/admin/draft_store.h"
#include "server/admin/simulation_runner.h"

namespace vedette::admin {

/// Decodes each request from the host's page, and passes it to the code that carries it out.
/// proto/admin/routes.proto lists the routes.
class Router {
 public:
  explicit Router(AdminServices services)
      : services_(std::move(services)), drafts_(services_.folder) {}

  /// A request that cannot be carried out is answered with a RequestRefusal.
  web::Response answer(const std::string& route, const std::string& body);

 private:
  web::Response dispatch(const AdminRequest& request);

  AdminServices services_;
  DraftStore drafts_;
  SimulationRunner simulation_;
};

}  // namespace vedette::admin
