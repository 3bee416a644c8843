#include "server/net/server.h"

#include <map>
#include <memory>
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
#include "server/net/control_socket.h"
#include "server/store/database.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;
using host::ConnectionId;
using Local = asio::local::stream_protocol;

/// Past the limit, this many more may shake hands, to be told that the server is full.
constexpr std::size_t kSpareConnections = 64;
constexpr std::chrono::milliseconds kAcceptRetry{100};

tcp::acceptor listen_on(asio::io_context& io, const Address& address) {
  try {
    tcp::resolver resolver{io};
    return tcp::acceptor{
        io, resolver.resolve(address.host, std::to_string(address.port), tcp::resolver::passive)
                .begin()
                ->endpoint()};
  } catch (const asio::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw Failure(
          "Port {} is already in use on {}. Stop the program that has it, or choose another with "
          "--listen.",
          address.port, address.host);
    }
    throw Failure("Cannot listen on {}: {}.", address_text(address), error.code().message());
  }
}

Local::acceptor listen_on(asio::io_context& io, const ControlSocket& socket) {
  ::unlink(socket.path().c_str());  // One may be left from a server that was killed.
  return {io, Local::endpoint{socket.path()}};
}

/// One thread does all I/O and rules. A second does nothing but commit, so that a slow disk never
/// stalls a socket.
class Server final : public host::Outlet {
 public:
  Server(const store::DataFolder& folder, const Address& address,
         const host::Surroundings& surroundings)
      : writer_(folder, store::Database::Access::kWrite),
        reader_(folder, store::Database::Access::kRead),
        host_(reader_, *this, surroundings),
        tls_([this](std::string_view identity) { return host_.key_for(identity); }),
        most_channels_(surroundings.max_connections + kSpareConnections),
        control_socket_(folder),
        players_(listen_on(io_, address)),
        control_(listen_on(io_, control_socket_)) {}

  Address address() const {
    return {players_.local_endpoint().address().to_string(), players_.local_endpoint().port()};
  }

  void run() {
    accept_on(players_, [this](tcp::socket socket) { admit(std::move(socket)); });
    accept_on(control_, [this](Local::socket socket) { administer(std::move(socket)); });
    signals_.async_wait([this](const asio::error_code& /*error*/, int /*signal*/) { io_.stop(); });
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
          // With no descriptor to spare, trying again at once would spin.
          auto delay = std::make_shared<asio::steady_timer>(
              io_, error ? kAcceptRetry : std::chrono::milliseconds{});
          delay->async_wait([this, &acceptor, handler, delay](const asio::error_code& /*error*/) {
            accept_on(acceptor, handler);
          });
        });
  }

  void admit(tcp::socket socket) {
    asio::error_code gone;
    const tcp::endpoint peer = socket.remote_endpoint(gone);
    if (gone || channels_.size() >= most_channels_) {
      return;
    }
    const ConnectionId id{++connections_made_};
    channels_[id] = Channel::open(
        std::move(socket), tls_, Channel::Role::kServer,
        {.opened = [this, id, from = peer.address().to_string()](
                       const std::string& identity) { host_.connected(id, identity, from); },
         .received =
             [this, id](std::string_view frame) {
               host_.received(id, frame);
               commit();
             },
         .overflowed = [this, id](std::string_view cause) { host_.overflowed(id, cause); },
         .closed =
             [this, id](const Channel::Closure& /*closure*/) {
               channels_.erase(id);
               host_.disconnected(id);
             }});
  }

  void administer(Local::socket socket) {
    struct Exchange {
      Local::socket socket;
      std::string bytes;
    };
    const auto exchange = std::make_shared<Exchange>(Exchange{std::move(socket), {}});
    const auto reply = [exchange](const journal::ControlReply& result) {
      exchange->bytes = result.SerializeAsString();
      asio::async_write(exchange->socket, asio::buffer(exchange->bytes),
                        [exchange](const asio::error_code& /*error*/, std::size_t /*count*/) {});
    };
    asio::async_read(
        exchange->socket, asio::dynamic_buffer(exchange->bytes, limits::kServerFrameBytes),
        [this, exchange, reply](const asio::error_code& error, std::size_t count) {
          journal::ControlRequest request;
          if (error == asio::error::eof && count > 0 && request.ParseFromString(exchange->bytes)) {
            host_.administer(request, reply);
            commit();
          }
        });
  }

  /// Whatever is written while one batch is on its way to the disk makes up the next.
  void commit() {
    const host::Batch* batch = host_.begin_commit();
    if (batch == nullptr) {
      return;
    }
    asio::post(commit_thread_, [this, batch] {
      std::optional<std::string> failure;
      try {
        writer_.append(*batch);
      } catch (const std::exception& error) {
        failure = error.what();
      }
      asio::post(io_, [this, failure] {
        if (failure) {
          host_.commit_failed(*failure);
        } else {
          host_.committed();
        }
        commit();
      });
    });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  store::Database writer_;
  store::Database reader_;
  host::Host host_;
  Tls tls_;
  std::size_t most_channels_;
  ControlSocket control_socket_;
  tcp::acceptor players_;
  Local::acceptor control_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  std::map<ConnectionId, std::shared_ptr<Channel>> channels_;
  std::uint64_t connections_made_ = 0;
  asio::thread_pool commit_thread_{1};
};

}  // namespace

void serve(const store::DataFolder& folder, const Address& address,
           const host::Surroundings& surroundings,
           const std::function<void(const Address&)>& listening) {
  Server server{folder, address, surroundings};
  listening(server.address());
  server.run();
}

}  // namespace vedette::net
