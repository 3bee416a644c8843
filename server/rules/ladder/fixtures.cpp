#include "server/rules/ladder/fixtures.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/protocol/repeated.h"
#include "server/rules/ladder/pairing.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/platoon/lining_up.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
Side side_of_platoon(const RuleContext& context, const std::string& name) {
  return find_career(context.position(), name)->side;
}

/// Checks a fixture in a campaign that has a map (platoon rule 15).
MaybeRefusal check_off_map(const RuleContext& context, const Strings& first,
                           const Strings& second) {
  if (context.table().phase() != wire::Table::BATTLES) {
    return refuse(Refusal::WRONG_PHASE,
                  "An off-map fixture can be made only while the cards have stopped for battles.");
  }
  const Side side = side_of_platoon(context, first.front());
  const auto is_with_first = [&](const std::string& name) {
    return side_of_platoon(context, name) == side;
  };
  const Side other = side_of_platoon(context, second.front());
  const auto is_with_second = [&](const std::string& name) {
    return side_of_platoon(context, name) == other;
  };
  if (!std::ranges::all_of(first, is_with_first) || !std::ranges::all_of(second, is_with_second) ||
      side == other) {
    return refuse(Refusal::NOT_ALLOWED, "A fixture sets one side's platoons against another's.");
  }
  return kAllowed;
}

MaybeRefusal check_teams(const RuleContext& context, const Strings& first, const Strings& second) {
  if (first.empty() || second.empty()) {
    return refuse(Refusal::BAD_REQUEST, "A fixture has a platoon on each side.");
  }
  std::set<std::string> named;
  for (const Strings* team : {&first, &second}) {
    for (const std::string& name : *team) {
      if (auto refusal = check_free_to_play(context, name)) {
        return refusal;
      }
      if (!named.insert(name).second) {
        return refuse(Refusal::ALREADY_PLAYING, "{} is named twice.", name);
      }
    }
  }
  return is_side(side_of_platoon(context, first.front())) ? check_off_map(context, first, second)
                                                          : kAllowed;
}

/// Starts the ladder if it has not begun, as the umpire's first fixture does.
void begin_unless_begun(RuleContext& context) {
  if (!context.position().has_begun) {
    begin_play(context, true);
  }
}

}  // namespace

MaybeRefusal check_free_to_play(const RuleContext& context, const std::string& platoon) {
  if (auto refusal = check_platoon(context, platoon)) {
    return refusal;
  }
  if (find_career(context.position(), platoon)->retired) {
    return refuse(Refusal::NOT_ALLOWED, "{} has retired.", platoon);
  }
  if (const Battle* open = battle_of(context.position().battles, platoon)) {
    return refuse(Refusal::ALREADY_PLAYING,
                  "{} is already in battle {}. A platoon has one open game at a time.", platoon,
                  open->number());
  }
  return kAllowed;
}

void open_fixture(RuleContext& context, const Strings& first, const Strings& second) {
  const Side side = side_of_platoon(context, first.front());
  Battle battle;
  battle.set_number(context.position().battles_opened + 1);
  battle.set_card(context.table().card_number());
  battle.set_attacker(is_side(side) ? side : wire::RED);
  if (context.board().has_third_parties()) {
    battle.set_defender(side_of_platoon(context, second.front()));
  }
  battle.set_mustered(false);
  for (const std::string& name : first) {
    *battle.add_attackers() = platoon_troops(context, name);
  }
  for (const std::string& name : second) {
    *battle.add_defenders() = platoon_troops(context, name);
  }
  if (const std::string& bye = context.position().table.league().bye();
      is_side(side_in(battle, bye))) {
    battle.set_ends_bye_of(bye);
  }
  context.emit(facts::fixture_made(std::move(battle)));
}

MaybeRefusal make_fixture(RuleContext& context, const umpire::Fixture& ruling) {
  const Strings first{ruling.first().begin(), ruling.first().end()};
  const Strings second{ruling.second().begin(), ruling.second().end()};
  if (auto refusal = check_teams(context, first, second)) {
    return refusal;
  }
  begin_unless_begun(context);
  open_fixture(context, first, second);
  return kAllowed;
}

MaybeRefusal pair_round(RuleContext& context, const umpire::PairRound& ruling) {
  for (const std::string& name : ruling.absent()) {
    if (auto refusal = check_platoon(context, name)) {
      return refusal;
    }
  }
  wire::RoundPaired paired;
  paired.set_round(rounds_played(context.position()) + 1);
  if (const int rounds = context.board().rules().rounds(); rounds > 0 && paired.round() > rounds) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE,
               "Round {} is the last. The ladder ends once everyone has had their games. Make "
               "up any that were postponed with \"fixture\", or end it with \"finish\".",
               rounds),
        "Round {} is the last. The ladder ends once everyone has had their games. Make a fixture "
        "for any game that was postponed, or end the ladder now.",
        rounds);
  }
  Strings free;
  for (const Career& career : context.position().careers) {
    if (!contains(ruling.absent(), career.name) &&
        is_allowed(check_free_to_play(context, career.name))) {
      free.push_back(career.name);
    } else if (!career.retired) {
      paired.add_left_out(career.name);
    }
  }
  if (free.size() < 2) {
    return refuse(Refusal::NOTHING_TO_DO,
                  "A round needs two platoons that are here and have no open game. {}",
                  open_battles_sentence(context.position().battles));
  }

  std::vector<PlayerPair> pairs = pair_off(context.rules(), context.position(), free);
  if (const auto bye = std::ranges::find(pairs, free.size(), &PlayerPair::second);
      bye != pairs.end()) {
    paired.set_bye(free[bye->first]);
    pairs.erase(bye);
  }
  context.emit(facts::round_paired(paired));
  for (const auto& [one, other] : pairs) {
    open_fixture(context, {free[one]}, {free[other]});
  }
  // This comes last, so that a preview shows the pairs before it stops at the first die.
  begin_unless_begun(context);
  return kAllowed;
}

}  // namespace vedette::rules
