#include "common/orders/reorganising.h"

#include <algorithm>
#include <limits>
#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/replacing.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

MaybeRefusal check_has_units(const Board& board, std::string_view consequence) {
  if (!has_platoons(board)) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED, "Each formation is one player's platoon, so {}.",
                consequence);
}

MaybeRefusal check_reorganises(const SideKnowledge& knowledge) {
  if (knowledge.board.rules().reorganise()) {
    return check_running(knowledge.table);
  }
  return refuse(Refusal::NOT_ALLOWED,
                R"(This campaign has no reorganising. It needs the house rule "reorganise".)");
}

MaybeRefusal check_at_liberty(const SideKnowledge& knowledge, std::string_view name) {
  if (auto refusal = check_own(knowledge, name)) {
    return refusal;
  }
  const Formation& formation = *find_formation(knowledge.army, name);
  if (formation.garrison()) {
    return refuse(Refusal::NOT_ALLOWED, "{} is a garrison, which keeps its units.", name);
  }
  if (formation.status() == Formation::ENGAGED) {
    return refuse_engaged(formation);
  }
  if (formation.status() == Formation::PINNED) {
    return refuse(Refusal::FORMATION_PINNED, "{} is pinned, and cannot reorganise.", name);
  }
  if (formation.status() == Formation::COMMITTED) {
    return refuse(Refusal::FORMATION_COMMITTED, "{} is committed, and cannot reorganise.", name);
  }
  return kAllowed;
}

/// Checks that units may pass between the two formations.
MaybeRefusal check_pair(const SideKnowledge& knowledge, std::string_view giver,
                        std::string_view taker) {
  for (const std::string_view name : {giver, taker}) {
    if (auto refusal = check_at_liberty(knowledge, name)) {
      return refusal;
    }
  }
  const Formation& from = *find_formation(knowledge.army, giver);
  const Formation& to = *find_formation(knowledge.army, taker);
  if (from.command() != to.command()) {
    return refuse(Refusal::NOT_ALLOWED, "{} and {} are in different commands.", giver, taker);
  }
  if (from.area() != to.area() && !may_deploy(knowledge)) {
    return refuse(Refusal::NOT_ADJACENT, "{} is at {} and {} at {}. They must be in the same area.",
                  giver, knowledge.board.name(from.area()), taker, knowledge.board.name(to.area()));
  }
  if (const int replaced = replaced_together(from, to),
      rate = replacement_rate(knowledge.board.rules());
      replaced > std::max({rate, from.replaced(), to.replaced()})) {
    return refuse(Refusal::OVER_LIMIT,
                  "{} and {} have drawn {} SP of replacements on this turn, and one formation may "
                  "draw {}. Wait for the next turn.",
                  giver, taker, replaced, rate);
  }
  return kAllowed;
}

MaybeRefusal check_units_to_detach(const Formation& formation, const Repeated<std::string>& units) {
  std::set<std::string_view> named;
  for (const std::string& unit : units) {
    if (find_by(formation.units(), &wire::Unit::name, unit) == nullptr) {
      return refuse_unknown_unit(formation.name(), formation.units(), unit);
    }
    if (!named.insert(unit).second) {
      return refuse(Refusal::BAD_REQUEST, "{} is named twice.", unit);
    }
  }
  if (units.empty()) {
    return refuse(Refusal::BAD_REQUEST, "Name at least one unit to detach.");
  }
  if (units.size() == formation.units_size()) {
    return with_untyped_message(
        refuse(Refusal::NOTHING_TO_DO, R"(That is all of {}. Leave it a unit, or use "rename".)",
               formation.name()),
        "That is all of {}. Leave it a unit, or rename it instead.", formation.name());
  }
  return kAllowed;
}

}  // namespace

int formations_in_field(const wire::Army& army) {
  return army.awaited_size() +
         static_cast<int>(std::count_if(army.formations().begin(), army.formations().end(),
                                        [](const Formation& one) { return !one.garrison(); }));
}

int formation_limit(const wire::Rules& rules, const wire::Army& army) {
  const int garrisons = army.formations_size() + army.awaited_size() - formations_in_field(army);
  return std::min(rules.has_max_formations()
                      ? rules.max_formations()
                      : army.first_formations() + (army.first_formations() + 1) / 2,
                  limits::kFormations - garrisons);
}

int room_in(const wire::Rules& rules, const Formation& formation) {
  return rules.has_max_formation_sp()
             ? std::max(
                   0, rules.max_formation_sp() - sp_of(formation.units()) - formation.stragglers())
             : std::numeric_limits<int>::max();
}

