#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/http/server.h"
#include "server/host/host.h"

namespace vedette::net {

/// Answers browsers with the board page. It belongs to the host's thread.
class BoardServer {
 public:
  BoardServer(asio::ip::tcp::acceptor acceptor, host::Host& host);

  Address address() const { return site_.address(); }
  /// From now on it asks nothing of the host.
  void stop() { is_stopped_ = true; }

 private:
  using Clock = std::chrono::steady_clock;

  /// However many ask, each board or picture is made at most twice a second.
  struct Edition {
    /// Null while it is being made.
    SharedBuffer part;
    SharedBuffer page;
    Clock::time_point made;
    std::vector<web::ExchangePtr> waiting;
  };

  void route(const web::ExchangePtr& exchange);
  void make_board(const std::string& path, int number);
  void make_picture(const std::string& path, host::CampaignId campaign);
  /// With no part, there is no such thing.
  void issue(const std::string& path, std::optional<std::string> part,
             const std::string& title = "");
  static void show(web::Exchange& exchange, const Edition& edition);

  host::Host& host_;
  /// By path.
  std::map<std::string, Edition> editions_;
  bool is_stopped_ = false;
  web::HttpServer site_;
};

}  // namespace vedette::net
