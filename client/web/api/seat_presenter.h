#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/seat/state/view_loader.h"
#include "client/web/api/orders.h"
#include "client/web/api/part_cache.h"
#include "common/crypto/digest.h"

namespace vedette::web {

/// Answers the polls and requests of one seat's browsers, with no socket. It works only from the
/// seat's state and the server's answers, so it can show nothing that the seat may not know.
class SeatPresenter {
 public:
  using OnResponse = std::function<void(std::string json)>;

  /// Each request has its id by the time that it is given to `send`.
  SeatPresenter(const ClientState& state, Send send, Entropy entropy);

  void use_cache(std::shared_ptr<PartCache> cache) { cache_ = std::move(cache); }
  void on_state_changed();

  /// Returns false if the server went away before the first poll.
  bool has_parts() const { return state_.online || !parts_.empty(); }
  /// Returns a JSON array of the parts whose etags are not among those given, or an empty string if
  /// there are no such parts.
  std::string changed_parts(std::string_view etags);

  /// Answers a request to one of the routes of `page::Request`. It calls back once, either now or
  /// when the server has answered.
  void handle(const std::string& route, std::string_view body, const OnResponse& on_response);

 private:
  void update_parts();
  void index_new_talk();
  void route_request(const page::Request& request, const Respond& respond);
  std::uint64_t new_request_id() const;

  const ClientState& state_;
  Entropy entropy_;
  Send send_;
  client::ViewLoader view_loader_;
  std::shared_ptr<PartCache> cache_ = std::make_shared<PartCache>();
  std::optional<PartCache> own_cache_;
  EncodedParts parts_;
  bool are_parts_stale_ = true;
  /// These are the numbers of the reports that are talk, as far as `log_position_`.
  std::vector<int> talk_reports_;
  client::LogCursor log_position_;
};

}  // namespace vedette::web
