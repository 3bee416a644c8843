#include "server/net/server.h"

#include <chrono>
#include <future>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/post.hpp>
#include <asio/read.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <asio/write.hpp>

#include "common/base/failure.h"
#include "common/net/channel.h"
#include "server/net/board_server.h"
#include "server/net/control_socket.h"
#include "server/net/listeners.h"
#include "server/publish/board_page.h"
#include "server/store/auto_backups.h"
#include "server/store/database.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;
using host::ConnectionId;
using Local = asio::local::stream_protocol;

/// Past the limit, this many more may shake hands, to be told that the server is full.
constexpr std::size_t kSpareConnections = 64;
/// Beyond this many, the one that has taken longest makes way, so that strangers cannot keep
/// players out.
constexpr std::size_t kMostShakingHands = 1024;
constexpr std::chrono::milliseconds kAcceptRetry{100};

constexpr std::chrono::seconds kTimeToPart{2};

Local::acceptor listen_on(asio::io_context& io, const ControlSocket& socket) {
  ::unlink(socket.path().c_str());  // One may be left from a server that was killed.
  return {io, Local::endpoint{socket.path()}};
}

/// One thread does all I/O and rules. A second does nothing but commit, so that a slow disk never
/// stalls a socket.
class Server final : public host::Outlet {
 public:
  Server(const store::DataFolder& folder, const Endpoints& endpoints,
         const host::Surroundings& surroundings)
      : writer_(folder, store::Database::Access::kWrite),
        reader_(folder, store::Database::Access::kRead),
        backups_(folder, surroundings.log),
        host_(reader_, *this, surroundings),
        tls_([this](std::string_view identity) { return host_.key_for(identity); }),
        most_channels_(surroundings.max_connections + kSpareConnections),
        control_socket_(folder),
        players_(
            io_, endpoints.players,
            [this](std::string_view identity) { return host_.key_for(identity); },
            surroundings.log),
        control_(listen_on(io_, control_socket_)) {
    if (endpoints.board) {
      board_.emplace(*endpoints.board,
                     [this](std::optional<host::CampaignId> id) { return fetch_board(id); });
    }
  }

  Listening listening() const {
    return {players_.address(), players_.addresses_for_players(),
            board_ ? std::optional{board_->address()} : std::nullopt};
  }

  void run() {
    for (tcp::acceptor& acceptor : players_.acceptors()) {
      accept_on(acceptor, [this](tcp::socket socket) { admit(std::move(socket)); });
    }
    accept_on(control_, [this](Local::socket socket) { administer(std::move(socket)); });
    signals_.async_wait([this](const asio::error_code& /*error*/, int /*signal*/) {
      stopping_ = true;
      commit();
    });
    io_.run();
    commit_thread_.join();
    ::unlink(control_socket_.path().c_str());
  }

  void send(ConnectionId connection, std::string_view frame) override {
    if (const auto found = channels_.find(connection); found != channels_.end()) {
      found->second->send(frame);
    }
  }

  void close(ConnectionId connection) override {
    if (const auto found = channels_.find(connection); found != channels_.end()) {
      found->second->close();
    }
  }

 private:
  template <typename Acceptor, typename Handler>
  void accept_on(Acceptor& acceptor, Handler handler) {
    acceptor.async_accept(
        [this, &acceptor, handler](const asio::error_code& error,
                                   typename Acceptor::protocol_type::socket socket) {
          if (!error) {
            handler(std::move(socket));
          }
          const bool can_go_on = !error || turn_away_oldest_stranger();
          // With no descriptor to spare, trying again at once would spin.
          auto delay = std::make_shared<asio::steady_timer>(
              io_, can_go_on ? std::chrono::milliseconds{} : kAcceptRetry);
          delay->async_wait([this, &acceptor, handler, delay](const asio::error_code& /*error*/) {
            accept_on(acceptor, handler);
          });
        });
  }

  /// False if everyone who is connected has proved a code.
  bool turn_away_oldest_stranger() {
    if (strangers_.empty()) {
      return false;
    }
    close(strangers_.extract(strangers_.begin()).value());
    return true;
  }

  void admit(tcp::socket socket) {
    asio::error_code gone;
    const tcp::endpoint peer = socket.remote_endpoint(gone);
    const bool is_crowded =
        channels_.size() >= most_channels_ || strangers_.size() >= kMostShakingHands;
    if (gone || stopping_ || (is_crowded && !turn_away_oldest_stranger())) {
      return;
    }
    const ConnectionId id{++connections_made_};
    strangers_.insert(id);
    channels_[id] = Channel::open(
        std::move(socket), tls_, Channel::Role::kServer,
        {.opened =
             [this, id, from = peer.address().to_string()](const std::string& identity) {
               strangers_.erase(id);
               host_.connected(id, identity, from);
             },
         .received =
             [this, id](std::string_view frame) {
               // The client sends it again to the next server.
               if (!stopping_) {
                 host_.received(id, frame);
                 commit_soon();
               }
             },
         .overflowed = [this, id](std::string_view cause) { host_.overflowed(id, cause); },
         .closed =
             [this, id](const Closure& /*closure*/) {
               channels_.erase(id);
               strangers_.erase(id);
               host_.disconnected(id);
               if (stopping_) {
                 commit();
               }
             }});
  }

