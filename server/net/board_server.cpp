#include "server/net/board_server.h"

#include <functional>
#include <utility>

#include "server/publish/board_page.h"

namespace vedette::net {
namespace {

constexpr std::chrono::milliseconds kFreshFor{500};

web::HttpOptions board_terms() {
  return {.policy =
              "default-src 'none'; connect-src 'self'; img-src 'self' data:; style-src "
              "'unsafe-inline'; script-src 'unsafe-inline'",
          // Few enough that idle browsers cannot use up the players' descriptors.
          .max_connections = 256,
          .keeps_alive = false};
}

/// "/3/HASH.png" is the picture of campaign 3.
bool is_picture(std::string_view path) {
  return path.find('/', 1) != std::string_view::npos;
}

}  // namespace

BoardServer::BoardServer(asio::ip::tcp::acceptor acceptor, host::Host& host)
    : host_(host),
      site_(std::move(acceptor), board_terms(), std::bind_front(&BoardServer::route, this)) {}

void BoardServer::route(const web::ExchangePtr& exchange) {
  const web::Request& request = exchange->request();
  if (!request.is_read) {
    return exchange->respond(
        web::text_response(web::Status::kMethodNotAllowed, "The board can only be read.\n"));
  }
  const std::string& path = request.path;
  const Strings parts = split(path, '/');
  const std::optional<int> number = parts.size() < 2 ? 0 : parse_integer(parts[1]);
  if (!number || is_stopped_) {
    return show(*exchange, {});
  }
  std::erase_if(editions_, [](const auto& entry) {
    return entry.second.part != nullptr && Clock::now() > entry.second.made + kFreshFor;
  });
  const auto [entry, is_new] = editions_.try_emplace(path);
  if (entry->second.part != nullptr) {
    return show(*exchange, entry->second);
  }
  entry->second.waiting.push_back(exchange);
  if (is_new) {
    is_picture(path) ? make_picture(path, host::CampaignId{*number}) : make_board(path, *number);
  }
}

void BoardServer::make_board(const std::string& path, int number) {
  const std::map<host::CampaignId, std::string>& all = host_.campaigns();
  if (number == 0 && all.size() != 1) {
    return issue(path, publish::board_index_html(all), "Vedette");
  }
  const host::CampaignId shown = number == 0 ? all.begin()->first : host::CampaignId{number};
  host_.render(
      shown,
      [shown](const host::Campaign& campaign) { return publish::board_html(campaign, shown); },
      [this, path, title = all.contains(shown) ? all.at(shown) : ""](
          std::optional<std::string> html) { issue(path, std::move(html), title); });
}

void BoardServer::make_picture(const std::string& path, host::CampaignId campaign) {
  host_.render(
      campaign,
      [path, campaign](const host::Campaign& found) {
        return path == publish::picture_path(found.game().board(), campaign) ? found.picture() : "";
      },
      [this, path](std::optional<std::string> file) {
        issue(path, file == "" ? std::nullopt : std::move(file));
      });
}

void BoardServer::issue(const std::string& path, std::optional<std::string> part,
                        const std::string& title) {
  Edition& edition = editions_.at(path);
  if (part) {
    edition.page = is_picture(path) ? nullptr : share_bytes(publish::board_page(title, *part));
    edition.part = share_bytes(std::move(*part));
    edition.made = Clock::now();
  }
  for (const web::ExchangePtr& exchange : std::exchange(edition.waiting, {})) {
    show(*exchange, edition);
  }
  if (!part) {
    editions_.erase(path);
  }
}

void BoardServer::show(web::Exchange& exchange, const Edition& edition) {
  const web::Request& request = exchange.request();
  if (edition.part == nullptr) {
    return exchange.respond(
        web::text_response(web::Status::kNotFound, "There is no such board.\n"));
  }
  if (is_picture(request.path)) {
    return exchange.respond({.type = "image/" + request.path.substr(request.path.rfind('.') + 1),
                             .body = edition.part,
                             .is_lasting = true});
  }
  const bool wants_part =
      request.query.starts_with("part") || request.query.find("&part") != std::string::npos;
  exchange.respond(
      {.type = "text/html; charset=utf-8", .body = wants_part ? edition.part : edition.page});
}

}  // namespace vedette::net
