#include "server/admin/admin_server.h"

#include <fstream>
#include <initializer_list>
#include <thread>

#include <openssl/crypto.h>

#include "common/base/failure.h"
#include "common/base/priority.h"
#include "common/crypto/digest.h"
#include "common/http/files.h"
#include "common/http/server.h"
#include "common/net/web_link.h"
#include "server/admin/router.h"

namespace vedette::admin {
namespace {

constexpr std::uint16_t kDefaultPort = 7817;

const std::initializer_list<EmbeddedFile> admin_page{
#include "server/admin_page.inc"
};

constexpr std::string_view kApi = "/api/";

web::HttpOptions admin_http_options(
    decltype(web::HttpOptions::answer_from_header) answer_from_header) {
  // Slips and reports are shown in frames, with their own styles.
  return {.policy =
              "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
              "connect-src 'self'; "
              "img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          .max_connections = 32,
          // A scenario, two rosters and a picture, in hexadecimal.
          .max_body_bytes = 2 * (4 * limits::kFileBytes + limits::kPictureBytes),
          .is_rate_limited = false,
          .answer_from_header = std::move(answer_from_header)};
}

std::filesystem::path key_file(const store::DataFolder& folder) {
  return web_folder(folder.path()) / "host-key";
}

std::filesystem::path port_file(const store::DataFolder& folder) {
  return web_folder(folder.path()) / "host-port";
}

std::optional<std::uint16_t> last_port(const store::DataFolder& folder) {
  std::uint16_t port = 0;
  return std::ifstream{port_file(folder)} >> port ? std::optional{port} : std::nullopt;
}

asio::ip::tcp::acceptor listen_on_loopback(asio::io_context& io, const store::DataFolder& folder,
                                           std::optional<std::uint16_t> port) {
  const auto listen = [&io](std::uint16_t number) {
    return listen_at(io, {"127.0.0.1", number}, "--host-port");
  };
  if (port) {
    return listen(*port);
  }
  // The last one comes before any other, so that a bookmark goes on working.
  for (const std::uint16_t number : {kDefaultPort, last_port(folder).value_or(0)}) {
    try {
      return listen(number);
    } catch (const Failure&) {
      continue;
    }
  }
  return listen(0);
}

std::string link_to(std::uint16_t port, const std::string& key) {
  return fmt::format("http://127.0.0.1:{}/#{}", port, key);
}

/// It is kept, so that a bookmark goes on working. A folder that cannot keep it gets one for now.
std::string key_in(const store::DataFolder& folder) {
  constexpr std::size_t kKeyBytes = 16;
  const std::filesystem::path file = key_file(folder);
  std::string key;
  if_possible([&] { key = read_file(file); });
  if (from_hex(key).value_or("").size() != kKeyBytes) {
    key = to_hex(random_bytes(kKeyBytes));
    if_possible([&] { write_private_file(file, key); });
  }
  return key;
}

}  // namespace

class AdminServer::Counter {
 public:
  Counter(const AdminServices& services, std::optional<std::uint16_t> port)
      : key_(key_in(services.folder)),
        routes_(services),
        site_(listen_on_loopback(io_, services.folder, port),
              admin_http_options(std::bind_front(&Counter::answer_unless_keyed, this)),
              [this](const web::ExchangePtr& exchange) {
                const web::Request& request = exchange->request();
                exchange->respond(routes_.answer(request.path.substr(kApi.size()), request.body));
              }),
        link_(link_to(site_.address().port, key_)),
        thread_([this] {
          lower_thread_priority();
          io_.run();
        }) {
    if_possible([&] {
      write_private_file(port_file(services.folder), std::to_string(site_.address().port));
    });
  }
  ~Counter() { io_.stop(); }
  Counter(const Counter&) = delete;
  Counter& operator=(const Counter&) = delete;

  const std::string& link() const { return link_; }

 private:
  /// Only a request that has the key gets its body read.
  std::optional<web::Response> answer_unless_keyed(const web::Request& request) const {
    if (!request.is_post || !request.path.starts_with(kApi)) {
      return files_.respond_to(request);
    }
    if (request.code.size() != key_.size() ||
        CRYPTO_memcmp(request.code.data(), key_.data(), key_.size()) != 0) {
      return web::text_response(
          web::Status::kUnauthorized,
          R"(This page needs the whole link that the server printed, with the key after the #. "vedette-server host-page" prints it again.)");
    }
    return std::nullopt;
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  std::string key_;
  web::Files files_{admin_page, "Vedette: the host's page", {}};
  Router routes_;
  web::HttpServer site_;
  std::string link_;
  std::jthread thread_;
};

std::string last_link(const store::DataFolder& folder) {
  const std::optional<std::uint16_t> port = last_port(folder);
  if (!port) {
    throw Failure(
        R"(The host's page has not been served from {}. Run "vedette-server club", or serve with --web.)",
        folder.path().string());
  }
  return link_to(*port, read_file(key_file(folder)));
}

AdminServer::AdminServer(const AdminServices& services, std::optional<std::uint16_t> port)
    : counter_(std::make_unique<Counter>(services, port)) {}

AdminServer::~AdminServer() = default;

std::string AdminServer::link() const {
  return counter_->link();
}

}  // namespace vedette::admin
