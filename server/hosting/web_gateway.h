#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <thread>

#include "common/cli/web_options.h"
#include "common/net/address.h"
#include "common/platform/child_process.h"
#include "server/host/scheduling/host_services.h"

namespace vedette::hosting {

/// Runs vedette-web beside the server, and starts it again if it stops.
class WebGateway {
 public:
  /// Returns once it is listening. Throws a Failure. `on_visit` is given the address of each new
  /// machine that connects, on another thread.
  WebGateway(WebOptions options, const Address& server, const std::filesystem::path& data,
             host::Logger log, std::function<void(const std::string&)> on_visit);
  ~WebGateway();
  WebGateway(const WebGateway&) = delete;
  WebGateway& operator=(const WebGateway&) = delete;

  /// Returns what the gateway printed as it started, with "web on HOST:PORT" first.
  const Strings& greeting() const { return greeting_; }
  /// Returns the address that it listens on, with its real port.
  const std::string& address() const { return options_.address; }

 private:
  std::unique_ptr<ChildProcess> start() const;
  void watch();
  void relay(const std::string& line) const;

  WebOptions options_;
  Strings command_;
  host::Logger log_;
  std::function<void(const std::string&)> on_visit_;
  Strings greeting_;
  std::mutex mutex_;
  std::condition_variable woken_;
  bool is_stopping_ = false;
  std::unique_ptr<ChildProcess> child_;
  std::jthread watcher_;
};

}  // namespace vedette::hosting
