#include "client/screen/control/platoon_menu.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "client/commands/arguments.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/game/items.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/text/platoon_sentences.h"

namespace vedette::screen {
namespace {
using client::as_typed;
using Items = std::vector<Menu::Item>;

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
        {section, "A raw section takes its place",
         fmt::format("demote {} {}", as_typed(platoon.name()), as_typed(section))});
  }
  return menu;
}

void add_ladder_items(Items& items, const Scene& scene, const Platoon& platoon) {
  const std::string name = as_typed(platoon.name());
  const auto has_challenged = [&](std::string_view challenger, std::string_view opponent) {
    return any_of(scene.view.table().league().challenges(), [&](const wire::Challenge& open) {
      return open.challenger() == challenger && open.opponent() == opponent;
    });
  };
  if (decides_for(scene, platoon)) {
    const bool retired =
        find_by(scene.view.standings(), &wire::Standing::platoon, platoon.name())->retired();
    items.push_back(
        retired ? Menu::Item{"Return", "Take part in the ladder again", "return " + name}
                : Menu::Item{"Retire", "Leave the ladder, keeping the record", "retire " + name});
  } else if (has_challenged(platoon.name(), scene.platoon)) {
    items.insert(items.begin(),
                 {{"Accept its challenge", "Both platoons muster at once", "accept " + name},
                  {"Decline it", "", "decline " + name}});
  } else if (has_challenged(scene.platoon, platoon.name())) {
    items.insert(items.begin(), {"Withdraw your challenge", "", "withdraw " + name});
  } else if (!scene.platoon.empty()) {
    items.insert(items.begin(),
                 {"Challenge it", "The game is on once it accepts", "challenge " + name});
  }
}

void add_corrections(Items& items, const Platoon& platoon) {
  using enum Form::Field::Kind;
  const auto add = [&](const char* label, const char* help, std::string_view verb,
                       std::vector<Form::Field> fields) {
    fields.push_back({"Reason"});
    items.push_back(
        {label, help, fmt::format("correct {} {}", as_typed(platoon.name()), verb), fields});
  };
  const Form::Field item{"Item", kChoice};
  const Form::Field name{"Name", kWord};
  const Form::Field rank{"Class", kChoice};
  add("Add a section", "", "add section", {name, rank});
  add("Add kit or a specialist", "", "add", {{"Kind", kChoice, LineInput{"vehicle"}}, name});
  add("Remove an item", "For good", "remove", {item});
  add("Rename an item", "", "rename", {item, name});
  add("Change a class", "The commander's or a section's", "class", {item, rank});
  add("Put kit out", "As if it was lost in the last game", "out", {item});
  add("Bring an item back", "", "back", {item});
  add("Set the defeats in a row", "No penalty follows", "defeats", {{"Number", kWord}});
  add("Set the late sections", "How many, from 0 to 2", "late", {{"Number", kWord}});
}
}  // namespace

Menu platoon_menu(const Scene& scene, const Platoon& platoon) {
  const bool decides = decides_for(scene, platoon) && !scene.view.table().has_ending();
  Menu menu{platoon.name(), {}};
  if (decides && !platoon.owed().empty()) {
    menu = platoon.owed(0).kind() == wire::Choice::REWARD ? reward_menu(scene.board, platoon)
                                                          : demotion_menu(platoon);
    if (!is_umpire(scene)) {
      return menu;
    }
  }
  const std::string name = as_typed(platoon.name());
  if (const Lines late = late_sections(platoon); decides && !late.empty()) {
    Menu::Item& item = menu.items.emplace_back(
        Menu::Item{"Pick who arrives late", "Now: " + list_of(late), "late " + name});
    for (const std::string& section : late) {
      item.fields.push_back({"Section", Form::Field::Kind::kChoice, LineInput{as_typed(section)}});
    }
  }
  menu.items.insert(
      menu.items.end(),
      {{"Muster sheet", "For its next game; p saves it for printing", "muster " + name},
       {"History", "Every game and every die", "history " + name},
       {"Faction", "The tables of " + platoon.faction(),
        "faction " + as_typed(platoon.faction())}});
  if (is_ladder(scene.board) && !scene.view.table().has_ending()) {
    add_ladder_items(menu.items, scene, platoon);
  }
  if (is_umpire(scene) && decides) {
    add_corrections(menu.items, platoon);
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

}  // namespace vedette::screen
