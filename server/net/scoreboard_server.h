#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/http/server.h"
#include "server/host/host.h"

namespace vedette::net {

/// Serves the public page that `--board` asks for. It belongs to the host's thread.
class ScoreboardServer {
 public:
  ScoreboardServer(asio::ip::tcp::acceptor acceptor, host::Host& host);

  Address address() const { return http_.address(); }
  /// Stops asking anything of the host.
  void stop() { is_stopped_ = true; }

 private:
  using Clock = std::chrono::steady_clock;

  /// However many ask, each board, gazette or picture is made at most twice a second.
  struct CachedPage {
    /// The part is null while it is being made.
    SharedBuffer part;
    SharedBuffer page;
    Clock::time_point made;
    std::vector<web::HttpExchangePtr> waiting;
  };

  void route(const web::HttpExchangePtr& exchange);
  void make_board(const std::string& path, int number);
  void make_picture(const std::string& path, host::CampaignId campaign);
  void make_gazette(const std::string& path, int turn);
  /// `make` returns an empty string if there is no such file.
  void make_file(const std::string& path, host::CampaignId campaign,
                 const std::function<std::string(const host::Campaign&)>& make);
  /// Answers those who wait for the path. With no part, there is no such page.
  void complete(const std::string& path, std::optional<std::string> part,
                const std::string& title = "");
  static void show(web::HttpExchange& exchange, const CachedPage& cached);

  host::Host& host_;
  /// The key is the request's path.
  std::map<std::string, CachedPage> cache_;
  bool is_stopped_ = false;
  web::HttpServer http_;
};

}  // namespace vedette::net
