#include "client/seat/commands/catalogue.h"

#include <algorithm>
#include <array>
#include <functional>

#include "common/base/unicode.h"
#include "common/map/relations.h"
#include "common/orders/authority.h"

namespace vedette::client {
namespace {

MaybeRefusal check_usable(const CommandSpec& command, const Board& board) {
  if (auto refusal = check_scope(command.scope, board.mode())) {
    return refusal;
  }
  return command.needs == nullptr ? kAllowed : command.needs(board);
}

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

/// Returns the commands that mean nothing without a side.
Grammar side_orders() {
  return grammar_of<map_commands, order_commands, army_commands, treaty_commands, realm_commands>();
}

Refusal refuse_command(const std::string& name, const Strings& names, const ClientState& state) {
  const bool is_umpire = state.seat.audience() == wire::UMPIRE;
  const Grammar others = is_umpire ? side_orders() : grammar_for(wire::UMPIRE);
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
  constexpr std::array<std::string_view, 6> kPublic{"as",    "announce", "extend",
                                                    "pause", "resume",   "start"};
  return !contains(kPublic, command.name) &&
         find_command(grammar_of<umpire_commands, umpire_corrections, powers_corrections,
                                 realm_corrections, umpire_platoon_commands>(),
                      command.name) != nullptr;
}

/// Reads the order for the side to move, or else for the first other side that has what the order
/// names.
CommandPlan read_for_any_side(const CommandSpec& command, ParseState& parse) {
  const ClientState& state = parse.context.state;
  std::vector<Side> sides{state.board.sides().begin(), state.board.sides().end()};
  std::ranges::stable_partition(sides,
                                [&state](Side side) { return side == state.view.army().side(); });
  const ArgumentReader start = parse.arguments;
  std::optional<BadCommand> first;
  for (const Side side : sides) {
    parse.arguments = start;
    try {
      ParseState own{parse.arguments, context_for(state, side), parse.wants_fields};
      return command.body.read(own);
    } catch (const BadCommand& bad) {
      if (bad.refusal().code() != Refusal::UNKNOWN_NAME) {
        throw;
      }
      first = first.value_or(bad);
    }
  }
  throw BadCommand{first.value()};
}

}  // namespace

Grammar grammar_for(Audience audience) {
  return audience == wire::UMPIRE
             ? grammar_of<umpire_commands, umpire_corrections, powers_corrections,
                          realm_corrections, umpire_platoon_commands, battle_commands,
                          platoon_commands, platoon_choices, stand_in_commands, member_commands,
                          personal_commands, story_commands, seat_commands, treaty_queries,
                          realm_queries>()
             : grammar_of<map_commands, order_commands, army_commands, treaty_commands,
                          realm_commands, battle_commands, platoon_commands, platoon_choices,
                          stand_in_commands, member_commands, personal_commands, story_commands,
                          seat_commands, treaty_queries, realm_queries>();
}

Grammar grammar_for(const ClientState& state) {
  Grammar grammar = grammar_for(state.seat.audience());
  if (plays_both_sides(state)) {
    const Grammar orders = side_orders();
    grammar.insert(grammar.begin(), orders.begin(), orders.end());
  } else if (plays_alone(state)) {
    for (const std::string_view name : {"amend", "void"}) {
      grammar.push_back(find_command(grammar_for(wire::UMPIRE), name));
    }
  }
  return grammar;
}

Grammar proxy_commands() {
  Grammar grammar =
      grammar_of<map_commands, order_commands, army_commands, treaty_commands, realm_commands,
                 battle_commands, platoon_commands, platoon_choices, stand_in_commands>();
  std::ranges::copy_if(grammar_of<story_commands, seat_commands, treaty_queries, realm_queries>(),
                       std::back_inserter(grammar), &CommandSpec::is_query);
  return grammar;
}

Grammar within_scope(Grammar grammar, const Board& board) {
  std::erase_if(grammar, [&](const CommandSpec* command) {
    return !is_allowed(check_usable(*command, board));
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
                                          : *check_usable(*elsewhere, state.board)};
  }
  if (needs_the_truth(*command) && !plays_both_sides(state)) {
    require_truth_displayed(parse.context);
  }
  parse.arguments.set_usage(usage_of(*command));
  const bool needs_side =
      plays_both_sides(state) && !is_side(parse.context.side) && contains(side_orders(), command);
  CommandPlan plan = needs_side ? read_for_any_side(*command, parse) : command->body.read(parse);
  parse.arguments.finish();
  ask_before_ordering_a_team_mate(parse, plan);
  return plan;
}

}  // namespace vedette::client
