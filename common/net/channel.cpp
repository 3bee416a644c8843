#include "common/net/channel.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/net/framing.h"
#include "common/terms/protocol.h"

namespace vedette {
namespace {

using Cause = Closure::Cause;

class TlsChannel final : public Channel, public std::enable_shared_from_this<TlsChannel> {
 public:
  TlsChannel(asio::ip::tcp::socket socket, const Tls& tls, Role role, Handlers handlers)
      : socket_(std::move(socket)),
        session_(tls, role),
        timer_(socket_.get_executor()),
        rest_timer_(socket_.get_executor()),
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
      run_.time_aside = run_.frames > 0 ? work : Clock::duration{};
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
  using Clock = std::chrono::steady_clock;

  /// What has been handled since the other end last had nothing waiting.
  struct Run {
    int frames = 0;
    Clock::duration time{};
    /// It counts only if a request follows, since pings gather behind any long one.
    Clock::duration time_aside{};
  };

  /// Other connections get a turn after this much.
  static constexpr std::size_t kLongestWrite = 16 * limits::kKibibyte;
  static constexpr int kFramesInARun = 16;
  static constexpr std::chrono::milliseconds kLongestRun{2};
  static constexpr std::chrono::milliseconds kShortestRest{10};
  static constexpr std::chrono::seconds kLongestRest{5};
  static constexpr int kRestsPerWork = 9;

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

  void beat() {
    if (!is_paused_ && ++silent_intervals_ > kSilentIntervals) {
      drop(Cause::kLost, "it has gone silent");
      return;
    }
    // One that is behind is hearing from this end already.
    if (!is_behind()) {
      send(std::string_view{});
    }
    after(kPingInterval, [this] { beat(); });
  }

  void read() {
    socket_.async_read_some(asio::buffer(incoming_),
                            [self = shared_from_this()](const ErrorCode& error, std::size_t count) {
                              if (error) {
                                self->drop(Cause::kLost, error == asio::error::eof
                                                             ? "it closed the connection"
                                                             : error.message());
                              } else if (self->state_ != State::kClosed) {
                                self->take_in(count);
                              }
                            });
  }

  void take_in(std::size_t count) {
    silent_intervals_ = 0;
    has_more_waiting_ = count == incoming_.size();
    TlsSession::Received received = session_.receive({incoming_.data(), count});
    last_word_ = std::move(received.closure);
    if (state_ == State::kHandshake) {
      go_on_with_handshake();
    }
    if (state_ == State::kOpen) {
      reader_.feed(received.plain);
    }
    deliver();
  }

  void go_on_with_handshake() {
    if (last_word_) {
      // The alert tells a client that its code is refused.
      ErrorCode ignored;
      socket_.write_some(asio::buffer(session_.take_output()), ignored);
      return;
    }
    write_soon();
    if (const std::optional<std::string>& identity = session_.identity()) {
      state_ = State::kOpen;
      after(kPingInterval, [this] { beat(); });
      handlers_.opened(*identity);
    }
  }

  void deliver() {
    while (!must_rest()) {
      const std::optional<std::string_view> frame = next_frame();
      if (!frame) {
        if (!has_more_waiting_) {
          run_ = {};
        }
        return last_word_ ? drop(last_word_->cause, last_word_->detail) : read();
      }
      const Clock::time_point start = Clock::now();
      if (!frame->empty()) {
        run_.time += std::exchange(run_.time_aside, {});
        handlers_.received(*frame);
      }
      // The first frame may have to wait for its campaign to load, which is no fault of the
      // client's.
      if (std::exchange(has_spoken_, true)) {
        ++run_.frames;
        run_.time += Clock::now() - start;
      }
      if (is_paused_) {
        return;
      }
    }
    // Nothing is read meanwhile, so the other end has to wait too.
    rest_timer_.expires_after(std::clamp<Clock::duration>(
        std::exchange(run_, {}).time * kRestsPerWork, kShortestRest, kLongestRest));
    rest_timer_.async_wait(
        [self = shared_from_this()](const ErrorCode& /*error*/) { self->deliver(); });
  }

  /// A client that does not wait for its answers, or does not read them, gets a small share of the
  /// server.
  bool must_rest() const {
    const bool has_had_its_share = run_.frames >= kFramesInARun || run_.time >= kLongestRun;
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
    if (!session_.send(queued_.take(kLongestWrite))) {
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
    asio::post(socket_.get_executor(),
               [self = shared_from_this(), closure = Closure{cause, std::move(detail)}] {
                 self->handlers_.closed(closure);
               });
  }

  asio::ip::tcp::socket socket_;
  TlsSession session_;
  asio::steady_timer timer_;
  asio::steady_timer rest_timer_;
  Role role_;
  Handlers handlers_;
  FrameReader reader_;
  State state_ = State::kHandshake;
  std::array<char, 4 * limits::kKibibyte> incoming_{};
  /// Why the connection ends, once the frames that came before have been delivered.
  std::optional<Closure> last_word_;
  FrameWriter queued_;
  std::string outgoing_;
  bool writing_ = false;
  bool is_paused_ = false;
  bool has_more_waiting_ = false;
  bool has_spoken_ = false;
  Run run_;
  int silent_intervals_ = 0;
  std::uint64_t waits_ = 0;
};

}  // namespace

std::shared_ptr<Channel> Channel::open(asio::ip::tcp::socket socket, const Tls& tls, Role role,
                                       Handlers handlers) {
  auto channel = std::make_shared<TlsChannel>(std::move(socket), tls, role, std::move(handlers));
  channel->shake_hands();
  return channel;
}

}  // namespace vedette
