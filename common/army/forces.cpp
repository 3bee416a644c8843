#include "common/army/forces.h"

#include <algorithm>
#include <numeric>

#include "common/base/unicode.h"

namespace vedette {
namespace {

template <typename Holders>
int sp_of_all(const Holders& holders) {
  return std::accumulate(holders.begin(), holders.end(), 0,
                         [](int sum, const auto& holder) { return sum + sp_of(holder.units()); });
}

}  // namespace

int sp_of(const Repeated<wire::Unit>& units) {
  return std::accumulate(units.begin(), units.end(), 0,
                         [](int sum, const wire::Unit& unit) { return sum + unit.sp(); });
}

int sp_of(const Repeated<wire::Troops>& force) {
  return sp_of_all(force);
}

int sp_of(const wire::Army& army) {
  return sp_of_all(army.formations());
}

int sp_awaited(const wire::Army& army) {
  int sp = 0;
  for (const Formation& formation : army.awaited()) {
    sp += sp_of(formation.units());
  }
  return sp;
}

int sp_of_unit(const Repeated<wire::Unit>& units, std::string_view name) {
  const wire::Unit* unit = find_by(units, &wire::Unit::name, name);
  return unit == nullptr ? 0 : unit->sp();
}

std::optional<int> sp_of(const wire::Sighting& sighting) {
  if (sighting.has_troops()) {
    return sp_of(sighting.troops().formations());
  }
  return sighting.has_sp() ? std::optional{sighting.sp()} : std::nullopt;
}

const Formation* find_formation(const wire::Army& army, std::string_view name) {
  return find_by(army.formations(), &Formation::name, name);
}

Refusal refuse_unknown_formation(const wire::Setting& setting, const wire::Army& army,
                                 std::string_view name) {
  return refuse_unknown(fmt::format("{} formation", side_word(setting, army.side())), name,
                        texts_of(army.formations(), &Formation::name));
}

Refusal refuse_unknown_unit(std::string_view formation, const Repeated<wire::Unit>& units,
                            std::string_view name) {
  return refuse_unknown(fmt::format("unit of {}", formation), name,
                        texts_of(units, &wire::Unit::name));
}

MaybeRefusal check_room_for_unit(const Formation& formation, std::string_view name) {
  if (formation.units_size() >= limits::kUnits) {
    return refuse(Refusal::OVER_LIMIT, "{} already has the limit of {} units.", formation.name(),
                  limits::kUnits);
  }
  return check_new_name(fmt::format("{} unit", formation.name()), name,
                        texts_of(formation.units(), &wire::Unit::name));
}

std::vector<const Formation*> stack_at(const wire::Army& army, Area area) {
  std::vector<const Formation*> stack;
  for (const Formation& formation : army.formations()) {
    if (formation.area() == area) {
      stack.push_back(&formation);
    }
  }
  return stack;
}

int count_at(const wire::Army& army, Area area) {
  return static_cast<int>(
      std::count_if(army.formations().begin(), army.formations().end(),
                    [area](const Formation& one) { return one.area() == area; }));
}

int stacked_at(const wire::Army& army, Area area) {
  return static_cast<int>(std::count_if(
      army.formations().begin(), army.formations().end(),
      [area](const Formation& one) { return one.area() == area && !one.garrison(); }));
}

bool is_full(const wire::Rules& rules, const wire::Army& army, Area area) {
  return stacked_at(army, area) >= rules.stack_limit();
}

bool watches(const wire::Army& army, Area area) {
  return any_of(army.formations(), [area](const Formation& one) {
    return one.status() == Formation::WATCHING && one.target() == area;
  });
}

bool has_free_point(const Formation& formation) {
  return formation.free_point() == Formation::EARNED && !formation.finished();
}

int points_left(const wire::Army& army) {
  return army.points() + static_cast<int>(std::count_if(army.formations().begin(),
                                                        army.formations().end(), has_free_point));
}

void set_unit_type(wire::Unit& unit, const std::string& type) {
  unit.set_type(lower_case(type));
  unit.clear_type_as_typed();
  if (unit.type() != type) {
    unit.set_type_as_typed(type);
  }
}

wire::Troops troops_of(const Formation& formation) {
  wire::Troops troops;
  troops.set_formation(formation.name());
  troops.set_area(formation.area());
  *troops.mutable_units() = formation.units();
  *troops.mutable_tags() = formation.tags();
  if (formation.has_commander()) {
    troops.set_commander(formation.commander());
  }
  if (formation.has_command()) {
    troops.set_command(formation.command());
  }
  if (formation.garrison()) {
    troops.set_garrison(true);
  }
  return troops;
}

Formation formation_of(const wire::Troops& troops) {
  Formation formation;
  formation.set_name(troops.formation());
  formation.set_area(troops.area());
  *formation.mutable_units() = troops.units();
  *formation.mutable_tags() = troops.tags();
  if (troops.has_commander()) {
    formation.set_commander(troops.commander());
  }
  if (troops.has_command()) {
    formation.set_command(troops.command());
  }
  if (troops.garrison()) {
    formation.set_garrison(true);
  }
  return formation;
}

}  // namespace vedette
