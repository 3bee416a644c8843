#pragma once

#include <string>

#include "common/http/exchange.h"
#include "server/office/bench.h"
#include "server/office/office.h"
#include "server/office/trial.h"

namespace vedette::office {

/// All that the host's page can ask. page/api.ts has the types.
class Routes {
 public:
  explicit Routes(Premises premises) : premises_(std::move(premises)), bench_(premises_.folder) {}

  /// What cannot be done is answered with its cause.
  web::Response answer(const std::string& route, const std::string& body);

 private:
  web::Response download(const std::string& route, const Json& query);
  Json act(const std::string& route, const Json& query);

  Premises premises_;
  Bench bench_;
  Trial trial_;
};

}  // namespace vedette::office
