#include "server/net/scoreboard_server.h"

#include <functional>
#include <utility>

#include "common/crypto/campaign_link.h"
#include "server/publish/gazette_page.h"
#include "server/publish/scoreboard_page.h"

namespace vedette::net {
namespace {

constexpr std::chrono::milliseconds kFreshFor{500};

web::HttpOptions scoreboard_http_options() {
  return {
      .policy =
          "default-src 'none'; connect-src 'self'; img-src 'self' data:; font-src data:; style-src "
          "'unsafe-inline'; script-src 'unsafe-inline'",
      // There are too few for idle browsers to use up the players' descriptors.
      .max_connections = 256,
      .keeps_alive = false};
}

/// "/gazette/KEY" is a campaign's latest gazette, and "/gazette/KEY/2" that of its second turn.
bool is_gazette(std::string_view path) {
  return path.starts_with("/gazette/");
}

/// "/3/HASH.png" is the picture of campaign 3.
bool is_picture(std::string_view path) {
  return !is_gazette(path) && path.find('/', 1) != std::string_view::npos;
}

}  // namespace

ScoreboardServer::ScoreboardServer(asio::ip::tcp::acceptor acceptor, host::Host& host)
    : host_(host),
      http_(std::move(acceptor), scoreboard_http_options(),
            std::bind_front(&ScoreboardServer::route, this)) {}

void ScoreboardServer::route(const web::HttpExchangePtr& exchange) {
  const web::Request& request = exchange->request();
  if (!request.is_read) {
    return exchange->respond(
        web::text_response(web::Status::kMethodNotAllowed, "The board can only be read.\n"));
  }
  const std::string& path = request.path;
  const Strings parts = split(path, '/');
  const std::size_t numbered = is_gazette(path) ? 3 : 1;
  const std::optional<int> number = parts.size() <= numbered ? 0 : parse_integer(parts[numbered]);
  if (!number || is_stopped_) {
    return show(*exchange, {});
  }
  std::erase_if(cache_, [](const auto& entry) {
    return entry.second.part != nullptr && Clock::now() > entry.second.made + kFreshFor;
  });
  const auto [entry, is_new] = cache_.try_emplace(path);
  if (entry->second.part != nullptr) {
    return show(*exchange, entry->second);
  }
  entry->second.waiting.push_back(exchange);
  if (is_new && is_gazette(path)) {
    make_gazette(path, *number);
  } else if (is_new) {
    is_picture(path) ? make_picture(path, host::CampaignId{*number}) : make_board(path, *number);
  }
}

void ScoreboardServer::make_board(const std::string& path, int number) {
  const std::map<host::CampaignId, std::string> all = host_.open_campaigns();
  if (number == 0 && all.size() != 1) {
    return complete(path, publish::scoreboard_index_html(all), "Vedette");
  }
  const host::CampaignId shown = number == 0 ? all.begin()->first : host::CampaignId{number};
  if (!all.contains(shown)) {
    return complete(path, std::nullopt);
  }
  host_.render(
      shown,
      [shown](const host::Campaign& campaign) { return publish::scoreboard_html(campaign, shown); },
      [this, path, title = all.at(shown)](std::optional<std::string> html) {
        complete(path, std::move(html), title);
      });
}

void ScoreboardServer::make_gazette(const std::string& path, int turn) {
  for (const auto& [id, name] : host_.open_campaigns()) {
    if (path.starts_with(gazette_link("/", name))) {
      return make_file(path, id, [turn](const host::Campaign& campaign) {
        return publish::board_gazette_page(campaign, turn);
      });
    }
  }
  complete(path, std::nullopt);
}

void ScoreboardServer::make_picture(const std::string& path, host::CampaignId campaign) {
  make_file(path, campaign, [path, campaign](const host::Campaign& found) {
    return path == publish::picture_path(found.game().board(), campaign) ? found.picture() : "";
  });
}

void ScoreboardServer::make_file(const std::string& path, host::CampaignId campaign,
                                 const std::function<std::string(const host::Campaign&)>& make) {
  host_.render(campaign, make, [this, path](std::optional<std::string> file) {
    complete(path, file == "" ? std::nullopt : std::move(file));
  });
}

void ScoreboardServer::complete(const std::string& path, std::optional<std::string> part,
                                const std::string& title) {
  CachedPage& cached = cache_.at(path);
  if (part) {
    cached.page = is_picture(path) || is_gazette(path)
                      ? nullptr
                      : share_bytes(publish::scoreboard_page(title, *part));
    cached.part = share_bytes(std::move(*part));
    cached.made = Clock::now();
  }
  for (const web::HttpExchangePtr& exchange : std::exchange(cached.waiting, {})) {
    show(*exchange, cached);
  }
  if (!part) {
    cache_.erase(path);
  }
}

void ScoreboardServer::show(web::HttpExchange& exchange, const CachedPage& cached) {
  const web::Request& request = exchange.request();
  if (cached.part == nullptr) {
    return exchange.respond(
        web::text_response(web::Status::kNotFound, "There is no such board.\n"));
  }
  if (is_picture(request.path)) {
    return exchange.respond({.type = "image/" + request.path.substr(request.path.rfind('.') + 1),
                             .body = cached.part,
                             .is_immutable = true});
  }
  const bool wants_part = is_gazette(request.path) || request.query.starts_with("part") ||
                          request.query.find("&part") != std::string::npos;
  exchange.respond(
      {.type = "text/html; charset=utf-8", .body = wants_part ? cached.part : cached.page});
}

}  // namespace vedette::net
