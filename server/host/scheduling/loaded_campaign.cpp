#include "server/host/scheduling/loaded_campaign.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"
#include "server/host/campaign/next_season.h"
#include "server/host/storage/campaign_cache.h"

namespace vedette::host {

void LoadedCampaign::load(std::unique_ptr<Campaign> campaign) {
  campaign_ = std::move(campaign);
  for (const Audience audience : campaign_->game().board().audiences()) {
    update_builders_[audience] = std::make_unique<UpdateBuilder>(*campaign_, audience);
  }
  personal_updates_.emplace(*campaign_, services_.routes);
  personal_notices_.emplace(*campaign_, services_.routes);
  if (services_.on_turn) {
    duties_ = SeatDuties{*campaign_};
  }
  public_reports_ = campaign_->public_reports_at_rest();
  has_renewals_ = campaign_->game().position().table.has_sequel();
  may_bot_move_ = true;
}

ChangeResult LoadedCampaign::found(const journal::Found& request) {
  load(std::make_unique<Campaign>(request.founding()));
  ChangeResult founding = change([&request](Campaign& campaign, const ChangeContext& context) {
    return campaign.found(request, context);
  });
  if (founding.refusal) {
    throw Failure("{}", founding.refusal->message());
  }
  return founding;
}

ChangeResult LoadedCampaign::found_sequel(CampaignId sequel, const journal::Continue& request) {
  if (MaybeRefusal refusal = check_may_continue(*campaign_, request)) {
    return {std::move(refusal), {}, {}};
  }
  LoadedCampaign next{sequel, services_};
  ChangeResult founding = next.found(request.found());
  output_ = next.take_output();
  change([&request](Campaign& campaign, const ChangeContext& context) {
    return campaign.announce_sequel(request, context);
  });
  return founding;
}

ChangeResult LoadedCampaign::adopt(const journal::Adopt& request) {
  const Strings records{request.records().begin(), request.records().end()};
  load(Campaign::load(records));
  const std::string name = adopted_name(request);
  for (const std::string& bytes : records) {
    journal::Record record;
    record.ParseFromString(bytes);
    // Another campaign here may have one of its earlier names.
    if (PendingRecord& write = output_.writes.emplace_back(id_, record); write.name) {
      write.name = name;
    }
  }
  ChangeResult adopted;
  if (request.occasion() != journal::Adopt::KEEP) {
    adopted = change([&request](Campaign& campaign, const ChangeContext& context) {
      return campaign.adopt(request, context);
    });
  }
  if (name != campaign_->name()) {
    change([&name](Campaign& campaign, const ChangeContext& context) {
      wire::Relabelled renaming;
      renaming.set_name(name);
      return campaign.relabel(renaming, context);
    });
  }
  return adopted;
}

bool LoadedCampaign::is_small() const {
  // Each of these keeps the slowest order to a few milliseconds.
  constexpr int kMaxForces = 64;
  constexpr int kMaxLines = 1000;
  constexpr int kMaxAreasToSearch = 100'000;
  constexpr std::size_t kMaxBattles = 1000;

  const rules::Position& position = campaign_->game().position();
  int forces = position.table.league().platoons_size();
  int lines = 0;
  // Each march may search the map, and so may the order itself, twice.
  int searches = 2;
  // So may supply, and each arrival.
  searches += campaign_->game().board().rules().has_supply_range() ? 2 : 0;
  for (const Platoon& platoon : position.table.league().platoons()) {
    lines += platoon.items_size();
  }
  for (const Side side : position.sides) {
    forces += position.armies[side].formations_size();
    searches += position.armies[side].awaited_size();
    for (const Formation& formation : position.armies[side].formations()) {
      lines += formation.units_size();
      searches += formation.has_destination() ? 1 : 0;
    }
  }
  return forces <= kMaxForces && lines <= kMaxLines &&
         searches * campaign_->game().board().layout().size() <= kMaxAreasToSearch &&
         position.closed_battles.all().size() <= kMaxBattles;
}

ChangeResult LoadedCampaign::change(const Mutation& mutation) {
  for (const Audience audience : campaign_->game().board().audiences()) {
    update_builders_[audience]->begin(subscriptions_[audience]);
  }
  const auto happened = [this](const journal::Event& event) {
    for (const Audience audience : campaign_->game().board().audiences()) {
      update_builders_[audience]->observe(event, output_.updates);
    }
  };
  const int records = campaign_->record_count();
  const ChangeContext context{services_.clock(), services_.entropy, happened, services_.budget};
  ChangeResult made = mutation(*campaign_, context);
  if (made.refusal) {
    return made;
  }
  const bool is_stored = campaign_->record_count() != records;
  if (is_stored) {
    PendingRecord& write = output_.writes.emplace_back(id_, made.record);
    personal_notices_->observe(made.record, write);
    for (const QueuedNotice& notice : write.notices) {
      output_.announcements.emplace_back(std::bind_front(services_.notify_seat, notice));
    }
    may_bot_move_ = true;
    has_renewals_ = has_renewals_ || made.record.renews_sequel_codes();
  }
  for (const Audience audience : campaign_->game().board().audiences()) {
    update_builders_[audience]->end(output_.updates);
  }
  if (is_stored) {
    personal_updates_->observe(made.record, output_.updates);
  }
  if (campaign_->is_settled()) {
    announce(context);
  }
  return made;
}

std::vector<CodeRenewal> LoadedCampaign::take_renewals() {
  has_renewals_ = false;
  return campaign_->sequel_codes().renewals();
}

bool LoadedCampaign::may_bot_move() const {
  return may_bot_move_ && campaign_ != nullptr && campaign_->is_open() &&
         any_of(campaign_->seats().all(),
                [](const SeatRegistry::Entry& entry) { return !entry.bot_level.empty(); });
}

void LoadedCampaign::move_bot() {
  may_bot_move_ = false;
  // The seats are copied, since an order may change them.
  for (const SeatRegistry::Entry& entry : std::vector{campaign_->seats().all()}) {
    const std::optional<wire::Order> order =
        entry.bot_level.empty() ? std::nullopt
                                : bots_.choose_order(*campaign_, entry, services_.entropy);
    const auto give = [&](Campaign& campaign, const ChangeContext& context) {
      return campaign.order_as_bot(entry.seat, *order, context);
    };
    if (order && !change(give).refusal) {
      return;
    }
  }
}

PendingRecord& LoadedCampaign::last_write(const ChangeContext& context) {
  return output_.writes.empty() ? output_.writes.emplace_back(id_, campaign_->empty_record(context))
                                : output_.writes.back();
}

void LoadedCampaign::announce(const ChangeContext& context) {
  for (const QueuedNotice& notice : personal_notices_->take(context.time)) {
    last_write(context).notices.push_back(notice);
    output_.announcements.emplace_back(std::bind_front(services_.notify_seat, notice));
  }
  if (!services_.on_turn && !services_.notify) {
    return;
  }
  const std::optional<Notice> notice = notice_since(
      *campaign_, std::exchange(public_reports_, campaign_->logs().size(wire::PUBLIC)));
  if (notice && services_.notify) {
    last_write(context).notices.push_back({notice->campaign, join(notice->sentences, " ")});
    output_.announcements.emplace_back(std::bind_front(services_.notify, *notice));
  }
  if (services_.on_turn) {
    const SeatDuties earlier = std::exchange(duties_, SeatDuties{*campaign_});
    for (Strings& arguments : duties_.hook_calls_since(earlier, *campaign_, notice)) {
      output_.announcements.emplace_back(std::bind_front(services_.on_turn, std::move(arguments)));
    }
  }
}

}  // namespace vedette::host
