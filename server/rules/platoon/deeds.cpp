#include "server/rules/platoon/deeds.h"

#include "server/rules/platoon/after_game.h"
#include "server/rules/platoon/choices.h"
#include "server/rules/platoon/muster.h"
#include "server/rules/platoon/roster_corrections.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {

using wire::Chapter;

void raise_platoon(Ledger& ledger, const wire::Enlistment& enlistment) {
  Platoon& platoon = ledger.platoon() = enlistment.heritage().platoon();
  platoon.clear_sackings();
  platoon.set_name(enlistment.platoon());
  platoon.set_faction(enlistment.faction());
  platoon.set_side(enlistment.side());
  if (enlistment.has_player()) {
    platoon.set_player(enlistment.player());
  }
  *platoon.mutable_items() = first_roster(ledger.board(), enlistment);
  if (enlistment.has_commander_name()) {
    platoon.mutable_items(0)->set_name(enlistment.commander_name());
  }
}

Verdict carry_out_deed(Ledger& ledger, const Chapter& deed) {
  switch (deed.deed_case()) {
    case Chapter::kEnlistment: raise_platoon(ledger, deed.enlistment()); break;
    case Chapter::kDrawingUp: draw_up(ledger, 0); break;
    case Chapter::kMuster:
      ledger.platoon().set_musters(deed.muster().number());
      if (ledger.platoon().mustered()) {
        return refuse(Refusal::NOTHING_TO_DO, "A voided game keeps its muster.");
      }
      muster(ledger, deed.muster().number());
      break;
    case Chapter::kEngagement:
      if (deed.engagement().fortune() != wire::Engagement::VOID) {
        count_the_cost(ledger, deed.engagement());
      }
      break;
    case Chapter::kReward: return take_reward(ledger, deed.reward());
    case Chapter::kDemotion: return demote(ledger, deed.demotion());
    case Chapter::kLateness: return choose_late(ledger, deed.lateness());
    case Chapter::kCorrection: return correct_roster(ledger, deed.correction());
    case Chapter::kRenaming: return rename_own_line(ledger, deed.renaming());
    case Chapter::DEED_NOT_SET:
      return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
  }
  return kAllowed;
}

}  // namespace

Verdict Narration::enact(const Chapter& deed) {
  Chapter& chapter = *chapters_.Add() = deed;
  chapter.clear_notes();
  chapter.clear_sacked();
  Ledger ledger{board_, answers_, platoon_, chapter};
  if (deed.has_demotion()) {
    last_demoted_ = deed.demotion().section();
  } else if (deed.engagement().fortune() != wire::Engagement::VOID) {
    demote_if_overdue(ledger, last_demoted_);
  }
  Verdict refusal = carry_out_deed(ledger, deed);
  chapter.set_withdrawn(refusal.has_value());
  if (!refusal) {
    demote_if_forced(ledger);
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
