// An amendment leaves what its result would have left had it been reported at the time. Two
// campaigns are given the same play but for one battle's result, and then the first is amended.
#include <map>
#include <tuple>

#include "client/seat/commands/interpreter.h"
#include "common/army/supply.h"
#include "common/battle/battles.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/rulebook/cards.h"
#include "server/scenario/files/built_ins.h"
#include "tests/properties/armies_text.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using client::as_typed;

journal::Founding crowded_founding(std::uint32_t seed, RandomPlayer& random) {
  journal::Founding founding =
      seed % 5 == 0 ? founding_of(std::string{scenario::built_in_text("hundred-days")})
                    : founding_of(scenario_text(
                          {.red = "Van C2 6 3 2; Rear C2 4 4; Wing C1 5 1; Late A2 3 3 arrives=3",
                           .black = "Foe D2 4 2 5; Aid D2 3 3; Flank D3 2 6",
                           .towns = "Ford D2 black; Mill C2 red; Keep E1 black garrison=3; Inn E3",
                           .more = "[red]; replacements = 9; [black]; replacements = 5"}));
  wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
  rules.set_deployment(wire::Rules::FIXED);
  rules.set_battles(wire::Rules::TABLE);
  rules.set_battles_per_halt(1);
  rules.set_break_percent(0);
  rules.set_max_battles(99);
  rules.set_reorganise(true);
  rules.set_stack_limit(3);
  rules.set_max_formations(20);
  rules.set_max_formation_sp(seed % 5 == 0 ? 30 : 12 + random.below(6));
  rules.set_recover_percent(25 + random.below(50));
  rules.set_replacement_rate(2 + random.below(3));
  rules.set_town_news(static_cast<wire::Rules::TownNews>(random.below(3)));
  if (!random.one_in(3)) {
    rules.set_supply_range(random.below(3));
    rules.set_attrition(1);
  }
  return founding;
}

/// Returns the areas where formations entered the map. An arrival stands even if another result
/// would have turned it aside.
std::vector<Area> arrivals_in(World& world) {
  std::vector<Area> areas;
  for (const wire::Report& report : world.umpire().state().log) {
    if (report.fact().has_arrived()) {
      areas.push_back(report.fact().arrived().area());
    }
  }
  return areas;
}

/// This is thrown when the two campaigns can no longer be given the same play.
struct Diverged {};

/// Two campaigns that get the same random play, except for one battle's result.
class Twins {
 public:
  explicit Twins(std::uint32_t seed)
      : random_(seed),
        founding_(crowded_founding(seed, random_)),
        amended_(founding_, seed),
        reported_(founding_, seed) {
    both("start");
  }

  /// Returns false if the campaigns diverged before there was anything to compare.
  bool play_and_amend() {
    try {
      play(random_.below(8));
      for (int tries = 0; amendment_.empty() && tries < 30; ++tries) {
        fight(true);
      }
      play(random_.below(40));
    } catch (const Diverged&) {
      return false;
    }
    if (amendment_.empty()) {
      return false;
    }
    both("pause");
    amended_.umpire()(amendment_);
    return true;
  }

  Strings amended_armies() { return armies_text(amended_.umpire()); }
  Strings reported_armies() { return armies_text(reported_.umpire()); }
  std::string transcript() const { return join(transcript_, "\n") + "\nThen: " + amendment_; }

 private:
  using UnitKey = std::tuple<Side, std::string, std::string>;

  template <typename Items>
  auto any(const Items& items) {
    return *(items.begin() + random_.below(static_cast<int>(items.size())));
  }
  const Board& board() { return amended_.umpire().state().board; }
  static SideKnowledge knowledge(World& world, Side side) {
    return client::knowledge_of(world.side(side).state());
  }
  static const Formation* find(World& world, Side side, const std::string& name) {
    return find_formation(world.side(side).view().army(), name);
  }

  void both(const std::string& commands) { each(commands, commands); }

  void each(const std::string& first, const std::string& second) {
    transcript_.push_back(first == second ? first : first + " | " + second);
    amended_.umpire()(first);
    if (!second.empty()) {
      reported_.umpire()(second);
    }
    const wire::Table& one = amended_.umpire().table();
    const wire::Table& other = reported_.umpire().table();
    if (one.has_ending() || other.has_ending() || one.card_number() != other.card_number() ||
        one.phase() != other.phase() || arrivals_in(amended_) != arrivals_in(reported_)) {
      throw Diverged{};
    }
  }

  bool both_allow(const std::string& ruling) {
    return !amended_.umpire().attempt("preview " + ruling).refusal &&
           !reported_.umpire().attempt("preview " + ruling).refusal;
  }

  void rule(const std::string& ruling) {
    if (both_allow(ruling)) {
      both(ruling);
    }
  }

  void end_card() {
    both(fmt::format("as {} end", keyword({}, side_of(amended_.umpire().table().card()))));
  }

