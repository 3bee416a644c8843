#pragma once

#include <optional>
#include <vector>

#include "server/host/updates/updates.h"
#include "server/host/updates/view_mirror.h"

namespace vedette::host {

/// What an audience's live connections take.
struct Following {
  bool changes = false;
  bool views = false;
};

/// Turns one audience's reports into news as they happen.
class Feed {
 public:
  Feed(const Campaign& campaign, Audience audience) : campaign_(campaign), audience_(audience) {}

  /// Before each record.
  void begin(Following following);
  void note(const journal::Event& event, std::vector<News>& news);
  /// After each record.
  void end(std::vector<News>& news);

  /// The `view` field as it is now.
  const SharedBuffer& view();

 private:
  void report(std::vector<News>& news);

  const Campaign& campaign_;
  Audience audience_;
  Following following_;
  int reported_ = 0;
  std::optional<ViewMirror> mirror_;
  SharedBuffer view_;
  /// Since the campaign was last settled.
  std::size_t view_bytes_ = 0;
  bool owes_view_ = false;
  /// Once the fog has lifted, the view holds the enemy's platoons, whose last rewards are in no log
  /// but their own.
  bool has_changed_untold_ = false;
};

}  // namespace vedette::host
