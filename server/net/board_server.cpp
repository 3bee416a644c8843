#include "server/net/board_server.h"

#include <chrono>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "common/base/words.h"
#include "common/net/framing.h"
#include "server/publish/board_page.h"

namespace vedette::net {

namespace http = boost::beast::http;

/// One request and its response.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  explicit Visit(asio::ip::tcp::socket socket) : stream_(std::move(socket)) {}

  void read(std::function<void(const std::shared_ptr<Visit>&)> then) {
    stream_.expires_after(kPatience);
    http::async_read_header(stream_, buffer_, parser_,
                            [self = shared_from_this(), then = std::move(then)](
                                const ErrorCode& error, std::size_t /*count*/) {
                              if (!error) {
                                then(self);
                              }
                            });
  }

  http::verb method() const { return parser_.get().method(); }
  std::string_view target() const { return parser_.get().target(); }

  void respond(http::status status, const char* type, Piece body) {
    body_ = std::move(body);
    response_.result(status);
    response_.keep_alive(false);
    response_.content_length(body_->size());
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Content-Security-Policy",
                  "default-src 'none'; connect-src 'self'; img-src data:; style-src "
                  "'unsafe-inline'; script-src 'unsafe-inline'");
    response_.body() = {body_->data(), method() == http::verb::head ? 0 : body_->size()};
    stream_.expires_after(kPatience);
    http::async_write(
        stream_, response_,
        [self = shared_from_this()](const ErrorCode& /*error*/, std::size_t /*count*/) {});
  }

  void refuse(http::status status, std::string why) {
    respond(status, "text/plain", make_piece(std::move(why)));
  }

  void close() { stream_.close(); }

 private:
  static constexpr std::chrono::seconds kPatience{10};

  boost::beast::tcp_stream stream_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::span_body<const char>> response_;
  Piece body_;
};

class BoardServer::Site {
 public:
  explicit Site(Source source) : source_(std::move(source)) {}

  void admit(asio::ip::tcp::socket socket) {
    std::erase_if(visits_, [](const std::weak_ptr<Visit>& visit) { return visit.expired(); });
    // The oldest makes way, so that idle browsers can neither shut others out nor use up the
    // players' descriptors.
    if (visits_.size() == kMostVisits) {
      visits_.front().lock()->close();
      visits_.pop_front();
    }
    const auto visit = std::make_shared<Visit>(std::move(socket));
    visits_.push_back(visit);
    visit->read(std::bind_front(&Site::route, this));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t kMostVisits = 256;
  static constexpr std::chrono::milliseconds kFreshFor{500};

  /// However many ask, each board is made at most twice a second.
  struct Edition {
    /// Null while it is being made.
    Piece part;
    Piece page;
    Clock::time_point made;
    std::vector<std::shared_ptr<Visit>> waiting;
  };

  void route(const std::shared_ptr<Visit>& visit) {
    if (visit->method() != http::verb::get && visit->method() != http::verb::head) {
      return visit->refuse(http::status::method_not_allowed, "The board can only be read.\n");
    }
    const std::string_view path = visit->target().substr(0, visit->target().find('?'));
    const std::optional<int> number =
        path == "/" ? 0 : parse_integer(path.substr(path.starts_with('/') ? 1 : 0));
    if (!number) {
      return show(*visit, {});
    }
    std::erase_if(editions_, [](const auto& entry) {
      return entry.second.part != nullptr && Clock::now() > entry.second.made + kFreshFor;
    });
    const auto [entry, is_new] = editions_.try_emplace(*number);
    if (entry->second.part != nullptr) {
      return show(*visit, entry->second);
    }
    entry->second.waiting.push_back(visit);
    if (is_new) {
      source_(*number == 0 ? std::nullopt : std::optional{host::CampaignId{*number}},
              std::bind_front(&Site::issue, this, *number));
    }
  }

  void issue(int number, std::optional<Part> part) {
    Edition& edition = editions_.at(number);
    if (part) {
      edition.page = make_piece(publish::board_page(part->title, part->html));
      edition.part = make_piece(std::move(part->html));
      edition.made = Clock::now();
    }
    for (const std::shared_ptr<Visit>& visit : std::exchange(edition.waiting, {})) {
      show(*visit, edition);
    }
    if (!part) {
      editions_.erase(number);
    }
  }

  static void show(Visit& visit, const Edition& edition) {
    if (edition.part == nullptr) {
      return visit.refuse(http::status::not_found, "There is no such board.\n");
    }
    const auto asks = [&visit](const char* word) {
      return visit.target().find(word) != std::string_view::npos;
    };
    visit.respond(http::status::ok, "text/html; charset=utf-8",
                  asks("?part") || asks("&part") ? edition.part : edition.page);
  }

  Source source_;
  std::deque<std::weak_ptr<Visit>> visits_;
  std::map<int, Edition> editions_;
};

BoardServer::BoardServer(Source source) : site_(std::make_unique<Site>(std::move(source))) {}

BoardServer::~BoardServer() = default;

void BoardServer::admit(asio::ip::tcp::socket socket) {
  site_->admit(std::move(socket));
}

}  // namespace vedette::net
