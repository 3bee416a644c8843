#include "server/office/office.h"

#include <initializer_list>
#include <thread>

#include <openssl/crypto.h>

#include "common/base/priority.h"
#include "common/crypto/digest.h"
#include "common/http/files.h"
#include "common/http/site.h"
#include "common/net/web_link.h"
#include "server/office/routes.h"

namespace vedette::office {
namespace {

constexpr std::uint16_t kUsualPort = 7817;

const std::initializer_list<EmbeddedFile> office_page{
#include "server/office_page.inc"
};

web::Terms office_terms() {
  // Slips and reports are shown in frames, with their own styles.
  return {.policy =
              "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
              "connect-src 'self'; "
              "img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          .most_visits = 32,
          // A scenario, two rosters and a picture, in hexadecimal.
          .most_body_bytes = 2 * (4 * limits::kFileBytes + limits::kPictureBytes),
          .is_paced = false};
}

asio::ip::tcp::acceptor listen_on_loopback(asio::io_context& io,
                                           std::optional<std::uint16_t> port) {
  const auto listen = [&io](std::uint16_t number) {
    return listen_at(io, {"127.0.0.1", number}, "--host-port");
  };
  try {
    return listen(port.value_or(kUsualPort));
  } catch (const Failure&) {
    if (port) {
      throw;
    }
    return listen(0);
  }
}

/// It is kept, so that a bookmark goes on working. A folder that cannot keep it gets one for now.
std::string key_in(const store::DataFolder& folder) {
  constexpr std::size_t kKeyBytes = 16;
  const std::filesystem::path file = web_folder(folder.path()) / "host-key";
  std::string key;
  if_possible([&] { key = read_file(file); });
  if (from_hex(key).value_or("").size() != kKeyBytes) {
    key = to_hex(random_bytes(kKeyBytes));
    if_possible([&] { write_private_file(file, key); });
  }
  return key;
}

}  // namespace

class Office::Counter {
 public:
  Counter(Premises premises, std::optional<std::uint16_t> port)
      : key_(key_in(premises.folder)),
        routes_(std::move(premises)),
        site_(listen_on_loopback(io_, port), office_terms(),
              [this](const web::ExchangePtr& exchange) {
                exchange->respond(answer(exchange->request()));
              }),
        link_(fmt::format("http://{}/#{}", address_text(site_.address()), key_)),
        thread_([this] {
          give_way();
          io_.run();
        }) {}
  ~Counter() { io_.stop(); }
  Counter(const Counter&) = delete;
  Counter& operator=(const Counter&) = delete;

  const std::string& link() const { return link_; }

 private:
  web::Response answer(const web::Request& request) {
    constexpr std::string_view kApi = "/api/";
    if (!request.is_post || !request.path.starts_with(kApi)) {
      return files_.respond_to(request);
    }
    if (request.code.size() != key_.size() ||
        CRYPTO_memcmp(request.code.data(), key_.data(), key_.size()) != 0) {
      return web::text_response(
          web::Status::kBadCode,
          R"(This page needs the whole link that "vedette-server serve" printed, with the key after the #.)");
    }
    return routes_.answer(request.path.substr(kApi.size()), request.body);
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  std::string key_;
  web::Files files_{office_page, "Vedette: the host's page", {}};
  Routes routes_;
  web::Site site_;
  std::string link_;
  std::jthread thread_;
};

Office::Office(Premises premises, std::optional<std::uint16_t> port)
    : counter_(std::make_unique<Counter>(std::move(premises), port)) {}

Office::~Office() = default;

std::string Office::link() const {
  return counter_->link();
}

}  // namespace vedette::office
