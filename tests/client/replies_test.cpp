// Replies as structured text, and refusals that a form can place.

#include <stdexcept>

#include "client/seat/commands/interpreter.h"
#include "client/seat/text/refusal_text.h"
#include "common/formats/rich_text.h"
#include "common/text/reports/message_json.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Returns every string that a page would show of the text.
Strings strings_on_a_page(const RichText& text) {
  Strings strings;
  for (const TextBlock& shown : text) {
    if (shown.kind != TextBlock::Kind::kConsoleOnly) {
      append(strings, {shown.term, shown.text});
      append(strings, shown.headings);
      for (const Strings& row : shown.rows) {
        append(strings, row);
      }
    }
  }
  return strings;
}

/// Fills in the command's form, and returns why it cannot be planned.
client::BadCommand form_error(const Peer& peer, const std::string& line, const Strings& values) {
  client::CommandInput input{line, client::fields_after(peer.state(), line)};
  for (std::size_t index = 0; index < values.size(); ++index) {
    input.fields.at(index).value = values[index];
  }
  try {
    client::plan_input(peer.state(), input);
  } catch (const client::BadCommand& bad) {
    return bad;
  }
  throw std::logic_error{"The form was accepted."};
}

TEST(RichTextLayout, AConsoleIndentsAlignsAndMarksBlocks) {
  EXPECT_THAT(plain_lines({block::heading("Title"), block::warning("Look out."),
                           block::list_item("Deep", 2), block::definition("Term", "its meaning."),
                           block::headed_table({{"Name", "SP"}, {"Guard Jäger", "4"}}, 1),
                           block::console_only("Type help."),
                           with_console_lines(block::paragraph("For a page"), {"One", "Two"})}),
              ElementsAre("Title", "! Look out.", "    Deep", "Term: its meaning.",
                          "  Name         SP", "  Guard Jäger  4", "Type help.", "One", "Two"));
}

TEST(Replies, ABodyHoldsNoLayoutAndAConsolesTextIsMadeFromIt) {
  const auto world =
      drill_combined({.red = "Alpha B2", .black = "Foe C2", .cards = "JH", .dice = "4"});
  world->red()("move Alpha C2");
  for (const std::string query :
       {"forces", "log", "rolls", "rules", "roster", "history Alpha", "standings", "results",
        "status", "rule", "briefing", "help", "preview finish red why"}) {
    const client::CommandReply reply = world->umpire()(query);
    EXPECT_THAT(reply.body, Not(IsEmpty())) << query;
    EXPECT_EQ(reply.text, plain_lines(reply.body)) << query;
    for (const std::string& shown : strings_on_a_page(reply.body)) {
      EXPECT_THAT(shown, AllOf(Not(StartsWith(" ")), Not(StartsWith("!")), Not(HasSubstr("  "))))
          << query;
    }
  }
}

TEST(Replies, RulesAreDefinitionsAndStandingsATable) {
  const auto world = drill_ladder("Alpha Bravo");
  const TextBlock rule = world->umpire()("rules").body.at(0);
  EXPECT_EQ(rule.kind, TextBlock::Kind::kDefinition);
  EXPECT_EQ(rule.term, "Ladder");
  const TextBlock standings = world->umpire()("standings").body.at(0);
  EXPECT_EQ(standings.headings.at(1), "Platoon");
  EXPECT_EQ(standings.rows.at(1).at(1), "Bravo");
}

TEST(Replies, OnlyAConsoleIsToldWhatToType) {
  const auto world = one_battle();
  const client::CommandReply draft = world->red()("result 1 winner red");
  EXPECT_EQ(draft.text.at(0), R"(Your draft, which "result 1 send" sends:)");
  EXPECT_EQ(draft.body.at(0).text, "Your draft:");
  const Refusal refusal = world->red().refused("dispute 1");
  EXPECT_EQ(refusal.message(), "The reason is missing. Type: dispute BATTLE REASON");
  EXPECT_EQ(client::message_without_advice(refusal), "The reason is missing.");
  EXPECT_FALSE(message_json(refusal).contains("untyped_message"));
}

TEST(FormRefusals, NameTheFieldAtFault) {
  World world{{.red = "Van B2 4 2; Rear B2 1", .cards = "2H"}};
  const Peer& umpire = world.umpire();
  EXPECT_EQ(form_error(umpire, "relocate", {"green", "Van", "C2", "why"}).field(), 0U);
  EXPECT_EQ(form_error(umpire, "relocate", {"red", "Nobody", "C2", "why"}).field(), 1U);
  EXPECT_EQ(form_error(umpire, "relocate", {"red", "Van", "", "why"}).field(), 2U);
  EXPECT_EQ(form_error(umpire, "relocate", {"red", "Van", "", ""}).field(), 2U);
  EXPECT_EQ(form_error(umpire, "sp", {"red", "Van", "U1", "many", "why"}).field(), 3U);
  EXPECT_EQ(form_error(world.red(), "detach", {"Van", "New", "U1, U9"}).field(), 2U);
  // The unit is looked up only after the formation that follows it.
  EXPECT_EQ(form_error(world.red(), "transfer", {"U9", "Van", "Rear"}).field(), 0U);
  // A refusal that comes after every field has been read blames none.
  EXPECT_EQ(form_error(umpire, "sp", {"red", "Van", "U1", "-9", "why"}).field(), std::nullopt);
}

}  // namespace
}  // namespace vedette::test
