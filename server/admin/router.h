#pragma once

#include <string>

#include "common/http/exchange.h"
#include "proto/admin/routes.pb.h"
#include "server/admin/draft_store.h"
#include "server/admin/simulation_runner.h"
#include "server/admin/tutorial_runner.h"
#include "server/hosting/supervisor.h"

namespace vedette::admin {

/// Decodes each request from the host's page, and passes it to the code that carries it out.
/// proto/admin/routes.proto lists the routes.
class Router {
 public:
  explicit Router(hosting::Supervisor& server) : server_(server), drafts_(server.folder()) {}

  /// A request that cannot be carried out is answered with a RequestRefusal.
  web::Response answer(const std::string& route, const std::string& body);

 private:
  web::Response dispatch(const AdminRequest& request, const std::string& body);

  hosting::Supervisor& server_;
  DraftStore drafts_;
  SimulationRunner simulation_;
  TutorialRunner tutorial_;
};

}  // namespace vedette::admin
