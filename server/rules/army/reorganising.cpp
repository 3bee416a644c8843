#include "server/rules/army/reorganising.h"

#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/orders/reorganising.h"
#include "server/rules/map/occupation.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

/// An amendment may yet bring the formation back.
Verdict check_not_of_the_lost(const Play& play, Side side, const std::string& name) {
  for (const auto& [number, page] : play.position().rolls[side].pages()) {
    if (fold_case(page.formation) == fold_case(name) &&
        find_formation(play.army(side), page.formation) == nullptr) {
      return refuse(Refusal::NAME_TAKEN, "{} was lost, and its name is not used again.",
                    page.formation);
    }
  }
  return kAllowed;
}

/// "Hussars 2", if "Hussars" is taken. It then takes the name that it gives.
std::string name_apart(const std::string& name, std::set<std::string>& taken) {
  std::string candidate = name;
  for (int count = 2; !taken.insert(fold_case(candidate)).second; ++count) {
    const std::string suffix = fmt::format(" {}", count);
    candidate = encode(decode(name).substr(0, limits::kNameCharacters - suffix.size())) + suffix;
  }
  return candidate;
}

void post_units(Play& play, Side side, wire::Reorganised::Kind kind, const std::string& from,
                const std::string& to, const Lines& units) {
  const MusterRoll& roll = play.position().rolls[side];
  std::set<std::string> taken;
  if (const int number = roll.number_of(to); number != 0) {
    for (const MusterRoll::Line& line : roll.page(number).lines) {
      taken.insert(fold_case(line.unit.name()));
    }
  }
  wire::Reorganised change;
  change.set_side(side);
  change.set_kind(kind);
  change.set_from(from);
  change.set_to(to);
  const Formation& giver = *find_formation(play.army(side), from);
  for (const std::string& unit : units) {
    wire::Reorganised::Posting& posting = *change.add_postings();
    posting.set_unit(unit);
    posting.set_name(name_apart(unit, taken));
    if (const wire::Unit* living = find_by(giver.units(), &wire::Unit::name, unit)) {
      posting.set_sp(living->sp());
    }
  }
  play.emit(facts::reorganised(std::move(change)));
}

/// Its destroyed units go too, so that they can still be rebuilt.
void merge_formations(Play& play, Side side, const std::string& from, const std::string& into) {
  const MusterRoll& roll = play.position().rolls[side];
  post_units(play, side, wire::Reorganised::MERGE, from, into,
             texts_of(roll.page(roll.number_of(from)).lines, unit_name));
}

void transfer_before_play(Play& play, Side side, const wire::Transfer& order) {
  play.emit(facts::transferred(side, order));
  if (const wire::Troops left = troops_of(*find_formation(play.army(side), order.from()));
      left.units().empty()) {
    set_troops(play, side, left);
  }
}

}  // namespace

Verdict transfer(Play& play, const Actor& actor, const wire::Transfer& order) {
  if (auto refusal = check_transfer(play.outlook(actor), order)) {
    return refusal;
  }
  if (!play.rules().reorganise()) {
    transfer_before_play(play, actor.side, order);
  } else if (find_formation(play.army(actor.side), order.from())->units_size() == 1) {
    merge_formations(play, actor.side, order.from(), order.to());
  } else {
    post_units(play, actor.side, wire::Reorganised::TRANSFER, order.from(), order.to(),
               {order.unit()});
  }
  return kAllowed;
}

Verdict detach(Play& play, const Actor& actor, const wire::Detach& order) {
  if (auto refusal = check_detach(play.outlook(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_of_the_lost(play, actor.side, name)) {
    return refusal;
  }
  post_units(play, actor.side, wire::Reorganised::DETACH, order.formation(), name,
             {order.units().begin(), order.units().end()});
  return kAllowed;
}

Verdict merge(Play& play, const Actor& actor, const wire::Merge& order) {
  if (auto refusal = check_merge(play.outlook(actor), order)) {
    return refusal;
  }
  merge_formations(play, actor.side, order.from(), order.into());
  return kAllowed;
}

Verdict rename(Play& play, const Actor& actor, const wire::Rename& order) {
  if (auto refusal = check_rename(play.outlook(actor), order)) {
    return refusal;
  }
  const std::string name = tidy(order.name());
  if (auto refusal = check_not_of_the_lost(play, actor.side, name)) {
    return refusal;
  }
  play.emit(facts::renamed(actor.side, order.formation(), name));
  return kAllowed;
}

}  // namespace vedette::rules
