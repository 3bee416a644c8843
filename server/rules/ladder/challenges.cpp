#include "server/rules/ladder/challenges.h"

#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/career.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
using wire::Challenge;

bool has_challenged(const RuleContext& context, const std::string& from, const std::string& to) {
  const Challenge* out =
      find_by(context.table().league().challenges(), &Challenge::challenger, from);
  return out != nullptr && out->opponent() == to;
}

/// Checks that both platoons may play. Nobody climbs the ladder by playing more games than it has
/// rounds.
MaybeRefusal check_may_meet(const RuleContext& context, const Strings& both) {
  const int rounds = context.board().rules().rounds();
  for (const std::string& name : both) {
    if (auto refusal = check_free_to_play(context, name)) {
      return refusal;
    }
    if (rounds > 0 && games_played(*find_career(context.position(), name)) >= rounds) {
      return refuse(Refusal::OVER_LIMIT,
                    "{} has played its {}. Only the umpire can give it another.", name,
                    count_of(rounds, "game"));
    }
  }
  return kAllowed;
}

MaybeRefusal answer_challenge(RuleContext& context, const std::string& platoon,
                              const std::string& challenger, Challenge::Verb verb) {
  if (!has_challenged(context, challenger, platoon)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has no challenge out to {}.", challenger, platoon);
  }
  if (auto refusal = check_may_meet(context, {platoon, challenger});
      refusal && verb == Challenge::ACCEPT) {
    return refusal;
  }
  context.emit(facts::challenged(verb, challenger, platoon));
  if (verb == Challenge::ACCEPT) {
    open_fixture(context, {challenger}, {platoon});
  }
  return kAllowed;
}

MaybeRefusal issue_challenge(RuleContext& context, const std::string& platoon,
                             const std::string& opponent) {
  if (opponent == platoon) {
    return refuse(Refusal::BAD_REQUEST, "{} cannot challenge itself.", platoon);
  }
  if (has_challenged(context, opponent, platoon)) {
    return answer_challenge(context, platoon, opponent, Challenge::ACCEPT);
  }
  if (has_challenged(context, platoon, opponent)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has that challenge already, and has yet to answer.",
                  opponent);
  }
  if (auto refusal = check_may_meet(context, {platoon, opponent})) {
    return refusal;
  }
  context.emit(facts::challenged(Challenge::ISSUE, platoon, opponent));
  return kAllowed;
}
}  // namespace

MaybeRefusal handle_challenge(RuleContext& context, const std::string& platoon,
                              const Challenge& given) {
  if (auto refusal = check_scope(ModeScope::kLadder, context.board().mode())) {
    return refusal;
  }
  if (auto refusal = check_platoon(context, given.opponent())) {
    return refusal;
  }
  if (!context.position().has_begun) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE,
               "The ladder starts when every player has said \"ready\", or when the umpire starts "
               "it."),
        "The ladder starts when every player is ready, or when the umpire starts it.");
  }
  switch (given.verb()) {
    case Challenge::ISSUE: return issue_challenge(context, platoon, given.opponent());
    case Challenge::ACCEPT:
    case Challenge::DECLINE:
      return answer_challenge(context, platoon, given.opponent(), given.verb());
    case Challenge::WITHDRAW:
      return answer_challenge(context, given.opponent(), platoon, Challenge::WITHDRAW);
    case VEDETTE_UNLISTED(Challenge::Verb): break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

}  // namespace vedette::rules
