// Once: the real host and the real clients' conversations, on a network and a machine that keep
// failing.
#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/seat/state/protocol_client.h"
#include "common/bot/bot.h"
#include "common/crypto/seat_code.h"
#include "server/rules/context/fog.h"
#include "server/rules/modes/orders.h"
#include "tests/support/buffers.h"
#include "tests/support/random_campaign.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// A connection's bytes arrive in order or not at all. Its two ends may notice a break at different
/// times.
struct SimulatedLink {
  std::size_t client;
  std::deque<std::string> to_host{};
  std::deque<std::string> to_client{};
  bool host_has_it = true;
  bool client_has_it = true;
};

class Simulation final : private host::Transport {
 public:
  explicit Simulation(std::uint32_t seed) : random_(seed) {
    World founded{random_founding(seed), seed};
    for (const Peer* peer : {&founded.red(), &founded.red(), &founded.black()}) {
      const std::size_t index = clients_.size();
      clients_.push_back(
          {peer->code(), client::ProtocolClient{
                             [this, index](const std::string& frame) { transmit(index, frame); }}});
    }
    founded.umpire()("start");
    founded.umpire().attempt("round");
    storage_ = founded.storage();
    crash();
  }

  void run(int steps) {
    for (int step = 0; step < steps; ++step) {
      if (random_.one_in(5)) {
        give_order(clients_.at(static_cast<std::size_t>(random_.below(3))));
      }
      if (random_.one_in(30)) {
        break_something();
      }
      make_progress();
    }
    constexpr int kStepsToSettle = 3000;
    for (int step = 0; step < kStepsToSettle; ++step) {
      make_progress();
    }
  }

  void expect_once_and_converged() {
    std::map<std::uint64_t, int> effects;
    for (const std::string& bytes : storage_.stored()) {
      ++effects[record_from(bytes).request_id()];
    }
    for (const auto& [id, request] : requests_) {
      ASSERT_EQ(request.answers, 1) << "request " << id;
      // A refusal is not remembered, so a copy that was still on its way is judged afresh.
      if (!request.refused || request.copies == 1) {
        ASSERT_EQ(effects[id], request.refused ? 0 : 1) << "request " << id;
      }
      ASSERT_LE(effects[id], 1) << "request " << id;
    }
    const auto stored = host::Campaign::load(storage_.stored());
    for (const Client& client : clients_) {
      const client::ClientState& state = client.protocol.state();
      ASSERT_TRUE(same(state.view, rules::view_of(stored->game(), state.seat.audience())));
      ASSERT_TRUE(
          std::ranges::equal(state.log, stored->log(state.seat.audience()), same<wire::Report>));
    }
    ASSERT_GT(effects.size(), 10U);
  }

 private:
  struct Client {
    std::string code;
    client::ProtocolClient protocol;
    host::ConnectionId connection{};
  };

  struct RequestTally {
    int copies = 0;
    int answers = 0;
    bool refused = false;
  };

  void send(host::ConnectionId connection, SharedBuffers frame) override {
    if (wires_.contains(connection)) {
      wires_.at(connection).to_client.push_back(joined(frame));
    }
  }

  void close(host::ConnectionId connection) override {
    if (wires_.contains(connection)) {
      wires_.at(connection).host_has_it = false;
    }
  }

  void transmit(std::size_t client, const std::string& bytes) {
    wire::ClientFrame frame;
    const bool is_request = frame.ParseFromString(bytes) && frame.has_request();
    const int copies = is_request && random_.one_in(6) ? 2 : 1;
    if (is_request) {
      requests_[frame.request().id()].copies += copies;
    }
    std::deque<std::string>& queue = wires_.at(clients_.at(client).connection).to_host;
    queue.insert(queue.end(), static_cast<std::size_t>(copies), bytes);
  }

  void give_order(Client& client) {
    const client::ClientState& state = client.protocol.state();
    wire::Request request;
    request.set_id(1'000'000 + requests_.size());
    if (const std::optional<wire::Order> order =
            bot::Bot{}.choose_order(state.board, state.view, state.log, state.seat);
        order && !random_.one_in(4)) {
      *request.mutable_order() = *order;
    } else {
      request.mutable_say()->set_text("hello");
    }
    client.protocol.request(request,
                            [&tally = requests_[request.id()]](const wire::Answer& answer) {
                              ++tally.answers;
                              tally.refused = answer.has_refusal();
                            });
  }

