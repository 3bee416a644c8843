#include "server/rules/realm/consequences.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/orders/reorganising.h"
#include "common/realm/event_tables.h"
#include "common/realm/tags.h"
#include "server/rules/army/accounts.h"
#include "server/rules/army/rebuilding.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/strengths.h"
#include "server/rules/realm/tagging.h"

namespace vedette::rules {
namespace {

using wire::Consequences;

/// The towns, formations and units that an entry concerns. Before one has been picked, they are all
/// those that could be.
class Targets {
 public:
  Targets(const RuleContext& context, const wire::Befell& befell, const Position& battles_of)
      : context_(context), befell_(befell) {
    for (const wire::Town& town : context.board().towns()) {
      if (is_target(town)) {
        towns_.push_back(town.area());
      }
    }
    formations_ = disengaged_formations(context, befell.side(), battles_of);
    std::erase_if(formations_,
                  [this](const Formation& formation) { return !is_target(formation); });
  }

  const std::vector<Area>& towns() const { return towns_; }
  const std::vector<Formation>& formations() const { return formations_; }

  bool is_target(const Formation& formation, const wire::Unit& unit) const {
    return targets_towns(consequences()) ||
           (has_tag(unit, formation, consequences().tagged()) &&
            (!is_picked_as(Consequences::ONE_UNIT) ||
             entry_of(formation, unit).identity == befell_.picked()));
  }

  /// The unit must not be a platoon's, which the register does not hold.
  const UnitEntry& entry_of(const Formation& formation, const wire::Unit& unit) const {
    return *context_.position().registers[befell_.side()].find_unit_entry(formation.number(),
                                                                          unit.name());
  }

 private:
  const Consequences& consequences() const { return befell_.consequences(); }
  bool is_picked_as(Consequences::Target target) const {
    return consequences().target() == target && befell_.picked() != 0;
  }

  bool is_target(const wire::Town& town) const {
    return targets_towns(consequences()) && town_owner(context_, town.area()) == befell_.side() &&
           (!is_picked_as(Consequences::ONE_TOWN) || town.area() == befell_.picked()) &&
           (consequences().target() != Consequences::THIS_TOWN || town.area() == befell_.town()) &&
           has_tag(tags_of(town, context_.position().taggings), consequences().tagged());
  }

  bool is_target(const Formation& formation) const {
    if (targets_towns(consequences())) {
      return contains(towns_, formation.area());
    }
    return !formation.garrison() &&
           (!is_picked_as(Consequences::ONE_FORMATION) || formation.number() == befell_.picked()) &&
           any_of(formation.units(),
                  [&](const wire::Unit& unit) { return is_target(formation, unit); });
  }

  const RuleContext& context_;
  const wire::Befell& befell_;
  std::vector<Area> towns_;
  std::vector<Formation> formations_;
};

void change_resources(RuleContext& context, const wire::Befell& befell, const Targets& targets) {
  for (const Consequences::Change& change : befell.consequences().resources()) {
    const auto counts = [&](Area town) {
      return change.by().is_negative() || siege_at(context.position(), town) == nullptr;
    };
    const std::int64_t times =
        targets_towns(befell.consequences()) ? std::ranges::count_if(targets.towns(), counts) : 1;
    // An event takes no more than the side has.
    const int held =
        std::max(0, amount_of(context.army(befell.side()).resources(), change.resource()));
    const auto amount = static_cast<int>(
        std::clamp<std::int64_t>(times * min_of(change.by()), -held, limits::kResourceAmount));
    enter_in_account(context, account_line(befell.side(), make_sum(change.resource(), amount),
                                           wire::ResourceChanged::EVENT, befell.table()));
  }
}

void change_tags(RuleContext& context, const wire::Befell& befell, const Targets& targets,
                 wire::Tagging tagging) {
  tagging.set_side(befell.side());
  if (targets_towns(befell.consequences())) {
    for (const Area town : targets.towns()) {
      change_tag(context, of_town(context, tagging, town));
    }
    return;
  }
  for (const Formation& formation : targets.formations()) {
    tagging.set_formation(formation.name());
    if (!targets_units(befell.consequences())) {
      change_tag(context, tagging);
      continue;
    }
    for (const wire::Unit& unit : formation.units()) {
      if (targets.is_target(formation, unit)) {
        tagging.set_unit(unit.name());
        change_tag(context, tagging);
      }
    }
  }
}

/// No unit rises above its full strength, and no formation above `max_formation_sp`.
wire::Troops with_each_unit_changed(const RuleContext& context, const Formation& formation,
                                    const Targets& targets, int sp) {
  wire::Troops troops = troops_of(formation);
  int room = room_in(context.rules(), formation);
  for (wire::Unit& unit : *troops.mutable_units()) {
    if (targets.is_target(formation, unit)) {
      const int change = std::clamp(
          sp, -unit.sp(), std::min(room, targets.entry_of(formation, unit).full_sp - unit.sp()));
      room -= std::max(change, 0);
      unit.set_sp(unit.sp() + change);
    }
  }
  return troops;
}

void change_sp(RuleContext& context, const wire::Befell& befell, const Targets& targets) {
  const Side side = befell.side();
  const int sp = min_of(befell.consequences().sp());
  for (const Formation& formation : sp == 0 ? std::span<const Formation>{} : targets.formations()) {
    if (targets_units(befell.consequences())) {
      change_strength(context, side, with_each_unit_changed(context, formation, targets, sp),
                      wire::StrengthChanged::EVENT);
    } else if (sp > 0) {
      change_strength(
          context, side,
          rebuilt(context, side, formation, std::min(sp, room_in(context.rules(), formation))),
          wire::StrengthChanged::EVENT);
    } else {
      weaken(
          context, side, std::span{&formation, 1},
          [&targets](const Formation& holder, const wire::Unit& unit) {
            return targets.is_target(holder, unit);
          },
          -sp, wire::StrengthChanged::EVENT);
    }
  }
}

}  // namespace

std::vector<int> candidates_for(const RuleContext& context, const wire::Befell& befell) {
  const Targets targets{context, befell, context.position()};
  if (targets_towns(befell.consequences())) {
    return {targets.towns().begin(), targets.towns().end()};
  }
  std::vector<int> candidates;
  for (const Formation& formation : targets.formations()) {
    if (!targets_units(befell.consequences())) {
      candidates.push_back(formation.number());
      continue;
    }
    for (const wire::Unit& unit : formation.units()) {
      if (targets.is_target(formation, unit)) {
        candidates.push_back(targets.entry_of(formation, unit).identity);
      }
    }
  }
  return candidates;
}

void apply_consequences(RuleContext& context, const wire::Befell& befell,
                        const Position& battles_of) {
  const Targets targets{context, befell, battles_of};
  change_resources(context, befell, targets);
  change_sp(context, befell, targets);
  // The tags go on whatever the loss of SP has left.
  const Targets survivors{context, befell, battles_of};
  for (const auto& [tag, removes] : {std::pair{befell.consequences().remove_tag(), true},
                                     std::pair{befell.consequences().give_tag(), false}}) {
    wire::Tagging tagging;
    tagging.set_tag(tag);
    tagging.set_removes(removes);
    if (!tag.empty()) {
      change_tags(context, befell, survivors, tagging);
    }
  }
}

}  // namespace vedette::rules
