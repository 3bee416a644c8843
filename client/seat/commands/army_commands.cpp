// A side's orders on what its formations are made of.

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/base/unicode.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"

namespace vedette::client {
namespace {

Lines every_unit_of(const wire::Army& army) {
  Lines names;
  for (const Formation& formation : army.formations()) {
    for (const wire::Unit& unit : formation.units()) {
      if (!contains(names, unit.name())) {
        names.push_back(unit.name());
      }
    }
  }
  return names;
}

/// The unit is typed first, and can be looked for only once its formation is known.
std::string read_unit_and_holder(Reading& reading) {
  const wire::Army& army = outlook_of(reading.context).army;
  const std::string typed =
      reading.arguments.phrase("unit", every_unit_of(army), reading.reserve() + 1);
  Lines holders;
  for (const Formation& formation : army.formations()) {
    if (find_by(formation.units(), &wire::Unit::name, typed) != nullptr) {
      holders.push_back(formation.name());
    }
  }
  if (!holders.empty()) {
    reading.arguments.offer(holders);
  }
  const Formation& from = takes::own_formation().read(reading);
  return resolve_name("unit of " + from.name(), typed, texts_of(from.units(), &wire::Unit::name));
}

Parameter<wire::Transfer> unit_to_transfer() {
  return {{"UNIT FROM", {{"Unit", Field::Type::kUnit}, {"From", Field::Type::kChoice}}, 2},
          [](Reading& reading) {
            wire::Transfer transfer;
            transfer.set_unit(read_unit_and_holder(reading));
            transfer.set_from(reading.formation->name());
            return transfer;
          }};
}

Parameter<std::string> other_formation(const std::string& usage) {
  return parameter(
      usage, {capitalised(lower_case(usage)), Field::Type::kChoice}, [](Reading& reading) {
        reading.arguments.offer(partners_of(outlook_of(reading.context), *reading.formation));
        return takes::own_formation().read(reading).name();
      });
}

Plan plan_transfer(const Context& context, const wire::Transfer& unit, const std::string& to) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  (*order.mutable_transfer() = unit).set_to(to);
  const bool disbands = find_formation(outlook.army, unit.from())->units_size() == 1 &&
                        is_allowed(check_transfer(outlook, order.transfer()));
  return {.request = order_request(context, order),
          .question = disbands ? fmt::format("That is the last unit of {}. Disband it for good?",
                                             unit.from())
                               : ""};
}

Parameter<Lines> units_to_detach() {
  return parameter("UNIT...", {"Units", Field::Type::kList}, [](Reading& reading) {
    const std::string what = "unit of " + reading.formation->name();
    const Lines names = texts_of(reading.formation->units(), &wire::Unit::name);
    Lines units = reading.arguments.name_list(what, names);
    while (!reading.arguments.empty()) {
      append(units, reading.arguments.name_list(what, names));
    }
    return units;
  });
}

Plan plan_detach(const Context& context, const Formation& formation, const std::string& name,
                 const Lines& units) {
  wire::Order order;
  order.mutable_detach()->set_formation(formation.name());
  order.mutable_detach()->set_name(name);
  order.mutable_detach()->mutable_units()->Add(units.begin(), units.end());
  return {.request = order_request(context, order)};
}

Plan plan_merge(const Context& context, const Formation& from, const std::string& into) {
  wire::Order order;
  order.mutable_merge()->set_from(from.name());
  order.mutable_merge()->set_into(into);
  return {
      .request = order_request(context, order),
      .question = is_allowed(check_merge(outlook_of(context), order.merge()))
                      ? fmt::format("Merge {} into {}, and give up its counter?", from.name(), into)
                      : ""};
}

Plan plan_rename(const Context& context, const Formation& formation, const std::string& name) {
  wire::Order order;
  order.mutable_rename()->set_formation(formation.name());
  order.mutable_rename()->set_name(name);
  return {.request = order_request(context, order)};
}

/// Completion offers the most that can be drawn first.
Parameter<int> draft_size() {
  return parameter("SP", {"SP", Field::Type::kChoice}, [](Reading& reading) {
    constexpr int kMostOffered = 20;
    Lines sizes;
    for (int sp = most_replacements(outlook_of(reading.context), *reading.formation);
         sp > 0 && sizes.size() < kMostOffered; --sp) {
      sizes.push_back(std::to_string(sp));
    }
    return reading.arguments.number("number of SP", sizes);
  });
}

Plan plan_replace(const Context& context, const Formation& formation, int sp) {
  wire::Order order;
  order.mutable_replace()->set_formation(formation.name());
  order.mutable_replace()->set_sp(sp);
  return {.request = order_request(context, order)};
}

}  // namespace

std::vector<Command> army_commands() {
  using enum Scope;
  const auto formation = takes::own_formation();
  return {
      declare({"transfer", "Move a unit between formations", kWithUnits}, plan_transfer,
              unit_to_transfer(), other_formation("TO")),
      declare({"detach", "Make some of a formation's units into a new one", kWithUnits},
              plan_detach, formation, takes::word("NEW-NAME", "new formation's name", "New name"),
              units_to_detach()),
      declare({"merge", "Put all of one formation into another", kWithUnits}, plan_merge,
              formation.shown_as("FROM"), other_formation("INTO")),
      declare({"rename", "Give a formation another name", kWithUnits}, plan_rename, formation,
              takes::text("NAME", "new name", "New name")),
      declare({"replace", "Draw on your side's pool of replacements", kWithUnits}, plan_replace,
              formation, draft_size()),
  };
}

}  // namespace vedette::client
