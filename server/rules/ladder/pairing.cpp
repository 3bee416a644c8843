#include "server/rules/ladder/pairing.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "common/base/unicode.h"
#include "server/rules/state/standings.h"

namespace vedette::rules {
namespace {

/// Games or byes beyond this many more than the fewest make no difference. The cap keeps the
/// weights small.
constexpr std::int64_t kMaxCounted = 31;

/// Records how often each two platoons of a round have met, and whether that was their last game.
class MeetingHistory {
 public:
  MeetingHistory(const Position& position, const Strings& platoons)
      : meetings_(platoons.size(), std::vector<Meetings>(platoons.size())) {
    std::map<std::string_view, std::size_t> indexes;
    for (const std::string& name : platoons) {
      indexes.emplace(name, indexes.size());
    }
    for (const auto& [name, index] : indexes) {
      count_meetings(*find_career(position, name), indexes, meetings_[index]);
    }
  }

  /// Returns 0 if `other` is the bye.
  std::int64_t times_met(std::size_t one, std::size_t other) const {
    return other < meetings_.size() ? meetings_[one][other].count : 0;
  }

  bool have_just_met(std::size_t one, std::size_t other) const {
    return other < meetings_.size() &&
           (meetings_[one][other].was_last || meetings_[other][one].was_last);
  }

  std::int64_t fewest_meetings() const {
    std::int64_t fewest = times_met(0, 1);
    for (std::size_t one = 0; one < meetings_.size(); ++one) {
      for (std::size_t other = one + 1; other < meetings_.size(); ++other) {
        fewest = std::min(fewest, times_met(one, other));
      }
    }
    return fewest;
  }

 private:
  /// The games of one platoon against another, and whether its latest game was one of them.
  struct Meetings {
    std::int64_t count = 0;
    bool was_last = false;
  };

  static void count_meetings(const Career& career,
                             const std::map<std::string_view, std::size_t>& indexes,
                             std::vector<Meetings>& meetings) {
    bool is_last = true;
    for (const wire::Chapter& chapter : career.chapters | std::views::reverse) {
      if (chapter.engagement().fortune() == wire::Engagement::VOID) {
        continue;
      }
      for (const std::string& opponent : chapter.engagement().opponents()) {
        if (const auto found = indexes.find(opponent); found != indexes.end()) {
          Meetings& met = meetings[found->second];
          met = {met.count + 1, met.was_last || is_last};
        }
      }
      is_last = false;
    }
  }

  std::vector<std::vector<Meetings>> meetings_;
};

PairingCriterion keep_allies_apart(const wire::Rules& rules, const Position& position,
                                   const Strings& platoons) {
  const Strings camps = texts_of(platoons, [&](const std::string& name) {
    return fold_case(rules.keep_apart() == wire::Rules::TEAM
                         ? team_of(*find_career(position, name))
                         : platoon_in(position, name).faction());
  });
  return [camps, applies = rules.has_keep_apart()](std::size_t one, std::size_t other) {
    return applies && other < camps.size() && !camps[one].empty() && camps[one] == camps[other] ? 1
                                                                                                : 0;
  };
}

PairingCriterion spread_byes(const Position& position, const Strings& platoons) {
  std::vector<std::int64_t> byes;
  for (const std::string& name : platoons) {
    byes.push_back(find_career(position, name)->byes);
  }
  return [byes, fewest = std::ranges::min(byes)](std::size_t one, std::size_t other) {
    return other == byes.size() ? std::min(byes[one] - fewest, kMaxCounted) : 0;
  };
}

/// Returns each platoon's rank among these, from 0 for the leader.
std::vector<std::int64_t> ranks_of(const wire::Rules& rules, const Position& position,
                                   const Strings& platoons) {
  std::vector<std::int64_t> ranks(platoons.size());
  for (std::int64_t rank = 0; const wire::Standing& row : standings_of(rules, position)) {
    if (const auto found = std::ranges::find(platoons, row.platoon()); found != platoons.end()) {
      ranks[static_cast<std::size_t>(found - platoons.begin())] = rank++;
    }
  }
  return ranks;
}

/// Pairs neighbours in the standings. The bye goes to the lowest who can have it without making the
/// round any worse. It is settled first, since the two together would overflow the matching's
/// weights.
std::vector<PlayerPair> swiss_pairs(const std::vector<std::int64_t>& ranks,
                                    std::vector<PairingCriterion> criteria) {
  const std::size_t bye = ranks.size();
  const std::size_t players = ranks.size() + ranks.size() % 2;
  if (players > ranks.size()) {
    criteria.emplace_back([&](std::size_t one, std::size_t other) {
      return other == bye ? std::ssize(ranks) - ranks[one] : 0;
    });
    const std::vector<PlayerPair> pairs = best_matching(players, criteria);
    criteria.back() = [chosen = std::ranges::find(pairs, bye, &PlayerPair::second)->first, bye](
                          std::size_t one, std::size_t other) {
      return other == bye && one != chosen ? 1 : 0;
    };
  }
  criteria.emplace_back([&](std::size_t one, std::size_t other) {
    return other == bye ? 0 : (ranks[one] - ranks[other]) * (ranks[one] - ranks[other]);
  });
  return best_matching(players, criteria);
}

/// Returns the round in which two players meet by the circle method, where the last player stands
/// still while the others rotate.
std::size_t round_of_circle(std::size_t players, std::size_t one, std::size_t other) {
  const std::size_t circle = players - 1;
  return other == circle ? one : (one + other) * (players / 2) % circle;
}

/// Favours the pairs of one round of the circle method. Rounds that are each as good as can be may
/// leave no way to finish without a rematch, but those of the circle always do.
PairingCriterion follow_circle_method(std::size_t players, const PairingCriterion& repeats) {
  std::vector<std::int64_t> costs(players - 1);
  for (std::size_t one = 0; one < players; ++one) {
    for (std::size_t other = one + 1; other < players; ++other) {
      costs[round_of_circle(players, one, other)] += repeats(one, other);
    }
  }
  return
      [players, best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin())](
          std::size_t one, std::size_t other) {
        return round_of_circle(players, one, other) == best ? 0 : 1;
      };
}

}  // namespace

std::vector<PlayerPair> pair_off(const wire::Rules& rules, const Position& position,
                                 const Strings& platoons) {
  const std::size_t players = platoons.size() + platoons.size() % 2;
  const MeetingHistory history{position, platoons};
  const PairingCriterion rematches = [&history, fewest = history.fewest_meetings()](
                                         std::size_t one, std::size_t other) {
    return std::clamp<std::int64_t>(history.times_met(one, other) - fewest, 0, kMaxCounted);
  };
  const PairingCriterion byes = spread_byes(position, platoons);
  std::vector<PairingCriterion> criteria{keep_allies_apart(rules, position, platoons), rematches,
                                         byes, [&history](std::size_t one, std::size_t other) {
                                           return history.have_just_met(one, other) ? 1 : 0;
                                         }};
  if (rules.pairing() == wire::Rules::SWISS) {
    return swiss_pairs(ranks_of(rules, position, platoons), std::move(criteria));
  }
  criteria.push_back(follow_circle_method(players, [&](std::size_t one, std::size_t other) {
    return rematches(one, other) + byes(one, other);
  }));
  return best_matching(players, criteria);
}

}  // namespace vedette::rules
