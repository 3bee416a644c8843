#include "common/net/channel.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/net/framing.h"
#include "common/protocol/protocol.h"

namespace vedette {
namespace {

using Cause = Disconnection::Cause;

class TlsChannel final : public Channel, public std::enable_shared_from_this<TlsChannel> {
 public:
  TlsChannel(asio::ip::tcp::socket socket, const TlsConfig& tls, Role role, Handlers handlers)
      : socket_(std::move(socket)),
        session_(tls, role),
        timer_(socket_.get_executor()),
        throttle_timer_(socket_.get_executor()),
        role_(role),
        handlers_(std::move(handlers)),
        reader_(role == Role::kServer ? limits::kClientFrameBytes : limits::kLargeFrameBytes) {}

  void shake_hands() {
    ErrorCode ignored;
    socket_.set_option(asio::ip::tcp::no_delay{true}, ignored);
    socket_.non_blocking(true, ignored);
    after(limits::kTimeToAuthenticate, [this] { drop(Cause::kLost, "it did not answer in time"); });
    write_soon();
    read();
  }

  void send(std::string_view frame) override { enqueue(frame); }
  void send(SharedBuffers frame) override { enqueue(frame); }

  bool is_behind() const override { return queued_.size() > limits::kMebibyte; }

  void pause() override { is_paused_ = true; }

  void resume(std::chrono::steady_clock::duration work) override {
    if (std::exchange(is_paused_, false)) {
      burst_.background_time = burst_.frames > 0 ? work : Clock::duration{};
      asio::post(socket_.get_executor(), [self = shared_from_this()] { self->deliver(); });
    }
  }

  void close() override {
    if (state_ == State::kOpen) {
      state_ = State::kClosing;
      // The other end closes first, once it has read the last frame. Closing on its unread bytes
      // would reset the connection and lose that frame.
      after(kPingInterval, [this] { drop(Cause::kLost, "it was closed"); });
      write_soon();
    } else if (state_ == State::kHandshake) {
      drop(Cause::kLost, "it was closed");
    }
  }

 private:
  enum class State : std::uint8_t { kHandshake, kOpen, kClosing, kClosed };
  /// The channel's place in the queue for reading a large frame.
  enum class Turn : std::uint8_t { kNone, kAwaited, kHeld };
  using Clock = std::chrono::steady_clock;

  /// Measures the frames that have been handled since the other end last had nothing waiting.
  struct Burst {
    int frames = 0;
    Clock::duration time{};
    /// This time counts only if a request follows, since pings gather behind any long one.
    Clock::duration background_time{};
  };

  /// Other connections get a turn after this much.
  static constexpr std::size_t kMaxWriteBytes = 16 * limits::kKibibyte;
  /// A connection mostly waits for one short frame, and has a large buffer only while it needs it.
  static constexpr std::size_t kSmallRead = 512;
  static constexpr std::size_t kLargeRead = 16 * limits::kKibibyte;
  static constexpr std::size_t kMaxSmallFrame = 16 * limits::kKibibyte;
  static constexpr int kMaxBurstFrames = 16;
  static constexpr std::chrono::milliseconds kMaxBurstTime{2};
  static constexpr std::chrono::milliseconds kMinThrottle{10};
  static constexpr std::chrono::seconds kMaxThrottle{5};
  static constexpr int kThrottleToWorkRatio = 9;

  template <typename Frame>
  void enqueue(Frame frame) {
    if (state_ != State::kOpen) {
      return;
    }
    if (queued_.size() > limits::kUnsentBytes) {
      return drop(Cause::kLost, "it fell too far behind");
    }
    queued_.add(frame);
    write_soon();
  }

  template <typename Action>
  void after(std::chrono::seconds delay, Action action) {
    timer_.expires_after(delay);
    // A wait that has already fired cannot be cancelled, so it checks that it is still the latest.
    timer_.async_wait([self = shared_from_this(), action, wait = ++waits_](const ErrorCode& error) {
      if (!error && wait == self->waits_ && self->state_ != State::kClosed) {
        action();
      }
    });
  }

