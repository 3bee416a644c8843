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
#include "common/protocol/features.h"
#include "proto/wire/frame.pb.h"

namespace vedette::bench {
namespace {

/// The state that all the campaigns of a load test share.
struct LoadRun {
  asio::io_context io{1};
  asio::ip::tcp::endpoint server;
  std::optional<Board> board;
  std::mt19937 random{std::random_device{}()};
  bool is_playing = false;
  LoadResult result;
  std::function<void()> replace_campaign;
};

/// Connects to every side's seat of one campaign, and plays random moves in them.
class CampaignDriver {
 public:
  CampaignDriver(LoadRun& run, const SideCodes& codes) : run_(run) {
    for (const Side side : kPossibleSides) {
      if (!codes[side].empty()) {
        sides_.push_back(side);
        connect(seats_[side], codes[side]);
      }
    }
  }

  bool is_seated() const {
    return std::ranges::all_of(sides_, [this](Side side) { return seats_[side].view.has_army(); });
  }
  bool has_stalled_since(Clock::time_point time) const { return !has_ended_ && sent_ < time; }

  void play() {
    if (!run_.is_playing || !is_seated() || is_in_flight_ || has_ended_) {
      return;
    }
    for (const Side side : sides_) {
      const Seat& seat = seats_[side];
      const SideKnowledge knowledge = knowledge_of(*run_.board, seat.view);
      if (knowledge.table.has_ending()) {
        return leave();
      }
      const auto is_ahead = [&](Side other) {
        return seats_[other].view.table().card_number() > knowledge.table.card_number();
      };
      if (std::ranges::none_of(sides_, is_ahead) && has_legal_step(knowledge)) {
        return send_order(seat, random_move(knowledge, seat.view.revision(), run_.random));
      }
    }
  }

 private:
  /// One side's connection, and the view that it has been sent.
  struct Seat {
    std::optional<TlsConfig> tls;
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
             [this](const Disconnection& disconnection) {
               if (!has_ended_) {
                 throw Failure("A connection was lost: {}.", disconnection.detail);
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
      on_answer(frame.answer());
    } else if (frame.has_update()) {
      on_update(seat, *frame.mutable_update());
    }
    // The frames of one order come together, and the last has the view to play from.
    if (!std::exchange(will_play_, true)) {
      asio::post(run_.io, [this] {
        will_play_ = false;
        play();
      });
    }
  }

  void on_update(Seat& seat, wire::Update& update) {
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
      run_.result.battles += seat.view.table().battles_fought() - fought;
    }
  }

  void on_answer(const wire::Answer& answer) {
    is_in_flight_ = false;
    if (answer.has_refusal()) {
      ++run_.result.refused;
    } else {
      run_.result.latencies.emplace_back(Clock::now() - sent_);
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
    ++run_.result.campaigns_ended;
    for (const Side side : sides_) {
      seats_[side].channel->close();
    }
    run_.replace_campaign();
  }

  LoadRun& run_;
  std::vector<Side> sides_;
  PerSide<Seat> seats_;
  Clock::time_point sent_ = Clock::now();
  bool is_in_flight_ = false;
  bool will_play_ = false;
  bool has_ended_ = false;
};

}  // namespace

LoadResult play_load(const Address& server, std::span<const SideCodes> codes,
                     const LoadOptions& load, const std::function<void()>& take_reading) {
  constexpr std::chrono::seconds kJoinTimeout{30};
  LoadRun run;
  run.server = {asio::ip::make_address(server.host), server.port};
  std::deque<CampaignDriver> drivers;
  run.replace_campaign = [&] {
    ensure(drivers.size() < codes.size(), "enough campaigns have been stored");
    drivers.emplace_back(run, codes[drivers.size()]);
  };
  while (std::ssize(drivers) < load.campaigns) {
    run.replace_campaign();
    while (!drivers.back().is_seated()) {
      ensure(run.io.run_one_for(kJoinTimeout) > 0, "the server seats its players");
    }
  }

  run.is_playing = true;
  for (std::size_t index = 0; std::cmp_less(index, load.campaigns); ++index) {
    drivers[index].play();
  }
  run.io.run_for(load.warm_up);
  run.result = {};
  const Clock::time_point start = Clock::now();
  take_reading();
  run.io.run_for(load.measured);
  take_reading();
  run.result.campaigns_stalled = static_cast<int>(std::ranges::count_if(
      drivers, [&](const CampaignDriver& driver) { return driver.has_stalled_since(start); }));
  std::ranges::sort(run.result.latencies);
  return std::move(run.result);
}

}  // namespace vedette::bench
