#include "common/realm/resources.h"

#include <algorithm>

#include "common/army/supply.h"
#include "common/base/limits.h"
#include "common/realm/tags.h"

namespace vedette {
namespace {

int capped_amount(std::int64_t amount) {
  return static_cast<int>(std::min<std::int64_t>(amount, limits::kResourceAmount));
}

}  // namespace

wire::Sum make_sum(const std::string& resource, int amount) {
  wire::Sum sum;
  sum.set_resource(resource);
  sum.set_amount(amount);
  return sum;
}

int amount_of(const Sums& sums, std::string_view resource) {
  const wire::Sum* sum = find_by(sums, &wire::Sum::resource, resource);
  return sum == nullptr ? 0 : sum->amount();
}

void set_amount(Sums& sums, const std::string& resource, int amount) {
  wire::Sum* sum = find_by(sums, &wire::Sum::resource, resource);
  *(sum == nullptr ? sums.Add() : sum) = make_sum(resource, amount);
}

const wire::Resource* find_resource(const wire::Setting& setting, std::string_view name) {
  return find_by(setting.resources(), &wire::Resource::name, name);
}

const Sums& public_resources(const wire::Table& table, Side side) {
  const wire::Treasury* treasury = find_by(table.treasuries(), &wire::Treasury::side, side);
  return (treasury == nullptr ? wire::Treasury::default_instance() : *treasury).sums();
}

MaybeRefusal check_has_resources(const Board& board) {
  if (!board.setting().resources().empty()) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED, "This campaign has no resources.");
}

MaybeRefusal check_resource(const Board& board, std::string_view name) {
  if (find_resource(board.setting(), name) != nullptr) {
    return kAllowed;
  }
  return check_has_resources(board).value_or(refuse_unknown(
      "resource", name, texts_of(board.setting().resources(), &wire::Resource::name)));
}

MaybeRefusal check_affordable(const wire::Army& army, const Sums& price) {
  for (const wire::Sum& sum : price) {
    if (const int held = amount_of(army.resources(), sum.resource());
        sum.amount() > std::max(held, 0)) {
      return refuse(Refusal::CANNOT_AFFORD, "That takes {} {}, and you have {}.", sum.amount(),
                    sum.resource(), held);
    }
  }
  return kAllowed;
}

Sums price_of_replacements(const wire::Setting& setting, int sp) {
  Sums price;
  for (const wire::Resource& resource : setting.resources()) {
    if (resource.replacement_cost() > 0) {
      *price.Add() =
          make_sum(resource.name(), capped_amount(std::int64_t{sp} * resource.replacement_cost()));
    }
  }
  return price;
}

int replacements_affordable(const wire::Setting& setting, const wire::Army& army) {
  int most = std::numeric_limits<int>::max();
  for (const wire::Sum& each : price_of_replacements(setting, 1)) {
    most =
        std::min(most, std::max(0, amount_of(army.resources(), each.resource())) / each.amount());
  }
  return most;
}

int points_for_resources(const wire::Setting& setting, const Sums& sums) {
  int points = 0;
  for (const wire::Resource& resource : setting.resources()) {
    if (resource.per_point() > 0) {
      points += std::max(0, amount_of(sums, resource.name())) / resource.per_point();
    }
  }
  return points;
}

int yield_of(const Board& board, std::string_view resource, const std::function<bool(Area)>& pays) {
  std::int64_t total = 0;
  for (const wire::Town& town : board.towns()) {
    if (const int amount = amount_of(town.yields(), resource); amount > 0 && pays(town.area())) {
      total += amount;
    }
  }
  return capped_amount(total);
}

int expected_yield(const Board& board, const wire::Army& army, std::string_view resource) {
  return yield_of(board, resource, [&](Area town) {
    return army.town_owners(static_cast<int>(board.index_of_town(town))) == army.side() &&
           find_siege(army, town) == nullptr;
  });
}

bool is_charged(const wire::Upkeep& upkeep, const wire::Formation& formation,
                const wire::Unit& unit) {
  return !formation.garrison() && has_tag(unit, formation, upkeep.tagged());
}

int sp_charged(const wire::Upkeep& upkeep, const wire::Army& army) {
  int sp = 0;
  for (const wire::Formation& formation : army.formations()) {
    for (const wire::Unit& unit : formation.units()) {
      sp += is_charged(upkeep, formation, unit) ? unit.sp() : 0;
    }
  }
  return sp;
}

int cost_of(const wire::Upkeep& upkeep, int sp) {
  return capped_amount((std::int64_t{sp} * upkeep.cost() + upkeep.per_sp() - 1) / upkeep.per_sp());
}

int upkeep_of(const wire::Resource& resource, const wire::Army& army) {
  int total = 0;
  for (const wire::Upkeep& upkeep : resource.upkeep()) {
    total += cost_of(upkeep, sp_charged(upkeep, army));
  }
  return total;
}

}  // namespace vedette
