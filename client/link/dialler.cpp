#include "client/link/dialler.h"

#include <chrono>
#include <deque>
#include <utility>

#include <boost/asio/steady_timer.hpp>

namespace vedette::client {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds kHeadStart{250};
constexpr std::chrono::seconds kTimeToConnect{5};

struct Race : std::enable_shared_from_this<Race> {
  struct Runner {
    tcp::endpoint address;
    tcp::socket socket;
    asio::steady_timer timer;
    std::weak_ptr<Channel> channel{};
  };

  Race(const Tls& key, std::function<void(std::shared_ptr<Channel>)> on_chosen,
       Channel::Handlers events)
      : tls(key), chosen(std::move(on_chosen)), handlers(std::move(events)) {}

  void start_next() {
    if (winner != nullptr || started == runners.size()) {
      return;
    }
    Runner& runner = runners[started++];
    runner.socket.async_connect(
        runner.address, [self = shared_from_this(), &runner](const ErrorCode& error) {
          runner.timer.cancel();
          if (error) {
            self->fail({Closure::Cause::kLost,
                        error == asio::error::operation_aborted ? "no answer" : error.message()});
          } else if (self->winner == nullptr) {
            self->shake_hands(runner);
          }
        });
    runner.timer.expires_after(kTimeToConnect);
    runner.timer.async_wait([self = shared_from_this(), &runner](const ErrorCode& cancelled) {
      if (ErrorCode ignored; !cancelled) {
        runner.socket.close(ignored);
      }
    });
    const auto gun = std::make_shared<asio::steady_timer>(runner.timer.get_executor(), kHeadStart);
    gun->async_wait([self = shared_from_this(), gun, place = started](const ErrorCode& /*error*/) {
      if (self->started == place) {
        self->start_next();
      }
    });
  }

  void shake_hands(Runner& runner) {
    const auto self = shared_from_this();
    const auto if_it_won = [self, &runner](auto handler) {
      return [self, &runner, handler](std::string_view text) {
        if (self->winner == &runner) {
          handler(text);
        }
      };
    };
    runner.channel = Channel::open(
        std::move(runner.socket), tls, Channel::Role::kClient,
        {.opened = [self, &runner](const std::string& identity) { self->finish(runner, identity); },
         .received = if_it_won(handlers.received),
         .overflowed = if_it_won(handlers.overflowed),
         .closed =
             [self, &runner](const Closure& closure) {
               if (self->winner == &runner) {
                 self->handlers.closed(closure);
               } else {
                 self->fail(closure);
               }
             }});
  }

  void finish(Runner& first, const std::string& identity) {
    if (winner != nullptr) {
      return;
    }
    winner = &first;
    for (Runner& other : runners) {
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

  void fail(const Closure& closure) {
    if (failures++ == 0 ||
        (worst.cause != Closure::Cause::kKeyRefused && closure.cause != Closure::Cause::kLost)) {
      worst = closure;
    }
    if (winner == nullptr && failures == runners.size()) {
      handlers.closed(worst);
    }
    start_next();
  }

  const Tls& tls;
  std::function<void(std::shared_ptr<Channel>)> chosen;
  Channel::Handlers handlers;
  std::deque<Runner> runners;
  std::size_t started = 0;
  std::size_t failures = 0;
  const Runner* winner = nullptr;
  Closure worst{};
};

}  // namespace

void dial(asio::io_context& io, const std::vector<tcp::endpoint>& addresses, const Tls& tls,
          std::function<void(std::shared_ptr<Channel>)> chosen, Channel::Handlers handlers) {
  const auto race = std::make_shared<Race>(tls, std::move(chosen), std::move(handlers));
  for (const tcp::endpoint& address : addresses) {
    race->runners.push_back({address, tcp::socket{io}, asio::steady_timer{io}});
  }
  race->start_next();
}

}  // namespace vedette::client
