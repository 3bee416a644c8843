#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/host/campaign/campaign.h"
#include "server/host/campaign/duties.h"
#include "server/host/storage/pending_record.h"

namespace vedette::host {

/// Works out the notices that players have asked to be sent themselves. None names a battle, a
/// formation or a speaker, since others may see a phone's screen or read its mail.
class PersonalNotices {
 public:
  PersonalNotices(const Campaign& campaign, const wire::NoticeRoutes& routes);

  /// This must be called after each record, with the write that stores it.
  void observe(const journal::Record& record, PendingRecord& write);
  /// Returns a notice for each seat that has news. The campaign must be settled.
  std::vector<QueuedNotice> take(Time now);

 private:
  struct Reader {
    /// This is the seat's entry as it was before the record that is being observed.
    journal::Subscriber subscriber;
    /// The seat has been told of these duties, or had them when the campaign was loaded.
    std::vector<Duty> duties{};
    bool is_deadline_near = false;
    bool has_message = false;
    Time last_told_of_card{};
    Time last_told_of_message{};
  };

  static void note(const journal::Event& event, const wire::Seat& seat, Reader& reader);
  Strings sentences_for(const wire::Seat& seat, Reader& reader, Time now) const;

  const Campaign& campaign_;
  const wire::NoticeRoutes& routes_;
  std::map<std::string, Reader> readers_;
};

}  // namespace vedette::host
