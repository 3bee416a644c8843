#pragma once

#include <vector>

#include "client/web/api/orders.h"
#include "common/terms/sides.h"

namespace vedette::web {

/// Shows another audience's present, or any audience's past, as far as the server allows this seat.
class Lens {
 public:
  Lens(const ClientState& state, Send send) : state_(state), send_(std::move(send)) {}

  /// `query` has the audience, and for the past a report or a card.
  void look(const Json& query, const Respond& respond);
  /// A server that has been away may have been restored.
  void forget() { logs_ = {}; }

 private:
  struct Moment {
    Audience audience;
    /// Both are 0 for the present.
    int report;
    int card;
  };

  void read_log(const Moment& moment, const Respond& respond);
  void recall(const Moment& moment, const Respond& respond);
  std::span<const wire::Report> log_of(Audience audience) const;

  const ClientState& state_;
  Send send_;
  /// Those of other audiences, as far as they have been read.
  PerAudience<std::vector<wire::Report>> logs_;
};

}  // namespace vedette::web
