#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/host/updates/updates.h"

namespace vedette::host {

/// Returns what the seat knows beyond its audience, with the whispers after those that it holds.
wire::Personal personal_of(const Campaign& campaign, const wire::Seat& seat,
                           const wire::NoticeRoutes& routes, int whispers_held = 0);

/// Tells each seat when its own knowledge changes, and never when another's does.
class PersonalUpdates {
 public:
  PersonalUpdates(const Campaign& campaign, const wire::NoticeRoutes& routes);

  /// This must be called after each record.
  void observe(const journal::Record& record, std::vector<AudienceUpdate>& updates);

 private:
  struct Told {
    int whispers = 0;
    /// This is the digest of everything else.
    std::string rest;
    bool operator==(const Told&) const = default;
  };

  Told current(const wire::Seat& seat) const;
  bool has_stand_ins() const;

  const Campaign& campaign_;
  const wire::NoticeRoutes& routes_;
  /// A seat that knows nothing of its own has no entry.
  std::map<std::string, Told> told_;
  bool had_stand_ins_;
};

}  // namespace vedette::host
