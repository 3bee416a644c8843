#include "common/platoon/items.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/unlisted.h"

namespace vedette {
namespace {

int roster_block(const Item& item) {
  if (has_class(item)) {
    return item.kind() == Item::COMMANDER ? 0 : 1;
  }
  if (item.kind() == Item::SPECIALIST) {
    return 4;
  }
  return item.origin() == Item::CAPTURED ? 3 : 2;
}

}  // namespace

std::string class_name(wire::Class rank) {
  return rank == wire::NO_CLASS ? "" : lower_case(wire::Class_Name(rank));
}

std::string kind_name(Item::Kind kind) {
  return lower_case(Item::Kind_Name(kind));
}

Item make_item(std::string_view name, Item::Kind kind, wire::Class rank) {
  Item item;
  item.set_name(std::string{name});
  item.set_kind(kind);
  item.set_class_(rank);
  return item;
}

bool is_kit(const Item& item) {
  return contains(kKitKinds, item.kind());
}

bool has_class(const Item& item) {
  return item.kind() == Item::COMMANDER || item.kind() == Item::SECTION;
}

bool is_fielded(const Item& item) {
  return !item.out() && !item.withheld();
}

wire::Class lasting_class(const Item& item) {
  return item.usual_class() == wire::NO_CLASS ? item.class_() : item.usual_class();
}

bool matches_selector(const Item& item, std::string_view which) {
  Strings words{fold_case(item.name()), fold_case(item.model()), kind_name(item.kind())};
  if (item.kind() != Item::COMMANDER) {
    append(words, {"any", class_name(item.class_())});
  }
  return contains(words, fold_case(which));
}

wire::Class shifted(wire::Class rank, int steps) {
  return static_cast<wire::Class>(std::clamp<int>(rank + steps, wire::RAW, wire::VETERAN));
}

int sp_of(const wire::Worth& worth, const Item& item) {
  switch (item.kind()) {
    case Item::SECTION:
      return std::array{worth.raw(), worth.irregular(), worth.regular(), worth.veteran()}.at(
          static_cast<std::size_t>(item.class_() - wire::RAW));
    case Item::COMMANDER: return worth.commander();
    case Item::SPECIALIST: return worth.specialist();
    case Item::VEHICLE: return worth.vehicle();
    case Item::TRANSPORT: return worth.transport();
    case Item::MORTAR: return worth.mortar();
    case Item::HMG: return worth.hmg();
    case Item::ARTILLERY: return worth.artillery();
    case Item::OTHER:
    case VEDETTE_UNLISTED(Item::Kind): break;
  }
  return worth.other();
}

Repeated<wire::Unit> units_of(const wire::Worth& worth, const Repeated<Item>& items) {
  Repeated<wire::Unit> units;
  const auto count = [&](const Item& item, int sp) {
    wire::Unit& unit = *units.Add();
    unit.set_name(item.name());
    unit.set_type(kind_name(item.kind()));
    unit.set_sp(sp);
    unit.set_quality(has_class(item) ? class_name(item.class_()) : std::string{kDefaultQuality});
  };
  for (const Item& item : items) {
    if (is_fielded(item) && sp_of(worth, item) > 0) {
      count(item, sp_of(worth, item));
    }
  }
  if (units.empty() && !items.empty()) {
    count(items[0], 1);
  }
  return units;
}

void sort_roster(Repeated<Item>& items) {
  std::stable_sort(
      items.pointer_begin(), items.pointer_end(),
      [](const Item* one, const Item* other) { return roster_block(*one) < roster_block(*other); });
}

std::string free_name(const Repeated<Item>& items, const Item& item) {
  const Strings taken = texts_of(items, [](const Item& other) { return fold_case(other.name()); });
  const std::string stem = contains(taken, fold_case(item.name())) && !item.taken_from().empty()
                               ? fmt::format("{} ({})", item.name(), item.taken_from())
                               : item.name();
  std::string name = stem;
  for (int number = 2; contains(taken, fold_case(name)); ++number) {
    name = fmt::format("{} {}", stem, number);
  }
  return name;
}

}  // namespace vedette
