#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/net/address.h"
#include "server/host/archive.h"

namespace vedette::net {

/// Serves the board page over HTTP, on threads of its own so that no browser can hold up play.
class BoardServer {
 public:
  struct Part {
    std::string title;
    std::string html;
  };
  /// Gives a campaign's board, or with no id the first page. Nothing if there is none. It is called
  /// from this server's threads, one at a time.
  using Source = std::function<std::optional<Part>(std::optional<host::CampaignId>)>;

  /// Throws a Failure if it cannot listen there.
  BoardServer(const Address& address, Source source);
  ~BoardServer();
  BoardServer(const BoardServer&) = delete;
  BoardServer& operator=(const BoardServer&) = delete;

  /// With the real port.
  const Address& address() const;

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

}  // namespace vedette::net
