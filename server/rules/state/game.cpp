#include "server/rules/state/game.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/crypto/digest.h"
#include "common/map/solo.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/reports/fact_traits.h"
#include "server/rules/state/apply.h"
#include "server/rules/state/apply_pace.h"

namespace vedette::rules {
namespace {

constexpr std::size_t kLeapBytes = 5;

}  // namespace

Game::Game(std::shared_ptr<const Board> board)
    : first_board_(std::move(board)), board_(first_board_), position_(opening_position(*board_)) {}

void Game::apply(const journal::Event& event) {
  if (event.has_undoes()) {
    undo(event.undoes());
  } else if (!event.fact().has_undone()) {
    enact(event, events_.size());
  }
  events_.add(event);
  // After a restore the new key's commitment moves the revisions on, so that none from the lost
  // play comes again.
  was_restored_ = was_restored_ || event.fact().has_restored();
  const std::uint64_t leap =
      was_restored_ ? leading_integer(event.fact().fairness().commitment().substr(0, kLeapBytes))
                    : 0;
  for (const Side side : board().sides()) {
    revisions_[side] += leap;
    if (contains(event.told(), audience_of(side)) && traits_of(event.fact()).outdates_orders) {
      ++revisions_[side];
    }
  }
}

Game Game::after(std::size_t count) const {
  Game earlier{first_board_};
  for (std::size_t index = 0; index < count; ++index) {
    earlier.apply(event(index));
  }
  return earlier;
}

Game Game::without_history() const {
  Game copy{board_};
  copy.position_ = position_;
  return copy;
}

void Game::for_each_card(const std::function<void(const Game&)>& visit) const {
  Game earlier{first_board_};
  for (const std::size_t index : live_) {
    const journal::Event next = event(index);
    if (next.fact().has_card_turned()) {
      visit(earlier);
    }
    earlier.apply(next);
  }
  visit(*this);
}

std::vector<journal::Event> Game::events_since_card(int card) const {
  std::vector<journal::Event> events;
  for (const std::size_t index : std::span{live_}.subspan(live_count_at(card))) {
    events.push_back(event(index));
  }
  return events;
}

void Game::enact(const journal::Event& event, std::size_t index) {
  if (event.fact().has_rewound()) {
    rewind(event.fact().rewound().card());
  } else {
    rules::apply(*board_, position_, event);
    live_.push_back(static_cast<std::uint32_t>(index));
  }
  if (position_.table.has_rules() &&
      (event.fact().has_rule_changed() || event.fact().conditions().has_rules() ||
       event.fact().has_rewound())) {
    board_ = std::make_shared<const Board>(board_->with_rules(position_.table.rules()));
  }
  if (const wire::Enlistment& joiner = event.fact().platoon_changed().chapter().enlistment();
      joiner.has_new_faction()) {
    board_ = std::make_shared<const Board>(board_->with_faction(joiner.new_faction()));
  }
  if (event.fact().has_card_turned()) {
    card_starts_.push_back(static_cast<std::uint32_t>(live_.size()));
  }
  if (allows_undo(*first_board_)) {
    standing_.push_back(index);
    take_snapshot_if_due();
  }
}

void Game::take_snapshot_if_due() {
  constexpr std::size_t kEventsBetween = 128;
  constexpr std::size_t kMaxKept = 4;
  if (standing_.size() % kEventsBetween != 0) {
    return;
  }
  snapshots_.push_back(std::make_shared<const Snapshot>(
      Snapshot{standing_.size(), board_, position_, live_, card_starts_}));
  if (snapshots_.size() > kMaxKept) {
    snapshots_.erase(snapshots_.begin());
  }
}

void Game::undo(const journal::Event::Range& range) {
  const auto first = std::ranges::lower_bound(standing_, static_cast<std::size_t>(range.begin()));
  const auto unchanged = static_cast<std::size_t>(first - standing_.begin());
  standing_.erase(first,
                  std::ranges::lower_bound(standing_, static_cast<std::size_t>(range.end())));
  std::erase_if(snapshots_, [unchanged](const auto& one) { return one->standing > unchanged; });

  Snapshot start = snapshots_.empty() ? Snapshot{.board = first_board_,
                                                 .position = opening_position(*first_board_)}
                                      : *snapshots_.back();
  board_ = std::move(start.board);
  position_ = std::move(start.position);
  live_ = std::move(start.live);
  card_starts_ = std::move(start.card_starts);
  const std::vector<std::size_t> later{
      standing_.begin() + static_cast<std::ptrdiff_t>(start.standing), standing_.end()};
  standing_.resize(start.standing);
  for (const std::size_t index : later) {
    enact(event(index), index);
  }
}

std::size_t Game::live_count_at(int card) const {
  return card_starts_.at(static_cast<std::size_t>(card - 1));
}

void Game::rewind(int card) {
  live_.resize(live_count_at(card));
  card_starts_.resize(static_cast<std::size_t>(card));
  Position earlier = opening_position(*board_);
  for (const std::size_t index : live_) {
    rules::apply(*board_, earlier, event(index));
  }
  // A pause outlasts a rewind, numbers are never used twice, and no platoon rolls again.
  earlier.dice_history = std::move(position_.dice_history);
  earlier.table.set_paused(position_.table.paused());
  earlier.battles_opened = position_.battles_opened;
  earlier.offers_made = position_.offers_made;
  earlier.rewinds = position_.rewinds + 1;
  if (position_.table.has_sequel()) {
    *earlier.table.mutable_sequel() = position_.table.sequel();
  }
  // Clients must be told of a return to the first rules, and players get to look before anything
  // marches.
  if (position_.table.has_rules() && !earlier.table.has_rules()) {
    *earlier.table.mutable_rules() = first_board_->rules();
  }
  reset_pace(earlier);
  position_ = std::move(earlier);
}

}  // namespace vedette::rules
