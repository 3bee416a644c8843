#include "common/http/site.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <tuple>

namespace vedette::web {

Site::Site(asio::ip::tcp::acceptor acceptor, const Terms& terms, Door::Handler handler)
    : acceptor_(std::move(acceptor)),
      most_visits_(terms.most_visits),
      door_(terms, std::move(handler)) {
  accept();
  tidy_up();
}

void Site::accept() {
  static constexpr std::chrono::milliseconds kAcceptAgainAfter{50};
  acceptor_.async_accept([this](const ErrorCode& error, asio::ip::tcp::socket socket) {
    ErrorCode gone;
    if (const asio::ip::tcp::endpoint peer = socket.remote_endpoint(gone); !error && !gone) {
      make_room();
      visits_.push_back(door_.admit(std::move(socket), peer.address().to_string()));
    }
    // With no descriptor to spare, trying again at once would spin.
    pause_.expires_after(error ? kAcceptAgainAfter : std::chrono::milliseconds{});
    pause_.async_wait([this](const ErrorCode& /*error*/) { accept(); });
  });
}

/// At the address that has most connections, the oldest goes, and one with no code before any
/// other.
void Site::make_room() {
  std::erase_if(visits_, std::not_fn(&Visit::is_open));
  if (visits_.size() < most_visits_) {
    return;
  }
  std::map<std::string_view, int> counts;
  for (const std::shared_ptr<Visit>& visit : visits_) {
    ++counts[visit->peer()];
  }
  (*std::ranges::max_element(visits_, {}, [&counts](const std::shared_ptr<Visit>& visit) {
    return std::tuple{counts[visit->peer()], !visit->is_proven()};
  }))->close();
}

void Site::tidy_up() {
  constexpr std::chrono::seconds kTidyEvery{5};
  std::erase_if(visits_, std::not_fn(&Visit::is_open));
  door_.tidy_up();
  tidying_.expires_after(kTidyEvery);
  tidying_.async_wait([this](const ErrorCode& /*error*/) { tidy_up(); });
}

}  // namespace vedette::web
