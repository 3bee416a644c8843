// The umpire's changes to forces, towns and the past.
#include <cstdlib>
#include <limits>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/rulings.h"
#include "client/seat/state/battle_history.h"
#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/orders/treaties.h"
#include "common/orders/view_queries.h"

namespace vedette::client {
namespace {

using umpire::Ruling;

template <typename Message>
Message about(Side side, const Formation& formation) {
  Message message;
  message.set_side(side);
  message.set_formation(formation.name());
  return message;
}

template <typename Message>
Message towards(Side side, const Formation& formation, Area area) {
  auto ruling = about<Message>(side, formation);
  ruling.set_area(area);
  return ruling;
}

wire::Strength new_strength(Side side, const Formation& formation, const std::string& unit,
                            int sp) {
  auto ruling = about<wire::Strength>(side, formation);
  ruling.set_unit(unit);
  ruling.set_sp(sp);
  return ruling;
}

wire::Strength no_strength(Side side, const Formation& formation, const std::string& unit) {
  return new_strength(side, formation, unit, 0);
}

Parameter<int> unit_sp() {
  return takes::number("SP", "number of SP", "SP");
}

wire::Strength changed_strength(Side side, const Formation& formation, const std::string& unit,
                                const takes::Figure& figure) {
  const int now = find_by(formation.units(), &wire::Unit::name, unit)->sp();
  if (figure.is_change && now + figure.value < 0) {
    throw BadCommand{refuse(Refusal::BAD_REQUEST, "{} has only {} SP.", unit, now)};
  }
  wire::Strength ruling =
      new_strength(side, formation, unit, figure.value + (figure.is_change ? now : 0));
  if (figure.is_change) {
    ruling.set_change(figure.value);
  }
  return ruling;
}

Parameter<std::string> command_of_side() {
  return parameter("COMMAND", {"Command", FormField::Type::kChoice}, [](ParseState& parse) {
    return parse.name(
        fmt::format("{} command", side_word(parse.context.state.board.setting(), parse.side)),
        commands_of(parse.context.state.board.setting(), parse.side));
  });
}

wire::Assigned assignment(Side side, const Formation& formation, const std::string& command) {
  auto ruling = about<wire::Assigned>(side, formation);
  ruling.set_command(command);
  return ruling;
}

Parameter<wire::Unit> new_unit(const std::string& name_usage) {
  const auto kind = parameter(
      "[QUALITY/]TYPE", {"Type of unit", FormField::Type::kWord, "infantry"},
      [](ParseState& parse) {
        // "elite/cavalry" keeps the quality from being taken for the first word of the reason.
        return split(parse.arguments.word("unit's type", {"infantry", "cavalry", "artillery"}),
                     '/');
      });
  const auto make = [](const std::string& name, const Strings& parts, int sp) {
    wire::Unit unit;
    unit.set_name(name);
    unit.set_type(parts.empty() ? "" : parts.back());
    unit.set_quality(parts.size() > 1 ? parts.front() : "");
    unit.set_sp(sp);
    return unit;
  };
  return sequence(make, takes::word(name_usage, "unit's name", "Unit"), kind, unit_sp());
}

umpire::AddUnit added_unit(Side side, const Formation& formation, const wire::Unit& unit) {
  auto ruling = about<umpire::AddUnit>(side, formation);
  *ruling.mutable_unit() = unit;
  return ruling;
}

umpire::AddUnit added_formation(Side side, const std::string& name, Area area,
                                const wire::Unit& unit) {
  umpire::AddUnit ruling;
  ruling.set_side(side);
  ruling.set_formation(name);
  ruling.set_area(area);
  *ruling.mutable_unit() = unit;
  return ruling;
}

umpire::SetTown new_owner(Area town, Side owner) {
  umpire::SetTown ruling;
  ruling.set_area(town);
  ruling.set_owner(owner);
  return ruling;
}

umpire::Amend amendment(const CommandContext& context, int battle) {
  const wire::Result* draft = find_draft(context.state.view, context.side, battle);
  return amendment_of(context.state, battle,
                      draft == nullptr ? standing_result(context.state, battle) : *draft);
}

umpire::Void voiding(int battle) {
  umpire::Void ruling;
  ruling.set_battle(battle);
  return ruling;
}

umpire::Rewind rewinding(int card) {
  umpire::Rewind ruling;
  ruling.set_card(card);
  return ruling;
}

}  // namespace

std::vector<CommandSpec> umpire_corrections() {
  const auto side = takes::army();
  const auto formation = takes::formation();
  const auto battle = takes::number("BATTLE", "battle's number", "Battle");
  return {
      declare_ruling({.name = "disclose",
                      .purpose = "Show that side's formation to its enemy",
                      .entries = {{100, "Disclose a formation", "Show it to its enemy"}}},
                     &Ruling::mutable_disclose, "Show the formation to its enemy?",
                     about<umpire::Disclose>, side, formation),
      declare_ruling({.name = "relocate",
                      .purpose = "Move a formation",
                      .entries = {{110, "Move a formation", "To any area that has room"}}},
                     &Ruling::mutable_relocate, "Move the formation?", towards<umpire::Relocate>,
                     side, formation, takes::area()),
      declare_ruling({.name = "engage",
                      .purpose = "Make a formation attack, or join a battle, with no roll or point",
                      .entries = {{112, "Start or join a battle", "With no roll and no point"}}},
                     &Ruling::mutable_engage, "Send the formation into battle?",
                     towards<umpire::Engage>, side, formation, takes::area()),
      declare_ruling({.name = "assign",
                      .purpose = "Give a formation to another command",
                      .entries = {{.rank = 114,
                                   .title = "Change a formation's command",
                                   .hint = "Give it to another player",
                                   .is_offered = has_commands}}},
                     &Ruling::mutable_assign, "Give the formation to that command?", assignment,
                     side, formation, command_of_side()),
      declare_ruling({.name = "sp",
                      .purpose = "Set a unit's strength, or add to it or take from it",
                      .entries = {{120, "Change SP", "Set it, or change it by +1 or -2"}}},
                     &Ruling::mutable_set_strength, "Change the unit?", changed_strength, side,
                     formation, takes::unit(), takes::figure("SP", "number of SP", "SP")),
      declare_ruling({.name = "add-unit",
                      .purpose = "Add a unit",
                      .entries = {{130, "Add a unit", R"(Of a type such as "elite/cavalry")"}}},
                     &Ruling::mutable_add_unit, "Add the unit?", added_unit, side, formation,
                     new_unit("NAME")),
      declare_ruling({.name = "add-formation",
                      .purpose = "Add a formation with its first unit",
                      .entries = {{140, "Add a formation", "With its first unit"}}},
                     &Ruling::mutable_add_unit, "Add the formation?", added_formation, side,
                     takes::word("NAME", "formation's name", "Formation"), takes::area(),
                     new_unit("UNIT")),
      declare_ruling({"remove-unit", "Remove a unit"}, &Ruling::mutable_set_strength,
                     "Change the unit?", no_strength, side, formation, takes::unit()),
      declare_ruling({.name = "remove-formation",
                      .purpose = "Remove a formation",
                      .entries = {{150, "Remove a formation", "With all its units"}}},
                     &Ruling::mutable_remove_formation, "Remove the formation?",
                     about<umpire::RemoveFormation>, side, formation),
      declare_ruling({.name = "town",
                      .purpose = "Change a town's owner",
                      .entries = {{160, "Give a town", "Change its owner"}}},
                     &Ruling::mutable_set_town, "Change the town?", new_owner,
                     takes::area().shown_as("TOWN").asked_as({{"Town", FormField::Type::kTown}}),
                     takes::side_or<Side>("owner", {"Owner", FormField::Type::kChoice},
                                          {{"neutral", wire::NO_SIDE}, {"SIDE", {}}},
                                          [](Side owner) { return owner; })),
      declare_ruling({"amend", "Replace a closed battle's result with your draft"},
                     &Ruling::mutable_amend, "Amend the result?", amendment, battle),
      declare_ruling({"void", "Annul a battle, or a result not yet in effect"},
                     &Ruling::mutable_void_result, "Void the battle?", voiding, battle),
      declare_ruling({.name = "reopen",
                      .purpose = "Take up a ladder that was ended, with its open games",
                      .scope = ModeScope::kLadder,
                      .entries = {{225, "Reopen the ladder", "With the games that were open"}}},
                     &Ruling::mutable_rewind, "Reopen the ladder?", bare<umpire::Rewind>),
      declare_ruling({.name = "rewind",
                      .purpose = "Go back to a card as it was turned",
                      .entries = {{.rank = 170,
                                   .title = "Rewind",
                                   .hint = "Back to a card as it was turned",
                                   .scope = ModeScope::kOnMap}}},
                     &Ruling::mutable_rewind, "Rewind?", rewinding,
                     takes::number("CARD", "card's number", "Card")
                         .asked_as({{"Card", FormField::Type::kCard}})),
  };
}

std::vector<CommandSpec> powers_corrections() {
  return {declare_ruling(
              {.name = "disclose-to",
               .purpose = "Show the second side's formation to the first alone",
               .entries = {{101, "Disclose to one side", "Show it a rival's formation"}},
               .needs = check_has_treaties},
              &Ruling::mutable_disclose, "Show the formation to that side?",
              [](Side to, Side owner, const Formation& shown) {
                auto ruling = about<umpire::Disclose>(owner, shown);
                ruling.set_to(to);
                return ruling;
              },
              takes::side().asked_as({{"To", FormField::Type::kChoice}}), takes::army(),
              takes::formation()),
          declare_ruling({.name = "set-treaty",
                          .purpose = "Put two sides at war, at peace or in alliance",
                          .entries = {{165, "Set a treaty", "Between two sides"}},
                          .needs = check_has_treaties},
                         &Ruling::mutable_set_treaty, "Change the treaty?", make_treaty,
                         takes::side(), takes::rival(), takes::relation())};
}

}  // namespace vedette::client
