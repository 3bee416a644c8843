#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/asio.h"
#include "server/host/write.h"

namespace vedette::net {

/// Answers browsers with the board page. It belongs to its sockets' thread.
class BoardServer {
 public:
  struct Part {
    std::string title;
    std::string html;
  };
  using Deliver = std::function<void(std::optional<Part>)>;
  /// Delivers a campaign's board, or with no id the first page, now or later. Nothing if there is
  /// none.
  using Source = std::function<void(std::optional<host::CampaignId>, Deliver)>;

  explicit BoardServer(Source source);
  ~BoardServer();
  BoardServer(const BoardServer&) = delete;
  BoardServer& operator=(const BoardServer&) = delete;

  /// Answers one request, and closes the connection.
  void admit(asio::ip::tcp::socket socket);

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

}  // namespace vedette::net
