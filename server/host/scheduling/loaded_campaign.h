#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "proto/journal/control.pb.h"
#include "server/host/scheduling/host_services.h"
#include "server/host/storage/write.h"
#include "server/host/updates/feed.h"
#include "server/host/updates/seat_duties.h"

namespace vedette::host {

/// A campaign while it is in memory. It touches nothing that campaigns share, so one thread at a
/// time, whichever it is, may work on it. What must be stored and told gathers in its output.
class LoadedCampaign {
 public:
  struct Output {
    Batch writes;
    std::vector<News> news;
    /// To be done once the writes are stored.
    std::vector<Work> announcements;
  };
  using Changer = std::function<Change(Campaign&, const ChangeContext&)>;

  /// It has no campaign until it is given one by `load`, `found` or `adopt`.
  LoadedCampaign(CampaignId id, const HostServices& services) : id_(id), services_(services) {}

  void load(std::unique_ptr<Campaign> campaign);
  Change found(const journal::Found& request);
  /// The sequel's first record goes to this output, so that it is stored with the announcement or
  /// not at all. Gives the sequel's codes.
  Change found_sequel(CampaignId sequel, const journal::Continue& request);
  /// Throws a Failure if the records do not replay.
  Change adopt(const journal::Adopt& request);

  const Campaign& campaign() const { return *campaign_; }
  const HostServices& services() const { return services_; }
  bool is_settled() const { return campaign_ == nullptr || campaign_->is_settled(); }
  /// Whether an ordinary request takes it too little time to be worth another thread.
  bool is_small() const;

  void set_following(const PerAudience<Following>& following) { following_ = following; }
  /// Unless it is refused, its record and its news go to the output.
  Change change(const Changer& changer);
  void go_on() { change(&Campaign::go_on); }
  const SharedBuffer& view(Audience audience) { return feeds_[audience]->view(); }
  /// Gives what the sequel may have yet to hear: after a load, and after a seat's code changes.
  std::vector<CodeRenewal> take_renewals();
  bool has_renewals() const { return has_renewals_; }
  Output take_output() { return std::exchange(output_, {}); }

 private:
  void announce();

  CampaignId id_;
  const HostServices& services_;
  std::unique_ptr<Campaign> campaign_;
  PerAudience<std::optional<Feed>> feeds_;
  PerAudience<Following> following_;
  /// As they were when it was last settled.
  SeatDuties duties_;
  int public_reports_ = 0;
  bool has_renewals_ = false;
  Output output_;
};

}  // namespace vedette::host
