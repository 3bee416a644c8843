// A side's orders on what its formations are made of.

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/base/unicode.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"

namespace vedette::client {
namespace {

Strings every_unit_of(const wire::Army& army) {
  Strings names;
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
std::string read_unit_and_holder(ParseState& parse) {
  const wire::Army& army = knowledge_of(parse.context).army;
  const std::string typed =
      parse.arguments.phrase("unit", every_unit_of(army), parse.reserve() + 1);
  const std::optional<std::size_t> unit_field = parse.arguments.current_field();
  Strings holders;
  for (const Formation& formation : army.formations()) {
    if (find_by(formation.units(), &wire::Unit::name, typed) != nullptr) {
      holders.push_back(formation.name());
    }
  }
  if (!holders.empty()) {
    parse.arguments.offer(holders);
  }
  const Formation& from = takes::own_formation().read(parse);
  try {
    return resolve_name("unit of " + from.name(), typed, texts_of(from.units(), &wire::Unit::name));
  } catch (const BadCommand& bad) {
    throw BadCommand{bad.refusal(), unit_field};
  }
}

Parameter<wire::Transfer> unit_to_transfer() {
  return {{"UNIT FROM", {{"Unit", FormField::Type::kUnit}, {"From", FormField::Type::kChoice}}, 2},
          [](ParseState& parse) {
            wire::Transfer transfer;
            transfer.set_unit(read_unit_and_holder(parse));
            transfer.set_from(parse.formation->name());
            return transfer;
          }};
}

Parameter<std::string> other_formation(const std::string& usage) {
  return parameter(
      usage, {capitalised(lower_case(usage)), FormField::Type::kChoice}, [](ParseState& parse) {
        parse.arguments.offer(partners_of(knowledge_of(parse.context), *parse.formation));
        return takes::own_formation().read(parse).name();
      });
}

CommandPlan plan_transfer(const CommandContext& context, const wire::Transfer& unit,
                          const std::string& to) {
  const SideKnowledge knowledge = knowledge_of(context);
  wire::Order order;
  (*order.mutable_transfer() = unit).set_to(to);
  const bool disbands = find_formation(knowledge.army, unit.from())->units_size() == 1 &&
                        is_allowed(check_transfer(knowledge, order.transfer()));
  return {.request = order_request(context, order),
          .question = disbands ? fmt::format("That is the last unit of {}. Disband it for good?",
                                             unit.from())
                               : ""};
}

Parameter<Strings> units_to_detach() {
  return parameter("UNIT...", {"Units", FormField::Type::kList}, [](ParseState& parse) {
    const std::string what = "unit of " + parse.formation->name();
    const Strings names = texts_of(parse.formation->units(), &wire::Unit::name);
    Strings units = parse.arguments.name_list(what, names);
    while (!parse.arguments.empty()) {
      append(units, parse.arguments.name_list(what, names));
    }
    return units;
  });
}

CommandPlan plan_detach(const CommandContext& context, const Formation& formation,
                        const std::string& name, const Strings& units) {
  wire::Order order;
  order.mutable_detach()->set_formation(formation.name());
  order.mutable_detach()->set_name(name);
  order.mutable_detach()->mutable_units()->Add(units.begin(), units.end());
  return {.request = order_request(context, order)};
}

CommandPlan plan_merge(const CommandContext& context, const Formation& from,
                       const std::string& into) {
  wire::Order order;
  order.mutable_merge()->set_from(from.name());
  order.mutable_merge()->set_into(into);
  return {
      .request = order_request(context, order),
      .question = is_allowed(check_merge(knowledge_of(context), order.merge()))
                      ? fmt::format("Merge {} into {}, and give up its counter?", from.name(), into)
                      : ""};
}

CommandPlan plan_rename(const CommandContext& context, const Formation& formation,
                        const std::string& name) {
  wire::Order order;
  order.mutable_rename()->set_formation(formation.name());
  order.mutable_rename()->set_name(name);
  return {.request = order_request(context, order)};
}

/// Completion offers the most that can be drawn first.
Parameter<int> draft_size() {
  return parameter("SP", {"SP", FormField::Type::kChoice}, [](ParseState& parse) {
    constexpr int kMaxOffered = 20;
    Strings sizes;
    for (int sp = max_replacements(knowledge_of(parse.context), *parse.formation);
         sp > 0 && sizes.size() < kMaxOffered; --sp) {
      sizes.push_back(std::to_string(sp));
    }
    return parse.arguments.number("number of SP", sizes);
  });
}

CommandPlan plan_replace(const CommandContext& context, const Formation& formation, int sp) {
  wire::Order order;
  order.mutable_replace()->set_formation(formation.name());
  order.mutable_replace()->set_sp(sp);
  return {.request = order_request(context, order)};
}

}  // namespace

std::vector<CommandSpec> army_commands() {
  using enum ModeScope;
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
