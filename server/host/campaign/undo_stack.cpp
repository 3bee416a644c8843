#include "server/host/campaign/undo_stack.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/base/failure.h"
#include "common/map/solo.h"
#include "common/orders/duties.h"
#include "common/reports/undoing.h"
#include "server/host/campaign/seats.h"

namespace vedette::host {
namespace {

/// The same draws could not come again from before a new key or a nonce, and a sequel has copied
/// the rosters.
bool cannot_be_crossed(const journal::Event& event) {
  const wire::Fact& fact = event.fact();
  return (fact.has_fairness() && fact.fairness().key().empty()) || fact.has_continued();
}

bool is_part_of_play(const journal::Event& event) {
  return !outlasts_undo(event.fact());
}

bool ends_card(const journal::Event& event) {
  return event.fact().has_card_ended() || event.fact().has_finished();
}

}  // namespace

void UndoStack::observe(const Board& board, const journal::Record& record, Mark before,
                        Mark after) {
  if (any_of(record.events(), cannot_be_crossed)) {
    entries_.clear();
  } else if (!any_of(record.events(), is_part_of_play)) {
    return;
  } else if (!is_solo(board)) {
    observe_open_play(record, std::move(before), std::move(after));
  } else if (record.has_seat() && !record.by_bot() && plays_alone(board, record.seat())) {
    entries_.push_back({record.seat(), std::move(before)});
  }
}

void UndoStack::observe_open_play(const journal::Record& record, Mark before, Mark after) {
  // What the enemy does in secret changes nothing here, or a refusal would give it away.
  const auto is_heard_by_mover = [this](const journal::Event& event) {
    return is_part_of_play(event) && !event.fact().has_deadline_set() &&
           contains(event.told(), entries_.back().seat.audience());
  };
  if (record.order().has_step() && !record.by_bot() && !any_of(record.events(), ends_card) &&
      same(before.chance.draws, after.chance.draws)) {
    entries_.push_back({record.seat(), std::move(before), std::move(after)});
  } else if (!entries_.empty() &&
             (any_of(record.events(), is_heard_by_mover) || any_of(record.events(), ends_card))) {
    entries_.clear();
  }
}

MaybeRefusal UndoStack::check(const rules::RuleContext& play, const wire::Seat& seat) const {
  if (plays_alone(play.board(), seat)) {
    return entries_.empty() ? refuse(Refusal::NOTHING_TO_DO, "There is nothing to take back.")
                            : MaybeRefusal{};
  }
  if (is_solo(play.board()) || !has_no_fog(play.rules()) || !is_players(seat)) {
    return refuse(Refusal::NOT_ALLOWED,
                  "An order can be taken back only by someone who plays alone, or by a player in a "
                  "campaign with no fog.");
  }
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  if (entries_.empty() || entries_.back().seat.name() != seat.name()) {
    return refuse(
        Refusal::NOTHING_TO_DO,
        "Only your own last step can be taken back, before its card has ended or a die is rolled.");
  }
  return kAllowed;
}

MaybeRefusal UndoStack::undo(rules::RuleContext& play, const wire::Seat& seat,
                             const Mark& now) const {
  if (auto refusal = check(play, seat)) {
    return refusal;
  }
  // These are copies, since the first event pops the entry.
  const Mark from = entries_.back().before;
  const Mark to = entries_.back().after.value_or(now);

  journal::Event undoing;
  undoing.mutable_fact()->mutable_undone();
  undoing.mutable_undoes()->set_begin(static_cast<std::int64_t>(from.events));
  undoing.mutable_undoes()->set_end(static_cast<std::int64_t>(to.events));
  play.emit_addressed(std::move(undoing));
  // The umpire hears last, since its view has to hold the revision that each side is left with.
  std::vector<Audience> audiences{play.board().audiences().begin(), play.board().audiences().end()};
  std::ranges::stable_partition(audiences, [](Audience one) { return one != wire::UMPIRE; });
  // Each audience hears only of its own reports, and nothing if it had none.
  for (const Audience audience : audiences) {
    if (to.reports[audience] > from.reports[audience]) {
      journal::Event news;
      news.mutable_fact()->mutable_undone()->set_first(from.reports[audience] + 1);
      news.mutable_fact()->mutable_undone()->set_last(to.reports[audience]);
      news.add_told(audience);
      play.emit_addressed(std::move(news));
    }
  }
  return kAllowed;
}

std::optional<KeyedChance::State> UndoStack::pop() {
  ensure(!entries_.empty(), "an undo has an order to take back");
  Entry entry = std::move(entries_.back());
  entries_.pop_back();
  return entry.after ? std::nullopt : std::optional{std::move(entry.before.chance)};
}

}  // namespace vedette::host
