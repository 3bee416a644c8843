#pragma once

#include <map>
#include <span>
#include <string>

#include "client/web/api/seat_presenter.h"
#include "common/formats/json.h"
#include "tests/support/world.h"

namespace vedette::test {

/// Stands in for a browser at a peer's seat, with no socket. It exchanges the same JSON as a real
/// page, and keeps every byte that it is sent.
class WebPage {
 public:
  explicit WebPage(Peer& peer);

  /// Returns the route's answer, or an object with a "refusal".
  Json ask(const std::string& route, const Json& query);
  /// Works like `ask`, but takes any bytes as the body.
  Json post(const std::string& route, const std::string& body);
  /// Plans a command that needs no form.
  Json plan(const std::string& line);
  /// Sends the ticket that planning gave.
  Json send(const Json& plan);
  /// Returns the content of each part that has changed since the last call, under its field's name.
  Json new_parts();
  /// Opens every view, replay, battle, platoon, form and document that a page could ask for.
  void request_everything();

  const Strings& received() const { return received_; }

 private:
  Peer& peer_;
  std::uint32_t draws_ = 0;
  web::SeatPresenter presenter_;
  /// This holds the etag of each part that has been received, under the part's name.
  std::map<std::string, std::string> etags_;
  Strings received_;
};

/// Returns the message of an answer's refusal, or an empty string if it was not refused.
std::string refusal_in(const Json& answer);

/// Returns what a browser that never stopped polling would be sent as its seat got those frames.
Strings watched_bytes(std::span<const std::string> frames);

}  // namespace vedette::test
