#include "server/rules/ladder/challenges.h"

#include "common/base/words.h"
#include "common/terms/repeated.h"
#include "common/terms/unlisted.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/career.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
using wire::Challenge;

bool has_challenged(const Play& play, const std::string& from, const std::string& to) {
  const Challenge* out = find_by(play.table().league().challenges(), &Challenge::challenger, from);
  return out != nullptr && out->opponent() == to;
}

/// Nobody climbs the ladder by playing more games than it has rounds.
MaybeRefusal check_may_meet(const Play& play, const Strings& both) {
  const int rounds = play.board().rules().rounds();
  for (const std::string& name : both) {
    if (auto refusal = check_free_to_play(play, name)) {
      return refusal;
    }
    if (rounds > 0 && games_played(*find_career(play.position(), name)) >= rounds) {
      return refuse(Refusal::OVER_LIMIT,
                    "{} has played its {}. Only the umpire can give it another.", name,
                    count_of(rounds, "game"));
    }
  }
  return kAllowed;
}

MaybeRefusal answer_challenge(Play& play, const std::string& platoon, const std::string& challenger,
                              Challenge::Verb verb) {
  if (!has_challenged(play, challenger, platoon)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has no challenge out to {}.", challenger, platoon);
  }
  if (auto refusal = check_may_meet(play, {platoon, challenger});
      refusal && verb == Challenge::ACCEPT) {
    return refusal;
  }
  play.emit(facts::challenged(verb, challenger, platoon));
  if (verb == Challenge::ACCEPT) {
    open_fixture(play, {challenger}, {platoon});
  }
  return kAllowed;
}

MaybeRefusal issue_challenge(Play& play, const std::string& platoon, const std::string& opponent) {
  if (opponent == platoon) {
    return refuse(Refusal::BAD_REQUEST, "{} cannot challenge itself.", platoon);
  }
  if (has_challenged(play, opponent, platoon)) {
    return answer_challenge(play, platoon, opponent, Challenge::ACCEPT);
  }
  if (has_challenged(play, platoon, opponent)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has that challenge already, and has yet to answer.",
                  opponent);
  }
  if (auto refusal = check_may_meet(play, {platoon, opponent})) {
    return refusal;
  }
  play.emit(facts::challenged(Challenge::ISSUE, platoon, opponent));
  return kAllowed;
}
}  // namespace

MaybeRefusal handle_challenge(Play& play, const std::string& platoon, const Challenge& given) {
  if (auto refusal = check_scope(Scope::kLadder, play.board().mode())) {
    return refusal;
  }
  if (auto refusal = check_platoon(play, given.opponent())) {
    return refusal;
  }
  if (!play.position().has_begun) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE,
               "The ladder starts when every player has said \"ready\", or when the umpire starts "
               "it."),
        "The ladder starts when every player is ready, or when the umpire starts it.");
  }
  switch (given.verb()) {
    case Challenge::ISSUE: return issue_challenge(play, platoon, given.opponent());
    case Challenge::ACCEPT:
    case Challenge::DECLINE: return answer_challenge(play, platoon, given.opponent(), given.verb());
    case Challenge::WITHDRAW:
      return answer_challenge(play, given.opponent(), platoon, Challenge::WITHDRAW);
    case VEDETTE_UNLISTED(Challenge::Verb): break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

}  // namespace vedette::rules
