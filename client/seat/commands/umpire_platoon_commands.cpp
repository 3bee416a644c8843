// The umpire's rulings on fixtures and rosters.
#include <string>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/rulings.h"
#include "common/platoon/items.h"
#include "common/protocol/repeated.h"

namespace vedette::client {
namespace {

using wire::Correction;

Strings read_platoons(ParseState& parse, std::string_view what) {
  const Strings platoons = takes::all_platoons(parse.context);
  return parse.arguments.name_list(what, platoons, takes::players_of(parse.context));
}

Parameter<Strings> first_team() {
  return parameter("A[,B...]",
                   {.label = "Team", .type = FormField::Type::kList, .label_for_one = "Platoon"},
                   [](ParseState& parse) { return read_platoons(parse, "platoon"); });
}

Parameter<Strings> second_team() {
  return parameter("vs C[,D...]",
                   {.label = "Opponents",
                    .type = FormField::Type::kList,
                    .prefix = "vs",
                    .label_for_one = "Opponent"},
                   [](ParseState& parse) {
                     parse.arguments.choice("word between the teams", {"vs"});
                     return read_platoons(parse, "opponent");
                   });
}

umpire::Fixture fixture_between(const Strings& first, const Strings& second) {
  umpire::Fixture ruling;
  ruling.mutable_first()->Add(first.begin(), first.end());
  ruling.mutable_second()->Add(second.begin(), second.end());
  return ruling;
}

/// Reads the absent platoons, from a list either of them or of those who are here.
Parameter<Strings> absentees() {
  return parameter("among|without A[,B...]",
                   {.label = "Who is here", .type = FormField::Type::kList, .prefix = "among"},
                   [](ParseState& parse) {
                     if (parse.arguments.choice("next word", {"among", "without"}) == 1) {
                       return parse.arguments.empty() ? Strings{} : read_platoons(parse, "platoon");
                     }
                     Strings absent;
                     for (const wire::Standing& row : parse.context.state.view.standings()) {
                       if (!row.retired()) {
                         absent.push_back(row.platoon());
                       }
                     }
                     std::ranges::sort(absent, {}, fold_case);
                     parse.arguments.offer(absent);
                     std::erase_if(
                         absent, [here = read_platoons(parse, "platoon")](const std::string& name) {
                           return contains(here, name);
                         });
                     return absent;
                   });
}

umpire::PairRound round_without(const std::optional<Strings>& absent) {
  umpire::PairRound ruling;
  if (absent) {
    ruling.mutable_absent()->Add(absent->begin(), absent->end());
  }
  return ruling;
}

bool is_faction_file(const std::string& typed) {
  return lower_case(typed).ends_with(".toml");
}

/// Reads a faction's name, or a file's.
Parameter<std::string> joiners_faction() {
  return {takes::faction().shown_as("FACTION|FILE.toml").syntax, [](ParseState& parse) {
            const ClientState& state = parse.context.state;
            Strings names =
                texts_of(state.board.setting().platoons().factions(), &wire::Faction::name);
            std::ranges::copy_if(state.built_in_factions, std::back_inserter(names),
                                 [own = texts_of(names, fold_case)](const std::string& name) {
                                   return !contains(own, fold_case(name));
                                 });
            std::string typed = parse.arguments.phrase("faction", names, 0);
            if (is_faction_file(typed)) {
              return typed;
            }
            if (names_starting_with(typed, names).empty() && !parse.arguments.empty()) {
              throw BadCommand{with_typing_advice(
                  refuse(Refusal::UNKNOWN_NAME, "There is no faction called {}.", quote(typed)),
                  "If the platoon's name has spaces, put it in quotes.")};
            }
            return resolve_name("faction", typed, names);
          }};
}

/// Reads a name that follows its keyword, if the keyword is there.
Parameter<std::optional<std::string>> labelled(const std::string& keyword,
                                               const std::string& label) {
  return {{.usage = keyword + " NAME",
           .fields = {{.label = label, .type = FormField::Type::kWord, .prefix = keyword}},
           .is_optional = true},
          [keyword](ParseState& parse) -> std::optional<std::string> {
            if (!parse.arguments.accept(keyword)) {
              return std::nullopt;
            }
            std::string name = parse.arguments.word(keyword + "'s name");
            while (!parse.arguments.empty() &&
                   (keyword == "team" || parse.arguments.peek() != "team")) {
              name += " " + parse.arguments.word("");
            }
            return name;
          }};
}

CommandPlan plan_add_platoon(const std::string& name, const std::string& faction,
                             const std::optional<std::string>& player,
                             const std::optional<std::string>& team) {
  umpire::Ruling ruling;
  wire::Enlistment& joiner = *ruling.mutable_add_platoon();
  joiner.set_platoon(name);
  joiner.set_faction(faction);
  if (player) {
    joiner.set_player(*player);
  }
  if (team) {
    joiner.set_team(*team);
  }
  return {
      .request = ruling_request(ruling),
      .attachment = is_faction_file(faction) ? faction : "",
      .present = [name](const wire::Answer& answer) { return code_reply(name, answer.code()); }};
}

Parameter<wire::Class> item_class() {
  return parameter("CLASS", {"Class", FormField::Type::kChoice}, [](ParseState& parse) {
    return kClasses.at(parse.arguments.choice("class", texts_of(kClasses, class_name)));
  });
}

Parameter<Item> new_item() {
  const auto name = takes::word("NAME", "name", "Name");
  const auto without_class = [&name](Item::Kind kind) {
    return std::pair{
        kind_name(kind),
        sequence([kind](const std::string& given) { return make_item(given, kind); }, name)};
  };
  const auto section = [](const std::string& given, wire::Class rank) {
    return make_item(given, Item::SECTION, rank);
  };
  Branches<Item> kinds{{kind_name(Item::SECTION), sequence(section, name, item_class())},
                       without_class(Item::SPECIALIST)};
  std::ranges::transform(kKitKinds, std::back_inserter(kinds), without_class);
  return one_of("kind", kinds)
      .shown_as("KIND NAME [CLASS]")
      .asked_as({{"Kind", FormField::Type::kChoice, "vehicle"}, name.syntax.fields.front()});
}

/// Reads an item of the roster, and fills in only its name.
Parameter<Item> roster_item() {
  return sequence([](const std::string& name) { return make_item(name, Item::OTHER); },
                  takes::roster_line());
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
      "change", {{"add", sequence(correction_of<Correction::ADD>, new_item())},
                 {"remove", sequence(correction_of<Correction::REMOVE>, item)},
                 {"rename", sequence(renaming, item, takes::word("NAME", "new name", "Name"))},
                 {"class", sequence(reclassing, item, item_class())},
                 {"out", sequence(correction_of<Correction::OUT>, item)},
                 {"back", sequence(correction_of<Correction::BACK>, item)},
                 {"defeats", sequence(recounting<Correction::DEFEATS>, count)},
                 {"late", sequence(recounting<Correction::LATE>, count)}});
}

std::vector<MenuItemSpec> roster_change_entries() {
  constexpr MenuItemSpec::Menu kRoster = MenuItemSpec::Menu::kRoster;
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

std::vector<CommandSpec> umpire_platoon_commands() {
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
      declare_ruling({.name = "round",
                      .purpose = "Pair everyone who is here and free",
                      .entries = {{.rank = 10,
                                   .title = "Pair a round",
                                   .hint = "A game or a bye for everyone who is here",
                                   .ticks_all = true}}},
                     &Ruling::mutable_pair_round, "Make these fixtures, and roll their musters?",
                     round_without, optionally(absentees())),
      declare({.name = "add-platoon",
               .purpose = "Let a new player join, with a seat",
               .scope = traits_of(Ruling::kAddPlatoon).scope,
               .entries = {{40, "Add a platoon", "For a new player"},
                           {.rank = 41,
                            .title = "Add one with its own faction",
                            .hint = "From a file",
                            .from_file = true}}},
              plan_add_platoon, takes::word("NAME", "platoon's name", "Name"), joiners_faction(),
              labelled("player", "Player, if you like"), labelled("team", "Team, if any")),
      declare_ruling(
          {.name = "correct", .purpose = "Change a roster", .entries = roster_change_entries()},
          &Ruling::mutable_correct_roster, "Correct the roster?", roster_correction,
          takes::roster(), roster_change()),
  };
}

}  // namespace vedette::client
