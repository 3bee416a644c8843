// The umpire's rulings on fixtures and rosters.
#include <string>
#include <vector>

#include "client/commands/command.h"
#include "common/game/items.h"
#include "common/game/repeated.h"

namespace vedette::client {
namespace {
using wire::Correction;

Lines all_platoons(const Context& context) {
  return texts_of(context.picture.view.standings(), &wire::Standing::platoon);
}

Plan plan_fixture(Arguments& arguments, const Context& context) {
  umpire::Ruling ruling;
  for (const std::string& name : arguments.name_list("platoon", all_platoons(context))) {
    ruling.mutable_fixture()->add_first(name);
  }
  arguments.choice("word between the teams", {"vs"});
  for (const std::string& name : arguments.name_list("opponent", all_platoons(context))) {
    ruling.mutable_fixture()->add_second(name);
  }
  return {.request = ruling_request(ruling)};
}

Plan plan_round(Arguments& arguments, const Context& context) {
  umpire::Ruling ruling;
  umpire::PairRound& round = *ruling.mutable_pair_round();
  if (!arguments.empty()) {
    arguments.choice("next word", {"without"});
  }
  if (!arguments.empty()) {
    for (const std::string& name : arguments.name_list("platoon", all_platoons(context))) {
      round.add_absent(name);
    }
  }
  return {.request = ruling_request(ruling),
          .question = "Make these fixtures, and roll their musters?",
          .previewed = ruling};
}

Plan plan_add_platoon(Arguments& arguments, const Context& context) {
  umpire::Ruling ruling;
  wire::Enlistment& enlistment = *ruling.mutable_add_platoon();
  enlistment.set_platoon(arguments.word("platoon's name"));
  enlistment.set_faction(arguments.name(
      "faction",
      texts_of(context.picture.board.setting().platoons().factions(), &wire::Faction::name), 0));
  return {.request = ruling_request(ruling),
          .present = [name = enlistment.platoon()](const wire::Answer& answer) {
            return code_reply(name, answer.code());
          }};
}

wire::Class read_rank(Arguments& arguments) {
  return kClasses.at(arguments.choice("class", texts_of(kClasses, class_name)));
}

Item read_new_item(Arguments& arguments) {
  std::vector kinds{Item::SECTION, Item::SPECIALIST};
  kinds.insert(kinds.end(), kKitKinds.begin(), kKitKinds.end());
  const Item::Kind kind = kinds.at(
      arguments.choice("kind", texts_of(kinds, [](Item::Kind one) { return kind_name(one); })));
  const std::string name = arguments.word("name");
  return make_item(name, kind, kind == Item::SECTION ? read_rank(arguments) : wire::NO_CLASS);
}

Plan plan_correct(Arguments& arguments, const Context& context) {
  umpire::Ruling ruling;
  const Platoon& platoon = roster_of(context, read_platoon(arguments, context, 2));
  ruling.mutable_correct_roster()->set_platoon(platoon.name());
  Correction& correction = *ruling.mutable_correct_roster()->mutable_correction();
  correction.set_verb(static_cast<Correction::Verb>(arguments.choice(
      "change", {"add", "remove", "rename", "class", "out", "back", "defeats", "late"})));
  if (correction.verb() == Correction::ADD) {
    *correction.mutable_item() = read_new_item(arguments);
  } else if (correction.verb() == Correction::DEFEATS || correction.verb() == Correction::LATE) {
    correction.set_count(arguments.number("number"));
  } else {
    correction.mutable_item()->set_name(
        arguments.name("item of " + platoon.name(), texts_of(platoon.items(), &Item::name), 0));
  }
  if (correction.verb() == Correction::RENAME) {
    correction.set_new_name(arguments.word("new name"));
  } else if (correction.verb() == Correction::CLASS) {
    correction.mutable_item()->set_class_(read_rank(arguments));
  }
  return rule_after_preview(ruling, arguments, "Correct the roster?");
}
}  // namespace

Grammar umpire_platoon_commands() {
  return {{"fixture", "A[,B...] vs C[,D...]", "Make a game; on a map, only during a halt",
           plan_fixture, Scope::kWithPlatoons},
          {"round", "[without A[,B...]]", "Pair everyone who is here and free", plan_round,
           Scope::kLadder},
          {"add-platoon", "NAME FACTION", "Let a new player join, with a seat", plan_add_platoon,
           Scope::kLadder},
          {"correct",
           "PLATOON (add KIND NAME [CLASS] | remove ITEM | rename ITEM NAME | class ITEM CLASS | "
           "out ITEM | back ITEM | defeats N | late N) REASON",
           "Change a roster", plan_correct, Scope::kWithPlatoons}};
}

}  // namespace vedette::client