  void make_progress() {
    if (random_.one_in(4)) {
      commit();
    }
    if (done_aside_ && random_.one_in(2)) {
      std::exchange(done_aside_, nullptr)();
    }
    const auto index = static_cast<std::size_t>(random_.below(3));
    if (Client& client = clients_.at(index);
        !wires_.contains(client.connection) || !wires_.at(client.connection).client_has_it) {
      wires_.emplace(client.connection = host::ConnectionId{++connections_}, SimulatedLink{index});
      host_->connected(client.connection, SeatCode::parse(client.code).identity(), "192.0.2.1");
      client.protocol.opened();
    }
    auto& [id, wire] = *std::next(wires_.begin(), random_.below(static_cast<int>(wires_.size())));
    deliver(id, wire);
  }

  void deliver(host::ConnectionId id, SimulatedLink& wire) {
    if (wire.host_has_it && !wire.to_host.empty()) {
      host_->received(id, wire.to_host.front());
      wire.to_host.pop_front();
    }
    for (int frames = random_.below(6); frames > 0 && wire.client_has_it && !wire.to_client.empty();
         --frames, wire.to_client.pop_front()) {
      wire::ServerFrame frame;
      ensure(frame.ParseFromString(wire.to_client.front()), "the host sends messages");
      clients_.at(wire.client).protocol.received(frame);
    }
    if (!wire.host_has_it && wire.to_client.empty()) {
      lose(wire);
    }
    if (!wire.client_has_it && (wire.to_host.empty() || !wire.host_has_it)) {
      host_->disconnected(id);
      wires_.erase(id);
    }
  }

  void lose(SimulatedLink& wire) {
    if (std::exchange(wire.client_has_it, false)) {
      clients_.at(wire.client).protocol.lost();
    }
  }

  /// A batch goes out at one step, and is reported stored at a later one.
  void commit() {
    if (out_ == nullptr) {
      out_ = host_->begin_commit();
      return;
    }
    storage_.append(*std::exchange(out_, nullptr));
    host_->committed();
  }

  void break_something() {
    const bool reached_the_disk = out_ != nullptr && random_.one_in(2);
    if (!random_.one_in(3) && !wires_.empty()) {
      // What the client sent may be lost, or may arrive after it has connected again.
      SimulatedLink& wire =
          std::next(wires_.begin(), random_.below(static_cast<int>(wires_.size())))->second;
      wire.to_host.resize(
          static_cast<std::size_t>(random_.below(static_cast<int>(wire.to_host.size()) + 1)));
      return lose(wire);
    }
    if (reached_the_disk) {
      storage_.append(*out_);
    }
    if (std::exchange(out_, nullptr) != nullptr && random_.one_in(2)) {
      host_->commit_failed("disk I/O error");
    } else {
      crash();
    }
  }

  void crash() {
    for (auto& [id, wire] : wires_) {
      wire.host_has_it = false;
    }
    // Long work ends at a later step, and even a short run of cards takes several slices.
    host::HostServices services;
    services.budget.events = 3;
    services.run_in_background = [this](const host::Job& work, const host::Job& then) {
      work();
      done_aside_ = then;
    };
    done_aside_ = nullptr;
    host::Transport& transport = *this;
    host_ = std::make_unique<host::Host>(storage_, transport, services);
  }

  RandomPlayer random_;
  MemoryStorage storage_;
  std::unique_ptr<host::Host> host_;
  host::Job done_aside_;
  const host::Batch* out_ = nullptr;
  std::deque<Client> clients_;
  std::map<host::ConnectionId, SimulatedLink> wires_;
  std::map<std::uint64_t, RequestTally> requests_;
  std::uint64_t connections_ = 0;
};

TEST(Once, UnderLostRepeatedAndLateMessagesAndCrashes) {
  for (int seed = 1; seed <= trials("VEDETTE_SEEDS", 12); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Simulation simulation{static_cast<std::uint32_t>(seed)};
    ASSERT_NO_THROW(simulation.run(1500));
    ASSERT_NO_FATAL_FAILURE(simulation.expect_once_and_converged());
  }
}

}  // namespace

}  // namespace vedette::test
