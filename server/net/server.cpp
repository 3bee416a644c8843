#include "server/net/server.h"

#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include "common/base/priority.h"
#include "common/net/channel.h"
#include "common/net/listening.h"
#include "common/protocol/repeated.h"
#include "server/net/control_socket.h"
#include "server/net/listeners.h"
#include "server/net/scoreboard_server.h"
#include "server/store/auto_backups.h"
#include "server/store/database.h"
#include "server/store/reader_pool.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;
using host::ConnectionId;
using Local = asio::local::stream_protocol;

/// This many connections past the limit may shake hands, to be told that the server is full.
constexpr std::size_t kSpareConnections = 64;
/// Beyond this many handshakes the oldest is closed, so that strangers cannot keep players out.
constexpr std::size_t kMaxHandshakes = 1024;
constexpr std::chrono::milliseconds kAcceptRetry{100};

constexpr std::chrono::seconds kShutdownTimeout{2};
constexpr std::chrono::seconds kClockTick{1};
/// After a power cut, a deadline is at most this much longer than it would have been.
constexpr std::chrono::seconds kHeartbeatInterval{30};

/// After this long with nothing to store, the database's file is brought up to date.
constexpr std::chrono::seconds kIdleBeforeCheckpoint{1};
/// This many campaigns can be at long work before another has to wait.
constexpr std::size_t kWorkerThreads = 8;

/// Some disks, such as USB sticks, cannot hold a socket. That is no reason not to play.
std::optional<Local::acceptor> listen_on(asio::io_context& io, const ControlSocket& socket,
                                         const host::Logger& log) {
  ::unlink(socket.path().c_str());  // One may be left from a server that was killed.
  try {
    return Local::acceptor{io, Local::endpoint{socket.path()}};
  } catch (const SystemError& error) {
    log(fmt::format(
        "This folder's disk cannot hold a socket ({}), as a USB stick often cannot. Play works, "
        "but stop the server for \"new\", \"import\", \"reissue\" and \"add-umpire\". Such a disk "
        "may also let other users read the folder.",
        error.code().message()));
    return std::nullopt;
  }
}

