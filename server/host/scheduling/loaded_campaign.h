#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "proto/journal/control.pb.h"
#include "server/host/campaign/seated_bots.h"
#include "server/host/campaign/uploads.h"
#include "server/host/scheduling/host_services.h"
#include "server/host/storage/pending_record.h"
#include "server/host/updates/personal_notices.h"
#include "server/host/updates/personal_updates.h"
#include "server/host/updates/seat_duties.h"
#include "server/host/updates/update_builder.h"

namespace vedette::host {

/// Holds a campaign in memory, and gathers what its changes need stored and sent. It touches
/// nothing that campaigns share, so any one thread at a time may work on it.
class LoadedCampaign {
 public:
  struct Output {
    Batch writes;
    std::vector<AudienceUpdate> updates;
    /// These jobs run once the records are stored.
    std::vector<Job> announcements;
  };
  using Mutation = std::function<ChangeResult(Campaign&, const ChangeContext&)>;

  /// There is no campaign until `load`, `found` or `adopt` is called.
  LoadedCampaign(CampaignId id, const HostServices& services) : id_(id), services_(services) {}

  void load(std::unique_ptr<Campaign> campaign);
  ChangeResult found(const journal::Found& request);
  /// Founds the sequel, and returns its codes. Its first record goes to this output, so that it is
  /// stored with the announcement or not at all.
  ChangeResult found_sequel(CampaignId sequel, const journal::Continue& request);
  /// Takes over an imported or restored campaign. Throws a Failure if the records do not replay.
  ChangeResult adopt(const journal::Adopt& request);

  const Campaign& campaign() const { return *campaign_; }
  Uploads& uploads() { return uploads_; }
  const HostServices& services() const { return services_; }
  bool is_settled() const { return campaign_ == nullptr || campaign_->is_settled(); }
  /// True if an ordinary request takes too little time to be worth a worker thread.
  bool is_small() const;

  void set_subscriptions(const PerAudience<Subscriptions>& subscriptions) {
    subscriptions_ = subscriptions;
  }
  /// Applies the mutation. Unless it is refused, its record and its updates go to the output.
  ChangeResult change(const Mutation& mutation);
  void continue_play() { change(&Campaign::continue_play); }
  /// True if the bot has a seat, and has not looked at the campaign since it last changed.
  bool may_bot_move() const;
  /// Gives one order for one of the bot's seats, if any has something to decide.
  void move_bot();
  const SharedBuffer& view(Audience audience) { return update_builders_[audience]->view(); }
  /// Returns the code renewals that the sequel may have yet to hear, after a load or after a seat's
  /// code changes.
  std::vector<CodeRenewal> take_renewals();
  bool has_renewals() const { return has_renewals_; }
  Output take_output() { return std::exchange(output_, {}); }

 private:
  void announce(const ChangeContext& context);
  /// Returns the write that a notice of the campaign's present state is to be stored with.
  PendingRecord& last_write(const ChangeContext& context);

  CampaignId id_;
  const HostServices& services_;
  std::unique_ptr<Campaign> campaign_;
  /// Most campaigns lack most audiences, and a builder is large.
  PerAudience<std::unique_ptr<UpdateBuilder>> update_builders_;
  std::optional<PersonalUpdates> personal_updates_;
  std::optional<PersonalNotices> personal_notices_;
  PerAudience<Subscriptions> subscriptions_;
  /// These two are as they were when the campaign was last settled.
  SeatDuties duties_;
  int public_reports_ = 0;
  bool has_renewals_ = false;
  Uploads uploads_;
  SeatedBots bots_;
  bool may_bot_move_ = false;
  Output output_;
};

}  // namespace vedette::host