  void administer(Local::socket socket) {
    struct Exchange {
      Local::socket socket;
      std::string bytes;
    };

    const auto exchange = std::make_shared<Exchange>(Exchange{std::move(socket), {}});
    const auto reply = [this, exchange](journal::ControlReply result) {
      for (const std::string& address : players_.addresses_for_players()) {
        result.add_addresses(address);
      }
      exchange->bytes = result.SerializeAsString();
      asio::async_write(exchange->socket, asio::buffer(exchange->bytes),
                        [exchange](const asio::error_code& /*error*/, std::size_t /*count*/) {});
    };
    asio::async_read(exchange->socket, asio::dynamic_buffer(exchange->bytes),
                     [this, exchange, reply](const asio::error_code& error, std::size_t count) {
                       journal::ControlRequest request;
                       if (!stopping_ && error == asio::error::eof && count > 0 &&
                           request.ParseFromString(exchange->bytes)) {
                         host_.administer(request, reply);
                         commit();
                       }
                     });
  }

  /// On one of the board's threads. The host is asked on its own.
  std::optional<BoardServer::Part> fetch_board(std::optional<host::CampaignId> id) {
    const auto promise = std::make_shared<std::promise<std::optional<BoardServer::Part>>>();
    std::future answer = promise->get_future();
    asio::post(io_, [this, id, promise] {
      const std::map<host::CampaignId, std::string>& all = host_.campaigns();
      if (!id && all.size() != 1) {
        return promise->set_value({{"Vedette", publish::board_index_html(all)}});
      }
      const host::CampaignId shown = id ? *id : all.begin()->first;
      host_.publish(shown, publish::board_html,
                    [promise, title = all.contains(shown) ? all.at(shown) : ""](
                        const std::optional<std::string>& html) {
                      promise->set_value(html ? std::optional{BoardServer::Part{title, *html}}
                                              : std::nullopt);
                    });
    });
    return answer.wait_for(kTimeToPart) == std::future_status::ready ? answer.get() : std::nullopt;
  }

  /// Once nothing is left to store, lets every answer go out and then stops.
  void part() {
    if (channels_.empty()) {
      return io_.stop();
    }
    if (std::exchange(parting_, true)) {
      return;
    }
    for (const auto& [id, channel] : channels_) {
      channel->close();
    }
    parting_timer_.expires_after(kTimeToPart);
    parting_timer_.async_wait([this](const asio::error_code& /*error*/) { io_.stop(); });
  }

  /// Once the other frames that have already arrived are handled, so that they share a batch.
  void commit_soon() {
    if (!std::exchange(will_commit_, true)) {
      asio::post(io_, [this] {
        will_commit_ = false;
        commit();
      });
    }
  }

  /// Whatever is written while one batch is on its way to the disk makes up the next.
  void commit() {
    const host::Batch* batch = host_.begin_commit();
    if (batch == nullptr) {
      if (stopping_ && !committing_) {
        part();
      }
      return;
    }
    committing_ = true;
    asio::post(commit_thread_, [this, batch] {
      std::optional<std::string> failure;
      try {
        writer_.append(*batch);
        backups_.note(*batch);
      } catch (const std::exception& error) {
        failure = error.what();
      }
      asio::post(io_, [this, failure] {
        committing_ = false;
        if (failure) {
          host_.commit_failed(*failure);
        } else {
          host_.committed();
        }
        commit_soon();
      });
    });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  store::Database writer_;
  store::Database reader_;
  store::AutoBackups backups_;
  host::Host host_;
  Tls tls_;
  std::size_t most_channels_;
  ControlSocket control_socket_;
  Listeners players_;
  Local::acceptor control_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  std::unordered_map<ConnectionId, std::shared_ptr<Channel>> channels_;
  /// Those that are still shaking hands.
  std::set<ConnectionId> strangers_;
  std::uint64_t connections_made_ = 0;
  bool will_commit_ = false;
  bool committing_ = false;
  bool stopping_ = false;
  bool parting_ = false;
  asio::steady_timer parting_timer_{io_};
  asio::thread_pool commit_thread_{1};
  std::optional<BoardServer> board_;
};

}  // namespace

void serve(const store::DataFolder& folder, const Endpoints& endpoints,
           const host::Surroundings& surroundings,
           const std::function<void(const Listening&)>& listening) {
  Server server{folder, endpoints, surroundings};
  listening(server.listening());
  server.run();
}

}  // namespace vedette::net
