#pragma once

#include <functional>
#include <optional>

#include "client/seat/state/displayed_view.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"

namespace vedette::client {

/// A view that the user has chosen in place of the seat's own: another audience's, or a past one.
struct ViewSelection {
  Audience audience = wire::PUBLIC;
  /// The log is the audience's whole log, even in a replay.
  ReportLog log{};
  wire::View view{};
  /// A replay is at the report with this number. A live view has none.
  std::optional<int> report{};
};

DisplayedView displayed_view(const ClientState& state, const ViewSelection& selection);

/// Fetches other audiences' views and past views from the server, which decides what the seat may
/// see. It keeps the logs that it has read, so that it asks only for their newer reports.
class ViewLoader {
 public:
  using OnAnswer = std::function<void(const wire::Answer&)>;
  using Send = std::function<void(const wire::Request&, const OnAnswer&)>;

  /// Names a view. It is of the present unless it has a card or a report.
  struct Query {
    Audience audience = wire::PUBLIC;
    int report = 0;
    /// Selects the view at the moment when this card was first turned, whatever `report` says.
    int card = 0;
  };

  /// Exactly one of these is called, when the server has answered.
  struct Callbacks {
    std::function<void(const ViewSelection&)> loaded;
    std::function<void(const Refusal&)> refused;
  };

  ViewLoader(const ClientState& state, Send send) : state_(state), send_(std::move(send)) {}

  void load(const Query& query, const Callbacks& callbacks);
  /// Loads the view at another report of the same log, without looking for newer reports.
  void seek_to(const ViewSelection& selection, int report, const Callbacks& callbacks) const;
  /// Drops the logs that it has kept, since a restore of the server may have rewritten them.
  void clear() { logs_ = {}; }

 private:
  void load_view(const Query& query, const ReportLog& log, const Callbacks& callbacks) const;

  const ClientState& state_;
  Send send_;
  PerAudience<ReportLog> logs_{};
};

}  // namespace vedette::client
