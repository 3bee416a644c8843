#include "client/seat/commands/catalogue.h"

#include <algorithm>
#include <array>
#include <functional>

#include "common/base/unicode.h"
#include "common/orders/authority.h"

namespace vedette::client {
namespace {

/// Each list is made once.
template <auto... kLists>
Grammar grammar_of() {
  static const std::vector<std::vector<CommandSpec>> lists{kLists()...};
  Grammar grammar;
  for (const std::vector<CommandSpec>& list : lists) {
    for (const CommandSpec& command : list) {
      grammar.push_back(&command);
    }
  }
  return grammar;
}

Refusal refuse_command(const std::string& name, const Strings& names, const ClientState& state) {
  const bool is_umpire = state.seat.audience() == wire::UMPIRE;
  const Grammar others = is_umpire ? grammar_of<map_commands, order_commands, army_commands>()
                                   : grammar_for(wire::UMPIRE);
  if (find_command(others, name) == nullptr) {
    return with_typing_advice(refuse(Refusal::UNKNOWN_COMMAND, "There is no command {}.{}",
                                     quote(name), suggestion(name, names)),
                              "Type help for a list.");
  }
  if (!is_umpire) {
    return refuse(Refusal::NOT_ALLOWED, "Only the umpire can do that.");
  }
  return is_ladder(state.board)
             ? with_typing_advice(refuse(Refusal::NOT_ALLOWED, "That is a player's order."),
                                  R"(Type "as PLATOON {} ...".)", name)
             : with_typing_advice(refuse(Refusal::NOT_ALLOWED, "That is a side's order."),
                                  R"(Type "as red {0} ..." or "as black {0} ...".)", name);
}

/// Any of a side's platoons can move any other, and a slip of the finger should not.
void ask_before_ordering_a_team_mate(const ParseState& parse, CommandPlan& plan) {
  const CommandContext& context = parse.context;
  const Formation* ordered = parse.formation;
  if (ordered == nullptr || context.platoon.empty() || ordered->name() == context.platoon ||
      !plan.request || !plan.request->has_order() || !leads(knowledge_of(context), *ordered)) {
    return;
  }
  plan.question = fmt::format("{} is a team-mate's platoon. {}", ordered->name(),
                              plan.question.empty() ? "Give it this order?" : plan.question);
}

/// Most of the umpire's own commands show both armies, in a preview or a refusal.
bool needs_the_truth(const CommandSpec& command) {
  constexpr std::array<std::string_view, 5> kPublic{"as", "announce", "pause", "resume", "start"};
  return !contains(kPublic, command.name) &&
         find_command(grammar_of<umpire_commands, umpire_corrections, umpire_platoon_commands>(),
                      command.name) != nullptr;
}

}  // namespace

Grammar grammar_for(Audience audience) {
  return audience == wire::UMPIRE
             ? grammar_of<umpire_commands, umpire_corrections, umpire_platoon_commands,
                          battle_commands, platoon_commands, platoon_choices, seat_commands>()
             : grammar_of<map_commands, order_commands, army_commands, battle_commands,
                          platoon_commands, platoon_choices, seat_commands>();
}

Grammar proxy_commands() {
  Grammar grammar = grammar_of<map_commands, order_commands, army_commands, battle_commands,
                               platoon_commands, platoon_choices>();
  std::ranges::copy_if(grammar_of<seat_commands>(), std::back_inserter(grammar),
                       &CommandSpec::is_query);
  return grammar;
}

Grammar within_scope(Grammar grammar, const Board& board) {
  std::erase_if(grammar, [&](const CommandSpec* command) {
    return !is_allowed(check_scope(command->scope, board.mode()));
  });
  return grammar;
}

const CommandSpec* find_command(const Grammar& grammar, std::string_view name) {
  const auto found = std::ranges::find(grammar, name, &CommandSpec::name);
  return found == grammar.end() ? nullptr : *found;
}

bool offers(const ClientState& state, std::string_view name) {
  return find_command(within_scope(proxy_commands(), state.board), name) != nullptr;
}

CommandPlan plan_command(const Grammar& grammar, ParseState parse) {
  const ClientState& state = parse.context.state;
  const Grammar usable = within_scope(grammar, state.board);
  const Strings names = texts_of(usable, &CommandSpec::name);
  const std::string name = lower_case(parse.arguments.word("command", names));
  const CommandSpec* command = find_command(usable, name);
  if (command == nullptr) {
    const CommandSpec* elsewhere = find_command(grammar, name);
    throw BadCommand{elsewhere == nullptr ? refuse_command(name, names, state)
                                          : *check_scope(elsewhere->scope, state.board.mode())};
  }
  if (needs_the_truth(*command)) {
    require_truth_displayed(parse.context);
  }
  parse.arguments.set_usage(usage_of(*command));
  CommandPlan plan = command->body.read(parse);
  parse.arguments.finish();
  ask_before_ordering_a_team_mate(parse, plan);
  return plan;
}

}  // namespace vedette::client
