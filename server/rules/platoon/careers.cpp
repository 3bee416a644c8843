#include "server/rules/platoon/careers.h"

#include <cmath>

#include "common/army/forces.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "server/rules/platoon/action_runner.h"
#include "server/rules/platoon/after_game.h"

namespace vedette::rules {
namespace {
using wire::Chapter;

Repeated<wire::Unit> formation_units(const RuleContext& context, const Platoon& platoon) {
  return is_side(platoon.side())
             ? units_of(context.board().setting().platoons().sp(), platoon.items())
             : Repeated<wire::Unit>{};
}

/// Returns the actions to run: the new one, after the whole history if an amendment replays that.
std::vector<Chapter> actions_for(const RuleContext& context, const std::string& name,
                                 const wire::Unfinished& work) {
  std::vector<Chapter> actions;
  if (!work.amendments().empty()) {
    actions = find_career(context.position(), name)->chapters;
  }
  if (work.has_deed()) {
    actions.push_back(work.deed());
  }
  for (Chapter& action : actions) {
    if (const wire::Engagement* amended =
            find_by(work.amendments(), &wire::Engagement::battle, action.engagement().battle())) {
      *action.mutable_engagement() = *amended;
    }
  }
  return actions;
}

wire::Fact stop_for(const RuleContext& context, const ActionRunner& runner,
                    const wire::Unfinished& work, const wire::Question& question) {
  wire::PlatoonAsked asked;
  asked.set_platoon(runner.platoon().name());
  asked.set_side(runner.platoon().side());
  asked.set_faction(runner.platoon().faction());
  *asked.mutable_unfinished() = work;
  *asked.mutable_question() = question;
  *asked.mutable_question()->mutable_so_far() = runner.chapters().rbegin()->notes();
  for (const Chapter& chapter : runner.chapters()) {
    for (const wire::Note& note : chapter.notes()) {
      if (note.has_roll() &&
          context.position().dice_history.find(asked.platoon(), note.roll()) == nullptr) {
        *asked.add_notes() = note;
      }
    }
  }
  return facts::platoon_asked(std::move(asked));
}

wire::Fact outcome_of(const RuleContext& context, const ActionRunner& runner,
                      const wire::Unfinished& work) {
  if (work.amendments().empty()) {
    wire::PlatoonChanged changed;
    *changed.mutable_platoon() = runner.platoon();
    *changed.mutable_chapter() = runner.chapters()[0];
    *changed.mutable_units() = formation_units(context, runner.platoon());
    return facts::platoon_changed(std::move(changed));
  }
  wire::PlatoonRevised revised;
  revised.set_battle(work.amendments().rbegin()->battle());
  *revised.mutable_was() = platoon_in(context.position(), runner.platoon().name());
  *revised.mutable_platoon() = runner.platoon();
  *revised.mutable_chapters() = runner.chapters();
  *revised.mutable_units() = formation_units(context, runner.platoon());
  return facts::platoon_revised(std::move(revised));
}

/// Emits what came of the work, or the question that has stopped it.
MaybeRefusal run_actions(RuleContext& context, const std::string& name,
                         const wire::Unfinished& work, const wire::Response& response = {}) {
  const bool replays = !work.amendments().empty();
  Platoon start =
      replays || work.deed().has_enlistment() ? Platoon{} : platoon_in(context.position(), name);
  start.clear_question();
  AnswerSource answers{context, work.server_rolls(), response};
  ActionRunner runner{context.board(), answers, std::move(start)};
  wire::Fact fact;
  try {
    for (const Chapter& action : actions_for(context, name, work)) {
      if (auto refusal = runner.run(action); refusal && !replays) {
        return refusal;
      }
    }
    fact = outcome_of(context, runner, work);
  } catch (const AnswerNeeded& stop) {
    fact = stop_for(context, runner, work, stop.question);
  }
  if (auto refusal = answers.check_dice()) {
    return refusal;
  }
  context.emit(std::move(fact));
  return kAllowed;
}

void draw_up_unless_typed(RuleContext& context, const Career& career) {
  if (const wire::Enlistment& enlistment = enlistment_of(career);
      enlistment.roster().empty() && !enlistment.has_heritage()) {
    Chapter action;
    action.mutable_drawing_up();
    perform_action(context, std::string{career.name}, action);
  }
}
}  // namespace

MaybeRefusal check_platoon(const RuleContext& context, std::string_view name) {
  if (auto refusal = check_scope(ModeScope::kWithPlatoons, context.board().mode())) {
    return refusal;
  }
  if (find_career(context.position(), name) == nullptr) {
    return refuse_unknown("platoon", name, platoon_names(context.position()));
  }
  return kAllowed;
}

Strings platoon_names(const Position& position) {
  return texts_of(position.careers, &Career::name);
}

MaybeRefusal perform_action(RuleContext& context, const std::string& platoon,
                            const Chapter& action) {
  if (!action.has_enlistment() && platoon_in(context.position(), platoon).has_question()) {
    const bool is_dice = platoon_in(context.position(), platoon).question().dice() > 0;
    return refuse(Refusal::WRONG_PHASE, "{} must first {}.", platoon,
                  is_dice ? "roll its dice, or leave them to the server"
                          : "make the choice that its table has left it");
  }
  wire::Unfinished work;
  *work.mutable_deed() = action;
  return run_actions(context, platoon, work);
}

MaybeRefusal respond(RuleContext& context, const std::string& platoon,
                     const wire::Response& response) {
  if (auto refusal = check_response(platoon_in(context.position(), platoon), response)) {
    return refusal;
  }
  wire::Unfinished work = find_career(context.position(), platoon)->unfinished;
  work.set_server_rolls(work.server_rolls() || response.by_server());
  return run_actions(context, platoon, work, response);
}

void resume_actions(RuleContext& context) {
  for (const Career& career : context.position().careers) {
    if (!career.unfinished.has_deed() && career.unfinished.amendments().empty()) {
      continue;
    }
    const wire::Question& question = platoon_in(context.position(), career.name).question();
    if (context.position().dice_history.find(career.name, question.roll()) != nullptr ||
        (question.dice() > 0 && !players_roll(context.rules()))) {
      run_actions(context, career.name, wire::Unfinished{career.unfinished});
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

void enlist(RuleContext& context, const wire::Enlistment& enlistment) {
  Chapter action;
  *action.mutable_enlistment() = enlistment;
  perform_action(context, enlistment.platoon(), action);
  if (context.position().has_begun) {
    draw_up_unless_typed(context, context.position().careers.back());
  }
}

void begin_play(RuleContext& context, bool by_umpire) {
  for (const Career& career : context.position().careers) {
    draw_up_unless_typed(context, career);
  }
  context.emit(facts::play_began(by_umpire));
}

void record_game(RuleContext& context, const Battle& battle, const wire::Result& result) {
  for (const std::string& name : texts_of(battle.lineups(), &wire::Lineup::platoon)) {
    Chapter action;
    *action.mutable_engagement() = engagement_of(battle, result, name);
    ensure(is_allowed(perform_action(context, name, action)),
           "a platoon with a question plays no game");
  }
}

void revise_game(RuleContext& context, const Battle& battle, const wire::Result& result) {
  for (const std::string& name : texts_of(battle.lineups(), &wire::Lineup::platoon)) {
    wire::Unfinished work = find_career(context.position(), name)->unfinished;
    erase_by(*work.mutable_amendments(), &wire::Engagement::battle, battle.number());
    *work.add_amendments() = engagement_of(battle, result, name);
    run_actions(context, name, work);
  }
}

std::vector<int> strength_history(RuleContext& context, std::string_view name) {
  std::vector<int> strengths;
  AnswerSource answers{context, false};
  ActionRunner runner{context.board(), answers, {}};
  for (const Chapter& chapter : find_career(context.position(), name)->chapters) {
    if (is_allowed(runner.run(chapter)) && (chapter.has_enlistment() || chapter.has_muster())) {
      strengths.push_back(
          sp_of(units_of(context.board().setting().platoons().sp(), runner.platoon().items())));
    }
  }
  return strengths;
}

}  // namespace vedette::rules