/// Whoever started the server with nohup wants it to outlive the terminal.
bool is_ignored(int signal) {
  struct sigaction action {};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

/// One thread does all I/O and the brief work. A second does nothing but commit, so that a slow
/// disk never stalls a socket, and others take the long work.
class Server final : public host::Transport {
 public:
  Server(const store::DataFolder& folder, const ListenOptions& endpoints,
         const host::HostServices& services)
      : folder_(folder),
        writer_(folder, store::Database::Access::kWrite),
        reader_(folder),
        backups_(folder, services.log),
        log_refusal_(services.log_refusal),
        host_(reader_, *this, with_threads_and_clock(services)),
        tls_([this](std::string_view identity) { return host_.key_for(identity); }),
        max_channels_(services.max_connections + kSpareConnections),
        control_socket_(folder),
        players_(io_, endpoints.players, std::bind_front(&Server::key_for_finder, this),
                 services.log),
        control_(listen_on(io_, control_socket_, services.log)) {
    if (endpoints.board) {
      scoreboard_.emplace(listen_at(io_, *endpoints.board, "--board"), host_);
    }
    if (!is_ignored(SIGHUP)) {
      signals_.add(SIGHUP);
    }
    if (writer_.is_read_only()) {
      services.log(fmt::format(
          "{} is read-only. Players can look, but every order will be refused until it can be "
          "written and the server is started again.",
          folder.database().string()));
    }
  }

  ListeningAddresses listening() const {
    return {players_.address(), players_.addresses_for_players(),
            scoreboard_ ? std::optional{scoreboard_->address()} : std::nullopt,
            texts_of(host_.campaigns(), [](const auto& entry) { return entry.second; })};
  }

  void run() {
    for (tcp::acceptor& acceptor : players_.acceptors()) {
      accept_on(acceptor, [this](tcp::socket socket) { admit(std::move(socket)); });
    }
    if (control_) {
      accept_on(*control_, [this](Local::socket socket) { administer(std::move(socket)); });
    }
    signals_.async_wait([this](const ErrorCode& /*error*/, int /*signal*/) {
      stopping_ = true;
      if (scoreboard_) {
        scoreboard_->stop();
      }
      commit();
    });
    keep_time();
    io_.run();
    record_running({});
    commit_thread_.join();
    writer_.checkpoint();
    ::unlink(control_socket_.path().c_str());
  }

  void send(ConnectionId connection, SharedBuffers frame) override {
    if (Channel* channel = channel_of(connection)) {
      channel->send(frame);
    }
  }

  void close(ConnectionId connection) override {
    if (Channel* channel = channel_of(connection)) {
      channel->close();
    }
  }

  bool is_behind(ConnectionId connection) override {
    const Channel* channel = channel_of(connection);
    return channel != nullptr && channel->is_behind();
  }

  void pause(ConnectionId connection) override {
    if (Channel* channel = channel_of(connection)) {
      channel->pause();
    }
  }

  void resume(ConnectionId connection, host::Duration work) override {
    if (Channel* channel = channel_of(connection)) {
      channel->resume(work);
    }
  }

 private:
  Channel* channel_of(ConnectionId connection) {
    const auto found = channels_.find(connection);
    return found == channels_.end() ? nullptr : found->second.get();
  }

  host::HostServices with_threads_and_clock(host::HostServices services) {
    services.last_running = folder_.last_running();
    services.run_in_background = [this](host::Job work, host::Job then) {
      asio::post(workers_, [this, work = std::move(work), then = std::move(then)]() mutable {
        lower_thread_priority();
        std::exchange(work, nullptr)();
        asio::post(io_, [this, then = std::move(then)] {
          then();
          commit_soon();
        });
      });
    };
    return services;
  }

  std::optional<std::string> key_for_finder(std::string_view identity,
                                            const asio::ip::address& asker) {
    std::optional<std::string> key = host_.key_for(identity);
    if (!key) {
      log_unknown_code(asker.to_string());
    }
    return key;
  }

  void log_unknown_code(const std::string& from) {
    log_refusal_(fmt::format("Refused a code from {}: no campaign in this folder has it.", from));
  }

  template <typename Acceptor, typename Handler>
  void accept_on(Acceptor& acceptor, Handler handler) {
    acceptor.async_accept(
        [this, &acceptor, handler](const ErrorCode& error,
                                   typename Acceptor::protocol_type::socket socket) {
          if (!error) {
            handler(std::move(socket));
          }
          const bool can_go_on = !error || close_oldest_handshake();
          // With no descriptor to spare, trying again at once would spin.
          auto delay = std::make_shared<asio::steady_timer>(
              io_, can_go_on ? std::chrono::milliseconds{} : kAcceptRetry);
          delay->async_wait([this, &acceptor, handler, delay](const ErrorCode& /*error*/) {
            accept_on(acceptor, handler);
          });
        });
  }

  /// Returns false if everyone who is connected has proved a code.
  bool close_oldest_handshake() {
    if (handshaking_.empty()) {
      return false;
    }
    close(handshaking_.extract(handshaking_.begin()).value());
    return true;
  }

  void admit(tcp::socket socket) {
    ErrorCode gone;
    const tcp::endpoint peer = socket.remote_endpoint(gone);
    const bool is_crowded =
        channels_.size() >= max_channels_ || handshaking_.size() >= kMaxHandshakes;
    if (gone || stopping_ || (is_crowded && !close_oldest_handshake())) {
      return;
    }
    const ConnectionId id{++connections_made_};
    const std::string from = peer.address().to_string();
    handshaking_.insert(id);
    channels_[id] = Channel::open(
        std::move(socket), tls_, Channel::Role::kServer,
        {.opened =
             [this, id, from](const std::string& identity) {
               handshaking_.erase(id);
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
             [this, id, from](const Disconnection& disconnection) {
               if (disconnection.cause == Disconnection::Cause::kKeyRefused) {
                 log_unknown_code(from);
               }
               channels_.erase(id);
               handshaking_.erase(id);
               host_.disconnected(id);
               if (stopping_) {
                 commit();
               }
             },
         .caught_up = [this, id] { host_.caught_up(id); }});
  }

  void administer(Local::socket socket) {
    struct ControlExchange {
      Local::socket socket;
      std::string bytes;
    };

    const auto exchange = std::make_shared<ControlExchange>(ControlExchange{std::move(socket), {}});
    const auto reply = [this, exchange](journal::ControlReply result) {
      for (const std::string& address : players_.addresses_for_players()) {
        result.add_addresses(address);
      }
      exchange->bytes = result.SerializeAsString();
      asio::async_write(exchange->socket, asio::buffer(exchange->bytes),
                        [exchange](const ErrorCode& /*error*/, std::size_t /*count*/) {});
    };
    asio::async_read(exchange->socket, asio::dynamic_buffer(exchange->bytes),
                     [this, exchange, reply](const ErrorCode& error, std::size_t count) {
                       journal::ControlRequest request;
                       if (!stopping_ && error == asio::error::eof && count > 0 &&
                           request.ParseFromString(exchange->bytes)) {
                         host_.administer(request, reply);
                         commit();
                       }
                     });
  }

  /// Lets every answer go out and then stops. Nothing must be left to store.
  void shut_down() {
    if (channels_.empty()) {
      return io_.stop();
    }
    if (std::exchange(is_shutting_down_, true)) {
      return;
    }
    for (const auto& [id, channel] : channels_) {
      channel->close();
    }
    shutdown_timer_.expires_after(kShutdownTimeout);
    shutdown_timer_.async_wait([this](const ErrorCode& /*error*/) { io_.stop(); });
  }

  /// Commits after the other frames that have already arrived, so that they share a batch.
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
      if (stopping_ && !committing_ && host_.is_idle()) {
        shut_down();
      }
      return;
    }
    committing_ = true;
    asio::post(commit_thread_, [this, batch] {
      std::optional<std::string> failure;
      try {
        writer_.append(*batch);
        backups_.schedule_for(*batch);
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
        checkpoint_when_idle();
        commit_soon();
      });
    });
  }

  /// Polls the clock, and does not sleep until the next deadline, because the machine's clock may
  /// be set or the machine suspended.
  void keep_time() {
    if (stopping_) {
      return;
    }
    host_.keep_time(kClockTick);
    record_running(kHeartbeatInterval);
    commit_soon();
    clock_timer_.expires_after(kClockTick);
    clock_timer_.async_wait([this](const ErrorCode& /*error*/) { keep_time(); });
  }

  /// Does nothing if the stored time is still right to within the tolerance.
  void record_running(std::chrono::seconds tolerance) {
    if (const std::optional<Time> time = host_.last_running();
        time && std::chrono::abs(*time - recorded_running_) > tolerance) {
      recorded_running_ = *time;
      asio::post(commit_thread_, [this, time] { folder_.record_running(*time); });
    }
  }

  /// Checkpoints the write-ahead log when idle, so that a copy of the database's file alone is
  /// complete.
  void checkpoint_when_idle() {
    checkpoint_timer_.expires_after(kIdleBeforeCheckpoint);
    checkpoint_timer_.async_wait([this](const ErrorCode& cancelled) {
      if (!cancelled) {
        asio::post(commit_thread_, [this] { writer_.checkpoint(); });
      }
    });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  store::DataFolder folder_;
  store::Database writer_;
  store::ReaderPool reader_;
  store::AutoBackups backups_;
  host::Logger log_refusal_;
  host::Host host_;
  TlsConfig tls_;
  std::size_t max_channels_;
  ControlSocket control_socket_;
  PlayerListeners players_;
  std::optional<Local::acceptor> control_;
  std::optional<ScoreboardServer> scoreboard_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGQUIT};
  boost::unordered_flat_map<ConnectionId, std::shared_ptr<Channel>> channels_;
  /// These connections have yet to prove a code.
  std::set<ConnectionId> handshaking_;
  std::uint64_t connections_made_ = 0;
  Time recorded_running_;
  bool will_commit_ = false;
  bool committing_ = false;
  bool stopping_ = false;
  bool is_shutting_down_ = false;
  asio::steady_timer shutdown_timer_{io_};
  asio::steady_timer checkpoint_timer_{io_};
  asio::steady_timer clock_timer_{io_};
  asio::thread_pool commit_thread_{1};
  asio::thread_pool workers_{kWorkerThreads};
};

}  // namespace

void serve(const store::DataFolder& folder, const ListenOptions& endpoints,
           const host::HostServices& services,
           const std::function<void(const ListeningAddresses&)>& listening) {
  Server server{folder, endpoints, services};
  listening(server.listening());
  server.run();
}

}  // namespace vedette::net
