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
#include "common/terms/repeated.h"
#include "server/net/board_server.h"
#include "server/net/control_socket.h"
#include "server/net/listeners.h"
#include "server/store/auto_backups.h"
#include "server/store/database.h"
#include "server/store/readers.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;
using host::ConnectionId;
using Local = asio::local::stream_protocol;

/// Past the limit, this many more may shake hands, to be told that the server is full.
constexpr std::size_t kSpareConnections = 64;
/// Beyond this many, the one that has taken longest makes way, so that strangers cannot keep
/// players out.
constexpr std::size_t kMaxShakingHands = 1024;
constexpr std::chrono::milliseconds kAcceptRetry{100};

constexpr std::chrono::seconds kTimeToPart{2};
constexpr std::chrono::seconds kBetweenLooksAtClock{1};
/// After a power cut, a deadline is at most this much longer than it would have been.
constexpr std::chrono::seconds kBetweenNotesOfRunning{30};

/// After this long with nothing to store, the database's file is brought up to date.
constexpr std::chrono::seconds kQuietBeforeFolding{1};
/// As many campaigns can be at long work before the long work of another has to wait.
constexpr std::size_t kThreadsAside = 8;

/// Some disks, such as USB sticks, cannot hold a socket. That is no reason not to play.
std::optional<Local::acceptor> listen_on(asio::io_context& io, const ControlSocket& socket,
                                         const host::Log& log) {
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
  Server(const store::DataFolder& folder, const Endpoints& endpoints,
         const host::HostServices& services)
      : folder_(folder),
        writer_(folder, store::Database::Access::kWrite),
        reader_(folder),
        backups_(folder, services.log),
        log_refusal_(services.log_refusal),
        host_(reader_, *this, completed(services)),
        tls_([this](std::string_view identity) { return host_.key_for(identity); }),
        most_channels_(services.max_connections + kSpareConnections),
        control_socket_(folder),
        players_(io_, endpoints.players, std::bind_front(&Server::key_for_finder, this),
                 services.log),
        control_(listen_on(io_, control_socket_, services.log)) {
    if (endpoints.board) {
      board_.emplace(listen_at(io_, *endpoints.board, "--board"), host_);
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

  Listening listening() const {
    return {players_.address(), players_.addresses_for_players(),
            board_ ? std::optional{board_->address()} : std::nullopt,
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
      if (board_) {
        board_->stop();
      }
      commit();
    });
    keep_time();
    io_.run();
    note_running({});
    commit_thread_.join();
    writer_.fold_in_log();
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

  host::HostServices completed(host::HostServices services) {
    services.last_running = folder_.last_running();
    services.run_in_background = [this](host::Work work, host::Work then) {
      asio::post(threads_aside_, [this, work = std::move(work), then = std::move(then)]() mutable {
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
      note_unknown_code(asker.to_string());
    }
    return key;
  }

  void note_unknown_code(const std::string& from) {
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
          const bool can_go_on = !error || turn_away_oldest_stranger();
          // With no descriptor to spare, trying again at once would spin.
          auto delay = std::make_shared<asio::steady_timer>(
              io_, can_go_on ? std::chrono::milliseconds{} : kAcceptRetry);
          delay->async_wait([this, &acceptor, handler, delay](const ErrorCode& /*error*/) {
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
    ErrorCode gone;
    const tcp::endpoint peer = socket.remote_endpoint(gone);
    const bool is_crowded =
        channels_.size() >= most_channels_ || strangers_.size() >= kMaxShakingHands;
    if (gone || stopping_ || (is_crowded && !turn_away_oldest_stranger())) {
      return;
    }
    const ConnectionId id{++connections_made_};
    const std::string from = peer.address().to_string();
    strangers_.insert(id);
    channels_[id] = Channel::open(
        std::move(socket), tls_, Channel::Role::kServer,
        {.opened =
             [this, id, from](const std::string& identity) {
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
             [this, id, from](const Closure& closure) {
               if (closure.cause == Closure::Cause::kKeyRefused) {
                 note_unknown_code(from);
               }
               channels_.erase(id);
               strangers_.erase(id);
               host_.disconnected(id);
               if (stopping_) {
                 commit();
               }
             },
         .caught_up = [this, id] { host_.caught_up(id); }});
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
    parting_timer_.async_wait([this](const ErrorCode& /*error*/) { io_.stop(); });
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
      if (stopping_ && !committing_ && host_.is_idle()) {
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
        fold_when_quiet();
        commit_soon();
      });
    });
  }

  /// By looking, and not by sleeping until the next deadline: the machine's clock may be set, or
  /// the machine suspended.
  void keep_time() {
    if (stopping_) {
      return;
    }
    host_.keep_time(kBetweenLooksAtClock);
    note_running(kBetweenNotesOfRunning);
    commit_soon();
    clock_timer_.expires_after(kBetweenLooksAtClock);
    clock_timer_.async_wait([this](const ErrorCode& /*error*/) { keep_time(); });
  }

  /// Does nothing if the last note is still right to within the tolerance.
  void note_running(std::chrono::seconds tolerance) {
    if (const std::optional<Time> time = host_.last_running();
        time && std::chrono::abs(*time - noted_running_) > tolerance) {
      noted_running_ = *time;
      asio::post(commit_thread_, [this, time] { folder_.note_running(*time); });
    }
  }

  /// So that a copy of the file alone is whole, however the server is later stopped.
  void fold_when_quiet() {
    folding_timer_.expires_after(kQuietBeforeFolding);
    folding_timer_.async_wait([this](const ErrorCode& cancelled) {
      if (!cancelled) {
        asio::post(commit_thread_, [this] { writer_.fold_in_log(); });
      }
    });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  store::DataFolder folder_;
  store::Database writer_;
  store::Readers reader_;
  store::AutoBackups backups_;
  host::Log log_refusal_;
  host::Host host_;
  Tls tls_;
  std::size_t most_channels_;
  ControlSocket control_socket_;
  Listeners players_;
  std::optional<Local::acceptor> control_;
  std::optional<BoardServer> board_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGQUIT};
  boost::unordered_flat_map<ConnectionId, std::shared_ptr<Channel>> channels_;
  /// Those that are still shaking hands.
  std::set<ConnectionId> strangers_;
  std::uint64_t connections_made_ = 0;
  Time noted_running_;
  bool will_commit_ = false;
  bool committing_ = false;
  bool stopping_ = false;
  bool parting_ = false;
  asio::steady_timer parting_timer_{io_};
  asio::steady_timer folding_timer_{io_};
  asio::steady_timer clock_timer_{io_};
  asio::thread_pool commit_thread_{1};
  asio::thread_pool threads_aside_{kThreadsAside};
};

}  // namespace

void serve(const store::DataFolder& folder, const Endpoints& endpoints,
           const host::HostServices& services,
           const std::function<void(const Listening&)>& listening) {
  Server server{folder, endpoints, services};
  listening(server.listening());
  server.run();
}

}  // namespace vedette::net
