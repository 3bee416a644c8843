#include "client/web/http/gateway_session.h"

#include <utility>

#include <boost/asio/post.hpp>

#include "client/link/connect.h"
#include "common/base/failure.h"

namespace vedette::web {
namespace {

constexpr std::chrono::milliseconds kRetryAfter{500};
constexpr std::chrono::seconds kIdleAfter{30};
constexpr int kMaxPendingRequests = 16;

Response server_away() {
  return text_response(Status::kServiceUnavailable, "The server is away.");
}

bool is_finished(const HttpExchangePtr& exchange) {
  return !exchange->is_waiting();
}

}  // namespace

GatewaySession::GatewaySession(asio::io_context& io, const Endpoints& server, SharedCaches& caches,
                               const SeatCode& code, OnCodeChecked on_code_checked)
    : io_(io),
      server_(server),
      caches_(caches),
      identity_(code.identity()),
      tls_(code),
      on_code_checked_(std::move(on_code_checked)),
      protocol_([this](const std::string& frame) {
        if (channel_ != nullptr) {
          channel_->send(frame);
        }
      }),
      presenter_(
          protocol_.state(),
          [this](const wire::Request& request, const client::ProtocolClient::OnAnswer& on_answer) {
            ++pending_requests_;
            protocol_.request(request, [this, on_answer](const wire::Answer& answer) {
              --pending_requests_;
              on_answer(answer);
            });
          },
          random_bytes),
      retry_(io) {}

void GatewaySession::connect() {
  const std::shared_ptr<GatewaySession> self = shared_from_this();
  client::connect_to_first(
      io_, server_, tls_,
      [self](std::shared_ptr<Channel> chosen) { self->channel_ = std::move(chosen); },
      {.opened =
           [self](const std::string& /*identity*/) {
             self->is_closed_ ? self->close(server_away()) : self->protocol_.opened();
           },
       .received = [self](std::string_view frame) { self->receive(frame); },
       .overflowed =
           [self](std::string_view cause) {
             self->close(text_response(Status::kServiceUnavailable, std::string{cause}));
           },
       .closed =
           [self](const Disconnection& disconnection) { self->on_disconnected(disconnection); },
       .large_frames = &caches_.large_frames()});
}

void GatewaySession::handle(const HttpExchangePtr& exchange) {
  last_used_ = Clock::now();
  if (!try_to_serve(exchange)) {
    std::erase_if(held_, is_finished);
    held_.push_back(exchange);
  }
}

void GatewaySession::close(const Response& response) {
  is_closed_ = true;
  retry_.cancel();
  if (const std::shared_ptr<Channel> channel = std::exchange(channel_, nullptr)) {
    channel->close();
  }
  if (on_code_checked_) {
    std::exchange(on_code_checked_, nullptr)(
        response.status == Status::kUnauthorized ? CodeCheck::kRefused : CodeCheck::kUnanswered);
  }
  for (std::vector<HttpExchangePtr>* exchanges : {&held_, &forwarded_}) {
    for (const HttpExchangePtr& exchange : std::exchange(*exchanges, {})) {
      exchange->respond(response);
    }
  }
}

bool GatewaySession::is_idle(Clock::time_point now) {
  std::erase_if(held_, is_finished);
  return held_.empty() && now > last_used_ + kIdleAfter;
}

void GatewaySession::unpack_view() {
  const std::shared_ptr<GatewaySession> last = caches_.exchange_last_user(weak_from_this());
  if (last != nullptr && last.get() != this && last->protocol_.state().view.table().has_league()) {
    last->packed_view_ = caches_.packed(last->protocol_.exchange_view({}));
  }
  if (const SharedBuffer bytes = std::exchange(packed_view_, nullptr)) {
    wire::View view;
    ensure(view.ParseFromString(*bytes), "a packed view can be read");
    protocol_.exchange_view(std::move(view));
  }
}

void GatewaySession::receive(std::string_view bytes) {
  if (is_closed_) {
    return;
  }
  wire::ServerFrame frame;
  try {
    ensure(frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())),
           "the server sends frames");
    if (frame.has_welcome() && !has_been_online_) {
      protocol_.share_log_store(caches_.log_for(frame.welcome()));
      presenter_.use_cache(caches_.part_cache_for(frame.welcome()));
      map_picture_ = caches_.picture_for(frame.welcome());
    }
    unpack_view();
    protocol_.received(frame);
  } catch (const std::exception& error) {
    return close(text_response(frame.farewell().cause() == wire::Farewell::CODE_REVOKED
                                   ? Status::kUnauthorized
                                   : Status::kServiceUnavailable,
                               error.what()));
  }
  if (protocol_.state().online && !std::exchange(has_been_online_, true)) {
    std::exchange(on_code_checked_, nullptr)(CodeCheck::kAccepted);
  }
  if (!frame.has_answer()) {
    on_state_changed();
  }
}

