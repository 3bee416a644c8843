#include "server/rules/platoon/careers.h"

#include <cmath>

#include "common/army/forces.h"
#include "common/base/limits.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/rules/platoon/after_game.h"
#include "server/rules/platoon/choices.h"
#include "server/rules/platoon/ledger.h"
#include "server/rules/platoon/muster.h"
#include "server/rules/platoon/roster_corrections.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {
using wire::Chapter;

const Repeated<Item>& first_roster(const wire::Enlistment& enlistment,
                                   const wire::Faction& faction) {
  return enlistment.roster().empty() ? faction.base() : enlistment.roster();
}

void raise_platoon(Ledger& ledger, const wire::Enlistment& enlistment) {
  Platoon& platoon = ledger.platoon();
  platoon.set_name(enlistment.platoon());
  platoon.set_faction(enlistment.faction());
  platoon.set_side(enlistment.side());
  *platoon.mutable_items() = first_roster(enlistment, ledger.faction());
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
    case Chapter::DEED_NOT_SET:
      return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
  }
  return kAllowed;
}

/// Changes the platoon as the chapter's deed says, and writes the chapter's notes afresh.
Verdict enact(Play& play, Platoon& platoon, Chapter& chapter,
              const std::string& last_demoted = "") {
  chapter.clear_notes();
  chapter.clear_sacked();
  Ledger ledger{play, platoon, chapter};
  if (chapter.engagement().fortune() != wire::Engagement::VOID) {
    demote_if_overdue(ledger, last_demoted);
  }
  Verdict refusal = carry_out_deed(ledger, chapter);
  chapter.set_withdrawn(refusal.has_value());
  if (!refusal) {
    demote_if_forced(ledger);
  }
  return refusal;
}

/// For each chapter of a story in turn.
void enact_again(Play& play, Platoon& platoon, Chapter& chapter, std::string& last_demoted) {
  last_demoted = chapter.has_demotion() ? chapter.demotion().section() : last_demoted;
  enact(play, platoon, chapter, last_demoted);
}

Repeated<wire::Unit> formation_units(const Play& play, const Platoon& platoon) {
  return is_side(platoon.side()) ? units_of(play.board().setting().platoons().sp(), platoon.items())
                                 : Repeated<wire::Unit>{};
}

void draw_up_unless_typed(Play& play, const Career& career) {
  if (career.chapters.front().enlistment().roster().empty()) {
    Chapter deed;
    deed.mutable_drawing_up();
    write_chapter(play, std::string{career.name}, deed);
  }
}
}  // namespace

Verdict check_platoon(const Play& play, std::string_view name) {
  if (auto refusal = check_scope(Scope::kWithPlatoons, play.board().mode())) {
    return refusal;
  }
  if (find_career(play.position(), name) == nullptr) {
    return refuse_unknown("platoon", name, platoon_names(play.position()));
  }
  return kAllowed;
}

Lines platoon_names(const Position& position) {
  return texts_of(position.careers, &Career::name);
}

Verdict write_chapter(Play& play, const std::string& platoon, const Chapter& deed) {
  wire::PlatoonChanged changed;
  *changed.mutable_chapter() = deed;
  if (!deed.has_enlistment()) {
    *changed.mutable_platoon() = platoon_in(play.position(), platoon);
  }
  if (auto refusal = enact(play, *changed.mutable_platoon(), *changed.mutable_chapter())) {
    return refusal;
  }
  *changed.mutable_units() = formation_units(play, changed.platoon());
  play.emit(facts::platoon_changed(std::move(changed)));
  return kAllowed;
}

Verdict check_room_for_rosters(const Board& board, const Position& position,
                               std::span<const wire::Enlistment* const> newcomers) {
  std::size_t bytes = position.table.league().ByteSizeLong();
  for (const wire::Enlistment* enlistment : newcomers) {
    for (const Item& item :
         first_roster(*enlistment, *find_faction(board, enlistment->faction()))) {
      bytes += item.ByteSizeLong();
    }
  }
  if (bytes <= limits::kRosterBytes) {
    return kAllowed;
  }
  return refuse(
      Refusal::OVER_LIMIT,
      "The rosters would come to {:.1f} MiB of text, and the limit is {} MiB. Use shorter "
      "names, fewer lines or fewer platoons.",
      std::ceil(10.0 * static_cast<double>(bytes) / limits::kMebibyte) / 10,
      limits::kRosterBytes / limits::kMebibyte);
}

void enlist(Play& play, const wire::Enlistment& enlistment) {
  Chapter deed;
  *deed.mutable_enlistment() = enlistment;
  write_chapter(play, enlistment.platoon(), deed);
  if (play.position().has_begun) {
    draw_up_unless_typed(play, play.position().careers.back());
  }
}

void begin_play(Play& play, bool by_umpire) {
  for (const Career& career : play.position().careers) {
    draw_up_unless_typed(play, career);
  }
  play.emit(facts::play_began(by_umpire));
}

void record_game(Play& play, const Battle& battle, const wire::Result& result) {
  for (const std::string& name : texts_of(battle.lineups(), &wire::Lineup::platoon)) {
    Chapter deed;
    *deed.mutable_engagement() = engagement_of(battle, result, name);
    write_chapter(play, name, deed);
  }
}

void revise_game(Play& play, const Battle& battle, const wire::Result& result) {
  for (const std::string& name : texts_of(battle.lineups(), &wire::Lineup::platoon)) {
    wire::PlatoonRevised revised;
    revised.set_battle(battle.number());
    *revised.mutable_was() = platoon_in(play.position(), name);
    std::string last_demoted;
    for (const Chapter& told : find_career(play.position(), name)->chapters) {
      Chapter& chapter = *revised.add_chapters() = told;
      if (chapter.engagement().battle() == battle.number()) {
        *chapter.mutable_engagement() = engagement_of(battle, result, name);
      }
      enact_again(play, *revised.mutable_platoon(), chapter, last_demoted);
    }
    *revised.mutable_units() = formation_units(play, revised.platoon());
    play.emit(facts::platoon_revised(std::move(revised)));
  }
}

std::vector<int> strengths_as_retold(Play& play, std::string_view name) {
  std::vector<int> strengths;
  Platoon platoon;
  std::string last_demoted;
  for (Chapter chapter : find_career(play.position(), name)->chapters) {
    enact_again(play, platoon, chapter, last_demoted);
    if ((chapter.has_enlistment() || chapter.has_muster()) && !chapter.withdrawn()) {
      strengths.push_back(sp_of(units_of(play.board().setting().platoons().sp(), platoon.items())));
    }
  }
  return strengths;
}

}  // namespace vedette::rules
