#include "common/http/connection.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/platform/files.h"

namespace vedette::web {

struct ConnectionFactory::Shared {
  HttpOptions options;
  Handler handler;
  std::optional<asio::ssl::context> tls{};
  /// Limits the handshakes and requests of each address or seat.
  RateLimiter limiter{400, std::chrono::milliseconds{2}};
  /// Counts the bytes of each address's or seat's answers that are still on their way.
  std::map<std::string, std::size_t> unsent{};
};

namespace {

namespace http = boost::beast::http;
using asio::ip::tcp;

constexpr std::uint32_t kHeaderBytes = 8 * limits::kKibibyte;
constexpr std::chrono::seconds kRequestTimeout{10};
constexpr std::chrono::seconds kKeepAliveTimeout{40};
/// This is less than a proxy or a phone's network will wait.
constexpr std::chrono::seconds kLongPollTimeout{25};
constexpr std::chrono::seconds kWriteTimeout{120};
constexpr std::chrono::seconds kMaxQueueDelay{4};
/// A seat whose requests are costly gets one part in so many of the time.
constexpr int kShares = 4;
constexpr std::size_t kMaxUnsentBytes = 16 * limits::kMebibyte;
constexpr char kStartOfHandshake = 0x16;

/// A socket with TLS or without, as one type, so that Beast is compiled once.
struct MaybeTlsStream {
  using executor_type = tcp::socket::executor_type;

  executor_type get_executor() { return socket.get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    tls ? tls->async_read_some(buffers, std::forward<Handler>(handler))
        : socket.async_read_some(buffers, std::forward<Handler>(handler));
  }
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    tls ? tls->async_write_some(buffers, std::forward<Handler>(handler))
        : socket.async_write_some(buffers, std::forward<Handler>(handler));
  }

  tcp::socket socket;
  std::optional<asio::ssl::stream<tcp::socket&>> tls{};
};

/// Beast's own string body reserves all that a request announces, before any of it has come.
struct GrowingBody : http::string_body {
  // NOLINTNEXTLINE(readability-identifier-naming): Beast looks for this name.
  struct reader : http::string_body::reader {
    using http::string_body::reader::reader;

