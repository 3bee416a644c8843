#include "common/orders/reorganising.h"

#include <algorithm>
#include <limits>
#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/replacing.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

Verdict check_has_units(const Board& board, std::string_view consequence) {
  if (!has_platoons(board)) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED, "Each formation is one player's platoon, so {}.",
                consequence);
}

Verdict check_reorganises(const Outlook& outlook) {
  if (outlook.board.rules().reorganise()) {
    return check_running(outlook.table);
  }
  return refuse(Refusal::NOT_ALLOWED,
                R"(This campaign has no reorganising. It needs the house rule "reorganise".)");
}

Verdict check_at_liberty(const Outlook& outlook, std::string_view name) {
  if (auto refusal = check_own(outlook, name)) {
    return refusal;
  }
  const Formation& formation = *find_formation(outlook.army, name);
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

/// Whether units may pass between the two.
Verdict check_pair(const Outlook& outlook, std::string_view giver, std::string_view taker) {
  for (const std::string_view name : {giver, taker}) {
    if (auto refusal = check_at_liberty(outlook, name)) {
      return refusal;
    }
  }
  const Formation& from = *find_formation(outlook.army, giver);
  const Formation& to = *find_formation(outlook.army, taker);
  if (from.command() != to.command()) {
    return refuse(Refusal::NOT_ALLOWED, "{} and {} are in different commands.", giver, taker);
  }
  if (from.area() != to.area() && !may_deploy(outlook)) {
    return refuse(Refusal::NOT_ADJACENT, "{} is at {} and {} at {}. They must be in the same area.",
                  giver, outlook.board.name(from.area()), taker, outlook.board.name(to.area()));
  }
  if (const int replaced = replaced_together(from, to),
      rate = replacement_rate(outlook.board.rules());
      replaced > std::max({rate, from.replaced(), to.replaced()})) {
    return refuse(Refusal::OVER_LIMIT,
                  "{} and {} have drawn {} SP of replacements on this turn, and one formation may "
                  "draw {}. Wait for the next turn.",
                  giver, taker, replaced, rate);
  }
  return kAllowed;
}

Verdict check_units_to_detach(const Formation& formation, const Repeated<std::string>& units) {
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
    return refuse(Refusal::NOTHING_TO_DO, R"(That is all of {}. Leave it a unit, or use "rename".)",
                  formation.name());
  }
  return kAllowed;
}

}  // namespace

int formations_in_field(const wire::Army& army) {
  return army.awaited_size() +
         static_cast<int>(std::count_if(army.formations().begin(), army.formations().end(),
                                        [](const Formation& one) { return !one.garrison(); }));
}

int most_formations(const wire::Rules& rules, const wire::Army& army) {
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

Verdict check_takes(const wire::Rules& rules, const Formation& formation, int units, int sp) {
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

Lines partners_of(const Outlook& outlook, const Formation& formation) {
  Lines partners;
  for (const Formation& other : outlook.army.formations()) {
    if (other.name() != formation.name() &&
        is_allowed(check_pair(outlook, formation.name(), other.name()))) {
      partners.push_back(other.name());
    }
  }
  return partners;
}

Verdict check_transfer(const Outlook& outlook, const wire::Transfer& transfer) {
  const wire::Rules& rules = outlook.board.rules();
  if (auto refusal = check_has_units(outlook.board, "nothing can be transferred")) {
    return refusal;
  }
  if (auto refusal =
          rules.reorganise() ? check_running(outlook.table) : check_may_deploy(outlook)) {
    return refusal;
  }
  if (auto refusal = check_pair(outlook, transfer.from(), transfer.to())) {
    return refusal;
  }
  const Formation& from = *find_formation(outlook.army, transfer.from());
  const Formation& to = *find_formation(outlook.army, transfer.to());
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

Verdict check_detach(const Outlook& outlook, const wire::Detach& detach) {
  if (auto refusal = check_reorganises(outlook)) {
    return refusal;
  }
  if (auto refusal = check_at_liberty(outlook, detach.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(outlook.army, detach.formation());
  if (auto refusal = check_units_to_detach(formation, detach.units())) {
    return refusal;
  }
  if (auto refusal = check_formation_name(outlook.army, detach.name())) {
    return refusal;
  }
  if (is_full(outlook.board.rules(), outlook.army, formation.area())) {
    return refuse_full(outlook.board, formation.area());
  }
  if (const int most = most_formations(outlook.board.rules(), outlook.army);
      formations_in_field(outlook.army) >= most) {
    return refuse(Refusal::OVER_LIMIT, "{} may have {}{}. Merge two first.",
                  side_name(outlook.army.side()), count_of(most, "formation"),
                  outlook.army.awaited().empty() ? "" : ", counting those to come");
  }
  return kAllowed;
}

Verdict check_merge(const Outlook& outlook, const wire::Merge& merge) {
  if (auto refusal = check_reorganises(outlook)) {
    return refusal;
  }
  if (auto refusal = check_pair(outlook, merge.from(), merge.into())) {
    return refusal;
  }
  if (merge.from() == merge.into()) {
    return refuse(Refusal::NOTHING_TO_DO, "Name two different formations.");
  }
  const Formation& from = *find_formation(outlook.army, merge.from());
  return check_takes(outlook.board.rules(), *find_formation(outlook.army, merge.into()),
                     from.units_size(), sp_of(from.units()) + from.stragglers());
}

Verdict check_rename(const Outlook& outlook, const wire::Rename& rename) {
  if (auto refusal = check_has_units(outlook.board, "it keeps that name")) {
    return refusal;
  }
  if (auto refusal = check_may_order(outlook, rename.formation())) {
    return refusal;
  }
  if (tidy(rename.name()) == rename.formation()) {
    return refuse(Refusal::NOTHING_TO_DO, "That is its name already.");
  }
  return check_formation_name(outlook.army, rename.name(), rename.formation());
}

Verdict check_formation_name(const wire::Army& army, std::string_view name,
                             std::string_view bearer) {
  Lines taken = texts_of(army.formations(), &Formation::name);
  append(taken, texts_of(army.awaited(), &Formation::name));
  std::erase(taken, bearer);
  return check_new_name("formation", name, taken);
}

}  // namespace vedette
