#include "server/host/sitting.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"
#include "server/host/next_season.h"

namespace vedette::host {

void Sitting::load(std::unique_ptr<Campaign> campaign) {
  campaign_ = std::move(campaign);
  for (const Audience audience : kAudiences) {
    feeds_[audience].emplace(*campaign_, audience);
  }
  if (surroundings_.on_turn) {
    turns_ = Turns{*campaign_};
  }
  public_reports_ = campaign_->public_reports_at_rest();
  has_renewals_ = campaign_->game().position().table.has_sequel();
}

Change Sitting::found(const journal::Found& request) {
  load(std::make_unique<Campaign>(request.founding()));
  Change founding = change([&request](Campaign& campaign, const Occasion& occasion) {
    return campaign.found(request, occasion);
  });
  if (founding.refusal) {
    throw Failure("{}", founding.refusal->message());
  }
  return founding;
}

Change Sitting::found_sequel(CampaignId sequel, const journal::Continue& request) {
  if (Verdict refusal = check_may_continue(*campaign_, request)) {
    return {std::move(refusal), {}, {}};
  }
  Sitting next{sequel, surroundings_};
  Change founding = next.found(request.found());
  output_ = next.take_output();
  change([&request](Campaign& campaign, const Occasion& occasion) {
    return campaign.announce_sequel(request, occasion);
  });
  return founding;
}

Change Sitting::adopt(const journal::Adopt& request) {
  Lines records{request.records().begin(), request.records().end()};
  for (std::string& bytes : records) {
    journal::Record record;
    if (!record.ParseFromString(bytes)) {
      throw Failure("Record {} is damaged.", output_.writes.size() + 1);
    }
    if (output_.writes.empty() && !request.name().empty()) {
      record.mutable_founding()->set_name(tidy(request.name()));
      bytes = record.SerializeAsString();
    }
    output_.writes.emplace_back(id_, record);
  }
  load(Campaign::load(records));
  if (request.occasion() == journal::Adopt::KEEP) {
    return {};
  }
  return change([&request](Campaign& campaign, const Occasion& occasion) {
    return campaign.take_up(request, occasion);
  });
}

bool Sitting::is_small() const {
  // Each of these keeps the slowest order to a few milliseconds.
  constexpr int kMostForces = 64;
  constexpr int kMostLines = 1000;
  constexpr int kMostAreasToSearch = 100'000;
  constexpr std::size_t kMostBattles = 1000;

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
  for (const Side side : kSides) {
    forces += position.armies[side].formations_size();
    searches += position.armies[side].awaited_size();
    for (const Formation& formation : position.armies[side].formations()) {
      lines += formation.units_size();
      searches += formation.has_destination() ? 1 : 0;
    }
  }
  return forces <= kMostForces && lines <= kMostLines &&
         searches * campaign_->game().board().layout().size() <= kMostAreasToSearch &&
         position.closed_battles.size() <= kMostBattles;
}

Change Sitting::change(const Changer& changer) {
  for (const Audience audience : kAudiences) {
    feeds_[audience]->begin(following_[audience]);
  }
  const auto happened = [this](const journal::Event& event) {
    for (const Audience audience : kAudiences) {
      feeds_[audience]->note(event, output_.news);
    }
  };
  const int records = campaign_->record_count();
  Change made = changer(
      *campaign_, {surroundings_.clock(), surroundings_.entropy, happened, surroundings_.ration});
  if (made.refusal) {
    return made;
  }
  if (campaign_->record_count() != records) {
    output_.writes.emplace_back(id_, made.record);
    has_renewals_ = has_renewals_ || made.record.renews_sequel_codes();
  }
  for (const Audience audience : kAudiences) {
    feeds_[audience]->end(output_.news);
  }
  if (campaign_->is_settled() && (surroundings_.on_turn || surroundings_.notify)) {
    announce();
  }
  return made;
}

std::vector<CodeRenewal> Sitting::take_renewals() {
  has_renewals_ = false;
  return campaign_->sequel_codes().renewals();
}

void Sitting::announce() {
  const std::optional<Notice> notice = notice_since(
      *campaign_, std::exchange(public_reports_, campaign_->logs().size(wire::PUBLIC)));
  if (notice && surroundings_.notify) {
    output_.announcements.emplace_back(std::bind_front(surroundings_.notify, *notice));
  }
  if (surroundings_.on_turn) {
    const Turns earlier = std::exchange(turns_, Turns{*campaign_});
    for (Lines& arguments : turns_.notices_since(earlier, *campaign_, notice)) {
      output_.announcements.emplace_back(
          std::bind_front(surroundings_.on_turn, std::move(arguments)));
    }
  }
}

}  // namespace vedette::host
