#include "server/rules/state/unit_register.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/base/failure.h"

namespace vedette::rules {

int UnitRegister::number_of(std::string_view formation) const {
  const auto found = std::ranges::find_if(
      entries_, [formation](const auto& pair) { return pair.second.formation == formation; });
  return found == entries_.end() ? 0 : found->first;
}

int UnitRegister::full_sp(int number) const {
  const std::vector<UnitEntry>& unit_entries = formation_entry(number).unit_entries;
  return std::accumulate(
      unit_entries.begin(), unit_entries.end(), 0,
      [](int sum, const UnitEntry& unit_entry) { return sum + unit_entry.full_sp; });
}

const UnitEntry* UnitRegister::find_unit_entry(int number, std::string_view unit) const {
  return find_by(formation_entry(number).unit_entries, &UnitEntry::name, unit);
}

std::optional<UnitRegister::UnitLocation> UnitRegister::find_unit(int identity) const {
  for (const auto& [number, entry] : entries_) {
    if (const UnitEntry* unit_entry = find_by(entry.unit_entries, &UnitEntry::identity, identity)) {
      return UnitLocation{number, unit_entry->name};
    }
  }
  return std::nullopt;
}

int UnitRegister::add_formation(const std::string& formation) {
  entries_.emplace(next_number_, FormationEntry{formation});
  return next_number_++;
}

void UnitRegister::replace_entry(int number, FormationEntry entry) {
  next_number_ = std::max(next_number_, number + 1);
  for (const UnitEntry& unit_entry : entry.unit_entries) {
    next_identity_ = std::max(next_identity_, unit_entry.identity + 1);
  }
  if (entry.unit_entries.empty()) {
    remove_formation(number);
  } else {
    entries_.insert_or_assign(number, std::move(entry));
  }
}

void UnitRegister::enrol(int number, const Repeated<wire::Unit>& units) {
  std::vector<UnitEntry>& unit_entries = entries_.at(number).unit_entries;
  unit_entries.reserve(static_cast<std::size_t>(units.size()));
  for (const wire::Unit& unit : units) {
    UnitEntry* unit_entry = find_by(unit_entries, &UnitEntry::name, unit.name());
    if (unit_entry == nullptr) {
      unit_entry = &unit_entries.emplace_back(UnitEntry{.identity = next_identity_++});
    }
    describe(*unit_entry, unit);
    unit_entry->full_sp = std::max(unit_entry->full_sp, unit.sp());
  }
}

void UnitRegister::correct(int number, const Correction& correction) {
  UnitEntry* unit_entry =
      find_by(entries_.at(number).unit_entries, &UnitEntry::name, correction.unit);
  // A unit that is being added is enrolled at the strength that it is given.
  if (unit_entry == nullptr) {
    return;
  }
  constexpr int kAnyStrength = 1;
  const int full = unit_entry->full_sp;
  const bool has_losses = correction.sp_before < full;
  // Only a raised full strength can come down again, and only until the unit has had losses.
  if (has_losses || (!correction.is_outright && unit_entry->least_full_sp == kAnyStrength)) {
    unit_entry->least_full_sp = 0;
  }
  if (correction.sp > full && full > 0 && unit_entry->least_full_sp == 0) {
    unit_entry->least_full_sp = correction.is_outright && !has_losses ? kAnyStrength : full;
  }
  if (correction.sp == 0 || (correction.is_outright && correction.is_before_play)) {
    unit_entry->least_full_sp = 0;
    unit_entry->full_sp = correction.sp;
  } else if (unit_entry->least_full_sp > 0) {
    unit_entry->full_sp = std::max(correction.sp, unit_entry->least_full_sp);
  }
}

void UnitRegister::post(int from, std::string_view unit, int to, const std::string& name) {
  const UnitEntry* found = find_unit_entry(from, unit);
  ensure(found != nullptr, "a fact names a unit that is in the register");
  UnitEntry unit_entry = *found;
  std::erase_if(entries_.at(from).unit_entries,
                [&](const UnitEntry& one) { return one.identity == unit_entry.identity; });
  unit_entry.name = name;
  std::vector<UnitEntry>& joining = entries_.at(to).unit_entries;
  std::erase_if(joining, [&](const UnitEntry& one) { return one.name == name; });
  joining.push_back(std::move(unit_entry));
}

}  // namespace vedette::rules
