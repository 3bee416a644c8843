#include "server/rules/state/career.h"

#include <algorithm>

#include "common/protocol/sides.h"

namespace vedette::rules {

wire::Engagement::Fortune fortune_of(wire::Outcome outcome, Side side) {
  if (outcome == wire::UNDECIDED) {
    return wire::Engagement::VOID;
  }
  if (outcome == wire::DRAW) {
    return wire::Engagement::DREW;
  }
  return outcome == win_for(side) ? wire::Engagement::WON : wire::Engagement::LOST;
}

int games_played(const Career& career) {
  const auto is_game = [](const wire::Chapter& chapter) {
    return chapter.engagement().fortune() != wire::Engagement::VOID;
  };
  return static_cast<int>(std::ranges::count_if(career.chapters, is_game)) +
         (is_game(career.unfinished.deed()) ? 1 : 0);
}

const wire::Enlistment& enlistment_of(const Career& career) {
  return (career.chapters.empty() ? wire::Chapter::default_instance() : career.chapters.front())
      .enlistment();
}

void DiceHistory::record(const std::string& platoon, const Repeated<wire::Note>& notes) {
  for (const wire::Note& note : notes) {
    if (note.has_roll()) {
      rolls_.emplace(key_of(platoon, note.roll()), note.roll());
    }
  }
}

const wire::Roll* DiceHistory::find(const std::string& platoon, const wire::Roll& wanted) const {
  const auto found = rolls_.find(key_of(platoon, wanted));
  return found == rolls_.end() ? nullptr : &found->second;
}

DiceHistory::Key DiceHistory::key_of(const std::string& platoon, const wire::Roll& roll) {
  return {platoon, roll.purpose(), roll.occasion(), roll.item(), roll.step()};
}

}  // namespace vedette::rules
