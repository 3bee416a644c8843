#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Carries out a platoon's deeds in turn, on a copy of its roster. Nothing is emitted.
class Narration {
 public:
  /// `platoon` is empty if the story is told from its start.
  Narration(const Board& board, Answers& answers, Platoon platoon)
      : board_(board), answers_(answers), platoon_(std::move(platoon)) {}

  /// Writes the chapter's notes afresh. One that is refused is kept, as withdrawn, and one that
  /// throws Unanswered is kept as far as it got.
  MaybeRefusal enact(const wire::Chapter& deed);

  const Platoon& platoon() const { return platoon_; }
  const Repeated<wire::Chapter>& chapters() const { return chapters_; }

 private:
  const Board& board_;
  Answers& answers_;
  Platoon platoon_;
  Repeated<wire::Chapter> chapters_;
  std::string last_demoted_;
};

const Repeated<Item>& first_roster(const Board& board, const wire::Enlistment& enlistment);

}  // namespace vedette::rules
