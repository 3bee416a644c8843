#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <string>

#include "server/hosting/server_log.h"
#include "server/hosting/settings.h"
#include "server/net/on_turn_hook.h"
#include "server/net/server.h"

namespace vedette::hosting {

struct SupervisorOptions {
  /// These flags override the folder's settings.
  ServingPlan flags{};
  /// The settings' ports are opened on this address.
  std::string default_host = "0.0.0.0";
  /// True if browsers are served unless the settings say otherwise.
  bool prefers_browsers = false;
  /// True if the host has no terminal. The machine is then kept awake for the players, and a
  /// failure to start is left for the host's page to show.
  bool is_desktop = false;
  std::string on_turn{};
  std::size_t max_connections = limits::kConnections;
};

/// A snapshot of what is being served.
struct ServingState {
  /// This is empty unless campaigns are being served.
  std::optional<net::ListeningAddresses> listening{};
  /// This says why they are not.
  std::string problem{};
  /// This holds the gateway's first lines, and is empty unless browsers are being served.
  Strings web_greeting{};
  bool has_home_made_certificate = false;
  std::optional<store::SecondPlace::Status> second_place{};
  /// These are the addresses of the other machines whose browsers have connected.
  std::set<std::string> visitors{};
};

/// Holds a folder's lock, and runs its server, gateway and notices. It stops and starts them all to
/// change a setting or to restore a backup, while the host's page goes on.
class Supervisor {
 public:
  /// `lock` is the folder's. Throws a Failure if the `on_turn` program cannot be run.
  Supervisor(store::DataFolder folder, File lock, SupervisorOptions options);
  ~Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;

  /// Serves until it is asked to stop. `started` is called once, after the first attempt to start.
  /// If that fails and the host has a terminal, this throws a Failure instead.
  void run(const std::function<void()>& started);

  // Any thread may call the remaining functions.

  const store::DataFolder& folder() const { return folder_; }
  const SupervisorOptions& options() const { return options_; }
  /// Returns the folder's settings, with this program's default. Throws a Failure.
  journal::Settings settings() const;
  /// Waits until any attempt to start has succeeded or failed.
  ServingState state() const;
  Strings recent_log() const;
  std::stop_source stop_source() const { return stop_; }

  /// Carries out the request through the running server. Throws a Failure.
  journal::ControlReply administer(const journal::ControlRequest& request) const;
  /// Stops serving, calls `meanwhile`, and returns once serving has started again or failed to. It
  /// throws whatever `meanwhile` did. Only one thread may call it at a time.
  void restart(const std::function<void()>& meanwhile);

 private:
  enum class Phase : std::uint8_t { kStarting, kSettled, kPaused, kEnded };

  void serve(const std::stop_token& stop, const std::function<void()>& started);
  void settle(ServingState state, std::shared_ptr<store::SecondPlace> second_place = nullptr);
  /// Waits while a restart does its work, and returns the source that stops the next start.
  std::stop_source pause();

  store::DataFolder folder_;
  File lock_;
  SupervisorOptions options_;
  /// A port that the system picked must be the same after a restart, so these come to hold it.
  ServingPlan flags_;
  ServerLog log_;
  /// Strangers can fill this one, and must not crowd out the other.
  ServerLog refusals_;
  std::unique_ptr<net::OnTurnHook> on_turn_hook_;
  std::stop_source stop_;

  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  Phase phase_ = Phase::kStarting;
  std::stop_source stop_this_start_;
  bool is_restarting_ = false;
  ServingState state_;
  std::set<std::string> visitors_;
  std::shared_ptr<store::SecondPlace> second_place_;
};

}  // namespace vedette::hosting
