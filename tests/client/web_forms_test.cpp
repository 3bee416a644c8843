// Checks what a page's forms send, and what a side's view shows an umpire.
#include <stdexcept>

#include <gmock/gmock.h>

#include "client/seat/text/display_failure.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"

namespace vedette::test {
namespace {

Strings labels_of(const Json& actions) {
  return texts_of(actions, [](const Json& action) { return action.value("label", ""); });
}

/// Returns a request to plan the action of that label, with its first fields holding the values.
Json filled(const Json& actions, const std::string& label, const Strings& values) {
  const auto found = std::find_if(actions.begin(), actions.end(),
                                  [&](const Json& action) { return action["label"] == label; });
  ensure(found != actions.end(), "the action is offered");
  Json action = *found;
  for (std::size_t index = 0; index < values.size(); ++index) {
    action["fields"][index]["value"] = values[index];
  }
  return {{"action", action}};
}

/// Returns the refusal's message, or an empty string if the request was carried out.
std::string submit(WebPage& page, const Json& request) {
  const Json plan = page.ask("plan", request);
  return refusal_in(plan.contains("ticket") ? page.send(plan) : plan);
}

Json rulings_on(World& world) {
  return WebPage{world.umpire()}.new_parts()["umpire"]["rulings"];
}

/// Returns the rulings that the umpire is offered on tapping Red's Van and that area.
Json rulings_at(World& world, const std::string& area) {
  return WebPage{world.umpire()}.ask(
      "subject", {{"side", "red"}, {"formation", "Van"}, {"area", area}})["actions"];
}

Json form_of(WebPage& page, int battle) {
  return page.ask("battle", {{"battle", battle}}).at("form");
}

TEST(WebFields, ARefusalNamesTheFieldThatItConcerns) {
  World world{{.cards = "KH"}};
  WebPage page{world.umpire()};
  const auto refusal_of_move = [&](const std::string& area, const std::string& reason) {
    const Json plan = page.ask("plan", filled(rulings_at(world, "A2"), "Move a formation",
                                              {"black", "Foe", area, reason}));
    return (plan.contains("ticket") ? page.send(plan) : plan).at("refusal");
  };
  EXPECT_EQ(refusal_of_move("", "Lost").at("field"), 2);
  EXPECT_EQ(refusal_of_move("Nowhere", "Lost").at("field"), 2);
  const Json no_reason = refusal_of_move("F1", "");
  EXPECT_EQ(no_reason.at("concernsReason"), true);
  EXPECT_THAT(no_reason.at("message").get<std::string>(), Not(HasSubstr("command")));
}

TEST(WebFields, ARulingStartsAtWhatWasTapped) {
  World world{{.black = "Foe C2 4; Far F1 4", .cards = "KH"}};
  const auto values_of = [&world](const std::string& label) {
    return texts_of(filled(rulings_at(world, "F2"), label, {})["action"]["fields"],
                    [](const Json& field) { return field.value("value", ""); });
  };
  EXPECT_THAT(values_of("Start a battle at C2"), ElementsAre("red", "Van", "C2", ""));
  EXPECT_THAT(values_of("Move a formation"), ElementsAre("red", "Van", "F2", ""));
  EXPECT_THAT(values_of("Give a town"), ElementsAre("Eastleigh", "red", ""));
  EXPECT_THAT(labels_of(rulings_on(world)), AllOf(Contains("Pause"), Not(Contains("Give a town"))));
  const Json tap{{"side", "black"}, {"formation", "Foe"}, {"area", "F2"}};
  EXPECT_THAT(labels_of(WebPage{world.red()}.ask("subject", tap)["actions"]), IsEmpty());
}

TEST(WebFields, OnlyATypedCommandIsToldWhatToType) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json menu = page.new_parts()["seat"]["menu"];
  EXPECT_THAT(submit(page, filled(menu, "Type a command", {"move"})), HasSubstr("Type: move"));
  EXPECT_THAT(refusal_in(page.plan("move")), AllOf(HasSubstr("missing"), Not(HasSubstr("Type"))));
}

TEST(WebFields, ABlankFieldIsMissingAndTakesNothingFromTheNext) {
  World world{{.red = "Van B2 5 4 3", .cards = "KH", .rules = "reorganise = true"}};
  WebPage page{world.red()};
  const Json actions = page.ask("subject", {{"side", "red"}, {"formation", "Van"}})["actions"];
  for (const char* blank : {"", "  "}) {
    EXPECT_EQ(submit(page, filled(actions, "Detach", {blank, "U1, U2"})),
              "The new formation's name is missing.");
  }
  EXPECT_EQ(world.red().army(), "Van B2 5 4 3");
  EXPECT_EQ(submit(page, filled(actions, "Detach", {"Left, \"Wing\"", "U1, U2"})), "");
  EXPECT_EQ(world.red().army(), "Van B2 3; Left, \"Wing\" B2 5 4");

  WebPage umpire{world.umpire()};
  EXPECT_THAT(submit(umpire, filled(rulings_at(world, "A2"), "Change SP",
                                    {"black", "Foe", "U1", "", "2 guns were lost"})),
              HasSubstr("missing"));
  EXPECT_THAT(submit(umpire, filled(rulings_at(world, "A2"), "Move a formation",
                                    {"black", "Foe", "", "F1 was meant"})),
              HasSubstr("missing"));
  EXPECT_EQ(world.black().army(), "Foe E2 4");
}

TEST(WebFields, WhatIsTypedArrivesAsItWasTyped) {
  const auto world = drill_ladder("Alpha Bravo");
  WebPage page{world->umpire()};
  const Json listener = page.new_parts()["seat"]["listeners"][0];
  EXPECT_EQ(submit(page, filled(Json::array({listener["action"]}), "To everyone",
                                {R"("Charge \\ now")"})),
            "");
  EXPECT_THAT(world->seat("Alpha").news(), HasSubstr(R"("Charge \\ now")"));
  EXPECT_EQ(submit(page, filled(rulings_on(*world), "End the ladder", {"Red Lion has shut"})), "");
  EXPECT_THAT(world->seat("Alpha").news(), HasSubstr("Red Lion has shut"));
}

TEST(WebFields, ANameDoesNotRunOnIntoTheReason) {
  std::string scenario = scenario_text({.towns = "Ford C1; Ford_End D3"});
  scenario.at(scenario.find("_End")) = ' ';
  World world{founding_of(scenario), 1};
  world.umpire()("start");
  WebPage page{world.umpire()};
  EXPECT_EQ(submit(page, filled(rulings_at(world, "A2"), "Move a formation",
                                {"red", "Van", "Ford", "End of the night"})),
            "");
  EXPECT_EQ(world.red().army(), "Van C1 4");
}

/// Returns a request for the form's amendment, to a win for Black in which the first unit is left
/// with that much.
Json amendment_on(WebPage& page, int first_unit) {
  const Json form = form_of(page, 1);
  Json action = filled(Json::array({form["amendment"]}), "Amend the result", {"Misheard"});
  action["result"] = {{"battle", 1}, {"entry", form["entry"]}};
  action["result"]["entry"]["winner"] = "black";
  if (first_unit > 0) {
    action["result"]["entry"]["values"][0] = first_unit;
  }
  return action;
}

TEST(WebAmendment, NothingIsStoredUntilItIsConfirmed) {
  const auto world = one_battle();
  report_game(*world, 1, "winner red");
  WebPage page{world->umpire()};
  const Json before = form_of(page, 1);
  EXPECT_TRUE(before["isRepeat"]);
  world->umpire().news();
  const Json cancelled = amendment_on(page, 1);
  EXPECT_THAT(page.ask("plan", cancelled)["ticket"]["details"].dump(), HasSubstr("Red → Black"));
  EXPECT_THAT(refusal_in(page.ask("plan", {{"result", cancelled["result"]}})), HasSubstr("closed"));
  EXPECT_EQ(world->umpire().news(), "");
  EXPECT_THAT(world->umpire().view().truth().drafts(), IsEmpty());
  EXPECT_EQ(form_of(page, 1), before);
}

TEST(WebAmendment, AStoredDraftIsNeitherShownAsTheResultNorApplied) {
  const auto world = one_battle();
  report_game(*world, 1, "winner red");
  world->umpire()("result 1 winner draw; result 1 sp red Van U1 1");
  world->restart();
  WebPage page{world->umpire()};
  const Json entry = form_of(page, 1)["entry"];
  EXPECT_EQ(entry["winner"], "red");
  EXPECT_EQ(entry["values"], Json({5, 3, 4, 2}));
  EXPECT_EQ(submit(page, amendment_on(page, 0)), "");
  EXPECT_EQ(form_of(page, 1)["entry"]["winner"], "black");
  EXPECT_THAT(world->red().army(), HasSubstr(" 5 3"));
}

TEST(WebViews, ASidesViewAnswersOnlyWithWhatThatSideKnows) {
  const auto world = drill_combined({.red = "Alpha B2", .black = "Foe E2", .cards = "KH"});
  WebPage page{world->umpire()};
  EXPECT_THAT(page.ask("platoon", {{"platoon", "Foe"}}).dump(), HasSubstr("AC1"));
  EXPECT_THAT(page.ask("platoon", {{"platoon", "Foe"}, {"viewedSide", "red"}}).dump(),
              AllOf(HasSubstr("only its own side"), Not(HasSubstr("AC1"))));
  EXPECT_THAT(
      labels_of(page.ask("platoon", {{"platoon", "Alpha"}, {"viewedSide", "red"}})["actions"]),
      AllOf(Contains("History"), Not(Contains("Add a section"))));
  const Json menu = page.new_parts()["seat"]["menu"];
  const auto type = [&](const std::string& command) {
    Json action = filled(menu, "Type a command", {command});
    action["viewedSide"] = "red";
    return page.ask("plan", action);
  };
  EXPECT_THAT(type("forces").dump(), AllOf(HasSubstr("Alpha"), Not(HasSubstr("Foe"))));
  for (const char* command : {"as black forces", "status", "roster Foe", "preview finish",
                              "relocate red Alpha E2 lost", "late Foe S1"}) {
    EXPECT_EQ(type(command)["refusal"]["code"], "not_allowed") << command;
  }
  EXPECT_TRUE(type("as red move Alpha C2").contains("ticket"));
}

TEST(WebViews, ASidesViewHasNoneOfTheUmpiresDraftsOrPreviews) {
  const auto world = one_battle();
  world->umpire()("result 1 winner black");
  WebPage page{world->umpire()};
  const Json query{{"battle", 1}, {"viewedSide", "red"}};
  EXPECT_EQ(form_of(page, 1)["entry"]["winner"], "black");
  EXPECT_NE(page.ask("battle", query)["form"]["entry"]["winner"], "black");
  world->umpire()("result 1 send");
  const Json form = page.ask("battle", query)["form"];
  EXPECT_FALSE(form.contains("amendment"));
  EXPECT_THAT(labels_of(form["actions"]), ElementsAre("Battle sheet"));
}

TEST(WebOffers, AGameThatHasNotMusteredCanBeCalledOff) {
  const auto world = drill_ladder("Alpha Bravo");
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  world->umpire()("fixture Alpha vs Bravo");
  ASSERT_FALSE(world->umpire().view().battles(0).mustered());
  WebPage page{world->umpire()};
  EXPECT_EQ(submit(page, filled(form_of(page, 2)["actions"], "Call it off", {"Snow"})), "");
  EXPECT_THAT(world->umpire().view().battles(), IsEmpty());
  EXPECT_EQ(page.ask("battle", {{"battle", 2}}), Json::object());
  world->umpire()("finish");
  const Json over = form_of(page, 1);
  EXPECT_FALSE(over["canEdit"]);
  EXPECT_THAT(labels_of(over["actions"]), ElementsAre("Battle sheet"));
}

TEST(WebOffers, WhatThePhaseForbidsIsNotOffered) {
  const auto world = drill_ladder("Alpha Bravo Charlie");
  WebPage page{world->seat("Alpha")};
  const auto offers_for = [&](const std::string& platoon) {
    return labels_of(page.ask("platoon", {{"platoon", platoon}})["actions"]);
  };
  EXPECT_THAT(offers_for("Charlie"), Contains("Challenge it"));
  EXPECT_THAT(offers_for("Alpha"), Contains("Retire"));
  world->umpire()("fixture Alpha vs Bravo");
  EXPECT_THAT(offers_for("Charlie"), Not(Contains("Challenge it")));
  EXPECT_THAT(offers_for("Alpha"), Not(Contains("Retire")));
  world->umpire()("pause");
  EXPECT_THAT(labels_of(form_of(page, 1)["actions"]), ElementsAre("Battle sheet"));
  EXPECT_THAT(offers_for("Alpha"), Not(Contains("Rename")));
  world->umpire()("finish");
  EXPECT_THAT(labels_of(rulings_on(*world)),
              AllOf(Contains("Announce"), Not(Contains("Pair a round")), Not(Contains("Resume"))));
}

TEST(WebOffers, ADieIsNotTakenForTheQuestionThatFollowsIt) {
  const auto world = book_ladder("", "dice = 'players'");
  world->umpire()("fixture Alpha vs Bravo; roll Alpha 1 3");
  WebPage page{world->seat("Alpha")};
  const Json action = page.ask("platoon", {{"platoon", "Alpha"}})["dice"]["action"];
  world->umpire()("roll Alpha 1; roll Bravo 44");
  report_game(*world, 1, "winner Bravo; lost Alpha S1");
  EXPECT_THAT(submit(page, filled(Json::array({action}), "Enter the dice", {"1"})),
              HasSubstr("moved on"));
}

TEST(WebNews, WeightyNewsThatHasLeftTheLogCanBeAskedFor) {
  const auto world = one_battle();
  const auto read = std::ssize(world->black().state().log);
  report_game(*world, 1, "winner red");
  for (int message = 0; message < 50; ++message) {
    world->red()("say ha");
  }
  WebPage page{world->black()};
  const Json entries = page.new_parts()["log"]["entries"];
  EXPECT_THAT(entries.dump(), Not(HasSubstr("Ford")));
  EXPECT_THAT(page.ask("news", {{"after", read}, {"before", entries.back()["number"]}}).dump(),
              AllOf(HasSubstr("Red wins"), HasSubstr("Ford"), Not(HasSubstr("says"))));
}

TEST(Showing, TheRulesOfEveryMapShapeHaveTheirTextAndTheirJson) {
  for (const char* name : kTestMaps) {
    World world{test_map(name), 1};
    EXPECT_THAT(WebPage{world.red()}.plan("rules")["outcome"]["document"]["blocks"], Not(IsEmpty()))
        << name;
  }
  World places{test_map("places"), 1};
  EXPECT_TRUE(places.red()("rules").data["setting"]["map"]["places"][0]["spot"]["x"].is_number());
}

TEST(Showing, AFailureIsSaidAndTheClientGoesOn) {
  World world{{.cards = "KH"}};
  std::string said;
  client::CommandInterpreter{world.red().state(), nullptr, nullptr}.run(
      client::CommandPlan{.present = [](const wire::Answer&) -> client::CommandReply {
        throw std::logic_error{"no such form"};
      }},
      [&](const client::CommandReply& reply) { said = reply.refusal.value().message(); });
  EXPECT_THAT(said, AllOf(StartsWith(std::string{client::kDisplayFailure}), EndsWith("such form")));
  web::EncodedParts parts;
  web::update_part(parts, page::Part::LOG,
                   [](page::Part& /*part*/) { throw std::logic_error{"no such form"}; });
  EXPECT_EQ(Json::parse(parts.at(page::Part::LOG)->json)["failure"], said);
}

}  // namespace
}  // namespace vedette::test
