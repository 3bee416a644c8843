#include "server/rules/platoon/action_runner.h"

#include "server/rules/platoon/after_game.h"
#include "server/rules/platoon/choices.h"
#include "server/rules/platoon/muster.h"
#include "server/rules/platoon/roster_corrections.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {

using wire::Chapter;

void raise_platoon(RosterEditor& editor, const wire::Enlistment& enlistment) {
  Platoon& platoon = editor.platoon() = enlistment.heritage().platoon();
  platoon.clear_sackings();
  platoon.set_name(enlistment.platoon());
  platoon.set_faction(enlistment.faction());
  platoon.set_side(enlistment.side());
  if (enlistment.has_player()) {
    platoon.set_player(enlistment.player());
  }
  *platoon.mutable_items() = first_roster(editor.board(), enlistment);
  if (enlistment.has_commander_name()) {
    platoon.mutable_items(0)->set_name(enlistment.commander_name());
  }
}

MaybeRefusal apply_action(RosterEditor& editor, const Chapter& action) {
  switch (action.deed_case()) {
    case Chapter::kEnlistment: raise_platoon(editor, action.enlistment()); break;
    case Chapter::kDrawingUp: draw_up(editor, 0); break;
    case Chapter::kMuster:
      editor.platoon().set_musters(action.muster().number());
      if (editor.platoon().mustered()) {
        return refuse(Refusal::NOTHING_TO_DO, "A voided game keeps its muster.");
      }
      muster(editor, action.muster().number());
      break;
    case Chapter::kEngagement:
      if (action.engagement().fortune() != wire::Engagement::VOID) {
        apply_engagement(editor, action.engagement());
      }
      break;
    case Chapter::kReward: return take_reward(editor, action.reward());
    case Chapter::kDemotion: return demote(editor, action.demotion());
    case Chapter::kLateness: return choose_late(editor, action.lateness());
    case Chapter::kCorrection: return correct_roster(editor, action.correction());
    case Chapter::kRenaming: return rename_own_line(editor, action.renaming());
    case Chapter::DEED_NOT_SET:
      return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal ActionRunner::run(const Chapter& action) {
  Chapter& chapter = *chapters_.Add() = action;
  chapter.clear_notes();
  chapter.clear_sacked();
  RosterEditor editor{board_, answers_, platoon_, chapter};
  if (action.has_demotion()) {
    last_demoted_ = action.demotion().section();
  } else if (action.engagement().fortune() != wire::Engagement::VOID) {
    demote_if_overdue(editor, last_demoted_);
  }
  MaybeRefusal refusal = apply_action(editor, action);
  chapter.set_withdrawn(refusal.has_value());
  if (!refusal) {
    demote_if_forced(editor);
  }
  return refusal;
}

const Repeated<Item>& first_roster(const Board& board, const wire::Enlistment& enlistment) {
  if (enlistment.has_heritage()) {
    return enlistment.heritage().platoon().items();
  }
  if (!enlistment.roster().empty()) {
    return enlistment.roster();
  }
  return (enlistment.has_new_faction() ? enlistment.new_faction()
                                       : *find_faction(board, enlistment.faction()))
      .base();
}

}  // namespace vedette::rules
