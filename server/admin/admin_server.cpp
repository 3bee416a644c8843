#include "server/admin/admin_server.h"

#include <fstream>
#include <initializer_list>
#include <thread>

#include <openssl/crypto.h>

#include "common/base/failure.h"
#include "common/crypto/digest.h"
#include "common/http/page_files.h"
#include "common/http/server.h"
#include "common/net/web_link.h"
#include "common/platform/process.h"
#include "server/admin/router.h"

namespace vedette::admin {
namespace {

constexpr std::uint16_t kDefaultPort = 7817;

const std::initializer_list<EmbeddedFile> admin_page{
#include "server/admin_page.inc"
};

constexpr std::string_view kApiPrefix = "/api/";

web::HttpOptions admin_http_options(
    decltype(web::HttpOptions::answer_from_header) answer_from_header) {
  // Slips and reports are shown in frames, with their own styles.
  return {
      .policy =
          "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
          "connect-src 'self'; manifest-src 'self'; font-src data:; "
          "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      .max_connections = 32,
      .max_body_bytes = limits::kBackupBytes,
      .is_rate_limited = false,
      .answer_from_header = std::move(answer_from_header)};
}

std::filesystem::path key_file(const store::DataFolder& folder) {
  return web_folder(folder.path()) / "host-key";
}

std::filesystem::path port_file(const store::DataFolder& folder) {
  return web_folder(folder.path()) / "host-port";
}

/// A server locks this file for as long as it serves the page.
File running_file(const store::DataFolder& folder) {
  return {web_folder(folder.path()) / "host-lock", File::Mode::kCreateOrUpdate};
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
  // The port last used is preferred to a random one, so that a bookmark goes on working.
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

/// The key is stored so that a bookmark goes on working. If the folder cannot store it, the key
/// lasts until the server stops.
std::string load_or_create_key(const store::DataFolder& folder) {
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

/// Holds the sockets and the thread, so that the header needs no Asio.
class AdminServer::Impl {
 public:
  Impl(hosting::Supervisor& supervisor, std::optional<std::uint16_t> port)
      : key_(load_or_create_key(supervisor.folder())),
        router_(supervisor),
        http_server_(listen_on_loopback(io_, supervisor.folder(), port),
                     admin_http_options(std::bind_front(&Impl::answer_unless_authorized, this)),
                     [this](const web::HttpExchangePtr& exchange) {
                       const web::Request& request = exchange->request();
                       exchange->respond(
                           router_.answer(request.path.substr(kApiPrefix.size()), request.body));
                     }),
        link_(link_to(http_server_.address().port, key_)),
        thread_([this] {
          lower_thread_priority();
          io_.run();
        }) {
    if_possible([&] {
      write_private_file(port_file(supervisor.folder()),
                         std::to_string(http_server_.address().port));
      // Another start of Vedette may be holding it for a moment, to see if it is free.
      for (File& file = running_.emplace(running_file(supervisor.folder())); !file.try_lock();) {
        std::this_thread::yield();
      }
    });
  }
  ~Impl() { io_.stop(); }
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;

  const std::string& link() const { return link_; }

 private:
  /// Answers from the header alone, so that only a request that has the key gets its body read.
  std::optional<web::Response> answer_unless_authorized(const web::Request& request) const {
    if (!request.is_post || !request.path.starts_with(kApiPrefix)) {
      return files_.respond_to(request);
    }
    if (request.code.size() != key_.size() ||
        CRYPTO_memcmp(request.code.data(), key_.data(), key_.size()) != 0) {
      return web::text_response(
          web::Status::kUnauthorized,
          R"(This page needs its whole link, with the key after the #. Start Vedette again from the menu, which opens it, or run "vedette-server host-page", which prints it.)");
    }
    return std::nullopt;
  }

  // The members below hold sockets, so the context must be destroyed after them.
  asio::io_context io_{1};
  std::string key_;
  web::PageFiles files_{admin_page, "Vedette: the host's page", {}};
  Router router_;
  web::HttpServer http_server_;
  std::string link_;
  std::optional<File> running_;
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

bool is_being_served(const store::DataFolder& folder) {
  return last_port(folder) && !running_file(folder).try_lock();
}

AdminServer::AdminServer(hosting::Supervisor& supervisor, std::optional<std::uint16_t> port)
    : impl_(std::make_unique<Impl>(supervisor, port)) {}

AdminServer::~AdminServer() = default;

std::string AdminServer::link() const {
  return impl_->link();
}

}  // namespace vedette::admin
