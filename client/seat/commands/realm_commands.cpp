#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/paying.h"
#include "common/realm/event_tables.h"
#include "common/realm/resources.h"
#include "common/text/phrases/realm_text.h"

namespace vedette::client {
namespace {

// A side's orders on its resources and its dilemmas.

wire::Order payment_of(const std::string& resource, int amount) {
  wire::Order order;
  *order.mutable_pay()->mutable_sum() = make_sum(resource, amount);
  return order;
}

CommandPlan plan_spend(const CommandContext& context, const std::string& resource, int amount,
                       const std::string& reason) {
  wire::Order order = payment_of(resource, amount);
  order.mutable_pay()->set_reason(reason);
  return {.request = order_request(context, order)};
}

CommandPlan plan_give(const CommandContext& context, const std::string& resource, int amount,
                      Side to) {
  wire::Order order = payment_of(resource, amount);
  order.mutable_pay()->set_to(to);
  const bool asks = is_allowed(check_payment(knowledge_of(context), order.pay())) &&
                    !plays_both_sides(context.state);
  return {.request = order_request(context, order),
          .question = asks ? fmt::format("Give {} {} to {}? It cannot be taken back.", amount,
                                         resource, side_name(context.state.board, to))
                           : ""};
}

/// The towns that are offered depend on the unit, so the two are read together.
Parameter<wire::Purchase> unit_and_town() {
  const auto unit = parameter("UNIT", {"Unit", FormField::Type::kChoice}, [](ParseState& parse) {
    const SideKnowledge knowledge = knowledge_of(parse.context);
    const wire::Setting& setting = knowledge.board.setting();
    const Side side = knowledge.army.side();
    std::string name = parse.name(
        "unit to recruit", texts_of(recruits_of(setting, side),
                                    [](const wire::Recruit* one) { return one->unit().name(); }));
    parse.recruit = find_recruit(setting, side, name);
    return name;
  });
  const auto town = parameter("TOWN", {"Town", FormField::Type::kChoice}, [](ParseState& parse) {
    const SideKnowledge knowledge = knowledge_of(parse.context);
    const Board& board = knowledge.board;
    // With no town to offer, any is, so that the refusal can say what is wrong.
    const std::vector<Area> open = towns_to_recruit_at(knowledge, *parse.recruit);
    parse.arguments.offer(texts_of(open.empty() ? board.capitals(knowledge.army.side()) : open,
                                   [&board](Area area) { return board.town_at(area)->name(); }));
    return parse.arguments.area(board);
  });
  return sequence(make_purchase, unit, town);
}

CommandPlan plan_recruit(const CommandContext& context, const wire::Purchase& purchase) {
  wire::Order order;
  *order.mutable_recruit() = purchase;
  return {.request = order_request(context, order)};
}

Parameter<int> dilemma_number() {
  return parameter("CHOICE", {"Choice", FormField::Type::kChoice}, [](ParseState& parse) {
    const Repeated<wire::Dilemma>& open = knowledge_of(parse.context).army.dilemmas();
    const int number = parse.arguments.number(
        "choice's number",
        texts_of(open, [](const wire::Dilemma& one) { return std::to_string(one.number()); }));
    parse.dilemma = find_by(open, &wire::Dilemma::number, number);
    if (parse.dilemma == nullptr) {
      throw BadCommand{refuse(Refusal::UNKNOWN_NAME,
                              "You have no choice {} to make. It may have been made already.",
                              number)};
    }
    return number;
  });
}

/// An option is offered with the start of its text, and is read by its number alone.
Parameter<int> option_number() {
  return parameter("OPTION", {"Option", FormField::Type::kChoice}, [](ParseState& parse) {
    Strings options;
    for (const TableEntry& option :
         entry_behind(parse.context.state.board.setting(), *parse.dilemma).options()) {
      std::u32string words = decode(option.text()).substr(0, limits::kNameCharacters);
      std::erase(words, U'"');
      options.push_back(fmt::format("{}: {}", options.size() + 1, encode(words)));
    }
    const std::string typed = parse.arguments.word("option", options);
    const std::optional<int> number = parse_integer(typed.substr(0, typed.find(':')));
    if (!number) {
      throw BadCommand{refuse(Refusal::BAD_REQUEST,
                              "Give the option's number, from 1 to {}, not {}.", options.size(),
                              quote(typed))};
    }
    return *number;
  });
}

CommandPlan plan_decide(const CommandContext& context, int dilemma, int option) {
  wire::Order order;
  order.mutable_decide()->set_dilemma(dilemma);
  order.mutable_decide()->set_option(option);
  return {.request = order_request(context, order)};
}

}  // namespace

std::vector<CommandSpec> realm_commands() {
  const auto amount = takes::number("AMOUNT", "amount", "Amount");
  return {
      declare({.name = "spend",
               .purpose = "Spend a resource on something that your club has invented",
               .scope = ModeScope::kOnMap,
               .needs = check_has_resources},
              plan_spend, takes::resource(), amount,
              takes::text("REASON", "reason", "What it is for")),
      declare({.name = "give",
               .purpose = "Give a resource to another side",
               .scope = ModeScope::kOnMap,
               .needs = check_has_resources},
              plan_give, takes::resource(), amount,
              takes::rival().asked_as({{"To", FormField::Type::kChoice}})),
      declare({.name = "recruit",
               .purpose = "Buy a unit from your side's list, at one of your towns",
               .scope = ModeScope::kWithUnits,
               .needs = check_has_recruits},
              plan_recruit, unit_and_town()),
      declare({.name = "decide",
               .purpose = "Make a choice that an event table has left you",
               .scope = ModeScope::kOnMap,
               .needs = check_has_event_tables},
              plan_decide, dilemma_number(), option_number()),
  };
}

}  // namespace vedette::client