  void play(int actions) {
    for (; actions > 0; --actions) {
      const Side side = any(kColours);
      const Formation formation = any(amended_.side(side).view().army().formations());
      switch (random_.below(12)) {
        case 0: fight(false); break;
        case 1: correct(side, formation); break;
        case 2: step(); break;
        case 3:
        case 4: draw_replacements(side, formation); break;
        case 5: detach(side, formation); break;
        case 6:
        case 7: regroup(side, formation); break;
        default: end_card();
      }
    }
  }

  void correct(Side side, const Formation& formation) {
    const std::string subject = fmt::format("{} {}", keyword({}, side), as_typed(formation.name()));
    const std::string unit = as_typed(any(formation.units()).name());
    const std::string sp = any(Strings{"0", "2", "7", "+1", "-1"});
    rule(random_.one_in(4)
             ? fmt::format("add-unit {} New{}a foot 2 why", subject, transcript_.size())
             : fmt::format("sp {} {} {} why", subject, unit, sp));
  }

  void step() {
    const Side side = side_of(amended_.umpire().table().card());
    std::vector<Step> steps = legal_steps(knowledge(amended_, side));
    const std::vector<Step> others = legal_steps(knowledge(reported_, side));
    std::erase_if(steps, [&](const Step& one) {
      const auto is_enemys = [&](World* world) {
        return count_at(world->side(other_colour(side)).view().army(), one.area()) > 0;
      };
      return any_of(std::array{&amended_, &reported_}, is_enemys) ||
             !any_of(others, [&](const Step& other) { return same(one, other); }) ||
             find(amended_, side, one.formation())->area() !=
                 find(reported_, side, one.formation())->area();
    });
    if (!steps.empty()) {
      const Step chosen = any(steps);
      both(fmt::format("as {} move {} {}", keyword({}, side), as_typed(chosen.formation()),
                       as_typed(board().name(chosen.area()))));
    }
  }

  /// Draws replacements, of which the second campaign takes as many as fit.
  void draw_replacements(Side side, const Formation& formation) {
    const auto max = [&](World& world) {
      const Formation* own = find(world, side, formation.name());
      const SideKnowledge seen = knowledge(world, side);
      return own != nullptr && Supply{seen.board, seen.table, seen.army}.reaches(own->area())
                 ? max_replacements(seen, *own)
                 : 0;
    };
    const auto order = [&](int sp) {
      return sp == 0 ? ""
                     : fmt::format("as {} replace {} {}", keyword({}, side),
                                   as_typed(formation.name()), sp);
    };
    if (const int limit = max(amended_); limit > 0) {
      const int sp = 1 + random_.below(limit);
      each(order(sp), order(std::min(sp, max(reported_))));
    }
  }

  void detach(Side side, const Formation& formation) {
    wire::Detach order;
    order.set_formation(formation.name());
    // No name may be the start of another, which it would stand for where its own bearer is lost.
    order.set_name(fmt::format("Part{}a", transcript_.size()));
    order.add_units(any(formation.units()).name());
    if (is_allowed(check_detach(knowledge(amended_, side), order)) &&
        is_allowed(check_detach(knowledge(reported_, side), order))) {
      both(fmt::format("as {} detach {} {} {}", keyword({}, side), as_typed(order.formation()),
                       order.name(), as_typed(order.units(0))));
    }
  }

  /// A merger for which the second campaign's formations are too strong is made only in the first.
  void regroup(Side side, const Formation& formation) {
    wire::Merge merge;
    merge.set_from(formation.name());
    merge.set_into(any(stack_at(knowledge(amended_, side).army, formation.area()))->name());
    wire::Transfer transfer;
    transfer.set_from(merge.from());
    transfer.set_to(merge.into());
    transfer.set_unit(any(formation.units()).name());
    const std::string pair = as_typed(merge.from()) + " " + as_typed(merge.into());
    if (random_.one_in(2) && is_allowed(check_merge(knowledge(amended_, side), merge))) {
      const MaybeRefusal refusal = check_merge(knowledge(reported_, side), merge);
      const std::string order = fmt::format("as {} merge {}", keyword({}, side), pair);
      if (!refusal || refusal->message().find("a formation may have") != std::string::npos) {
        each(order, refusal ? "" : order);
        has_refused_merger_ = has_refused_merger_ || refusal;
      }
    } else if (formation.units_size() > 1 &&
               is_allowed(check_transfer(knowledge(amended_, side), transfer)) &&
               is_allowed(check_transfer(knowledge(reported_, side), transfer))) {
      both(fmt::format("as {} transfer {} {}", keyword({}, side), as_typed(transfer.unit()), pair));
    }
  }

  /// Returns whether the area has the same formations in both campaigns.
  bool have_same_stack(Side side, Area area) {
    const auto names = [&](World& world) {
      return texts_of(stack_at(world.side(side).view().army(), area), &Formation::name);
    };
    return names(amended_) == names(reported_);
  }

