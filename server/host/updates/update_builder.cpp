#include "server/host/updates/update_builder.h"

#include "common/base/limits.h"

namespace vedette::host {
namespace {

/// After this much for one request, the rest of its reports share one whole view.
constexpr std::size_t kViewBytesForARequest = limits::kMebibyte;

/// Returns whether the fact may change the audience's view, even if the audience is not told of it.
bool changes_view_untold(const wire::Table& table, Audience audience, const wire::Fact& fact) {
  const bool changes_roster =
      fact.has_platoon_changed() || fact.has_platoon_revised() || fact.has_platoon_asked();
  // These pass on to a side what the umpire has already been told.
  const bool is_passed_on = fact.has_spotted() || fact.battle_news().has_defender() ||
                            fact.town_changed().is_learned() || fact.disclosed().has_ally();
  return (table.has_ending() && changes_roster) || (audience == wire::UMPIRE && is_passed_on) ||
         find_by(fact.aftermath_revised().takers(), &wire::AftermathRevised::Taker::side,
                 side_of(audience)) != nullptr;
}

}  // namespace

void UpdateBuilder::begin(Subscriptions subscriptions) {
  subscriptions_ = subscriptions;
  reported_ = campaign_.logs().size(audience_);
  if (!subscriptions.changes) {
    differ_.reset();
  } else if (!differ_) {
    differ_.emplace(rules::view_parts_of(campaign_.game(), audience_));
  }
}

void UpdateBuilder::observe(const journal::Event& event, std::vector<AudienceUpdate>& updates) {
  view_.reset();
  if (differ_) {
    differ_->observe(event.fact());
  }
  has_changed_untold_ =
      has_changed_untold_ ||
      changes_view_untold(campaign_.game().position().table, audience_, event.fact());
  // Under fog each report has its own update, so that what a seat receives never shows how the
  // enemy's orders were grouped.
  if (campaign_.game().board().mode().has_fog) {
    report(updates);
  }
}

void UpdateBuilder::end(std::vector<AudienceUpdate>& updates) {
  report(updates);
  if (campaign_.is_settled()) {
    if (std::exchange(owes_view_, false)) {
      updates.push_back({.audience = audience_, .view = view()});
    }
    view_bytes_ = 0;
  }
}

const SharedBuffer& UpdateBuilder::view() {
  if (!view_) {
    view_ = share_bytes(view_field(campaign_.game(), audience_));
  }
  return view_;
}

void UpdateBuilder::report(std::vector<AudienceUpdate>& updates) {
  const bool has_update =
      std::exchange(has_changed_untold_, false) || reported_ < campaign_.logs().size(audience_);
  if (!has_update || !(subscriptions_.changes || subscriptions_.views)) {
    return;
  }
  AudienceUpdate& item = updates.emplace_back(AudienceUpdate{audience_});
  // Only a side has private reports, and under fog each report is an item of its own.
  if (reported_ < campaign_.logs().size(audience_)) {
    item.private_to = campaign_.logs().private_to(audience_, reported_ + 1);
  }
  if (!item.private_to.empty()) {
    item.private_report =
        share_bytes(page_after(campaign_, audience_, reported_, item.private_to).reports);
  }
  while (reported_ < campaign_.logs().size(audience_)) {
    LogPage page = page_after(campaign_, audience_, reported_);
    reported_ = page.through;
    item.reports.push_back(share_bytes(std::move(page.reports)));
  }
  if (differ_) {
    item.change =
        share_bytes(differ_->change_to(rules::view_parts_of(campaign_.game(), audience_)));
  }
  const bool is_mid_round = is_ladder(campaign_.game().board()) && !campaign_.is_settled();
  owes_view_ = subscriptions_.views && (is_mid_round || view_bytes_ >= kViewBytesForARequest);
  if (subscriptions_.views && !owes_view_) {
    item.view = view();
    view_bytes_ += item.view->size();
  }
}

}  // namespace vedette::host
