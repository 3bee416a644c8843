// The umpire's rulings on fixtures and rosters.
#include <string>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/rulings.h"
#include "common/platoon/items.h"
#include "common/terms/repeated.h"

namespace vedette::client {
namespace {

using wire::Correction;

Parameter<Lines> first_team() {
  return parameter(
      "A[,B...]", {.label = "Team", .type = Field::Type::kList, .label_for_one = "Platoon"},
      [](Reading& reading) {
        return reading.arguments.name_list("platoon", takes::all_platoons(reading.context));
      });
}

Parameter<Lines> second_team() {
  return parameter(
      "vs C[,D...]",
      {.label = "Opponents", .type = Field::Type::kList, .lead = "vs", .label_for_one = "Opponent"},
      [](Reading& reading) {
        reading.arguments.choice("word between the teams", {"vs"});
        return reading.arguments.name_list("opponent", takes::all_platoons(reading.context));
      });
}

umpire::Fixture fixture_between(const Lines& first, const Lines& second) {
  umpire::Fixture ruling;
  ruling.mutable_first()->Add(first.begin(), first.end());
  ruling.mutable_second()->Add(second.begin(), second.end());
  return ruling;
}

Parameter<Lines> absentees() {
  return parameter("without A[,B...]",
                   {.label = "Who is away", .type = Field::Type::kList, .lead = "without"},
                   [](Reading& reading) {
                     reading.arguments.choice("next word", {"without"});
                     return reading.arguments.empty() ? Lines{} : first_team().read(reading);
                   });
}

umpire::PairRound round_without(const std::optional<Lines>& absent) {
  umpire::PairRound ruling;
  if (absent) {
    ruling.mutable_absent()->Add(absent->begin(), absent->end());
  }
  return ruling;
}

Plan plan_add_platoon(const std::string& name, const std::string& faction) {
  umpire::Ruling ruling;
  ruling.mutable_add_platoon()->set_platoon(name);
  ruling.mutable_add_platoon()->set_faction(faction);
  return {.request = ruling_request(ruling), .present = [name](const wire::Answer& answer) {
            return code_reply(name, answer.code());
          }};
}

Parameter<wire::Class> item_class() {
  return parameter("CLASS", {"Class", Field::Type::kChoice}, [](Reading& reading) {
    return kClasses.at(reading.arguments.choice("class", texts_of(kClasses, class_name)));
  });
}

Parameter<Item> new_item() {
  const auto name = takes::word("NAME", "name", "Name");
  const auto without_class = [&name](Item::Kind kind) {
    return std::pair{
        kind_name(kind),
        in_turn([kind](const std::string& given) { return make_item(given, kind); }, name)};
  };
  const auto section = [](const std::string& given, wire::Class rank) {
    return make_item(given, Item::SECTION, rank);
  };
  Branches<Item> kinds{{kind_name(Item::SECTION), in_turn(section, name, item_class())},
                       without_class(Item::SPECIALIST)};
  std::ranges::transform(kKitKinds, std::back_inserter(kinds), without_class);
  return one_of("kind", kinds)
      .shown_as("KIND NAME [CLASS]")
      .asked_as({{"Kind", Field::Type::kChoice, "vehicle"}, name.shape.fields.front()});
}

/// Only its name is filled in.
Parameter<Item> roster_item() {
  return parameter("ITEM", {"Item", Field::Type::kChoice}, [](Reading& reading) {
    Item item;
    item.set_name(reading.name("item of " + reading.platoon->name(),
                               texts_of(reading.platoon->items(), &Item::name)));
    return item;
  });
}

template <Correction::Verb kVerb>
Correction correction_of(const Item& item) {
  Correction correction;
  correction.set_verb(kVerb);
  *correction.mutable_item() = item;
  return correction;
}

Correction renaming(const Item& item, const std::string& name) {
  Correction correction = correction_of<Correction::RENAME>(item);
  correction.set_new_name(name);
  return correction;
}

Correction reclassing(const Item& item, wire::Class rank) {
  Correction correction = correction_of<Correction::CLASS>(item);
  correction.mutable_item()->set_class_(rank);
  return correction;
}

template <Correction::Verb kVerb>
Correction recounting(int count) {
  Correction correction;
  correction.set_verb(kVerb);
  correction.set_count(count);
  return correction;
}

Parameter<Correction> roster_change() {
  const auto item = roster_item();
  const auto count = takes::number("N", "number", "Number");
  return one_of<Correction>(
      "change", {{"add", in_turn(correction_of<Correction::ADD>, new_item())},
                 {"remove", in_turn(correction_of<Correction::REMOVE>, item)},
                 {"rename", in_turn(renaming, item, takes::word("NAME", "new name", "Name"))},
                 {"class", in_turn(reclassing, item, item_class())},
                 {"out", in_turn(correction_of<Correction::OUT>, item)},
                 {"back", in_turn(correction_of<Correction::BACK>, item)},
                 {"defeats", in_turn(recounting<Correction::DEFEATS>, count)},
                 {"late", in_turn(recounting<Correction::LATE>, count)}});
}

std::vector<MenuEntry> roster_change_entries() {
  constexpr MenuEntry::Menu kRoster = MenuEntry::Menu::kRoster;
  return {{10, "Add a section", "", "add section", kRoster},
          {20, "Add kit or a specialist", "", "add", kRoster},
          {30, "Remove an item", "For good", "remove", kRoster},
          {40, "Rename an item", "", "rename", kRoster},
          {50, "Change a class", "The commander's or a section's", "class", kRoster},
          {60, "Put kit out", "As if it was lost in the last game", "out", kRoster},
          {70, "Bring an item back", "", "back", kRoster},
          {80, "Set the defeats in a row", "No penalty follows", "defeats", kRoster},
          {90, "Set the late sections", "How many, from 0 to 2", "late", kRoster}};
}

umpire::CorrectRoster roster_correction(const Platoon& platoon, const Correction& correction) {
  umpire::CorrectRoster ruling;
  ruling.set_platoon(platoon.name());
  *ruling.mutable_correction() = correction;
  return ruling;
}

}  // namespace

std::vector<Command> umpire_platoon_commands() {
  using umpire::Ruling;
  return {
      declare_ruling({.name = "fixture",
                      .purpose = "Make a game; on a map, only during a halt",
                      .entries = {{.rank = 20,
                                   .title = "Make a fixture",
                                   .hint = "One against one",
                                   .one_of_each = true},
                                  {30, "Make a team game", "Several platoons a side"}}},
                     &Ruling::mutable_fixture, "", fixture_between, first_team(), second_team()),
      declare_ruling(
          {.name = "round",
           .purpose = "Pair everyone who is here and free",
           .entries = {{10, "Pair a round", "A game or a bye for everyone who is here"}}},
          &Ruling::mutable_pair_round, "Make these fixtures, and roll their musters?",
          round_without, optionally(absentees())),
      declare({.name = "add-platoon",
               .purpose = "Let a new player join, with a seat",
               .scope = traits_of(Ruling::kAddPlatoon).scope,
               .entries = {{40, "Add a platoon", "For a new player"}}},
              plan_add_platoon, takes::word("NAME", "platoon's name", "Name"), takes::faction()),
      declare_ruling(
          {.name = "correct", .purpose = "Change a roster", .entries = roster_change_entries()},
          &Ruling::mutable_correct_roster, "Correct the roster?", roster_correction,
          takes::roster(), roster_change()),
  };
}

}  // namespace vedette::client
