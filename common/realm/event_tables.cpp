#include "common/realm/event_tables.h"

#include <algorithm>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/realm/resources.h"

namespace vedette {
namespace {

Sums least_price_of(const TableEntry& option) {
  Sums price;
  for (const wire::Consequences::Change& change : option.consequences().resources()) {
    if (change.by().is_negative()) {
      *price.Add() = make_sum(change.resource(), -min_of(change.by()));
    }
  }
  return price;
}

}  // namespace

MaybeRefusal check_has_event_tables(const Board& board) {
  if (!board.setting().event_tables().empty()) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED, "This campaign has no event tables.");
}

const TableEntry& entry_behind(const wire::Setting& setting, const wire::Dilemma& dilemma) {
  const wire::EventTable* table = find_event_table(setting, dilemma.table());
  ensure(table != nullptr, "a dilemma names a table that exists");
  return table->table().entries().at(dilemma.entry());
}

MaybeRefusal check_option(const wire::Army& army, const TableEntry& entry, int option) {
  if (option < 1 || option > entry.options_size()) {
    return refuse(Refusal::BAD_REQUEST, "Choose from 1 to {}, not {}.", entry.options_size(),
                  option);
  }
  const auto is_affordable = [&army](const TableEntry& one) {
    return is_allowed(check_affordable(army, least_price_of(one)));
  };
  return any_of(entry.options(), is_affordable)
             ? check_affordable(army, least_price_of(entry.options(option - 1)))
             : kAllowed;
}

int default_option(const wire::Army& army, const TableEntry& entry) {
  int option = 1;
  while (!is_allowed(check_option(army, entry, option))) {
    ++option;
  }
  return option;
}

const wire::Dilemma* pressing_dilemma(const wire::Table& table, const wire::Army& army) {
  if (army.dilemmas().empty()) {
    return nullptr;
  }
  // A dilemma that arises in a run waits for the next, so that its players get to see it.
  const wire::Dilemma& oldest = army.dilemmas(0);
  return oldest.card() < table.card_number() && (!table.has_run() || oldest.runs() < table.runs() ||
                                                 army.dilemmas_size() > limits::kOptions)
             ? &oldest
             : nullptr;
}

bool targets_towns(const wire::Consequences& consequences) {
  return consequences.target() >= wire::Consequences::EACH_TOWN;
}

bool targets_units(const wire::Consequences& consequences) {
  return consequences.target() == wire::Consequences::EACH_UNIT ||
         consequences.target() == wire::Consequences::ONE_UNIT;
}

}  // namespace vedette
