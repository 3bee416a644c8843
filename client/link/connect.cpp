#include "client/link/connect.h"

#include <chrono>
#include <deque>
#include <utility>

#include <boost/asio/steady_timer.hpp>

namespace vedette::client {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds kAttemptDelay{250};
constexpr std::chrono::seconds kConnectTimeout{5};

/// Concurrent attempts to connect to each of a server's addresses. The first to succeed is kept.
struct ConnectionRace : std::enable_shared_from_this<ConnectionRace> {
  struct Attempt {
    tcp::endpoint address;
    tcp::socket socket;
    asio::steady_timer timer;
    std::weak_ptr<Channel> channel{};
  };

  ConnectionRace(const TlsConfig& key, std::function<void(std::shared_ptr<Channel>)> on_chosen,
                 Channel::Handlers events)
      : tls(key), chosen(std::move(on_chosen)), handlers(std::move(events)) {}

  void start_next() {
    if (winner != nullptr || started == attempts.size()) {
      return;
    }
    Attempt& attempt = attempts[started++];
    attempt.socket.async_connect(
        attempt.address, [self = shared_from_this(), &attempt](const ErrorCode& error) {
          attempt.timer.cancel();
          if (error) {
            self->fail({Disconnection::Cause::kLost,
                        error == asio::error::operation_aborted ? "no answer" : error.message()});
          } else if (self->winner == nullptr) {
            self->start_handshake(attempt);
          }
        });
    attempt.timer.expires_after(kConnectTimeout);
    attempt.timer.async_wait([self = shared_from_this(), &attempt](const ErrorCode& cancelled) {
      if (ErrorCode ignored; !cancelled) {
        attempt.socket.close(ignored);
      }
    });
    const auto delay =
        std::make_shared<asio::steady_timer>(attempt.timer.get_executor(), kAttemptDelay);
    delay->async_wait(
        [self = shared_from_this(), delay, index = started](const ErrorCode& /*error*/) {
          if (self->started == index) {
            self->start_next();
          }
        });
  }

  void start_handshake(Attempt& attempt) {
    const auto self = shared_from_this();
    const auto if_it_won = [self, &attempt](auto handler) {
      return [self, &attempt, handler](std::string_view text) {
        if (self->winner == &attempt) {
          handler(text);
        }
      };
    };
    attempt.channel = Channel::open(
        std::move(attempt.socket), tls, Channel::Role::kClient,
        {.opened = [self,
                    &attempt](const std::string& identity) { self->finish(attempt, identity); },
         .received = if_it_won(handlers.received),
         .overflowed = if_it_won(handlers.overflowed),
         .closed =
             [self, &attempt](const Disconnection& disconnection) {
               if (self->winner == &attempt) {
                 self->handlers.closed(disconnection);
               } else {
                 self->fail(disconnection);
               }
             },
         .large_frames = handlers.large_frames});
  }

  void finish(Attempt& first, const std::string& identity) {
    if (winner != nullptr) {
      return;
    }
    winner = &first;
    for (Attempt& other : attempts) {
      ErrorCode ignored;
      other.socket.close(ignored);
      if (const std::shared_ptr<Channel> channel = other.channel.lock();
          channel && &other != winner) {
        channel->close();
      }
    }
    chosen(first.channel.lock());
    handlers.opened(identity);
  }

  void fail(const Disconnection& disconnection) {
    if (failures++ == 0 || (worst.cause != Disconnection::Cause::kKeyRefused &&
                            disconnection.cause != Disconnection::Cause::kLost)) {
      worst = disconnection;
    }
    if (winner == nullptr && failures == attempts.size()) {
      handlers.closed(worst);
    }
    start_next();
  }

  const TlsConfig& tls;
  std::function<void(std::shared_ptr<Channel>)> chosen;
  Channel::Handlers handlers;
  std::deque<Attempt> attempts;
  std::size_t started = 0;
  std::size_t failures = 0;
  const Attempt* winner = nullptr;
  Disconnection worst{};
};

}  // namespace

void connect_to_first(asio::io_context& io, const std::vector<tcp::endpoint>& addresses,
                      const TlsConfig& tls, std::function<void(std::shared_ptr<Channel>)> chosen,
                      Channel::Handlers handlers) {
  const auto race = std::make_shared<ConnectionRace>(tls, std::move(chosen), std::move(handlers));
  for (const tcp::endpoint& address : addresses) {
    race->attempts.push_back({address, tcp::socket{io}, asio::steady_timer{io}});
  }
  race->start_next();
}

}  // namespace vedette::client
