#include "server/net/control_channel.h"

#include <chrono>
#include <fstream>
#include <utility>

#include <boost/asio/read.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <openssl/crypto.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"
#include "common/net/listening.h"
#include "common/platform/files.h"

namespace vedette::net {
namespace {

using asio::ip::tcp;

/// A secret, a challenge and a proof are all this long.
constexpr std::size_t kTokenBytes = 32;

std::string proof_by(std::string_view role, const ControlAddress& address,
                     std::string_view challenge) {
  return hmac_sha256(address.secret, std::string{role}.append(challenge));
}

bool is_same_token(std::string_view one, std::string_view other) {
  return one.size() == other.size() && CRYPTO_memcmp(one.data(), other.data(), one.size()) == 0;
}

tcp::endpoint endpoint_of(const ControlAddress& address) {
  return {asio::ip::address_v4::loopback(), address.port};
}

/// One command, from the server's side. It lives as long as a read, a write or its Reply does.
class ControlExchange : public std::enable_shared_from_this<ControlExchange> {
 public:
  ControlExchange(tcp::socket socket, ControlAddress address, ControlListener::Handler handler)
      : socket_(std::move(socket)), address_(std::move(address)), handler_(std::move(handler)) {}

  void start() {
    timer_.expires_after(limits::kTimeToAuthenticate);
    timer_.async_wait([weak = weak_from_this()](const ErrorCode& cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) {
        self->socket_.close();
      }
    });
    read_token(&ControlExchange::prove);
  }

 private:
  using Step = void (ControlExchange::*)();

  void read_token(Step next) {
    received_.resize(kTokenBytes);
    asio::async_read(
        socket_, asio::buffer(received_),
        [self = shared_from_this(), next](const ErrorCode& error, std::size_t /*count*/) {
          if (!error) {
            std::invoke(next, self);
          }
        });
  }

  void send(std::string bytes) {
    const auto sent = std::make_shared<std::string>(std::move(bytes));
    asio::async_write(
        socket_, asio::buffer(*sent),
        [self = shared_from_this(), sent](const ErrorCode& /*error*/, std::size_t /*count*/) {});
  }

  void prove() {
    send(proof_by("server", address_, received_) + challenge_);
    read_token(&ControlExchange::read_request);
  }

  void read_request() {
    if (!is_same_token(std::exchange(received_, {}), proof_by("client", address_, challenge_))) {
      return;
    }
    timer_.cancel();
    asio::async_read(
        socket_, asio::dynamic_buffer(received_),
        [self = shared_from_this()](const ErrorCode& error, std::size_t count) {
          if (journal::ControlRequest request;
              error == asio::error::eof && count > 0 && request.ParseFromString(self->received_)) {
            self->handler_(std::move(request), [self](const journal::ControlReply& reply) {
              self->send(reply.SerializeAsString());
            });
          }
        });
  }

  tcp::socket socket_;
  ControlAddress address_;
  ControlListener::Handler handler_;
  asio::steady_timer timer_{socket_.get_executor()};
  std::string challenge_ = random_bytes(kTokenBytes);
  std::string received_;
};

}  // namespace

std::optional<ControlAddress> find_listener(const store::DataFolder& folder) {
  ControlAddress address;
  if (!(std::ifstream{folder.control()} >> address.port >> address.secret)) {
    return std::nullopt;
  }
  asio::io_context io;
  ErrorCode error;
  tcp::socket{io}.connect(endpoint_of(address), error);
  return error ? std::nullopt : std::optional{address};
}

journal::ControlReply ask_server(const ControlAddress& address,
                                 const journal::ControlRequest& request) {
  asio::io_context io;
  tcp::socket socket{io};
  std::string answer;
  if_possible([&] {
    socket.connect(endpoint_of(address));
    const std::string challenge = random_bytes(kTokenBytes);
    asio::write(socket, asio::buffer(challenge));
    std::string greeting(2 * kTokenBytes, '\0');
    asio::read(socket, asio::buffer(greeting));
    if (is_same_token(greeting.substr(0, kTokenBytes), proof_by("server", address, challenge))) {
      asio::write(socket, asio::buffer(proof_by("client", address, greeting.substr(kTokenBytes)) +
                                       request.SerializeAsString()));
      socket.shutdown(tcp::socket::shutdown_send);
      ErrorCode end;
      asio::read(socket, asio::dynamic_buffer(answer), end);
    }
  });
  journal::ControlReply reply;
  if (answer.empty() || !reply.ParseFromString(answer)) {
    throw Failure(
        "The server stopped before it answered. List the campaigns to see where things stand.");
  }
  return reply;
}

class ControlListener::Impl {
 public:
  Impl(asio::io_context& io, store::DataFolder folder, Handler handler)
      : folder_(std::move(folder)),
        handler_(std::move(handler)),
        acceptor_(open_acceptor(io, endpoint_of({}), false)),
        address_{address_of(acceptor_).port, to_hex(random_bytes(kTokenBytes))} {
    keep_accepting(acceptor_, [this](tcp::socket socket) {
      std::make_shared<ControlExchange>(std::move(socket), address_, handler_)->start();
    });
  }

  ~Impl() {
    std::error_code ignored;
    std::filesystem::remove(folder_.control(), ignored);
  }

  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;

  const ControlAddress& address() const { return address_; }

  void store_address() const {
    write_private_file(folder_.control(), fmt::format("{} {}\n", address_.port, address_.secret));
  }

 private:
  store::DataFolder folder_;
  Handler handler_;
  tcp::acceptor acceptor_;
  ControlAddress address_;
};

ControlListener::ControlListener(asio::io_context& io, store::DataFolder folder, Handler handler,
                                 const std::function<void(const std::string&)>& log)
    : impl_(std::make_unique<Impl>(io, std::move(folder), std::move(handler))) {
  try {
    impl_->store_address();
  } catch (const Failure& failure) {
    log(fmt::format(
        R"({} Play works, but stop the server for "new", "import", "reissue" and "add-umpire".)",
        failure.what()));
  }
}

ControlListener::~ControlListener() = default;

const ControlAddress& ControlListener::address() const {
  return impl_->address();
}

}  // namespace vedette::net
