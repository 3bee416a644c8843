#include "server/rules/ladder/membership.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {

MaybeRefusal copy_player_and_team(const wire::Enlistment& ruling, wire::Enlistment& enlistment) {
  if (ruling.has_player()) {
    enlistment.set_player(tidy(ruling.player()));
  }
  if (ruling.has_team()) {
    enlistment.set_team(tidy(ruling.team()));
  }
  if (auto refusal = check_name("player", enlistment.player());
      refusal && enlistment.has_player()) {
    return refusal;
  }
  return enlistment.has_team() ? check_name("team", enlistment.team()) : kAllowed;
}

}  // namespace

MaybeRefusal add_platoon(RuleContext& context, const wire::Enlistment& ruling) {
  if (std::ssize(context.position().careers) >= limits::kPlatoons) {
    return refuse(Refusal::OVER_LIMIT, "A campaign has at most {} platoons.", limits::kPlatoons);
  }
  wire::Enlistment enlistment;
  enlistment.set_platoon(tidy(ruling.platoon()));
  enlistment.set_faction(ruling.faction());
  if (auto refusal = check_seat_name(context.board().setting(), "platoon", enlistment.platoon())) {
    return refusal;
  }
  if (auto refusal =
          check_new_name("platoon", enlistment.platoon(), platoon_names(context.position()))) {
    return refusal;
  }
  if (auto refusal = copy_player_and_team(ruling, enlistment)) {
    return refusal;
  }
  if (ruling.has_new_faction()) {
    *enlistment.mutable_new_faction() = ruling.new_faction();
  } else if (find_faction(context.board(), ruling.faction()) == nullptr) {
    return refuse_unknown(
        "faction", ruling.faction(),
        texts_of(context.board().setting().platoons().factions(), &wire::Faction::name));
  }
  if (auto refusal = check_room_for_rosters(context.board(), context.position(),
                                            std::array{&std::as_const(enlistment)})) {
    return refusal;
  }
  enlist(context, enlistment);
  return kAllowed;
}

MaybeRefusal retire(RuleContext& context, const std::string& platoon, bool returns) {
  if (auto refusal = check_scope(ModeScope::kLadder, context.board().mode())) {
    return refusal;
  }
  if (returns && !find_career(context.position(), platoon)->retired) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has not retired.", platoon);
  }
  if (auto refusal = check_free_to_play(context, platoon); refusal && !returns) {
    return refusal;
  }
  context.emit(facts::retired(platoon, returns));
  return kAllowed;
}

}  // namespace vedette::rules
