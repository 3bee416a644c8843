#include "client/seat/state/result_entry.h"

#include <algorithm>
#include <iterator>

#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/platoon/items.h"

namespace vedette::client {
namespace {
/// Returns the rows of a battle between platoons, each as the loss that would be reported for it.
std::vector<wire::Loss> fielded_items(const Battle& battle) {
  std::vector<wire::Loss> items;
  for (const wire::Lineup& lineup : battle.lineups()) {
    for (const Item& item : lineup.items()) {
      items.push_back(make_loss(lineup.platoon(), item.name()));
    }
  }
  return items;
}

int item_value(const Battle& battle, const wire::Result& result, const wire::Loss& item) {
  const wire::Loss* loss = find_loss(result, item.platoon(), item.item());
  if (loss == nullptr || loss->captor().empty()) {
    return loss == nullptr ? ResultEntry::kKept : ResultEntry::kLost;
  }
  const Strings captors = possible_captors(battle, item);
  return ResultEntry::kFirstCaptor +
         static_cast<int>(std::ranges::find(captors, loss->captor()) - captors.begin());
}

/// Returns the change to a result that gives the item that value.
wire::Loss item_change(const Battle& battle, wire::Loss item, int value) {
  const Strings captors = possible_captors(battle, item);
  value =
      std::clamp(value, ResultEntry::kKept, ResultEntry::kLost + static_cast<int>(captors.size()));
  item.set_undone(value == ResultEntry::kKept);
  if (value >= ResultEntry::kFirstCaptor) {
    item.set_captor(captors[static_cast<std::size_t>(value - ResultEntry::kFirstCaptor)]);
  }
  return item;
}

wire::Unit with_no_quality(const wire::Strength& fielded) {
  wire::Unit unit;
  unit.set_name(fielded.unit());
  return unit;
}

wire::Strength unit_change(wire::Strength unit, int value) {
  unit.set_sp(std::clamp(value, 0, unit.sp()));
  return unit;
}
}  // namespace

std::vector<wire::Strength> fielded_units(const Battle& battle) {
  std::vector<wire::Strength> units;
  for (const Side side : parties_to(battle)) {
    std::ranges::move(strengths_of(battle, side), std::back_inserter(units));
  }
  return units;
}

Strings possible_captors(const Battle& battle, const wire::Loss& item) {
  return is_kit(*find_fielded(battle, item.platoon(), item.item()))
             ? platoons_of(battle, opponent_in(battle, side_in(battle, item.platoon())))
             : Strings{};
}

ResultEntry entry_of(const Battle& battle, const wire::Result& result) {
  ResultEntry entry{result.winner()};
  if (is_platoon_battle(battle)) {
    for (const wire::Loss& item : fielded_items(battle)) {
      entry.values.push_back(item_value(battle, result, item));
    }
  } else {
    for (const wire::Strength& unit : fielded_units(battle)) {
      entry.values.push_back(sp_left(result, unit));
      entry.qualities.push_back(
          quality_after(result, unit.side(), unit.formation(), with_no_quality(unit)));
    }
    while (!entry.qualities.empty() && entry.qualities.back().empty()) {
      entry.qualities.pop_back();
    }
  }
  return entry;
}

wire::Result result_of(const Battle& battle, const ResultEntry& entry) {
  wire::Result changes;
  changes.set_winner(entry.winner);
  std::size_t row = 0;
  if (is_platoon_battle(battle)) {
    for (const wire::Loss& item : fielded_items(battle)) {
      *changes.add_losses() = item_change(battle, item, entry.values.at(row++));
    }
  } else {
    for (const wire::Strength& unit : fielded_units(battle)) {
      wire::Strength& left = *changes.add_remaining() = unit_change(unit, entry.values.at(row));
      if (row < entry.qualities.size() && !trim(entry.qualities[row]).empty()) {
        left.set_quality(entry.qualities[row]);
      }
      ++row;
    }
  }
  return merge_results(battle, {}, changes);
}

std::vector<int> max_values(const Battle& battle) {
  std::vector<int> values;
  if (is_platoon_battle(battle)) {
    for (const wire::Loss& item : fielded_items(battle)) {
      values.push_back(ResultEntry::kLost +
                       static_cast<int>(possible_captors(battle, item).size()));
    }
  } else {
    for (const wire::Strength& unit : fielded_units(battle)) {
      values.push_back(unit.sp());
    }
  }
  return values;
}

}  // namespace vedette::client
