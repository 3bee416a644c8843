#include "tests/bench/load.h"

#include <algorithm>
#include <deque>
#include <memory>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "client/seat/state/view_change.h"
#include "common/base/failure.h"
#include "common/net/channel.h"
#include "common/orders/steps.h"
#include "common/terms/features.h"
#include "proto/wire/frame.pb.h"

namespace vedette::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// What all the campaigns of a run share.
struct Run {
  asio::io_context io{1};
  asio::ip::tcp::endpoint server;
  std::optional<Board> board;
  std::mt19937 random{std::random_device{}()};
  bool is_playing = false;
  Tally tally;
  std::function<void()> replace_campaign;
};

/// Both seats of one campaign.
class Duel {
 public:
  Duel(Run& run, const Codes& codes) : run_(run) {
    for (const Side side : kSides) {
      connect(seats_[side], codes[side]);
    }
  }

  bool is_seated() const {
    return seats_[wire::RED].view.has_army() && seats_[wire::BLACK].view.has_army();
  }
  bool has_stalled_since(Clock::time_point time) const { return !has_ended_ && sent_ < time; }

  void play() {
    if (!run_.is_playing || !is_seated() || is_in_flight_ || has_ended_) {
      return;
    }
    for (const Side side : kSides) {
      const Seat& seat = seats_[side];
      const SideKnowledge knowledge = knowledge_of(*run_.board, seat.view);
      if (knowledge.table.has_ending()) {
        return leave();
      }
      if (knowledge.table.card_number() >= seats_[enemy_of(side)].view.table().card_number() &&
          has_legal_step(knowledge)) {
        return send_order(seat, random_move(knowledge, seat.view.revision(), run_.random));
      }
    }
  }

 private:
  struct Seat {
    std::optional<Tls> tls;
    std::shared_ptr<Channel> channel;
    wire::View view;
    int reports = 0;
  };

  void connect(Seat& seat, const std::string& code) {
    asio::ip::tcp::socket socket{run_.io};
    socket.connect(run_.server);
    seat.channel = Channel::open(
        std::move(socket), seat.tls.emplace(SeatCode::parse(code)), Channel::Role::kClient,
        {.opened =
             [&seat](const std::string& /*identity*/) {
               wire::ClientFrame frame;
               frame.mutable_hello()->set_protocol(kProtocolVersion);
               for (const std::string& feature : known_features()) {
                 frame.mutable_hello()->add_features(feature);
               }
               seat.channel->send(frame.SerializeAsString());
               follow(seat);
             },
         .received = [this, &seat](std::string_view bytes) { receive(seat, bytes); },
         .overflowed = [](std::string_view cause) { throw Failure("{}", cause); },
         .closed =
             [this](const Closure& closure) {
               if (!has_ended_) {
                 throw Failure("A connection was lost: {}.", closure.detail);
               }
             }});
  }

  static void follow(const Seat& seat) {
    wire::ClientFrame frame;
    frame.mutable_follow()->set_reports_held(seat.reports);
    seat.channel->send(frame.SerializeAsString());
  }

  void receive(Seat& seat, std::string_view bytes) {
    wire::ServerFrame frame;
    ensure(frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())), "a frame is sound");
    if (frame.has_welcome() && !run_.board) {
      run_.board.emplace(frame.welcome().setting());
    } else if (frame.has_answer()) {
      take_answer(frame.answer());
    } else if (frame.has_update()) {
      take_update(seat, *frame.mutable_update());
    }
    // The frames of one order come together, and the last has the view to play from.
    if (!std::exchange(will_play_, true)) {
      asio::post(run_.io, [this] {
        will_play_ = false;
        play();
      });
    }
  }

  void take_update(Seat& seat, wire::Update& update) {
    seat.reports += update.reports_size();
    if (!client::is_live(update)) {
      return follow(seat);
    }
    if (update.has_view()) {
      return seat.view.Swap(update.mutable_view());
    }
    const int fought = seat.view.table().battles_fought();
    client::apply_change(seat.view, update.change());
    if (seat.view.audience() == wire::RED_SIDE) {
      run_.tally.battles += seat.view.table().battles_fought() - fought;
    }
  }

  void take_answer(const wire::Answer& answer) {
    is_in_flight_ = false;
    if (answer.has_refusal()) {
      ++run_.tally.refused;
    } else {
      run_.tally.waits.emplace_back(Clock::now() - sent_);
    }
  }

  void send_order(const Seat& seat, wire::Order order) {
    wire::ClientFrame frame;
    frame.mutable_request()->set_id(std::uint64_t{run_.random()} << 32U | run_.random() | 1U);
    *frame.mutable_request()->mutable_order() = std::move(order);
    is_in_flight_ = true;
    sent_ = Clock::now();
    seat.channel->send(frame.SerializeAsString());
  }

  void leave() {
    has_ended_ = true;
    ++run_.tally.campaigns_ended;
    for (const Side side : kSides) {
      seats_[side].channel->close();
    }
    run_.replace_campaign();
  }

  Run& run_;
  PerSide<Seat> seats_;
  Clock::time_point sent_ = Clock::now();
  bool is_in_flight_ = false;
  bool will_play_ = false;
  bool has_ended_ = false;
};

}  // namespace

Tally play_load(const Address& server, std::span<const Codes> stock, const Load& load,
                const std::function<void()>& mark) {
  constexpr std::chrono::seconds kTimeToSit{30};
  Run run;
  run.server = {asio::ip::make_address(server.host), server.port};
  std::deque<Duel> duels;
  run.replace_campaign = [&] {
    ensure(duels.size() < stock.size(), "there are enough campaigns in stock");
    duels.emplace_back(run, stock[duels.size()]);
  };
  while (std::ssize(duels) < load.campaigns) {
    run.replace_campaign();
    while (!duels.back().is_seated()) {
      ensure(run.io.run_one_for(kTimeToSit) > 0, "the server seats its players");
    }
  }

  run.is_playing = true;
  for (std::size_t place = 0; std::cmp_less(place, load.campaigns); ++place) {
    duels[place].play();
  }
  run.io.run_for(load.warm_up);
  run.tally = {};
  const Clock::time_point start = Clock::now();
  mark();
  run.io.run_for(load.measured);
  mark();
  run.tally.campaigns_stalled = static_cast<int>(std::ranges::count_if(
      duels, [&](const Duel& duel) { return duel.has_stalled_since(start); }));
  std::ranges::sort(run.tally.waits);
  return std::move(run.tally);
}

}  // namespace vedette::bench