  void ping() {
    if (!is_paused_ && turn_ != Turn::kAwaited && ++silent_intervals_ > kSilentIntervals) {
      drop(Cause::kLost, "it has gone silent");
      return;
    }
    // One that is behind is hearing from this end already.
    if (!is_behind()) {
      send(std::string_view{});
    }
    after(kPingInterval, [this] { ping(); });
  }

  void read() {
    if (const std::size_t room = has_more_waiting_ ? kLargeRead : kSmallRead;
        room != incoming_.size()) {
      incoming_ = std::vector<char>(room);
    }
    socket_.async_read_some(asio::buffer(incoming_),
                            [self = shared_from_this()](const ErrorCode& error, std::size_t count) {
                              if (error) {
                                self->drop(Cause::kLost, error == asio::error::eof
                                                             ? "it closed the connection"
                                                             : error.message());
                              } else if (self->state_ != State::kClosed) {
                                self->on_read(count);
                              }
                            });
  }

  void read_in_turn() {
    if (handlers_.large_frames == nullptr || reader_.size() <= kMaxSmallFrame) {
      end_turn();
    } else if (turn_ == Turn::kNone) {
      turn_ = Turn::kAwaited;
      return handlers_.large_frames->ask_for_turn([self = shared_from_this()] {
        self->turn_ = Turn::kHeld;
        self->state_ == State::kClosed ? self->end_turn() : self->read();
      });
    }
    read();
  }

  void end_turn() {
    if (handlers_.large_frames != nullptr && turn_ == Turn::kHeld) {
      turn_ = Turn::kNone;
      handlers_.large_frames->end_turn();
    }
  }

  void on_read(std::size_t count) {
    silent_intervals_ = 0;
    has_more_waiting_ = count == incoming_.size();
    TlsSession::Received received = session_.receive({incoming_.data(), count});
    pending_disconnection_ = std::move(received.disconnection);
    if (state_ == State::kHandshake) {
      continue_handshake();
    }
    if (state_ == State::kOpen) {
      reader_.feed(received.plain);
    }
    deliver();
  }

  void continue_handshake() {
    if (pending_disconnection_) {
      // The alert tells a client that its code is refused.
      ErrorCode ignored;
      socket_.write_some(asio::buffer(session_.take_output()), ignored);
      return;
    }
    write_soon();
    if (const std::optional<std::string>& identity = session_.identity()) {
      state_ = State::kOpen;
      after(kPingInterval, [this] { ping(); });
      handlers_.opened(*identity);
    }
  }

  void deliver() {
    while (!must_throttle()) {
      const std::optional<std::string_view> frame = next_frame();
      if (!frame) {
        if (!has_more_waiting_) {
          burst_ = {};
        }
        return pending_disconnection_
                   ? drop(pending_disconnection_->cause, pending_disconnection_->detail)
                   : read_in_turn();
      }
      const Clock::time_point start = Clock::now();
      if (!frame->empty()) {
        burst_.time += std::exchange(burst_.background_time, {});
        handlers_.received(*frame);
      }
      // The first frame may have to wait for its campaign to load, which is no fault of the
      // client's.
      if (std::exchange(has_spoken_, true)) {
        ++burst_.frames;
        burst_.time += Clock::now() - start;
      }
      if (is_paused_) {
        return;
      }
    }
    // Nothing is read meanwhile, so the other end has to wait too.
    throttle_timer_.expires_after(std::clamp<Clock::duration>(
        std::exchange(burst_, {}).time * kThrottleToWorkRatio, kMinThrottle, kMaxThrottle));
    throttle_timer_.async_wait(
        [self = shared_from_this()](const ErrorCode& /*error*/) { self->deliver(); });
  }

