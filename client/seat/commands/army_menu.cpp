#include "client/seat/commands/army_menu.h"

#include "client/seat/commands/interpreter.h"
#include "common/base/unicode.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"
#include "common/orders/retreats.h"
#include "common/orders/standing_orders.h"
#include "common/orders/treaties.h"
#include "common/text/phrases/orders_text.h"

namespace vedette::client {
namespace {

bool may_replace(const SideKnowledge& knowledge, const Formation& formation) {
  wire::Replace smallest;
  smallest.set_formation(formation.name());
  smallest.set_sp(1);
  return is_allowed(check_replace(knowledge, smallest));
}

std::string proxy_words_of(const CommandContext& context) {
  return is_proxy(context)
             ? fmt::format("as {} ", typed_keyword(context.state.board.setting(), context.side))
             : "";
}

Menu upkeep_menu(const CommandContext& context, const Formation& formation) {
  const ClientState& state = context.state;
  const SideKnowledge knowledge = knowledge_of(context);
  const std::string proxy = proxy_words_of(context);
  Menu menu{formation.name(), {}};
  if (!is_allowed(check_may_order(knowledge, formation.name()))) {
    return menu;
  }
  const auto offer = [&](std::string label, std::string help, std::string_view command) {
    const std::string line = fmt::format("{}{} {}", proxy, command, as_typed(formation.name()));
    menu.items.push_back({std::move(label), std::move(help), line, fields_after(state, line)});
  };
  if (may_have_to_retreat(knowledge, formation)) {
    offer("Line of retreat", "Where it goes if it is beaten", "retreat");
  }
  if (may_replace(knowledge, formation)) {
    offer("Replacements",
          fmt::format("It is {} SP short, and the pool has {}", sp_missing(formation),
                      knowledge.army.replacements()),
          "replace");
  }
  if (has_platoons(state.board)) {
    return menu;
  }
  const bool is_held = formation.status() == Formation::ENGAGED ||
                       formation.status() == Formation::PINNED ||
                       formation.status() == Formation::COMMITTED;
  const bool reorganises = state.board.rules().reorganise();
  if (reorganises && !formation.garrison() && !is_held && formation.units_size() > 1) {
    offer("Detach", "Some of its units become a new formation", "detach");
  }
  if (!partners_of(knowledge, formation).empty() && (reorganises || may_deploy(knowledge))) {
    if (reorganises) {
      offer("Merge", "All of it joins another formation", "merge");
    }
    menu.items.push_back({"Transfer", "One unit joins another formation", proxy + "transfer",
                          fields_after(state, proxy + "transfer")});
    std::vector<FormField>& fields = menu.items.back().fields;
    fields.at(0).value = as_typed(formation.units(0).name());
    fields.at(1).value = as_typed(formation.name());
  }
  offer("Rename", "It keeps its counter", "rename");
  return menu;
}

std::vector<MenuItem> standing_order_items(const CommandContext& context,
                                           const Formation& formation) {
  const auto line = [&](std::string_view command, std::string_view more = "") {
    return std::string{trim(fmt::format("{}{} {} {}", proxy_words_of(context), command,
                                        as_typed(formation.name()), more))};
  };
  const wire::StandingOrders& orders = formation.orders();
  std::vector<MenuItem> items;
  for (const wire::Stance stance : kStances) {
    if (stance != orders.stance()) {
      items.push_back({"Be " + stance_word(stance),
                       fmt::format("Left to its orders, it {}", stance_meaning(stance)),
                       line("stance", stance_word(stance))});
    }
  }
  items.push_back(
      orders.priority() > 0
          ? MenuItem{"Share the points", "It no longer has first call", line("first", "off")}
          : MenuItem{"Go first", "It has first call on the points", line("first")});
  items.push_back(
      orders.holds()
          ? MenuItem{"Stop holding", "It stays wherever a victory takes it", line("halt")}
          : MenuItem{"Hold", "It stays here, and comes back after a victory", line("hold")});
  return items;
}

}  // namespace

Menu army_menu(const CommandContext& context, const Formation& formation) {
  Menu menu = upkeep_menu(context, formation);
  for (const Area area : battles_to_help_in(knowledge_of(context), formation)) {
    menu.items.insert(
        menu.items.begin(),
        {fmt::format("Join battle {}", allys_battle_at(knowledge_of(context), area)->number()),
         "Fight beside your ally, at no cost in points",
         fmt::format("{}attack {} {}", proxy_words_of(context), as_typed(formation.name()),
                     as_typed(context.state.board.name(area)))});
  }
  if (is_allowed(check_may_instruct(knowledge_of(context), formation.name()))) {
    std::ranges::move(standing_order_items(context, formation), std::back_inserter(menu.items));
  }
  return menu;
}

}  // namespace vedette::client
