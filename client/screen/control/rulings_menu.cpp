#include "client/screen/control/rulings_menu.h"

#include "client/commands/command.h"
#include "common/base/words.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"

namespace vedette::screen {

Menu rulings_menu(const Board& board) {
  using enum Form::Field::Kind;
  const Form::Field side{"Side", kChoice};
  const Form::Field formation{"Formation", kChoice};
  const Form::Field unit{"Unit", kChoice};
  const Form::Field area{"Area", kArea};
  const Form::Field sp{"SP", kWord};
  const Form::Field type{"Type", kWord, LineInput{"infantry"}};
  const Form::Field seat{"Seat", kChoice};
  const Form::Field reason{"Reason"};

  Menu menu{
      "Rulings",
      {{"Battle results", "Settle, amend or void one"},
       {"Pair a round",
        "A game or a bye for everyone who is here",
        "round without",
        {{"Who is away, with commas"}}},
       {"Make a fixture",
        "One against one",
        "fixture",
        {{"Platoon", kChoice}, {.label = "Opponent", .kind = kChoice, .lead = "vs"}}},
       {"Make a team game",
        "With commas between the names",
        "fixture",
        {{"Team"}, {.label = "Opponents", .lead = "vs"}}},
       {"Add a platoon",
        "For a new player",
        "add-platoon",
        {{"Name", kWord}, {"Faction", kChoice}}},
       {"Pause", "Stop all orders", "pause", {{"Reason, if any"}}},
       {"Resume", "Let play go on", "resume", {}},
       {"Start", "Begin without waiting for ready", "start", {}},
       {"Announce", "To every seat", "announce", {{"Text"}}},
       {"Message a side",
        "The other side hears nothing",
        "tell",
        {{"To", kChoice, LineInput{"red"}}, {"Text"}}},
       {"Disclose a formation", "Show it to its enemy", "disclose", {side, formation}},
       {"Move a formation",
        "To the area under the cursor, or another",
        "relocate",
        {side, formation, area, reason}},
       {"Change SP", "0 removes the unit", "sp", {side, formation, unit, sp, reason}},
       {"Add a unit",
        "A type may be \"elite/cavalry\"",
        "add-unit",
        {side, formation, {"Unit", kWord}, type, sp, reason}},
       {"Add a formation",
        "With its first unit",
        "add-formation",
        {side, {"Formation", kWord}, area, {"Unit", kWord}, type, sp, reason}},
       {"Remove a formation", "With all its units", "remove-formation", {side, formation, reason}},
       {"Give a town", "Change its owner", "town", {{"Town", kChoice}, {"Owner", kChoice}, reason}},
       {"Rewind", "Back to a card as it was turned", "rewind", {{"Card", kWord}, reason}},
       {"Add a seat", "For a team-mate or a spectator", "seat add", {{"Role", kChoice}, {"Name"}}},
       {"Reissue a code", "The old one is cut off", "seat reissue", {seat}},
       {"Revoke a code", "Nobody can use the seat", "seat revoke", {seat}},
       {"Change a house rule",
        "Everyone is told; \":rule\" lists them",
        "rule",
        {{"Rule", kChoice}, {"Value", kWord}, {"Reason, if any"}}}}};
  if (is_ladder(board)) {
    menu.items.push_back({"End the ladder", "As it stands", "finish", {reason}});
  } else {
    menu.items.push_back(
        {"End the campaign", "And lift the fog", "finish", {{"Winner", kChoice}, reason}});
  }
  const client::Grammar grammar = client::within_scope(client::grammar_for(wire::UMPIRE), board);
  std::erase_if(menu.items, [&](const Menu::Item& item) {
    return !item.command.empty() &&
           (find_by(grammar, &client::Command::name, split(item.command, ' ').front()) == nullptr ||
            (is_ladder(board) && item.command == "rewind"));
  });
  return menu;
}

}  // namespace vedette::screen
