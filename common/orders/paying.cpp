#include "common/orders/paying.h"

#include "common/army/supply.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/reorganising.h"
#include "common/realm/resources.h"
#include "common/realm/tags.h"

namespace vedette {
namespace {

MaybeRefusal check_may_pay(const SideKnowledge& knowledge) {
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (knowledge.table.phase() == wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "Nothing can be paid until play has begun.");
  }
  if (is_out(knowledge.table, knowledge.army.side())) {
    return refuse(Refusal::NOT_ALLOWED, "You are out of the campaign.");
  }
  return kAllowed;
}

MaybeRefusal check_recipient(const SideKnowledge& knowledge, Side to) {
  return check_side(knowledge.board.setting(),
                    rivals_of(sides_left(knowledge.board, knowledge.table), knowledge.army.side()),
                    to);
}

MaybeRefusal check_depot(const SideKnowledge& knowledge, const wire::Recruit& recruit, Area area) {
  const Board& board = knowledge.board;
  const wire::Army& army = knowledge.army;
  const std::optional<int> index = board.town_index(area);
  if (!index || army.town_owners(*index) != army.side()) {
    return refuse(Refusal::NOT_ALLOWED, "Units are raised at your own towns, and {} is not one.",
                  index ? board.town_at(area)->name() : board.name(area));
  }
  const wire::Town& town = *board.town_at(area);
  if (!has_tag(tags_of(town, army.taggings()), recruit.tagged())) {
    return refuse(Refusal::NOT_ALLOWED, "{} can be raised only at a town that is tagged {}.",
                  recruit.unit().name(), recruit.tagged());
  }
  if (find_siege(army, area) != nullptr) {
    return refuse(Refusal::BESIEGED, "{} is besieged, and can raise nothing.", town.name());
  }
  if (is_locked(knowledge.battles, area)) {
    return refuse_locked(board, area);
  }
  if (contains(army.recruited_at(), area)) {
    return refuse(Refusal::OVER_LIMIT, "{} has already raised a unit on this turn.", town.name());
  }
  return kAllowed;
}

MaybeRefusal check_room_for_formation(const SideKnowledge& knowledge, Area area) {
  if (is_full(knowledge.board.rules(), knowledge.army, area)) {
    return refuse_full(knowledge.board, area);
  }
  if (const int max = formation_limit(knowledge.board.rules(), knowledge.army);
      formations_in_field(knowledge.army) >= max) {
    return refuse(Refusal::OVER_LIMIT, "{} may have {}. Raise the unit where one of them stands.",
                  side_label(knowledge.board, knowledge.army.side()), count_of(max, "formation"));
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal check_payment(const SideKnowledge& knowledge, const wire::Payment& payment) {
  const wire::Sum& sum = payment.sum();
  if (auto refusal = check_resource(knowledge.board, sum.resource())) {
    return refusal;
  }
  if (auto refusal = check_may_pay(knowledge)) {
    return refusal;
  }
  if (auto refusal = payment.to() == wire::NO_SIDE ? check_text("reason", payment.reason())
                                                   : check_recipient(knowledge, payment.to())) {
    return refusal;
  }
  if (sum.amount() < 1) {
    return refuse(Refusal::BAD_REQUEST, "Pay at least 1 {}.", sum.resource());
  }
  return check_affordable(knowledge.army, Sums{&sum, std::next(&sum)});
}

MaybeRefusal check_has_recruits(const Board& board) {
  if (!board.setting().recruits().empty()) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED, "This campaign has no units to recruit.");
}

std::vector<const wire::Recruit*> recruits_of(const wire::Setting& setting, Side side) {
  std::vector<const wire::Recruit*> list;
  for (const wire::Recruit& recruit : setting.recruits()) {
    if (recruit.side() == side) {
      list.push_back(&recruit);
    }
  }
  return list;
}

const wire::Recruit* find_recruit(const wire::Setting& setting, Side side, std::string_view unit) {
  return find_by(
      setting.recruits(),
      [&](const wire::Recruit& one) { return one.side() == side && one.unit().name() == unit; },
      true);
}

const Formation* formation_to_join(const SideKnowledge& knowledge, const wire::Unit& unit,
                                   Area town) {
  const auto can_take_it = [&](const Formation& formation) {
    return formation.area() == town && manoeuvres(knowledge, formation) &&
           (formation.status() == Formation::FREE || formation.status() == Formation::WATCHING) &&
           is_allowed(check_takes(knowledge.board.rules(), formation, 1, unit.sp()));
  };
  return find_by(knowledge.army.formations(), can_take_it, true);
}

wire::Purchase make_purchase(const std::string& unit, Area town) {
  wire::Purchase purchase;
  purchase.set_unit(unit);
  purchase.set_town(town);
  return purchase;
}

MaybeRefusal check_recruit(const SideKnowledge& knowledge, const wire::Purchase& purchase) {
  const wire::Setting& setting = knowledge.board.setting();
  const wire::Recruit* recruit = find_recruit(setting, knowledge.army.side(), purchase.unit());
  if (recruit == nullptr) {
    return check_has_recruits(knowledge.board)
        .value_or(
            refuse_unknown("unit to recruit", purchase.unit(),
                           texts_of(recruits_of(setting, knowledge.army.side()),
                                    [](const wire::Recruit* one) { return one->unit().name(); })));
  }
  if (auto refusal = check_may_pay(knowledge)) {
    return refusal;
  }
  if (auto refusal = check_depot(knowledge, *recruit, purchase.town())) {
    return refusal;
  }
  if (auto refusal = check_affordable(knowledge.army, recruit->cost())) {
    return refusal;
  }
  Formation raised;
  raised.set_name(purchase.unit());
  if (auto refusal = check_takes(knowledge.board.rules(), raised, 1, recruit->unit().sp())) {
    return refusal;
  }
  return formation_to_join(knowledge, recruit->unit(), purchase.town()) == nullptr
             ? check_room_for_formation(knowledge, purchase.town())
             : kAllowed;
}

std::vector<Area> towns_to_recruit_at(const SideKnowledge& knowledge,
                                      const wire::Recruit& recruit) {
  std::vector<Area> towns;
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    if (knowledge.army.town_owners(index++) == knowledge.army.side() &&
        is_allowed(check_recruit(knowledge, make_purchase(recruit.unit().name(), town.area())))) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

}  // namespace vedette
