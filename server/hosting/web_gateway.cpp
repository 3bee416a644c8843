#include "server/hosting/web_gateway.h"

#include <chrono>
#include <utility>

#include "common/base/failure.h"
#include "common/platform/process.h"
#include "common/protocol/repeated.h"

namespace vedette::hosting {
namespace {

Address from_this_machine(Address server) {
  if (server.host == "0.0.0.0" || server.host == "::") {
    server.host = server.host == "::" ? "::1" : "127.0.0.1";
  }
  return server;
}

}  // namespace

WebGateway::WebGateway(WebOptions options, const Address& server, const std::filesystem::path& data,
                       host::Logger log, std::function<void(const std::string&)> on_visit)
    : options_(std::move(options)),
      command_{sibling_program("vedette-web"), "serve",
               "--server=" + address_text(from_this_machine(server)), "--data=" + data.string()},
      log_(std::move(log)),
      on_visit_(std::move(on_visit)),
      child_(start()) {
  for (std::string line; !(line = child_->read_line().value_or("")).empty();) {
    greeting_.push_back(line);
  }
  if (greeting_.empty() || !greeting_.front().starts_with("web on ")) {
    constexpr std::string_view kErrorPrefix = "vedette-web: ";
    const std::string cause = join(greeting_, " ");
    throw Failure("Browsers cannot be served. {}",
                  cause.substr(cause.starts_with(kErrorPrefix) ? kErrorPrefix.size() : 0));
  }
  // If it was left to pick a port, it must come back on the same one.
  options_.address = split(greeting_.front(), ' ').back();
  watcher_ = std::jthread{[this] { watch(); }};
}

WebGateway::~WebGateway() {
  const std::scoped_lock lock{mutex_};
  is_stopping_ = true;
  child_->ask_to_stop();
  woken_.notify_all();
}

std::unique_ptr<ChildProcess> WebGateway::start() const {
  Strings command = command_;
  append(command, web_arguments(options_));
  return std::make_unique<ChildProcess>(command, ChildProcess::Streams::kPipedWithErrors);
}

void WebGateway::relay(const std::string& line) const {
  if (line.starts_with(kVisitorLine)) {
    on_visit_(line.substr(kVisitorLine.size()));
  } else if (!line.empty() && !contains(greeting_, line)) {
    log_(line);
  }
}

void WebGateway::watch() {
  constexpr std::chrono::seconds kPause{1};
  while (true) {
    while (const std::optional<std::string> line = child_->read_line()) {
      relay(*line);
    }
    std::unique_lock lock{mutex_};
    if (woken_.wait_for(lock, kPause, [this] { return is_stopping_; })) {
      return;
    }
    log_("The web gateway has stopped. Starting it again.");
    try {
      child_ = start();
    } catch (const Failure& failure) {
      log_(failure.what());
    }
  }
}

}  // namespace vedette::hosting
