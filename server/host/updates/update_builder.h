#pragma once

#include <optional>
#include <vector>

#include "server/host/updates/updates.h"
#include "server/host/updates/view_differ.h"

namespace vedette::host {

/// Says which kinds of update an audience's live connections take.
struct Subscriptions {
  bool changes = false;
  bool views = false;
};

/// Turns one audience's reports into updates as they happen.
class UpdateBuilder {
 public:
  UpdateBuilder(const Campaign& campaign, Audience audience)
      : campaign_(campaign), audience_(audience) {}

  /// This must be called before each record.
  void begin(Subscriptions subscriptions);
  void observe(const journal::Event& event, std::vector<AudienceUpdate>& updates);
  /// This must be called after each record.
  void end(std::vector<AudienceUpdate>& updates);

  /// Returns an update's `view` field, serialized, as it is now.
  const SharedBuffer& view();

 private:
  void report(std::vector<AudienceUpdate>& updates);

  const Campaign& campaign_;
  Audience audience_;
  Subscriptions subscriptions_;
  int reported_ = 0;
  std::optional<ViewDiffer> differ_;
  SharedBuffer view_;
  /// Counts the bytes of whole views that were built since the campaign was last settled.
  std::size_t view_bytes_ = 0;
  bool owes_view_ = false;
  /// Once the fog has lifted, the view holds the enemy's platoons, whose last rewards are in no log
  /// but their own.
  bool has_changed_untold_ = false;
};

}  // namespace vedette::host
