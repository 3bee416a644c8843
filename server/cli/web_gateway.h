#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <thread>

#include "common/base/child_process.h"
#include "common/cli/web_options.h"
#include "common/net/address.h"
#include "server/host/scheduling/host_services.h"

namespace vedette::cli {

/// Runs vedette-web beside the server, and starts it again if it stops.
class WebGateway {
 public:
  /// Returns once it is listening. Throws a Failure.
  WebGateway(WebOptions options, const Address& server, const std::filesystem::path& data,
             host::Logger log);
  ~WebGateway();
  WebGateway(const WebGateway&) = delete;
  WebGateway& operator=(const WebGateway&) = delete;

  /// Returns what the gateway printed as it started, with "web on HOST:PORT" first.
  const Strings& greeting() const { return greeting_; }

 private:
  std::unique_ptr<ChildProcess> start() const;
  void watch();

  WebOptions options_;
  Strings command_;
  host::Logger log_;
  Strings greeting_;
  std::mutex mutex_;
  std::condition_variable woken_;
  bool is_stopping_ = false;
  std::unique_ptr<ChildProcess> child_;
  std::jthread watcher_;
};

}  // namespace vedette::cli
