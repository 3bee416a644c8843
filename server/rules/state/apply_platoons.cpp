#include "server/rules/state/apply_platoons.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "common/base/failure.h"
#include "common/battle/lineups.h"
#include "common/map/relations.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "server/rules/state/army_changes.h"
#include "server/rules/state/career.h"

namespace vedette::rules {
namespace {
Career& career_in(Position& position, std::string_view name) {
  Career* career = find_by(position.careers, &Career::name, name);
  ensure(career != nullptr, "a fact names a platoon that exists");
  return *career;
}

Repeated<Platoon>& rosters_of(Position& position, Side side) {
  return is_side(side) ? *position.armies[side].mutable_platoons()
                       : *position.table.mutable_league()->mutable_platoons();
}

void set_roster(Position& position, const Platoon& platoon, const Repeated<wire::Unit>& units) {
  *find_by(rosters_of(position, platoon.side()), &Platoon::name, platoon.name()) = platoon;
  career_in(position, platoon.name()).unfinished.Clear();
  if (is_side(platoon.side()) && !is_out(position.table, platoon.side())) {
    *formation_in(position.armies[platoon.side()], platoon.name()).mutable_units() = units;
  }
}

void drop_challenges(Position& position, const std::string& platoon) {
  if (position.table.has_league()) {
    erase_where(*position.table.mutable_league()->mutable_challenges(),
                [&](const wire::Challenge& challenge) {
                  return challenge.challenger() == platoon || challenge.opponent() == platoon;
                });
  }
}
}  // namespace

void apply_fact(Position& position, const wire::PlatoonChanged& changed) {
  const Platoon& platoon = changed.platoon();
  if (changed.chapter().has_enlistment()) {
    position.careers.push_back(
        {.name = platoon.name(), .side = platoon.side(), .rounds_missed = rounds_played(position)});
    *rosters_of(position, platoon.side()).Add() = platoon;
  }
  career_in(position, platoon.name()).chapters.push_back(changed.chapter());
  position.dice_history.record(platoon.name(), changed.chapter().notes());
  set_roster(position, platoon, changed.units());
}

void apply_fact(Position& position, const wire::PlatoonRevised& revised) {
  const Platoon& platoon = revised.platoon();
  career_in(position, platoon.name())
      .chapters.assign(revised.chapters().begin(), revised.chapters().end());
  for (const wire::Chapter& chapter : revised.chapters()) {
    position.dice_history.record(platoon.name(), chapter.notes());
  }
  set_roster(position, platoon, revised.units());
}

void apply_fact(Position& position, const wire::PlatoonAsked& asked) {
  career_in(position, asked.platoon()).unfinished = asked.unfinished();
  position.dice_history.record(asked.platoon(), asked.notes());
  *find_by(rosters_of(position, asked.side()), &Platoon::name, asked.platoon())
       ->mutable_question() = asked.question();
}

void apply_fact(Position& position, const wire::RoundPaired& paired) {
  position.table.mutable_league()->set_round(paired.round());
  position.table.mutable_league()->clear_bye();
  if (!paired.bye().empty()) {
    position.table.mutable_league()->set_bye(paired.bye());
    ++career_in(position, paired.bye()).byes;
  }
  for (const std::string& name : paired.left_out()) {
    // A game that is still open counts as the platoon's game for this round.
    if (battle_of(position.battles, name) == nullptr) {
      ++career_in(position, name).rounds_missed;
    }
  }
}

void apply_fact(Position& position, const wire::Challenge& challenge) {
  Repeated<wire::Challenge>& open = *position.table.mutable_league()->mutable_challenges();
  erase_by(open, &wire::Challenge::challenger, challenge.challenger());
  if (challenge.verb() == wire::Challenge::ISSUE) {
    *open.Add() = challenge;
  }
}

void apply_fact(Position& position, const wire::Retired& retired) {
  Career& career = career_in(position, retired.platoon());
  if (retired.returns()) {
    career.rounds_missed = std::max(career.rounds_missed,
                                    rounds_played(position) - games_played(career) - career.byes);
  }
  career.retired = !retired.returns();
  drop_challenges(position, career.name);
}

void apply_fixture(Position& position, const Battle& fixture) {
  position.battles_opened = fixture.number();
  *position.battles.Add() = fixture;
  if (fixture.has_ends_bye_of()) {
    --career_in(position, fixture.ends_bye_of()).byes;
    position.table.mutable_league()->clear_bye();
  }
  for (const std::string& name : platoons_of(fixture)) {
    drop_challenges(position, name);
  }
}

}  // namespace vedette::rules
