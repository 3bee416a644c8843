#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Runs a platoon's actions in turn on a copy of its roster, and collects their chapters. It emits
/// nothing.
class ActionRunner {
 public:
  /// `platoon` is empty if the history is replayed from its start.
  ActionRunner(const Board& board, AnswerSource& answers, Platoon platoon)
      : board_(board), answers_(answers), platoon_(std::move(platoon)) {}

  /// Runs the action and writes its chapter's notes afresh. A refused chapter is kept as withdrawn,
  /// and one that throws AnswerNeeded is kept as far as it got.
  MaybeRefusal run(const wire::Chapter& action);

  const Platoon& platoon() const { return platoon_; }
  const Repeated<wire::Chapter>& chapters() const { return chapters_; }

 private:
  const Board& board_;
  AnswerSource& answers_;
  Platoon platoon_;
  Repeated<wire::Chapter> chapters_;
  std::string last_demoted_;
};

const Repeated<Item>& first_roster(const Board& board, const wire::Enlistment& enlistment);

}  // namespace vedette::rules
