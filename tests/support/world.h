#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/state/battle_history.h"
#include "common/army/forces.h"
#include "common/protocol/features.h"
#include "server/host/host.h"
#include "tests/support/memory_storage.h"
#include "tests/support/scenario_spec.h"

namespace vedette::test {

class World;

/// A client with no socket. It types the real grammar and keeps every byte that it is sent.
class Peer {
 public:
  Peer(World& world, std::string code);

  /// Runs commands, with ";" between. Throws if one is refused.
  client::CommandReply operator()(const std::string& commands);
  /// Runs a command that must be refused and change nothing. Throws otherwise.
  Refusal refused(const std::string& command);
  client::CommandReply attempt(const std::string& command);
  wire::Request request_for(const std::string& command) const;
  /// Returns nothing if no answer has come yet. A request with no id is given one.
  std::optional<wire::Answer> send(wire::Request request);
  void send_frame(const std::string& bytes);

  void connect(int protocol = 1);
  /// From now on its hello names only those features.
  void connect_knowing(Strings features);
  void connect_for_whole_views() { connect_knowing({"platoons"}); }
  void disconnect();
  bool is_connected() const { return state_.online; }

  const client::ClientState& state() const { return state_; }
  const wire::View& view() const { return state_.view; }
  const wire::Table& table() const { return view().table(); }
  int points() const { return view().army().points(); }
  int card() const { return table().card_number(); }
  /// Sums the army up as "Van B2 5 4 watching C2; Rear A1 3".
  std::string army(Side side = wire::NO_SIDE) const;
  /// Sums each sighting up as "C2 9 SP @1", with the card that it dates from.
  std::string sightings() const;
  std::string owner(const std::string& area) const;
  /// Lists the legal steps as "move Van B1, attack Van C2".
  std::string steps() const;
  /// Returns the sentences of the reports since this was last called, one to a line.
  std::string news();

  const std::string& code() const { return code_; }
  const std::vector<std::string>& frames() const { return frames_; }
  const std::vector<wire::Answer>& answers() const { return answers_; }
  const wire::Farewell& farewell() const { return farewell_; }

 private:
  friend class World;
  void receive(std::string_view bytes);
  /// Returns false if the server does not know the code.
  bool shake_hands();
  void follow();

  World& world_;
  std::string code_;
  host::ConnectionId connection_{};
  client::ClientState state_;
  std::vector<std::string> frames_;
  std::vector<wire::Answer> answers_;
  wire::Farewell farewell_;
  /// Two peers in one seat count from different starts.
  std::uint64_t last_request_;
  std::size_t news_read_ = 0;
  bool has_more_to_follow_ = false;
  Strings features_ = known_features();
};

/// Runs a real host with one campaign, and a peer in each seat. Its entropy is seeded, its clock
/// stands still, and its storage is in memory.
class World final : private host::Transport {
 public:
  static constexpr Time kStart{std::chrono::seconds{1'800'000'000}};

  explicit World(const ScenarioSpec& spec);
  World(const journal::Founding& founding, std::uint32_t seed, bool with_umpire = true);
  /// Serves what is stored. No seat is taken.
  explicit World(host::Storage& stored, Time now = kStart);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World() override = default;

  Peer& red() { return peers_.at(0); }
  Peer& black() { return peers_.at(1); }
  Peer& umpire() { return seat("umpire"); }
  Peer& seat(std::string_view name);
  Peer& side(Side which) { return peers_.at(index_of(which)); }
  Peer& take_seat(const std::string& code);
  /// Returns a peer that has shaken hands and said nothing.
  Peer& open_connection(const std::string& code);
  void reconnect_all();
  /// A tap is told of each frame, as '>' to the server or '<' from it.
  using Tap = std::function<void(char way, const Peer&, std::string_view frame)>;
  void tap(Tap tap) { tap_ = std::move(tap); }
  /// Has the umpire add a seat, and takes it.
  Peer& add_seat(const std::string& role, const std::string& name);
  journal::ControlReply administer(const journal::ControlRequest& request);

  /// While commits are held, nothing is stored until `commit` or `fail_commit`.
  void hold_commits(bool hold) { hold_ = hold; }
  void commit();
  void fail_commit(bool stored_anyway = false);
  /// Loses all that is in memory. Peers that were connected connect again.
  void restart();
  /// Goes back to the first `records` of the journal, as "restore" does.
  void restore_to(std::size_t records);
  /// Goes back to those records without telling the server, as when an old copy of the folder is
  /// put back.
  void put_back(std::size_t records);
  /// The budget applies from the next restart.
  void set_work_budget(rules::WorkBudget budget) { budget_ = budget; }
  /// While work is held, no background job runs until `run_background_job`, which says if there was
  /// one.
  void hold_work(bool hold) { holds_work_ = hold; }
  bool run_background_job();
  /// Makes the network say that every connection is behind, or that none is.
  void set_behind(bool behind);
  /// Moves the clock on, and has the server look at it once.
  void pass_time(std::chrono::seconds time);
  /// The clock jumps, as when it is set or the machine wakes from sleep.
  void set_clock(std::chrono::seconds forward);
  /// The server stops, and starts again after that long.
  void switch_off_for(std::chrono::seconds time);

  MemoryStorage& storage() { return storage_; }
  int scripted_dice_used();
  const Strings& server_log() const { return server_log_; }
  /// Returns the arguments that a turn program would have had, with "|" between.
  const Strings& turns() const { return turns_; }
  /// Returns what the club's channel would have been told.
  const Strings& notices() const { return notices_; }
  /// Restarts the server with a mail server and an ntfy server for players' own notices.
  void offer_notices();
  /// Returns those notices since this was last called, each as "ADDRESS: TEXT".
  Strings take_own_notices() { return std::exchange(own_notices_, {}); }
  Time now() const { return now_; }

 private:
  friend class Peer;
  void send(host::ConnectionId connection, SharedBuffers frame) override;
  void close(host::ConnectionId connection) override;
  bool is_behind(host::ConnectionId /*connection*/) override { return behind_; }
  void start_host();
  void settle();

  std::mt19937 random_;
  Time now_ = kStart;
  std::optional<Time> last_running_;
  MemoryStorage storage_;
  std::unique_ptr<host::Host> host_;
  std::deque<Peer> peers_;
  std::vector<host::ConnectionId> closed_;
  std::uint64_t connections_ = 0;
  Strings server_log_;
  Strings turns_;
  Strings notices_;
  wire::NoticeRoutes routes_;
  Strings own_notices_;
  Tap tap_ = [](char /*way*/, const Peer& /*peer*/, std::string_view /*frame*/) {};
  rules::WorkBudget budget_ = host::HostServices{}.budget;
  std::deque<host::Job> work_;
  bool hold_ = false;
  bool holds_work_ = false;
  bool behind_ = false;
};

}  // namespace vedette::test
