#include "client/seat/commands/platoon_menu.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "client/seat/commands/interpreter.h"
#include "client/seat/grammar/arguments.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/reports/platoon_sentences.h"

namespace vedette::client {
namespace {

using Items = std::vector<MenuItem>;

std::string reward_help(const Platoon& platoon, const wire::Reward& reward) {
  if (reward.kind() == wire::Reward::ROLL) {
    return "It may be good or bad";
  }
  if (reward.kind() == wire::Reward::SPECIALIST) {
    return "";
  }
  const wire::Class rank =
      lasting_class(reward.kind() == wire::Reward::COMMANDER ? platoon.items(0)
                                                             : *find_item(platoon, reward.name()));
  return fmt::format("From {} to {}", class_name(rank), class_name(shifted(rank, 1)));
}

Menu reward_menu(const Board& board, const Platoon& platoon) {
  Menu menu{fmt::format("{}'s reward: pick one", platoon.name()), {}};
  for (const wire::Reward& reward :
       reward_options(*find_faction(board, platoon.faction()), platoon)) {
    menu.items.push_back(
        {capitalised(reward_phrase(reward)), reward_help(platoon, reward),
         fmt::format("reward {} {} {}", as_typed(platoon.name()),
                     lower_case(wire::Reward::Kind_Name(reward.kind())), as_typed(reward.name()))});
  }
  return menu;
}

Menu demotion_menu(const Platoon& platoon) {
  Menu menu{fmt::format("{}'s third defeat: which veteran section goes?", platoon.name()), {}};
  for (const std::string& section : veteran_sections(platoon)) {
    menu.items.push_back(
        {"Give up " + section, "A raw section takes its place",
         fmt::format("demote {} {}", as_typed(platoon.name()), as_typed(section))});
  }
  return menu;
}

Menu question_menu(const ClientState& state, const Platoon& platoon) {
  const wire::Question& question = platoon.question();
  const std::string line =
      fmt::format("{} {}", question.dice() > 0 ? "roll" : "choose", as_typed(platoon.name()));
  if (question.dice() > 0) {
    return {question_sentence(platoon.name(), question),
            {{"Enter the dice", "Each by itself, as it fell", line, fields_after(state, line)},
             {"Let the server roll", "This one, and any that follow from it", line + " auto"}}};
  }
  if (question.roll().subject() == wire::Roll::NAME) {
    MenuItem item{"Name it", question.entry(), line, fields_after(state, line)};
    item.fields.front().value = question.options(0);
    return {question_sentence(platoon.name(), question), {item}};
  }
  Menu menu{fmt::format("{} chooses: {}", platoon.name(), question.entry()), {}};
  for (const TableEntry& option :
       options_behind(*find_faction(state.board, platoon.faction()), question)) {
    menu.items.push_back({option.text(), capitalised(consequences_phrase(option)),
                          fmt::format("{} {}", line, menu.items.size() + 1)});
  }
  return menu;
}

/// The platoon must await its player.
Menu decision_menu(const ClientState& state, const Platoon& platoon) {
  if (platoon.has_question()) {
    return question_menu(state, platoon);
  }
  return platoon.owed(0).kind() == wire::Choice::REWARD ? reward_menu(state.board, platoon)
                                                        : demotion_menu(platoon);
}

const wire::Standing& standing_of(const ClientState& state, std::string_view platoon) {
  return *find_by(state.view.standings(), &wire::Standing::platoon, platoon);
}

/// Tells whether a challenge could give the platoon a game now.
bool can_play(const ClientState& state, std::string_view platoon) {
  const wire::Standing& standing = standing_of(state, platoon);
  const int rounds = state.board.rules().rounds();
  return state.view.table().phase() != wire::Table::DEPLOYMENT && !standing.retired() &&
         battle_of(state.view.battles(), platoon) == nullptr &&
         (rounds == 0 || standing.played() < rounds);
}

/// Tells whether a result has been sent that lists the platoon's items by their names.
bool has_result_pending(const ClientState& state, const Platoon& platoon) {
  const Battle* open = battle_of(state.view.battles(), platoon.name());
  return open != nullptr && (open->has_offer() || open->has_dispute() || open->has_settlement());
}

void add_ladder_items(Items& items, const ClientState& state, const Platoon& platoon) {
  const std::string name = as_typed(platoon.name());
  const auto has_challenged = [&](std::string_view challenger, std::string_view opponent) {
    return any_of(state.view.table().league().challenges(), [&](const wire::Challenge& open) {
      return open.challenger() == challenger && open.opponent() == opponent;
    });
  };
  const auto can_meet = [&] {
    return can_play(state, platoon.name()) && can_play(state, state.seat.platoon());
  };
  if (decides_for(state, platoon)) {
    if (standing_of(state, platoon.name()).retired()) {
      items.push_back({"Return", "Take part in the ladder again", "return " + name});
    } else if (battle_of(state.view.battles(), platoon.name()) == nullptr) {
      items.push_back({"Retire", "Leave the ladder, keeping the record", "retire " + name});
    }
  } else if (has_challenged(platoon.name(), state.seat.platoon())) {
    items.insert(items.begin(), {"Decline it", "", "decline " + name, {}, true});
    if (can_meet()) {
      items.insert(
          items.begin(),
          {"Accept its challenge", "Both platoons muster at once", "accept " + name, {}, true});
    }
  } else if (has_challenged(state.seat.platoon(), platoon.name())) {
    items.insert(items.begin(), {"Withdraw your challenge", "", "withdraw " + name});
  } else if (!state.seat.platoon().empty() && can_meet()) {
    items.insert(items.begin(),
                 {"Challenge it", "The game is on once it accepts", "challenge " + name});
  }
}

}  // namespace

Menu platoon_menu(const ClientState& state, const Platoon& platoon, Side viewed_side) {
  const wire::Table& table = state.view.table();
  const bool is_held_up = table.archived() || (table.paused() && !table.has_ending() &&
                                               state.seat.audience() != wire::UMPIRE);
  const bool may_order = !is_held_up && !table.has_ending();
  const bool decides = decides_for(state, platoon) && may_order;
  const MenuItem faction{"Faction", "The tables of " + platoon.faction(),
                         "faction " + as_typed(platoon.faction())};
  Menu menu{platoon.name(), {}};
  if (decides_for(state, platoon) && awaits_player(platoon) && !is_held_up) {
    menu = decision_menu(state, platoon);
    for (MenuItem& item : menu.items) {
      item.is_final = true;
    }
    if (state.seat.audience() != wire::UMPIRE) {
      menu.items.push_back(faction);
      return menu;
    }
  }
  const std::string name = as_typed(platoon.name());
  if (const Strings late = late_sections(platoon); decides && !late.empty()) {
    MenuItem& item = menu.items.emplace_back(
        MenuItem{"Pick who arrives late", "Now: " + list_of(late), "late " + name});
    const FormField field = fields_after(state, item.command).at(0);
    for (const std::string& section : late) {
      item.fields.emplace_back(field).value = as_typed(section);
    }
  }
  menu.items.insert(menu.items.end(), {{"Muster sheet", "For its next game", "muster " + name},
                                       {"History", "Every game and every die", "history " + name},
                                       faction});
  if (decides && state.seat.audience() != wire::UMPIRE && !has_result_pending(state, platoon)) {
    menu.items.push_back({"Rename", "Its commander, a section or kit", "rename " + name,
                          fields_after(state, "rename " + name)});
  }
  if (is_ladder(state.board) && may_order) {
    add_ladder_items(menu.items, state, platoon);
  }
  if (state.seat.audience() == wire::UMPIRE && decides && !is_side(viewed_side)) {
    std::ranges::move(items_of(state, MenuItemSpec::Menu::kRoster, name),
                      std::back_inserter(menu.items));
  }
  return menu;
}

std::string print_command(const Platoon& platoon) {
  std::string stem = lower_case(platoon.name());
  std::ranges::replace_if(
      stem, [](char character) { return character == ' ' || character == '/' || character == '"'; },
      '-');
  return fmt::format("muster {} muster-{}-{}.html", as_typed(platoon.name()), stem,
                     platoon.musters());
}

}  // namespace vedette::client
