#include "server/net/board_server.h"

#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>

#include <httplib.h>
// The resolver's header, which comes with it, takes a name that our messages use.
#undef ADD

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/words.h"
#include "server/publish/board_page.h"

namespace vedette::net {

class BoardServer::Site {
 public:
  Site(Address address, Source source) : address_(std::move(address)), source_(std::move(source)) {
    http_.new_task_queue = [] { return new httplib::ThreadPool{kThreads}; };
    // A browser that kept its connection would keep a thread.
    http_.set_keep_alive_max_count(1)
        .set_keep_alive_timeout(kPatienceSeconds)
        .set_read_timeout(kPatienceSeconds)
        .set_write_timeout(kPatienceSeconds)
        .set_payload_max_length(0);
    // The library's default would share the port with whatever has it.
    http_.set_socket_options([](int socket) {
      const int yes = 1;
      ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    http_.set_default_headers({{"Cache-Control", "no-store"},
                               {"X-Content-Type-Options", "nosniff"},
                               {"Content-Security-Policy",
                                "default-src 'none'; connect-src 'self'; img-src data:; style-src "
                                "'unsafe-inline'; script-src 'unsafe-inline'"}});
    http_.set_pre_routing_handler(
        [this](const httplib::Request& request, httplib::Response& response) {
          answer(request, response);
          return httplib::Server::HandlerResponse::Handled;
        });
    const int port =
        address_.port == 0
            ? http_.bind_to_any_port(address_.host)
            : static_cast<int>(http_.bind_to_port(address_.host, address_.port)) * address_.port;
    if (port <= 0) {
      throw Failure(
          "Cannot serve the board on {}. Choose a free port on an address of this machine.",
          address_text(address_));
    }
    address_.port = static_cast<std::uint16_t>(port);
    thread_ = std::jthread{[this] { http_.listen_after_bind(); }};
    // Until it runs, it could not be stopped.
    while (!http_.is_running()) {
      std::this_thread::yield();
    }
  }

  ~Site() { http_.stop(); }

  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;

  const Address& address() const { return address_; }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::size_t kThreads = 16;
  static constexpr time_t kPatienceSeconds = 2;
  static constexpr std::chrono::milliseconds kFreshFor{500};

  void answer(const httplib::Request& request, httplib::Response& response) {
    constexpr int kNotFound = 404;
    constexpr int kReadOnly = 405;
    if (request.method != "GET" && request.method != "HEAD") {
      response.status = kReadOnly;
      return;
    }
    const std::optional<int> number = request.path == "/"
                                          ? 0
                                          : parse_integer(std::string_view{request.path}.substr(
                                                request.path.starts_with('/') ? 1 : 0));
    const std::optional<Part> part = number ? part_for(*number) : std::nullopt;
    if (!part) {
      response.status = kNotFound;
      return response.set_content("There is no such board.\n", "text/plain");
    }
    response.set_content(
        request.has_param("part") ? part->html : publish::board_page(part->title, part->html),
        "text/html; charset=utf-8");
  }

  /// However many ask, each board is made at most twice a second.
  std::optional<Part> part_for(int number) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(fresh_, [](const auto& entry) { return entry.second.second < Clock::now(); });
    if (!fresh_.contains(number)) {
      const std::optional<Part> part =
          source_(number == 0 ? std::nullopt : std::optional{host::CampaignId{number}});
      if (!part) {
        return std::nullopt;
      }
      fresh_[number] = {*part, Clock::now() + kFreshFor};
    }
    return fresh_.at(number).first;
  }

  Address address_;
  Source source_;
  std::mutex mutex_;
  std::map<int, std::pair<Part, Clock::time_point>> fresh_;
  httplib::Server http_;
  std::jthread thread_;
};

BoardServer::BoardServer(const Address& address, Source source)
    : site_(std::make_unique<Site>(address, std::move(source))) {}

BoardServer::~BoardServer() = default;

const Address& BoardServer::address() const {
  return site_->address();
}

}  // namespace vedette::net
