#include "server/rules/map/swiftness.h"

#include "common/rulebook/house_rules.h"

namespace vedette::rules {

bool earns_free_point(const wire::Rules& rules, const Formation& formation) {
  if (!rules.has_swift() || formation.free_point() != Formation::NOT_EARNED) {
    return false;
  }
  const Strings swift = words_in(rules.swift());
  return !any_of(formation.units(),
                 [&](const wire::Unit& unit) { return !contains(swift, unit.type()); });
}

}  // namespace vedette::rules