  /// A client that does not wait for its answers, or does not read them, gets a small share of the
  /// server.
  bool must_throttle() const {
    const bool has_had_its_share = burst_.frames >= kMaxBurstFrames || burst_.time >= kMaxBurstTime;
    return role_ == Role::kServer && state_ == State::kOpen &&
           ((has_had_its_share && (has_more_waiting_ || !reader_.empty())) || is_behind());
  }

  std::optional<std::string_view> next_frame() {
    try {
      return state_ == State::kOpen ? reader_.next() : std::nullopt;
    } catch (const Failure& failure) {
      handlers_.overflowed(failure.what());
      close();
      return std::nullopt;
    }
  }

  /// Writing later lets the frames of one order share a TLS record.
  void write_soon() {
    if (!std::exchange(writing_, true)) {
      asio::post(socket_.get_executor(), [self = shared_from_this()] { self->write(); });
    }
  }

  void write() {
    if (state_ == State::kClosed) {
      return;
    }
    const bool was_behind = is_behind();
    if (!session_.send(queued_.take(kMaxWriteBytes))) {
      return drop(Cause::kLost, "TLS failed");
    }
    // Nothing is read from one that is behind, so taking bytes is its sign of life.
    silent_intervals_ = was_behind ? 0 : silent_intervals_;
    const std::string bytes = session_.take_output();
    // The socket nearly always has room, and then there is nothing to wait for.
    ErrorCode no_room;
    const std::size_t written =
        bytes.empty() ? 0 : socket_.write_some(asio::buffer(bytes), no_room);
    // Swapping frees the last buffer, which assigning an empty one would keep.
    bytes.substr(written).swap(outgoing_);
    writing_ = !outgoing_.empty();
    if (writing_) {
      asio::async_write(socket_, asio::buffer(outgoing_),
                        [self = shared_from_this()](const ErrorCode& error, std::size_t) {
                          if (error) {
                            self->drop(Cause::kLost, error.message());
                          } else {
                            self->write();
                          }
                        });
    } else if (queued_.size() > 0) {
      write_soon();
    } else if (state_ == State::kClosing) {
      ErrorCode ignored;
      socket_.shutdown(asio::socket_base::shutdown_send, ignored);
    }
    if (was_behind && !is_behind()) {
      handlers_.caught_up();
    }
  }

  void drop(Cause cause, std::string detail) {
    if (std::exchange(state_, State::kClosed) == State::kClosed) {
      return;
    }
    ErrorCode ignored;
    socket_.close(ignored);
    timer_.cancel();
    end_turn();
    asio::post(socket_.get_executor(), [self = shared_from_this(),
                                        disconnection = Disconnection{cause, std::move(detail)}] {
      self->handlers_.closed(disconnection);
    });
  }

  asio::ip::tcp::socket socket_;
  TlsSession session_;
  asio::steady_timer timer_;
  asio::steady_timer throttle_timer_;
  Role role_;
  Handlers handlers_;
  FrameReader reader_;
  State state_ = State::kHandshake;
  Turn turn_ = Turn::kNone;
  std::vector<char> incoming_;
  /// Says why the connection ends, once the frames that came before have been delivered.
  std::optional<Disconnection> pending_disconnection_;
  FrameWriter queued_;
  std::string outgoing_;
  bool writing_ = false;
  bool is_paused_ = false;
  bool has_more_waiting_ = false;
  bool has_spoken_ = false;
  Burst burst_;
  int silent_intervals_ = 0;
  std::uint64_t waits_ = 0;
};

}  // namespace

std::shared_ptr<Channel> Channel::open(asio::ip::tcp::socket socket, const TlsConfig& tls,
                                       Role role, Handlers handlers) {
  auto channel = std::make_shared<TlsChannel>(std::move(socket), tls, role, std::move(handlers));
  channel->shake_hands();
  return channel;
}

}  // namespace vedette