MaybeRefusal check_takes(const wire::Rules& rules, const Formation& formation, int units, int sp) {
  if (formation.units_size() + units > limits::kUnits) {
    return refuse(Refusal::OVER_LIMIT, "{} would be over the limit of {} units.", formation.name(),
                  limits::kUnits);
  }
  if (sp > room_in(rules, formation)) {
    const int total = sp_of(formation.units()) + formation.stragglers() + sp;
    return refuse(Refusal::OVER_LIMIT, "{} would have {} SP{}, and a formation may have {}.",
                  formation.name(), total,
                  rules.has_recover_percent() ? " with any stragglers" : "",
                  rules.max_formation_sp());
  }
  return kAllowed;
}

Strings partners_of(const SideKnowledge& knowledge, const Formation& formation) {
  Strings partners;
  for (const Formation& other : knowledge.army.formations()) {
    if (other.name() != formation.name() &&
        is_allowed(check_pair(knowledge, formation.name(), other.name()))) {
      partners.push_back(other.name());
    }
  }
  return partners;
}

MaybeRefusal check_transfer(const SideKnowledge& knowledge, const wire::Transfer& transfer) {
  const wire::Rules& rules = knowledge.board.rules();
  if (auto refusal = check_has_units(knowledge.board, "nothing can be transferred")) {
    return refusal;
  }
  if (auto refusal =
          rules.reorganise() ? check_running(knowledge.table) : check_may_deploy(knowledge)) {
    return refusal;
  }
  if (auto refusal = check_pair(knowledge, transfer.from(), transfer.to())) {
    return refusal;
  }
  const Formation& from = *find_formation(knowledge.army, transfer.from());
  const Formation& to = *find_formation(knowledge.army, transfer.to());
  const wire::Unit* unit = find_by(from.units(), &wire::Unit::name, transfer.unit());
  if (unit == nullptr) {
    return refuse_unknown_unit(from.name(), from.units(), transfer.unit());
  }
  if (&from == &to) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already in {}.", transfer.unit(), to.name());
  }
  // Reorganising gives a unit another name where it would clash.
  if (auto refusal = check_room_for_unit(to, transfer.unit()); refusal && !rules.reorganise()) {
    return refusal;
  }
  return check_takes(rules, to, 1, unit->sp() + (from.units_size() == 1 ? from.stragglers() : 0));
}

MaybeRefusal check_detach(const SideKnowledge& knowledge, const wire::Detach& detach) {
  if (auto refusal = check_reorganises(knowledge)) {
    return refusal;
  }
  if (auto refusal = check_at_liberty(knowledge, detach.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(knowledge.army, detach.formation());
  if (auto refusal = check_units_to_detach(formation, detach.units())) {
    return refusal;
  }
  if (auto refusal = check_formation_name(knowledge.army, detach.name())) {
    return refusal;
  }
  if (is_full(knowledge.board.rules(), knowledge.army, formation.area())) {
    return refuse_full(knowledge.board, formation.area());
  }
  if (const int max = formation_limit(knowledge.board.rules(), knowledge.army);
      formations_in_field(knowledge.army) >= max) {
    return refuse(Refusal::OVER_LIMIT, "{} may have {}{}. Merge two first.",
                  side_label(knowledge.board, knowledge.army.side()), count_of(max, "formation"),
                  knowledge.army.awaited().empty() ? "" : ", counting those to come");
  }
  return kAllowed;
}

MaybeRefusal check_merge(const SideKnowledge& knowledge, const wire::Merge& merge) {
  if (auto refusal = check_reorganises(knowledge)) {
    return refusal;
  }
  if (auto refusal = check_pair(knowledge, merge.from(), merge.into())) {
    return refusal;
  }
  if (merge.from() == merge.into()) {
    return refuse(Refusal::NOTHING_TO_DO, "Name two different formations.");
  }
  const Formation& from = *find_formation(knowledge.army, merge.from());
  return check_takes(knowledge.board.rules(), *find_formation(knowledge.army, merge.into()),
                     from.units_size(), sp_of(from.units()) + from.stragglers());
}

MaybeRefusal check_rename(const SideKnowledge& knowledge, const wire::Rename& rename) {
  if (auto refusal = check_has_units(knowledge.board, "it keeps that name")) {
    return refusal;
  }
  if (auto refusal = check_may_order(knowledge, rename.formation())) {
    return refusal;
  }
  if (tidy(rename.name()) == rename.formation()) {
    return refuse(Refusal::NOTHING_TO_DO, "That is its name already.");
  }
  return check_formation_name(knowledge.army, rename.name(), rename.formation());
}

MaybeRefusal check_formation_name(const wire::Army& army, std::string_view name,
                                  std::string_view bearer) {
  Strings taken = texts_of(army.formations(), &Formation::name);
  append(taken, texts_of(army.awaited(), &Formation::name));
  std::erase(taken, bearer);
  return check_new_name("formation", name, taken);
}

}  // namespace vedette
