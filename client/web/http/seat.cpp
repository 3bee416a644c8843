#include "client/web/http/seat.h"

#include <utility>

#include <boost/asio/post.hpp>

#include "client/link/dialler.h"
#include "common/base/failure.h"

namespace vedette::web {
namespace {

constexpr std::chrono::milliseconds kRetryAfter{500};
constexpr std::chrono::seconds kIdleAfter{30};
constexpr int kMaxRequestsOut = 16;

Response server_away() {
  return text_response(Status::kServiceUnavailable, "The server is away.");
}

bool has_gone(const ExchangePtr& exchange) {
  return !exchange->is_waiting();
}

}  // namespace

Seat::Seat(asio::io_context& io, const Endpoints& server, SharedCaches& caches,
           const SeatCode& code, OnVerdict on_verdict)
    : io_(io),
      server_(server),
      caches_(caches),
      identity_(code.identity()),
      tls_(code),
      on_verdict_(std::move(on_verdict)),
      conversation_([this](const std::string& frame) {
        if (channel_ != nullptr) {
          channel_->send(frame);
        }
      }),
      presenter_(
          conversation_.state(),
          [this](const wire::Request& request, const client::Conversation::OnAnswer& on_answer) {
            ++requests_out_;
            conversation_.request(request, [this, on_answer](const wire::Answer& answer) {
              --requests_out_;
              on_answer(answer);
            });
          },
          random_bytes),
      retry_(io) {}

void Seat::connect() {
  const std::shared_ptr<Seat> self = shared_from_this();
  client::dial(io_, server_, tls_,
               [self](std::shared_ptr<Channel> chosen) { self->channel_ = std::move(chosen); },
               {.opened =
                    [self](const std::string& /*identity*/) {
                      self->is_over_ ? self->leave(server_away()) : self->conversation_.opened();
                    },
                .received = [self](std::string_view frame) { self->receive(frame); },
                .overflowed =
                    [self](std::string_view cause) {
                      self->leave(text_response(Status::kServiceUnavailable, std::string{cause}));
                    },
                .closed = [self](const Closure& closure) { self->lose(closure); }});
}

void Seat::take(const ExchangePtr& exchange) {
  last_used_ = Clock::now();
  if (!serve(exchange)) {
    std::erase_if(waiting_, has_gone);
    waiting_.push_back(exchange);
  }
}

void Seat::leave(const Response& last_word) {
  is_over_ = true;
  retry_.cancel();
  if (const std::shared_ptr<Channel> channel = std::exchange(channel_, nullptr)) {
    channel->close();
  }
  if (on_verdict_) {
    std::exchange(on_verdict_, nullptr)(
        last_word.status == Status::kUnauthorized ? Verdict::kRefused : Verdict::kUnheard);
  }
  for (std::vector<ExchangePtr>* exchanges : {&waiting_, &asked_}) {
    for (const ExchangePtr& exchange : std::exchange(*exchanges, {})) {
      exchange->respond(last_word);
    }
  }
}

bool Seat::is_idle(Clock::time_point now) {
  std::erase_if(waiting_, has_gone);
  return waiting_.empty() && now > last_used_ + kIdleAfter;
}

void Seat::receive(std::string_view bytes) {
  if (is_over_) {
    return;
  }
  wire::ServerFrame frame;
  try {
    ensure(frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())),
           "the server sends frames");
    if (frame.has_welcome() && !has_been_online_) {
      conversation_.keep_log_in(caches_.log_for(frame.welcome()));
      presenter_.share(caches_.edition_for(frame.welcome()));
      map_picture_ = caches_.picture_for(frame.welcome());
    }
    conversation_.received(frame);
  } catch (const std::exception& error) {
    return leave(text_response(frame.farewell().cause() == wire::Farewell::CODE_REVOKED
                                   ? Status::kUnauthorized
                                   : Status::kServiceUnavailable,
                               error.what()));
  }
  if (conversation_.state().online && !std::exchange(has_been_online_, true)) {
    std::exchange(on_verdict_, nullptr)(Verdict::kAccepted);
  }
  if (!frame.has_answer()) {
    stir();
  }
}

void Seat::lose(const Closure& closure) {
  channel_ = nullptr;
  if (closure.cause == Closure::Cause::kKeyRefused) {
    return leave(text_response(
        Status::kUnauthorized,
        "This server does not know that code. It may have been replaced: ask your umpire."));
  }
  if (is_over_ || !has_been_online_) {
    return leave(server_away());
  }
  conversation_.lost();
  // Only the page knows whether an order is still wanted, so it is for the page to send it again.
  conversation_.drop_requests();
  requests_out_ = 0;
  for (const ExchangePtr& exchange : std::exchange(asked_, {})) {
    exchange->respond(server_away());
  }
  stir();
  retry_.expires_after(kRetryAfter);
  retry_.async_wait([self = shared_from_this()](const ErrorCode& /*cancelled*/) {
    if (!self->is_over_) {
      self->connect();
    }
  });
}

/// Frames come in runs, and a browser needs only where they end.
void Seat::stir() {
  presenter_.picture_changed();
  if (!std::exchange(is_stirred_, true)) {
    asio::post(io_, [self = shared_from_this()] { self->serve_waiting(); });
  }
}

void Seat::serve_waiting() {
  is_stirred_ = false;
  for (const ExchangePtr& exchange : std::exchange(waiting_, {})) {
    if (exchange->is_waiting() && !serve(exchange)) {
      waiting_.push_back(exchange);
    }
  }
}

void Seat::send_map_picture(const ExchangePtr& exchange) {
  const wire::Backdrop& backdrop = conversation_.state().board.map().picture();
  const auto respond = [this, exchange, type = backdrop.media_type()] {
    exchange->respond(*map_picture_ == nullptr
                          ? text_response(Status::kNotFound, "The map has no picture.")
                          : Response{.type = type, .body = *map_picture_});
  };
  if (*map_picture_ != nullptr) {
    return respond();
  }
  wire::Request request;
  request.set_id(leading_integer(random_bytes(sizeof(std::uint64_t))) | 1U);
  request.set_picture(backdrop.hash());
  ++requests_out_;
  conversation_.request(request, [this, respond](const wire::Answer& answer) {
    --requests_out_;
    if (*map_picture_ == nullptr && !answer.picture().empty()) {
      *map_picture_ = share_bytes(answer.picture());
    }
    respond();
  });
}

bool Seat::serve(const ExchangePtr& exchange) {
  if (!has_been_online_) {
    return false;
  }
  exchange->prove(identity_);
  const Request& request = exchange->request();
  const std::string route = request.path.substr(request.path.rfind('/') + 1);
  try {
    if ((route == "watch" || route == "glance") && presenter_.has_a_page()) {
      std::string changes = presenter_.changes(request.body);
      if (changes.empty() && route == "watch") {
        return false;
      }
      exchange->respond(changes.empty() ? Response{.status = Status::kNoContent}
                                        : json_response(std::move(changes)));
    } else if (!conversation_.state().online) {
      exchange->respond(server_away());
    } else if (requests_out_ >= kMaxRequestsOut) {
      exchange->respond(
          text_response(Status::kTooManyRequests, "This seat is asking too much at once."));
    } else {
      std::erase_if(asked_, has_gone);
      asked_.push_back(exchange);
      route == "picture" ? send_map_picture(exchange)
                         : presenter_.ask(route, request.body, [exchange](std::string json) {
                             exchange->respond(json_response(std::move(json)));
                           });
    }
  } catch (const std::exception& error) {
    exchange->respond(text_response(Status::kBadRequest, error.what()));
  }
  return true;
}

}  // namespace vedette::web
