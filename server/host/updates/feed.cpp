#include "server/host/updates/feed.h"

#include "common/base/limits.h"

namespace vedette::host {
namespace {

/// Past this much for one request, the rest of its reports share one whole view.
constexpr std::size_t kViewBytesForARequest = limits::kMebibyte;

}  // namespace

void Feed::begin(Following following) {
  following_ = following;
  reported_ = campaign_.logs().size(audience_);
  if (!following.changes) {
    mirror_.reset();
  } else if (!mirror_) {
    mirror_.emplace(rules::view_parts_of(campaign_.game(), audience_));
  }
}

void Feed::note(const journal::Event& event, std::vector<News>& news) {
  view_.reset();
  if (mirror_) {
    mirror_->note(event.fact());
  }
  const wire::Fact& fact = event.fact();
  has_changed_untold_ =
      has_changed_untold_ ||
      (campaign_.game().position().table.has_ending() &&
       (fact.has_platoon_changed() || fact.has_platoon_revised() || fact.has_platoon_asked()));
  // Under fog each report has its own update, so that what a seat receives never shows how the
  // enemy's orders were grouped.
  if (campaign_.game().board().mode().has_fog) {
    report(news);
  }
}

void Feed::end(std::vector<News>& news) {
  report(news);
  if (campaign_.is_settled()) {
    if (std::exchange(owes_view_, false)) {
      news.push_back({.audience = audience_, .view = view()});
    }
    view_bytes_ = 0;
  }
}

const SharedBuffer& Feed::view() {
  if (!view_) {
    view_ = share_bytes(view_field(campaign_.game(), audience_));
  }
  return view_;
}

void Feed::report(std::vector<News>& news) {
  const bool has_news =
      std::exchange(has_changed_untold_, false) || reported_ < campaign_.logs().size(audience_);
  if (!has_news || !(following_.changes || following_.views)) {
    return;
  }
  News& item = news.emplace_back(News{audience_});
  // Only a side has private reports, and under fog each report is an item of its own.
  if (reported_ < campaign_.logs().size(audience_)) {
    item.private_to = campaign_.logs().private_to(audience_, reported_ + 1);
  }
  if (!item.private_to.empty()) {
    item.private_report =
        share_bytes(page_after(campaign_, audience_, reported_, item.private_to).reports);
  }
  while (reported_ < campaign_.logs().size(audience_)) {
    Page page = page_after(campaign_, audience_, reported_);
    reported_ = page.through;
    item.reports.push_back(share_bytes(std::move(page.reports)));
  }
  if (mirror_) {
    item.change =
        share_bytes(mirror_->change_to(rules::view_parts_of(campaign_.game(), audience_)));
  }
  const bool is_mid_round = is_ladder(campaign_.game().board()) && !campaign_.is_settled();
  owes_view_ = following_.views && (is_mid_round || view_bytes_ >= kViewBytesForARequest);
  if (following_.views && !owes_view_) {
    item.view = view();
    view_bytes_ += item.view->size();
  }
}

}  // namespace vedette::host