    static void init(const boost::optional<std::uint64_t>& /*length*/, ErrorCode& error) {
      error = {};
    }
  };
};

std::string_view encoding_name(Encoding encoding) {
  return encoding == Encoding::kGzip ? "gzip" : "deflate";
}

Encoding best_encoding_in(std::string_view accept_encoding) {
  const auto is_refusal = [](const auto& parameter) {
    return parameter.first == "q" &&
           parameter.second.find_first_not_of("0.") == std::string_view::npos;
  };
  http::ext_list offers{accept_encoding};
  for (const Encoding encoding : {Encoding::kGzip, Encoding::kDeflate}) {
    if (const auto offer = offers.find(encoding_name(encoding));
        offer != offers.end() &&
        std::none_of(offer->second.begin(), offer->second.end(), is_refusal)) {
      return encoding;
    }
  }
  return Encoding::kIdentity;
}

/// Gives the request without its body.
Request request_in(const http::request_header<>& header, const std::string& peer) {
  constexpr std::string_view kBearer = "Bearer ";
  const std::string_view target = header.target();
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string_view proof = header[http::field::authorization];
  return {.peer = peer,
          .is_post = header.method() == http::verb::post,
          .is_read = header.method() == http::verb::get || header.method() == http::verb::head,
          .path = std::string{path},
          .query = std::string{target.substr(std::min(path.size() + 1, target.size()))},
          .code = std::string{proof.starts_with(kBearer) ? proof.substr(kBearer.size()) : ""},
          .accepted_encoding = best_encoding_in(header[http::field::accept_encoding])};
}

/// Redirects whoever typed the address without "https://".
Response redirect_to_https(std::string_view host) {
  const bool is_a_host = !host.empty() && std::ranges::all_of(host, [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view{".-:[]"}.find(static_cast<char>(character)) != std::string_view::npos;
  });
  return is_a_host ? Response{.status = Status::kTemporaryRedirect,
                              .location = fmt::format("https://{}/", host)}
                   : text_response(Status::kBadRequest, "Use https:// for this address.");
}

class Connection final : public HttpConnection, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, std::string peer, ConnectionFactory::Shared& factory)
      : factory_(factory), stream_{std::move(socket)}, peer_(std::move(peer)), rate_key_(peer_) {}

  const std::string& peer() const override { return peer_; }
  bool is_proven() const override { return rate_key_ != peer_; }
  bool is_open() const override { return stream_.socket.is_open(); }

  void close() override {
    ErrorCode ignored;
    stream_.socket.close(ignored);
    timer_.cancel();
    current_ = nullptr;
  }

  void start() { when_allowed(factory_.tls ? &Connection::look_for_handshake : &Connection::read); }

 private:
  class PendingExchange final : public HttpExchange {
   public:
    PendingExchange(std::weak_ptr<Connection> connection, Request request)
        : connection_(std::move(connection)), request_(std::move(request)) {}

    const Request& request() const override { return request_; }
    bool is_waiting() const override { return waiting_connection() != nullptr; }
    void respond(Response response) override {
      if (const std::shared_ptr<Connection> connection = waiting_connection()) {
        connection->write(std::move(response));
      }
    }
    void prove(const std::string& seat) override {
      if (const std::shared_ptr<Connection> connection = waiting_connection()) {
        connection->rate_key_ = seat;
      }
    }

   private:
    std::shared_ptr<Connection> waiting_connection() const {
      const std::shared_ptr<Connection> connection = connection_.lock();
      return connection && connection->current_.get() == this ? connection : nullptr;
    }

    std::weak_ptr<Connection> connection_;
    Request request_;
  };

  using Step = void (Connection::*)();

  /// Schedules the step in place of whatever was due.
  void after(Clock::duration delay, Step step) {
    timer_.expires_after(delay);
    timer_.async_wait(
        [self = shared_from_this(), step, alarm = ++alarms_](const ErrorCode& cancelled) {
          if (!cancelled && alarm == self->alarms_ && self->is_open()) {
            std::invoke(step, *self);
          }
        });
  }

  void when_allowed(Step step) {
    if (!factory_.options.is_rate_limited) {
      return std::invoke(step, *this);
    }
    // Otherwise a flood would shut its address out for long after it had ended.
    if (factory_.limiter.delay(rate_key_, Clock::now()) > kMaxQueueDelay) {
      return close();
    }
    const Clock::duration delay = factory_.limiter.take(rate_key_, Clock::now());
    delay == Clock::duration{} ? std::invoke(step, *this) : after(delay, step);
  }

  auto then(Step step) {
    return [self = shared_from_this(), step](const ErrorCode& error, std::size_t /*count*/ = 0) {
      error || !self->is_open() ? self->close() : std::invoke(step, *self);
    };
  }

  auto then_if_read(Step step) {
    return [self = shared_from_this(), step](const ErrorCode& error, std::size_t /*count*/) {
      // A body that is left unread would be taken for the next request.
      self->keeps_alive_ = !error && self->factory_.options.keeps_alive &&
                           self->parser_->is_done() && self->parser_->keep_alive();
      if (error == http::error::body_limit || error == http::error::header_limit) {
        return self->write(text_response(Status::kPayloadTooLarge, "That is too large to send."));
      }
      error || !self->is_open() ? self->close() : std::invoke(step, *self);
    };
  }

  void look_for_handshake() {
    after(kRequestTimeout, &Connection::close);
    stream_.socket.async_receive(asio::buffer(&first_byte_, 1), tcp::socket::message_peek,
                                 then(&Connection::shake_hands));
  }

  void shake_hands() {
    if (first_byte_ != kStartOfHandshake) {
      return read();
    }
    stream_.tls.emplace(stream_.socket, factory_.tls.value())
        .async_handshake(asio::ssl::stream_base::server, then(&Connection::read));
  }

  void read() {
    after(is_proven() ? kKeepAliveTimeout : kRequestTimeout, &Connection::close);
    Parser& parser = *(parser_ = std::make_unique<Parser>());
    parser.header_limit(kHeaderBytes);
    parser.body_limit(factory_.options.max_body_bytes);
    http::async_read_header(stream_, buffer_, parser, then_if_read(&Connection::take_header));
  }

  void take_header() {
    const http::request_header<>& header = parser_->get();
    wants_body_ = header.method() != http::verb::head;
    request_ = request_in(header, peer_);
    if (factory_.options.answer_from_header) {
      if (std::optional<Response> response = factory_.options.answer_from_header(request_)) {
        return write(std::move(*response));
      }
    }
    parser_->is_done()
        ? dispatch()
        : http::async_read(stream_, buffer_, *parser_, then_if_read(&Connection::dispatch));
  }

  void dispatch() {
    if (factory_.tls && !stream_.tls) {
      return write(redirect_to_https(parser_->get()[http::field::host]));
    }
    request_.body = std::move(parser_->get().body());
    const auto exchange = std::make_shared<PendingExchange>(weak_from_this(), std::move(request_));
    current_ = exchange;
    const Clock::time_point start = Clock::now();
    factory_.handler(exchange);
    factory_.limiter.charge(rate_key_, start, (Clock::now() - start) * kShares);
    if (exchange->is_waiting()) {
      after(kLongPollTimeout, &Connection::write_no_content);
      // A browser that is waiting sends nothing, unless it is leaving.
      stream_.socket.async_wait(tcp::socket::wait_read,
                                [self = shared_from_this(), exchange](const ErrorCode& /*error*/) {
                                  if (exchange->is_waiting()) {
                                    self->close();
                                  }
                                });
    }
  }

  void write_no_content() { write({.status = Status::kNoContent}); }

  void write(Response response) {
    current_ = nullptr;
    ErrorCode ignored;
    stream_.socket.cancel(ignored);
    std::size_t& unsent = factory_.unsent[rate_key_];
    if (unsent > kMaxUnsentBytes) {
      response =
          text_response(Status::kTooManyRequests, "This seat's browsers are not keeping up.");
    }
    body_ = std::move(response.body);
    unsent += body_->size();
    response_ = {};
    response_.result(static_cast<unsigned>(response.status));
    response_.keep_alive(keeps_alive_);
    response_.set(http::field::content_type, response.type);
    response_.set(http::field::cache_control,
                  response.is_immutable ? "max-age=31536000, immutable" : "no-store");
    response_.set("Content-Security-Policy", factory_.options.policy);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "no-referrer");
    if (response.is_immutable) {
      response_.set(http::field::vary, "Accept-Encoding");
    }
    if (response.encoding != Encoding::kIdentity) {
      response_.set(http::field::content_encoding, encoding_name(response.encoding));
    }
    if (!response.location.empty()) {
      response_.set(http::field::location, response.location);
    }
    if (response.status != Status::kNoContent) {
      response_.content_length(body_->size());
    }
    response_.body() = {body_->data(), wants_body_ ? body_->size() : 0};
    after(kWriteTimeout, &Connection::close);
    http::async_write(stream_, response_,
                      [this, next = then(&Connection::read_next_or_shut_down)](
                          const ErrorCode& error, std::size_t /*count*/) {
                        drop_body();
                        next(error);
                      });
  }

  /// This is called when the write has ended, well or badly.
  void drop_body() {
    std::size_t& unsent = factory_.unsent[rate_key_];
    unsent -= std::exchange(body_, nullptr)->size();
    if (unsent == 0) {
      factory_.unsent.erase(rate_key_);
    }
  }

  void read_next_or_shut_down() { keeps_alive_ ? when_allowed(&Connection::read) : shut_down(); }

  /// Closing with some of a request unread could lose the browser its answer.
  void shut_down() {
    ErrorCode ignored;
    stream_.socket.shutdown(tcp::socket::shutdown_send, ignored);
    after(std::chrono::seconds{1}, &Connection::close);
  }

  using Parser = http::request_parser<GrowingBody>;

  ConnectionFactory::Shared& factory_;
  MaybeTlsStream stream_;
  asio::steady_timer timer_{stream_.get_executor()};
  std::uint64_t alarms_ = 0;
  std::string peer_;
  std::string rate_key_;
  char first_byte_ = 0;
  boost::beast::flat_buffer buffer_;
  std::unique_ptr<Parser> parser_;
  Request request_;
  std::shared_ptr<PendingExchange> current_;
  bool keeps_alive_ = false;
  bool wants_body_ = true;
  http::response<http::span_body<const char>> response_;
  SharedBuffer body_;
};

