#include "client/link/server_connection.h"

#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "client/link/connect.h"
#include "client/link/server_discovery.h"
#include "common/net/asio.h"
#include "common/net/channel.h"
#include "common/platform/process.h"

namespace vedette::client {

/// The connection's thread, with its socket and its queue of events.
class ServerConnection::Worker {
 public:
  Worker(Address address, const SeatCode& code)
      : address_(std::move(address)),
        code_(code),
        tls_(code),
        thread_(thread_without_signals([this] { io_.run(); })) {}

  ~Worker() { io_.stop(); }

  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void connect(std::chrono::milliseconds delay, bool search) {
    asio::post(io_, [this, delay, search] {
      timer_.expires_after(delay);
      timer_.async_wait([this, search](const ErrorCode& /*error*/) {
        if (search) {
          address_ = find_server(code_).value_or(address_);
        }
        resolve();
      });
    });
  }

  void send(std::string frame) {
    asio::post(io_, [this, frame = std::move(frame)] {
      if (channel_ != nullptr) {
        channel_->send(frame);
      }
    });
  }

  Wakeup& wakeup() { return wakeup_; }

  std::vector<Event> take_events() {
    wakeup_.clear();
    const std::scoped_lock lock{mutex_};
    return std::exchange(events_, {});
  }

 private:
  using tcp = asio::ip::tcp;
  using Kind = Event::Kind;

  void resolve() {
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port), tcp::resolver::numeric_service,
        [this](const ErrorCode& error, const tcp::resolver::results_type& endpoints) {
          if (error) {
            report(Kind::kLost, "no machine has that name");
          } else {
            open_channel({endpoints.begin(), endpoints.end()});
          }
        });
  }

  void open_channel(const std::vector<tcp::endpoint>& addresses) {
    connect_to_first(
        io_, addresses, tls_,
        [this](std::shared_ptr<Channel> chosen) { channel_ = std::move(chosen); },
        {.opened =
             [this](const std::string& /*identity*/) {
               report(Kind::kOpened, address_text(address_));
             },
         .received = [this](std::string_view frame) { report(Kind::kFrame, std::string{frame}); },
         .overflowed =
             [this](std::string_view cause) { report(Kind::kOtherProgram, std::string{cause}); },
         .closed =
             [this](const Disconnection& disconnection) {
               channel_.reset();
               report(kind_of(disconnection.cause), disconnection.detail);
             }});
  }

  static Kind kind_of(Disconnection::Cause cause) {
    if (cause == Disconnection::Cause::kLost) {
      return Kind::kLost;
    }
    return cause == Disconnection::Cause::kKeyRefused ? Kind::kCodeRefused : Kind::kOtherProgram;
  }

  void report(Kind kind, std::string data) {
    const std::scoped_lock lock{mutex_};
    events_.push_back({kind, std::move(data)});
    wakeup_.set();
  }

  Address address_;
  SeatCode code_;
  TlsConfig tls_;
  Wakeup wakeup_;
  std::mutex mutex_;
  std::vector<Event> events_;
  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running_{io_.get_executor()};
  tcp::resolver resolver_{io_};
  asio::steady_timer timer_{io_};
  std::shared_ptr<Channel> channel_;
  std::jthread thread_;
};

ServerConnection::ServerConnection(Address address, const SeatCode& code)
    : worker_(std::make_unique<Worker>(std::move(address), code)) {}

ServerConnection::~ServerConnection() = default;

void ServerConnection::connect(std::chrono::milliseconds delay, bool search) {
  worker_->connect(delay, search);
}

void ServerConnection::send(std::string frame) {
  worker_->send(std::move(frame));
}

Wakeup& ServerConnection::wakeup() const {
  return worker_->wakeup();
}

std::vector<ServerConnection::Event> ServerConnection::take_events() {
  return worker_->take_events();
}

}  // namespace vedette::client
