#include "server/net/server.h"

#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include "common/net/channel.h"
#include "common/net/listening.h"
#include "common/platform/process.h"
#include "common/protocol/repeated.h"
#include "server/net/attendance.h"
#include "server/net/listeners.h"
#include "server/net/scoreboard_server.h"
#include "server/publish/campaign_state.h"
#include "server/store/auto_backups.h"
#include "server/store/database.h"
#include "server/store/reader_pool.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;
using host::ConnectionId;

/// This many connections past the limit may shake hands, to be told that the server is full.
constexpr std::size_t kSpareConnections = 64;
/// Beyond this many handshakes the oldest is closed, so that strangers cannot keep players out.
constexpr std::size_t kMaxHandshakes = 1024;

constexpr std::chrono::seconds kShutdownTimeout{2};
constexpr std::chrono::seconds kClockTick{1};
/// After a power cut, a deadline is at most this much longer than it would have been.
constexpr std::chrono::seconds kHeartbeatInterval{30};

/// After this long with nothing to store, the database's file is brought up to date.
constexpr std::chrono::seconds kIdleBeforeCheckpoint{1};
/// This many campaigns can be at long work before another has to wait.
constexpr std::size_t kWorkerThreads = 8;

/// One thread does all I/O and the brief work. A second does nothing but commit, so that a slow
/// disk never stalls a socket, and others take the long work.
class Server final : public host::Transport {
 public:
  Server(const store::DataFolder& folder, const ServerOptions& options,
         const host::HostServices& services)
      : folder_(folder),
        writer_(folder, store::Database::Access::kWrite),
        reader_(folder),
        backups_(folder, options.second_place, services.log),
        log_refusal_(services.log_refusal),
        host_(reader_, *this, with_threads_and_clock(services)),
        tls_([this](std::string_view identity) { return host_.key_for(identity); }),
        max_channels_(services.max_connections + kSpareConnections),
        attendance_(folder.codes_used(), options.is_desktop),
        players_(io_, options.players, options.is_desktop,
                 std::bind_front(&Server::key_for_finder, this), services.log),
        control_(io_, folder, std::bind_front(&Server::administer, this), services.log) {
    if (options.board) {
      scoreboard_.emplace(listen_at(io_, *options.board, "--board"), host_);
    }
    host_.start_bots();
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
            texts_of(host_.open_campaigns(), [](const auto& entry) { return entry.second; }),
            control_.address()};
  }

  void run(const std::stop_token& stop) {
    for (tcp::acceptor& acceptor : players_.acceptors()) {
      keep_accepting(acceptor, std::bind_front(&Server::admit, this),
                     std::bind_front(&Server::close_oldest_handshake, this));
    }
    const std::stop_callback stopping{stop,
                                      [this] { asio::post(io_, [this] { begin_to_stop(); }); }};
    keep_time();
    io_.run();
    record_running({});
    commit_thread_.join();
    writer_.checkpoint();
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
               attendance_.arrive(id, identity);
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
               attendance_.leave(id);
               host_.disconnected(id);
               if (stopping_) {
                 commit();
               }
             },
         .caught_up = [this, id] { host_.caught_up(id); }});
  }

  void administer(journal::ControlRequest request, const ControlListener::Reply& reply) {
    if (stopping_) {
      return;
    }
    if (request.has_describe()) {
      describe(request.describe(), reply);
    } else {
      host_.administer(std::move(request), [this, reply](journal::ControlReply result) {
        for (const std::string& address : players_.addresses_for_players()) {
          result.add_addresses(address);
        }
        reply(result);
      });
    }
    commit();
  }

  void describe(const std::string& name, const ControlListener::Reply& reply) {
    // The campaign's thread fills these in, and this one then adds who has connected.
    const auto result = std::make_shared<journal::ControlReply>();
    const auto identities = std::make_shared<Strings>();
    const auto read = [result, identities](const host::Campaign& campaign) {
      *result->mutable_state() = publish::state_of(campaign);
      *identities = texts_of(campaign.seats().all(), &host::SeatRegistry::Entry::identity);
      return std::string{};
    };
    const auto send = [this, result, identities, reply](const std::optional<std::string>& made) {
      for (int index = 0; const std::string& identity : *identities) {
        journal::CampaignState::SeatState& seat = *result->mutable_state()->mutable_seats(index++);
        seat.set_has_been_taken(attendance_.has_come(identity));
        seat.set_is_connected(attendance_.is_here(identity));
      }
      reply(
          made
              ? *result
              : host::error_reply(
                    R"(It cannot be opened. "Recover the campaigns", under Backups, may mend it.)"));
    };
    try {
      host_.render(host_.find(name), read, send);
    } catch (const Failure& failure) {
      reply(host::error_reply(failure.what()));
    }
  }

  void begin_to_stop() {
    stopping_ = true;
    host_.stop_bots();
    if (scoreboard_) {
      scoreboard_->stop();
    }
    commit();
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
    attendance_.keep_time();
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
  Attendance attendance_;
  PlayerListeners players_;
  ControlListener control_;
  std::optional<ScoreboardServer> scoreboard_;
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

void serve(const store::DataFolder& folder, const ServerOptions& options,
           const host::HostServices& services, const std::stop_token& stop,
           const std::function<void(const ListeningAddresses&)>& listening) {
  Server server{folder, options, services};
  listening(server.listening());
  server.run(stop);
}

}  // namespace vedette::net