asio::ssl::context tls_with(const HttpOptions::Keys& keys) {
  const std::string certificate = read_file(keys.certificate);
  const std::string key = read_file(keys.key);
  asio::ssl::context tls{asio::ssl::context::tls_server};
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_session_cache_mode(tls.native_handle(), SSL_SESS_CACHE_OFF);
  // Otherwise a locked key would ask at the terminal.
  tls.set_password_callback(
      [](std::size_t /*most*/, asio::ssl::context::password_purpose /*purpose*/) {
        return std::string{};
      });
  ErrorCode error;
  if (tls.use_certificate_chain(asio::buffer(certificate), error); error) {
    throw Failure("{} is not a certificate in PEM form.", keys.certificate.string());
  }
  if (tls.use_private_key(asio::buffer(key), asio::ssl::context::pem, error);
      error || SSL_CTX_check_private_key(tls.native_handle()) != 1) {
    throw Failure("{} is not that certificate's key, in PEM form and with no passphrase.",
                  keys.key.string());
  }
  return tls;
}

}  // namespace

ConnectionFactory::ConnectionFactory(const HttpOptions& options, Handler handler)
    : shared_(std::make_unique<Shared>(Shared{options, std::move(handler)})) {
  if (options.keys) {
    shared_->tls = tls_with(*options.keys);
  }
}

ConnectionFactory::~ConnectionFactory() = default;

std::shared_ptr<HttpConnection> ConnectionFactory::admit(tcp::socket socket, std::string peer) {
  ErrorCode ignored;
  socket.set_option(tcp::no_delay{true}, ignored);
  const auto connection =
      std::make_shared<Connection>(std::move(socket), std::move(peer), *shared_);
  connection->start();
  return connection;
}

void ConnectionFactory::sweep() {
  shared_->limiter.forget_refilled(Clock::now());
}

}  // namespace vedette::web
