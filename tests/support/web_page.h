#pragma once

#include <span>
#include <string>

#include "client/web/api/seat_presenter.h"
#include "tests/support/world.h"

namespace vedette::test {

/// A browser at a peer's seat, with no socket. It keeps every byte that the gateway's desk sends
/// it.
class WebPage {
 public:
  explicit WebPage(Peer& peer);

  Json ask(const std::string& route, const Json& query);
  /// With any bytes for a body.
  Json take(const std::string& route, const std::string& body);
  /// Plans a line that needs no form.
  Json plan(const std::string& line);
  Json send(const Json& plan);
  /// Only those that have changed since it last looked.
  Json new_parts();
  /// Opens every view, replay, battle, platoon, form and page that it could name.
  void pry();

  const Strings& received() const { return received_; }

 private:
  Peer& peer_;
  std::uint32_t draws_ = 0;
  web::SeatPresenter presenter_;
  std::string marks_;
  Strings received_;
};

/// What a browser that never stopped watching would be sent, as the seat got those frames.
Strings watched_bytes(std::span<const std::string> frames);

}  // namespace vedette::test
