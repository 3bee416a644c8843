#include "server/rules/platoon/careers.h"

#include <cmath>

#include "common/army/forces.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/rules/platoon/after_game.h"
#include "server/rules/platoon/deeds.h"

namespace vedette::rules {
namespace {
using wire::Chapter;

Repeated<wire::Unit> formation_units(const Play& play, const Platoon& platoon) {
  return is_side(platoon.side()) ? units_of(play.board().setting().platoons().sp(), platoon.items())
                                 : Repeated<wire::Unit>{};
}

/// Its new deed, after the whole story if that is to be told again.
std::vector<Chapter> deeds_for(const Play& play, const std::string& name,
                               const wire::Unfinished& work) {
  std::vector<Chapter> deeds;
  if (!work.amendments().empty()) {
    deeds = find_career(play.position(), name)->chapters;
  }
  if (work.has_deed()) {
    deeds.push_back(work.deed());
  }
  for (Chapter& deed : deeds) {
    if (const wire::Engagement* amended =
            find_by(work.amendments(), &wire::Engagement::battle, deed.engagement().battle())) {
      *deed.mutable_engagement() = *amended;
    }
  }
  return deeds;
}

wire::Fact stop_for(const Play& play, const Narration& narration, const wire::Unfinished& work,
                    const wire::Question& question) {
  wire::PlatoonAsked asked;
  asked.set_platoon(narration.platoon().name());
  asked.set_side(narration.platoon().side());
  asked.set_faction(narration.platoon().faction());
  *asked.mutable_unfinished() = work;
  *asked.mutable_question() = question;
  *asked.mutable_question()->mutable_so_far() = narration.chapters().rbegin()->notes();
  for (const Chapter& chapter : narration.chapters()) {
    for (const wire::Note& note : chapter.notes()) {
      if (note.has_roll() &&
          play.position().dice_book.find(asked.platoon(), note.roll()) == nullptr) {
        *asked.add_notes() = note;
      }
    }
  }
  return facts::platoon_asked(std::move(asked));
}

wire::Fact outcome_of(const Play& play, const Narration& narration, const wire::Unfinished& work) {
  if (work.amendments().empty()) {
    wire::PlatoonChanged changed;
    *changed.mutable_platoon() = narration.platoon();
    *changed.mutable_chapter() = narration.chapters()[0];
    *changed.mutable_units() = formation_units(play, narration.platoon());
    return facts::platoon_changed(std::move(changed));
  }
  wire::PlatoonRevised revised;
  revised.set_battle(work.amendments().rbegin()->battle());
  *revised.mutable_was() = platoon_in(play.position(), narration.platoon().name());
  *revised.mutable_platoon() = narration.platoon();
  *revised.mutable_chapters() = narration.chapters();
  *revised.mutable_units() = formation_units(play, narration.platoon());
  return facts::platoon_revised(std::move(revised));
}

/// Emits what came of the work, or the question that has stopped it.
MaybeRefusal carry_out_work(Play& play, const std::string& name, const wire::Unfinished& work,
                            const wire::Response& response = {}) {
  const bool retells = !work.amendments().empty();
  Platoon start =
      retells || work.deed().has_enlistment() ? Platoon{} : platoon_in(play.position(), name);
  start.clear_question();
  Answers answers{play, work.server_rolls(), response};
  Narration narration{play.board(), answers, std::move(start)};
  wire::Fact fact;
  try {
    for (const Chapter& deed : deeds_for(play, name, work)) {
      if (auto refusal = narration.enact(deed); refusal && !retells) {
        return refusal;
      }
    }
    fact = outcome_of(play, narration, work);
  } catch (const Unanswered& stop) {
    fact = stop_for(play, narration, work, stop.question);
  }
  if (auto refusal = answers.check_dice()) {
    return refusal;
  }
  play.emit(std::move(fact));
  return kAllowed;
}

void draw_up_unless_typed(Play& play, const Career& career) {
  if (const wire::Enlistment& enlistment = enlistment_of(career);
      enlistment.roster().empty() && !enlistment.has_heritage()) {
    Chapter deed;
    deed.mutable_drawing_up();
    write_chapter(play, std::string{career.name}, deed);
  }
}
}  // namespace

MaybeRefusal check_platoon(const Play& play, std::string_view name) {
  if (auto refusal = check_scope(Scope::kWithPlatoons, play.board().mode())) {
    return refusal;
  }
  if (find_career(play.position(), name) == nullptr) {
    return refuse_unknown("platoon", name, platoon_names(play.position()));
  }
  return kAllowed;
}

Strings platoon_names(const Position& position) {
  return texts_of(position.careers, &Career::name);
}

MaybeRefusal write_chapter(Play& play, const std::string& platoon, const Chapter& deed) {
  if (!deed.has_enlistment() && platoon_in(play.position(), platoon).has_question()) {
    const bool is_dice = platoon_in(play.position(), platoon).question().dice() > 0;
    return refuse(Refusal::WRONG_PHASE, "{} must first {}.", platoon,
                  is_dice ? "roll its dice, or leave them to the server"
                          : "make the choice that its table has left it");
  }
  wire::Unfinished work;
  *work.mutable_deed() = deed;
  return carry_out_work(play, platoon, work);
}

MaybeRefusal respond(Play& play, const std::string& platoon, const wire::Response& response) {
  if (auto refusal = check_response(platoon_in(play.position(), platoon), response)) {
    return refusal;
  }
  wire::Unfinished work = find_career(play.position(), platoon)->unfinished;
  work.set_server_rolls(work.server_rolls() || response.by_server());
  return carry_out_work(play, platoon, work, response);
}

void resume_deeds(Play& play) {
  for (const Career& career : play.position().careers) {
    if (!career.unfinished.has_deed() && career.unfinished.amendments().empty()) {
      continue;
    }
    const wire::Question& question = platoon_in(play.position(), career.name).question();
    if (play.position().dice_book.find(career.name, question.roll()) != nullptr ||
        (question.dice() > 0 && !players_roll(play.rules()))) {
      carry_out_work(play, career.name, wire::Unfinished{career.unfinished});
    }
  }
}

MaybeRefusal check_room_for_rosters(const Board& board, const Position& position,
                                    std::span<const wire::Enlistment* const> newcomers) {
  std::size_t bytes = position.table.league().ByteSizeLong();
  for (const wire::Enlistment* enlistment : newcomers) {
    for (const Item& item : first_roster(board, *enlistment)) {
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
    ensure(is_allowed(write_chapter(play, name, deed)), "a platoon with a question plays no game");
  }
}

void revise_game(Play& play, const Battle& battle, const wire::Result& result) {
  for (const std::string& name : texts_of(battle.lineups(), &wire::Lineup::platoon)) {
    wire::Unfinished work = find_career(play.position(), name)->unfinished;
    erase_by(*work.mutable_amendments(), &wire::Engagement::battle, battle.number());
    *work.add_amendments() = engagement_of(battle, result, name);
    carry_out_work(play, name, work);
  }
}

std::vector<int> strengths_as_retold(Play& play, std::string_view name) {
  std::vector<int> strengths;
  Answers answers{play, false};
  Narration narration{play.board(), answers, {}};
  for (const Chapter& chapter : find_career(play.position(), name)->chapters) {
    if (is_allowed(narration.enact(chapter)) &&
        (chapter.has_enlistment() || chapter.has_muster())) {
      strengths.push_back(
          sp_of(units_of(play.board().setting().platoons().sp(), narration.platoon().items())));
    }
  }
  return strengths;
}

}  // namespace vedette::rules