void GatewaySession::on_disconnected(const Disconnection& disconnection) {
  channel_ = nullptr;
  if (disconnection.cause == Disconnection::Cause::kKeyRefused) {
    return close(text_response(
        Status::kUnauthorized,
        "This server does not know that code. It may have been replaced: ask your umpire."));
  }
  if (is_closed_ || !has_been_online_) {
    return close(server_away());
  }
  protocol_.lost();
  // Only the page knows whether an order is still wanted, so it is for the page to send it again.
  protocol_.drop_requests();
  pending_requests_ = 0;
  for (const HttpExchangePtr& exchange : std::exchange(forwarded_, {})) {
    exchange->respond(server_away());
  }
  on_state_changed();
  retry_.expires_after(kRetryAfter);
  retry_.async_wait([self = shared_from_this()](const ErrorCode& /*cancelled*/) {
    if (!self->is_closed_) {
      self->connect();
    }
  });
}

/// Frames come in bursts, and a browser needs only the state after the last of them.
void GatewaySession::on_state_changed() {
  presenter_.on_state_changed();
  if (!std::exchange(is_flush_posted_, true)) {
    asio::post(io_, [self = shared_from_this()] { self->flush_held(); });
  }
}

void GatewaySession::flush_held() {
  is_flush_posted_ = false;
  for (const HttpExchangePtr& exchange : std::exchange(held_, {})) {
    if (exchange->is_waiting() && !try_to_serve(exchange)) {
      held_.push_back(exchange);
    }
  }
}

/// Only the map's picture is kept, since who may see a photograph can change.
void GatewaySession::send_picture(const HttpExchangePtr& exchange) {
  const std::string& map_hash = protocol_.state().board.map().picture().hash();
  const std::string& body = exchange->request().body;
  const std::string hash = body.empty() ? map_hash : from_hex(body).value_or("");
  const auto respond = [exchange](const SharedBuffer& file) {
    exchange->respond(
        file == nullptr
            ? text_response(Status::kNotFound, "There is no such picture.")
            : Response{.type = file->starts_with("\x89PNG") ? "image/png" : "image/jpeg",
                       .body = file});
  };
  const bool is_map = hash == map_hash;
  if (is_map && *map_picture_ != nullptr) {
    return respond(*map_picture_);
  }
  wire::Request request;
  request.set_id(leading_integer(random_bytes(sizeof(std::uint64_t))) | 1U);
  request.set_picture(hash);
  ++pending_requests_;
  protocol_.request(request, [this, respond, is_map](const wire::Answer& answer) {
    --pending_requests_;
    const SharedBuffer file = answer.picture().empty() ? nullptr : share_bytes(answer.picture());
    if (is_map && *map_picture_ == nullptr) {
      *map_picture_ = file;
    }
    respond(file);
  });
}

bool GatewaySession::try_to_serve(const HttpExchangePtr& exchange) {
  if (!has_been_online_) {
    return false;
  }
  exchange->prove(identity_);
  const Request& request = exchange->request();
  const std::string route = request.path.substr(request.path.rfind('/') + 1);
  try {
    unpack_view();
    if ((route == "watch" || route == "poll") && presenter_.has_parts()) {
      std::string changes = presenter_.changed_parts(request.body);
      if (changes.empty() && route == "watch") {
        return false;
      }
      exchange->respond(changes.empty() ? Response{.status = Status::kNoContent}
                                        : json_response(std::move(changes)));
    } else if (!protocol_.state().online) {
      exchange->respond(server_away());
    } else if (pending_requests_ >= kMaxPendingRequests) {
      exchange->respond(
          text_response(Status::kTooManyRequests, "This seat is asking too much at once."));
    } else {
      std::erase_if(forwarded_, is_finished);
      forwarded_.push_back(exchange);
      route == "picture" ? send_picture(exchange)
                         : presenter_.handle(route, request.body, [exchange](std::string json) {
                             exchange->respond(json_response(std::move(json)));
                           });
    }
  } catch (const std::exception& error) {
    exchange->respond(text_response(Status::kBadRequest, error.what()));
  }
  return true;
}

}  // namespace vedette::web