  void fight(bool differs) {
    const Side side = any(kColours);
    const Formation attacker = any(amended_.side(side).view().army().formations());
    const Area area = any(amended_.side(other_colour(side)).view().army().formations()).area();
    const std::string subject = fmt::format("{} {}", keyword({}, side), as_typed(attacker.name()));
    if (!board().adjacent(attacker.area(), area)) {
      rule(fmt::format("relocate {} {} why", subject,
                       as_typed(board().name(any(board().neighbours(area))))));
    }
    const std::string engage =
        fmt::format("engage {} {} why", subject, as_typed(board().name(area)));
    if (has_refused_merger_ || !both_allow(engage) || !have_same_stack(other_colour(side), area) ||
        !have_same_stack(side, find(amended_, side, attacker.name())->area())) {
      return;
    }
    both(engage);
    if (amended_.umpire().table().phase() == wire::Table::CARDS) {
      end_card();
    }
    const Battle first = amended_.umpire().view().battles(0);
    const Battle second = reported_.umpire().view().battles(0);
    differs ? report_differently(first) : report_alike(first, second);
  }

  /// Each unit's loss is one that it can bear in both battles, and some unit of each side survives.
  std::map<UnitKey, int> random_losses(const Battle& first, const Battle& second) {
    std::map<UnitKey, int> losses;
    for (const Side side : kColours) {
      const bool is_routed = random_.one_in(4);
      for (bool is_spared = true; const wire::Strength& unit : strengths_of(first, side)) {
        const Repeated<wire::Unit>& others = find_troops(second, side, unit.formation())->units();
        int max = std::min(unit.sp(), sp_of_unit(others, unit.unit()));
        max -= max > 0 && std::exchange(is_spared, false) ? 1 : 0;
        losses[{side, unit.formation(), unit.unit()}] = is_routed ? max : random_.below(max + 1);
      }
    }
    return losses;
  }

  static std::string draft(const Battle& battle, wire::Outcome winner,
                           const std::map<UnitKey, int>& losses) {
    std::string commands = fmt::format("result {} winner {}", battle.number(), keyword({}, winner));
    for (const Side side : kColours) {
      for (const wire::Strength& unit : strengths_of(battle, side)) {
        const auto loss = losses.find({side, unit.formation(), unit.unit()});
        commands += fmt::format(";result {} sp {} {} {} {}", battle.number(), keyword({}, side),
                                as_typed(unit.formation()), as_typed(unit.unit()),
                                unit.sp() - (loss == losses.end() ? 0 : loss->second));
      }
    }
    return commands;
  }

  wire::Outcome any_outcome() {
    return any(std::array{wire::RED_WINS, wire::BLACK_WINS, wire::DRAW});
  }

  void report_differently(const Battle& battle) {
    const int number = battle.number();
    const std::string send = fmt::format(";result {} send", number);
    const wire::Outcome mistaken = any_outcome();
    const std::string wrong = draft(battle, mistaken, random_losses(battle, battle));
    // A void leaves what a draw with no losses would have.
    const bool is_void = random_.one_in(4);
    const wire::Outcome winner = random_.one_in(2) ? mistaken : any_outcome();
    const std::string right = is_void ? draft(battle, wire::DRAW, {})
                                      : draft(battle, winner, random_losses(battle, battle));
    each(wrong + send, right + send);
    if (wrong == right) {
      throw Diverged{};
    }
    amendment_ = is_void ? fmt::format("void {} why", number)
                         : fmt::format("{};amend {} why", right, number);
  }

  /// A later battle's retreat stands, so the campaigns diverge if it goes another way in the
  /// second.
  void report_alike(const Battle& first, const Battle& second) {
    const wire::Outcome winner = any_outcome();
    const std::map<UnitKey, int> losses = random_losses(first, second);
    const std::string send = fmt::format(";result {} send", first.number());
    each(draft(first, winner, losses) + send, draft(second, winner, losses) + send);
    const auto area_of = [](const Formation* one) {
      return one == nullptr ? wire::NO_AREA : one->area();
    };
    for (const Side side : kColours) {
      for (const wire::Troops& troops : force_of(first, side)) {
        if (winner == win_for(first.attacker()) &&
            area_of(find(amended_, side, troops.formation())) !=
                area_of(find(reported_, side, troops.formation()))) {
          throw Diverged{};
        }
      }
    }
  }

  RandomPlayer random_;
  journal::Founding founding_;
  World amended_;
  World reported_;
  std::string amendment_;
  /// After a refused merger the campaigns' units are in different formations, so no battle is the
  /// same in both.
  bool has_refused_merger_ = false;
  Strings transcript_;
};

TEST(Amendments, LeaveWhatTheResultWouldHaveLeftAtTheTime) {
  const int seeds = trials("VEDETTE_SEEDS", 120);
  int compared = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Twins twins{static_cast<std::uint32_t>(seed)};
    if (twins.play_and_amend()) {
      ++compared;
      ASSERT_EQ(difference_between(twins.amended_armies(), twins.reported_armies()), "")
          << "seed " << seed << "\n"
          << twins.transcript();
    }
  }
  RecordProperty("compared", compared);
  EXPECT_GT(compared, seeds / 2);
}

}  // namespace
}  // namespace vedette::test
