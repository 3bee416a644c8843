// What a platoon's player decides.
#include <fmt/format.h>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"

namespace vedette::client {
namespace {

using wire::Challenge;

wire::Request platoon_request(const CommandContext& context, const std::string& platoon,
                              const wire::PlatoonOrder& given) {
  wire::Order order;
  (*order.mutable_platoon() = given).set_platoon(platoon);
  return order_request(context, order);
}

Parameter<std::string> section_of_platoon() {
  return parameter("SECTION", {"Section", FormField::Type::kChoice}, [](ParseState& parse) {
    return parse.name("section of " + parse.platoon->name(),
                      names_of(*parse.platoon, Item::SECTION));
  });
}

Parameter<std::string> listed_specialist() {
  return parameter("NAME", {"Specialist", FormField::Type::kChoice}, [](ParseState& parse) {
    const wire::Faction& faction =
        *find_faction(parse.context.state.board, parse.platoon->faction());
    return parse.name("specialist on the list of " + faction.name(),
                      {faction.specialists().begin(), faction.specialists().end()});
  });
}

Parameter<wire::Reward> chosen_reward() {
  using wire::Reward;
  const auto named = [](Reward::Kind kind) {
    return [kind](const std::string& name) { return make_reward(kind, name); };
  };
  return one_of<Reward>(
      "reward",
      {{"commander", sequence([] { return make_reward(Reward::COMMANDER); })},
       {"section", sequence(named(Reward::SECTION), section_of_platoon().shown_as("NAME"))},
       {"specialist", sequence(named(Reward::SPECIALIST), listed_specialist())},
       {"roll", sequence([] { return make_reward(Reward::ROLL); })}});
}

CommandPlan plan_reward(const CommandContext& context, const Platoon& platoon,
                        const wire::Reward& reward) {
  wire::PlatoonOrder order;
  (*order.mutable_reward() = reward).set_battle(battle_owed_for(platoon, wire::Choice::REWARD));
  return {.request = platoon_request(context, platoon.name(), order)};
}

CommandPlan plan_demote(const CommandContext& context, const Platoon& platoon,
                        const std::string& section) {
  wire::PlatoonOrder order;
  order.mutable_demotion()->set_section(section);
  order.mutable_demotion()->set_battle(battle_owed_for(platoon, wire::Choice::DEMOTION));
  return {.request = platoon_request(context, platoon.name(), order)};
}

/// Reads several sections, with or without commas between.
Parameter<Strings> sections_of_platoon() {
  return {section_of_platoon().shown_as("SECTION...").syntax, [](ParseState& parse) {
            Strings sections;
            do {
              append(sections, parse.arguments.name_list("section of " + parse.platoon->name(),
                                                         names_of(*parse.platoon, Item::SECTION)));
            } while (!parse.arguments.empty());
            return sections;
          }};
}

CommandPlan plan_late(const CommandContext& context, const Platoon& platoon,
                      const Strings& sections) {
  wire::PlatoonOrder order;
  order.mutable_lateness()->mutable_sections()->Add(sections.begin(), sections.end());
  return {.request = platoon_request(context, platoon.name(), order)};
}

/// Returns the platoons with an open challenge that the verb could concern.
Strings rivals_for(const CommandContext& context, Challenge::Verb verb) {
  Strings rivals;
  for (const Challenge& open : context.state.view.table().league().challenges()) {
    if (verb == Challenge::WITHDRAW ? open.challenger() == context.platoon
                                    : open.opponent() == context.platoon) {
      rivals.push_back(verb == Challenge::WITHDRAW ? open.opponent() : open.challenger());
    }
  }
  return rivals;
}

/// An open challenge needs no name if it is the only one.
Parameter<std::string> rival_for(Challenge::Verb verb) {
  ParameterSyntax syntax = takes::platoon().syntax;
  syntax.is_optional = verb != Challenge::ISSUE;
  return {syntax, [verb, read_named = takes::platoon().read](ParseState& parse) {
            if (parse.context.platoon.empty()) {
              throw BadCommand{with_typing_advice(
                  refuse(Refusal::NOT_ALLOWED, "Challenges are between players."),
                  R"(The umpire has "fixture" and "as PLATOON".)")};
            }
            const Strings rivals = rivals_for(parse.context, verb);
            if (!parse.arguments.empty() || verb == Challenge::ISSUE || rivals.size() > 1) {
              return read_named(parse);
            }
            if (rivals.empty()) {
              throw BadCommand{refuse(Refusal::NOTHING_TO_DO, "There is no such challenge open.")};
            }
            return rivals.front();
          }};
}

CommandSpec declare_challenge(std::string_view name, std::string_view purpose,
                              Challenge::Verb verb) {
  const auto plan = [verb](const CommandContext& context, const std::string& rival) {
    wire::PlatoonOrder order;
    order.mutable_challenge()->set_verb(verb);
    order.mutable_challenge()->set_opponent(rival);
    return CommandPlan{.request = platoon_request(context, context.platoon, order)};
  };
  return declare({name, purpose, ModeScope::kLadder}, plan, rival_for(verb));
}

template <bool kReturns>
CommandPlan plan_retire(const CommandContext& context, const Platoon& platoon) {
  wire::PlatoonOrder order;
  order.mutable_retirement()->set_returns(kReturns);
  return {.request = platoon_request(context, platoon.name(), order),
          .question = kReturns ? ""
                               : fmt::format("Retire {}? It keeps its record, and can return.",
                                             platoon.name())};
}

/// Reads the platoon that answers. A player may leave out their own, and go straight on to the
/// answer.
Parameter<const Platoon&> answering_platoon() {
  return {takes::roster().syntax,
          [read_named = takes::roster().read](ParseState& parse) -> const Platoon& {
            const std::string next{parse.arguments.peek()};
            const bool begins_a_name =
                any_of(takes::all_platoons(parse.context), [&](const std::string& name) {
                  return fold_case(name + " ").starts_with(next + " ");
                });
            if (parse.context.platoon.empty() || begins_a_name ||
                !(parse_integer(next) || next == "auto")) {
              return read_named(parse);
            }
            parse.platoon = &roster_of(parse.context, parse.context.platoon);
            return *parse.platoon;
          }};
}

Parameter<wire::Response> dice_as_they_fell() {
  return parameter(
      "VALUE...|auto", {"What the dice show", FormField::Type::kText}, [](ParseState& parse) {
        wire::Response response;
        parse.arguments.offer({"auto"});
        if (parse.arguments.accept("auto")) {
          response.set_by_server(true);
          return response;
        }
        wire::Response::Dice& dice = *response.mutable_dice();
        std::string typed = parse.arguments.text("value of the die");
        // A form's field is never taken for a keyword.
        if (lower_case(typed) == "auto") {
          response.set_by_server(true);
          return response;
        }
        std::ranges::replace_if(
            typed, [](char mark) { return mark == ',' || mark == '+'; }, ' ');
        for (const std::string& word : split(tidy(typed), ' ')) {
          if (word.empty()) {
            continue;
          }
          const std::optional<int> value = parse_integer(word);
          if (!value) {
            throw BadCommand{refuse(
                Refusal::BAD_REQUEST,
                R"({} is not a die's value. Give numbers, or "auto" by itself.)", quote(word))};
          }
          dice.add_values(*value);
        }
        return response;
      });
}

/// Returns the number of the only option that has those words, or 0.
int option_with(const std::string& words, const wire::Question& question) {
  std::vector<int> numbers;
  for (int index = 0; index < question.options_size(); ++index) {
    if (fold_case(question.options(index)).find(fold_case(words)) != std::string::npos) {
      numbers.push_back(index + 1);
    }
  }
  return numbers.size() == 1 ? numbers.front() : 0;
}

Parameter<wire::Response> option_or_name() {
  return parameter("N|NAME", {"Name", FormField::Type::kText}, [](ParseState& parse) {
    const wire::Question& question = parse.platoon->question();
    const std::string typed = parse.arguments.text("choice");
    wire::Response response;
    if (question.roll().subject() != wire::Roll::NAME) {
      response.set_option(parse_integer(typed).value_or(option_with(typed, question)));
    } else if (typed.size() == 1 && parse_integer(typed)) {
      throw BadCommand{refuse(Refusal::BAD_REQUEST,
                              "The table asks for a name, not a choice's number. One is {}.",
                              quote(question.options(0)))};
    } else {
      response.set_name(typed);
    }
    return response;
  });
}

CommandPlan plan_response(const CommandContext& context, const Platoon& platoon,
                          const wire::Response& response) {
  wire::PlatoonOrder order;
  *order.mutable_response() = response;
  if (platoon.has_question()) {
    *order.mutable_response()->mutable_question() = platoon.question().roll();
  }
  return {.request = platoon_request(context, platoon.name(), order)};
}

CommandPlan plan_renaming(const CommandContext& context, const Platoon& platoon,
                          const std::string& item, const std::string& name) {
  wire::PlatoonOrder order;
  order.mutable_renaming()->set_item(item);
  order.mutable_renaming()->set_name(name);
  return {.request = platoon_request(context, platoon.name(), order)};
}

}  // namespace

std::vector<CommandSpec> platoon_choices() {
  using enum ModeScope;
  return {
      declare({"roll", "Enter its dice as they fell, or leave them to the server", kWithPlatoons},
              plan_response, answering_platoon(), dice_as_they_fell()),
      declare({"choose", "Make the choice, or give the name, that a table asks for", kWithPlatoons},
              plan_response, answering_platoon(), option_or_name()),
      declare({"rename", "Name its commander, a section or a piece of kit", kWithPlatoons},
              plan_renaming, takes::roster(), takes::roster_line(),
              takes::text("NAME", "new name", "New name")),
      declare({"reward", "Pick the reward for a win", kWithPlatoons}, plan_reward, takes::roster(),
              chosen_reward()),
      declare({"demote", "Give up a veteran section after a third defeat", kWithPlatoons},
              plan_demote, takes::roster(), section_of_platoon()),
      declare({"late", "Pick the sections that arrive late", kWithPlatoons}, plan_late,
              takes::roster(), sections_of_platoon()),
      declare_challenge("challenge", "Ask for a game", Challenge::ISSUE),
      declare_challenge("accept", "Accept its challenge", Challenge::ACCEPT),
      declare_challenge("decline", "Decline it", Challenge::DECLINE),
      declare_challenge("withdraw", "Take back your own", Challenge::WITHDRAW),
      declare({"retire", "Leave the ladder, keeping the record", kLadder}, plan_retire<false>,
              takes::roster_or_own()),
      declare({"return", "Come back to it", kLadder}, plan_retire<true>, takes::roster_or_own()),
  };
}

}  // namespace vedette::client
