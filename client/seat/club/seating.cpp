#include "client/seat/club/seating.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <tuple>

#include "common/army/forces.h"
#include "common/battle/stand_ins.h"

namespace vedette::client {
namespace {

/// All that one player has in one battle.
struct Share {
  const Battle* battle;
  Side side;
  std::string player;
  std::vector<Contingent> contingents;
};

int sp_in_share(const Share& share) {
  return std::accumulate(share.contingents.begin(), share.contingents.end(), 0,
                         [](int sum, const Contingent& one) { return sum + one.sp; });
}

std::vector<Share> shares_in(const wire::Setting& setting, std::span<const Battle* const> battles) {
  std::vector<Share> shares;
  for (const Battle* battle : battles) {
    for (const Contingent& one : contingents_of(setting, *battle)) {
      const auto key = [](const Share& share) {
        return std::tie(share.battle, share.side, share.player);
      };
      Share* share = find_by(shares, key, std::tie(battle, one.side, one.player));
      (share == nullptr ? shares.emplace_back(Share{battle, one.side, one.player, {}}) : *share)
          .contingents.push_back(one);
    }
  }
  std::ranges::stable_sort(shares, std::greater{},
                           [](const Share& share) { return sp_in_share(share); });
  return shares;
}

/// Moves every other formation, or else every other unit, to the share that it returns.
Share take_alternate(Share& share, bool by_formation) {
  Strings formations = texts_of(share.contingents, &Contingent::formation);
  formations.erase(std::unique(formations.begin(), formations.end()), formations.end());
  Share part{share.battle, share.side, "", {}};
  std::ptrdiff_t index = 0;
  for (Contingent& one : std::exchange(share.contingents, {})) {
    const std::ptrdiff_t place =
        by_formation ? std::ranges::find(formations, one.formation) - formations.begin() : index++;
    (place % 2 == 0 ? share : part).contingents.push_back(std::move(one));
  }
  return part;
}

/// Less than a third of a force is no game.
bool is_worth_playing(int sp, int of_force) {
  constexpr int kLeastPart = 3;
  return kLeastPart * sp >= of_force;
}

/// Takes about half of the share, in whole formations if they divide well enough.
Share split_off(Share& share) {
  Share kept = share;
  const int taken = sp_in_share(take_alternate(kept, true));
  return take_alternate(share,
                        is_worth_playing(std::min(taken, sp_in_share(kept)), sp_in_share(share)));
}

/// Works out who plays which share.
class Seating {
 public:
  Seating(const wire::Setting& setting, std::span<const Battle* const> battles,
          std::vector<Member> members)
      : shares_(shares_in(setting, battles)) {
    std::ranges::stable_sort(members, {}, &Member::games);
    for (const Member& member : members) {
      if (member.is_present) {
        present_.push_back(member.seat.name());
        if (find_by(shares_, &Share::player, member.seat.name()) == nullptr) {
          free_.push_back(member.seat);
        }
      }
    }
  }

  std::vector<Share> arrange() && {
    fill([this](const Share& share) {
      return !is_present(share) && team_mate_in(share) == nullptr;
    });
    fill([this](const Share& share) { return is_present(share) && !is_first_of_player(share); });
    fill([this](const Share& share) {
      return !is_present(share) &&
             is_worth_playing(sp_in_share(share), sp_of(force_of(*share.battle, share.side)));
    });
    for (const wire::Seat& seat : free_) {
      share_out(seat);
    }
    cover_the_rest();
    return std::move(shares_);
  }

 private:
  bool is_present(const Share& share) const { return contains(present_, share.player); }

  bool is_first_of_player(const Share& share) const {
    return find_by(shares_, &Share::player, share.player) == &share;
  }

  const Share* team_mate_in(const Share& share) const {
    const auto is_mate = [&](const Share& other) {
      return other.battle == share.battle && other.side == share.side && is_present(other);
    };
    return find_by(shares_, is_mate, true);
  }

  /// Gives the vacant shares to free members, and where it can to members of the same side.
  void fill(const std::function<bool(const Share&)>& is_vacant) {
    for (Share& share : shares_) {
      if (free_.empty() || !is_vacant(share)) {
        continue;
      }
      const auto vacancies = std::ranges::count_if(shares_, is_vacant);
      const auto next_in_line = free_.begin() + std::min(vacancies, std::ssize(free_));
      const auto ally = std::find_if(free_.begin(), next_in_line, [&share](const wire::Seat& seat) {
        return side_of(seat.audience()) == share.side;
      });
      const auto chosen = ally == next_in_line ? free_.begin() : ally;
      share.player = chosen->name();
      free_.erase(chosen);
    }
  }

  /// Gives the seat half of the largest share that can be split, on its own side if there is one.
  void share_out(const wire::Seat& seat) {
    const auto largest = std::ranges::max_element(shares_, {}, [&seat](const Share& share) {
      return std::tuple{share.contingents.size() > 1, side_of(seat.audience()) == share.side,
                        sp_in_share(share)};
    });
    if (largest != shares_.end() && largest->contingents.size() > 1) {
      Share part = split_off(*largest);
      part.player = seat.name();
      shares_.push_back(std::move(part));
    }
  }

  /// Gives what an absent player still has to a team-mate at the same table.
  void cover_the_rest() {
    for (Share& share : shares_) {
      if (const Share* mate = is_present(share) ? nullptr : team_mate_in(share)) {
        share.player = mate->player;
      }
    }
  }

  std::vector<Share> shares_;
  Strings present_;
  /// Those who have had fewest games come first.
  std::vector<wire::Seat> free_;
};

void add_hand_overs(std::vector<wire::HandOver>& all, const Share& share) {
  const std::size_t first = all.size();
  for (const Contingent& one : share.contingents) {
    if (one.player == share.player) {
      continue;
    }
    if (all.size() == first || all.back().to().formation() != one.formation) {
      wire::HandOver& added = all.emplace_back();
      added.set_battle(share.battle->number());
      added.mutable_to()->set_seat(share.player);
      added.mutable_to()->set_side(share.side);
      added.mutable_to()->set_formation(one.formation);
    }
    wire::StandIn& to = *all.back().mutable_to();
    to.add_units(one.unit);
    if (one.unit.empty() ||
        to.units_size() == find_troops(*share.battle, share.side, one.formation)->units_size()) {
      to.clear_units();
    }
  }
}

}  // namespace

std::vector<wire::HandOver> suggest_seating(const wire::Setting& setting,
                                            std::span<const Battle* const> battles,
                                            std::vector<Member> members) {
  std::vector<wire::HandOver> all;
  for (const Share& share : Seating{setting, battles, std::move(members)}.arrange()) {
    add_hand_overs(all, share);
  }
  for (wire::HandOver& one : all) {
    const Battle& battle = **std::ranges::find(battles, one.battle(), &Battle::number);
    wire::StandIn& to = *one.mutable_to();
    if (to.units().empty() &&
        to.seat() == own_player_of(setting, battle, to.side(),
                                   *find_troops(battle, to.side(), to.formation()))) {
      to.clear_seat();
    }
  }
  std::ranges::stable_sort(all, {}, &wire::HandOver::battle);
  return all;
}

}  // namespace vedette::client
