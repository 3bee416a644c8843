#include "server/rules/platoon/deeds.h"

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

MaybeRefusal carry_out_deed(RosterEditor& editor, const Chapter& deed) {
  switch (deed.deed_case()) {
    case Chapter::kEnlistment: raise_platoon(editor, deed.enlistment()); break;
    case Chapter::kDrawingUp: draw_up(editor, 0); break;
    case Chapter::kMuster:
      editor.platoon().set_musters(deed.muster().number());
      if (editor.platoon().mustered()) {
        return refuse(Refusal::NOTHING_TO_DO, "A voided game keeps its muster.");
      }
      muster(editor, deed.muster().number());
      break;
    case Chapter::kEngagement:
      if (deed.engagement().fortune() != wire::Engagement::VOID) {
        count_the_cost(editor, deed.engagement());
      }
      break;
    case Chapter::kReward: return take_reward(editor, deed.reward());
    case Chapter::kDemotion: return demote(editor, deed.demotion());
    case Chapter::kLateness: return choose_late(editor, deed.lateness());
    case Chapter::kCorrection: return correct_roster(editor, deed.correction());
    case Chapter::kRenaming: return rename_own_line(editor, deed.renaming());
    case Chapter::DEED_NOT_SET:
      return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal Narration::enact(const Chapter& deed) {
  Chapter& chapter = *chapters_.Add() = deed;
  chapter.clear_notes();
  chapter.clear_sacked();
  RosterEditor editor{board_, answers_, platoon_, chapter};
  if (deed.has_demotion()) {
    last_demoted_ = deed.demotion().section();
  } else if (deed.engagement().fortune() != wire::Engagement::VOID) {
    demote_if_overdue(editor, last_demoted_);
  }
  MaybeRefusal refusal = carry_out_deed(editor, deed);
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
