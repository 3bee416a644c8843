// Reading dice tables as they are copied from books and spreadsheets.
#include "server/admin/table_pasting.h"

#include "common/protocol/repeated.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Returns text such as "2d6: 2-6 Nothing | 7+ Gun (0)", which ends with the count of warnings.
std::string pasted(const std::string& text) {
  const admin::DiceTablePreview table = admin::preview_dice_table(text);
  const Strings entries = texts_of(table.entries(), [](const admin::PreviewEntry& entry) {
    return entry.roll() + " " + entry.text();
  });
  return fmt::format("{}: {} ({})", table.dice(), join(entries, " | "), table.warnings_size());
}

TEST(PastedTables, TakeTheirDiceFromAHeadingOrElseSayWhatWasAssumed) {
  EXPECT_EQ(pasted("2D6 Result\r\n2-6 Nothing\r\n7\u20139. Lorry\r\n10+ Gun\r\n"),
            "2d6: 2-6 Nothing | 7-9 Lorry | 10+ Gun (0)");
  EXPECT_EQ(pasted("2-6 Nothing\n7-9 Lorry\n10 or more: Gun"),
            "2d6: 2-6 Nothing | 7-9 Lorry | 10+ Gun (1)");
  EXPECT_EQ(pasted("Roll 2D6\n3 or less A\n4, 5 B\n6 to 12 C"), "2d6: 2-3 A | 4-5 B | 6-12 C (0)");
  EXPECT_EQ(pasted("01-50 Dry\n51-00 Wet"), "d100: 1-50 Dry | 51-100 Wet (1)");
  EXPECT_EQ(pasted("From\tTo\tD66 event\n11\t36\tA\n41\t66\t\"B\nand C\""),
            "d66: 11-36 A | 41-66 B and C (0)");
}

TEST(PastedTables, JoinABooksWrappedLinesAndSayWhereThatWasAGuess) {
  EXPECT_EQ(pasted("D6\n1 Nothing hap-\npens\n2 It gains\n3 men\n3 A lorry and\n2D6 crates\n4-5 A "
                   "gun with\n6 rounds\n6 Roll again"),
            "d6: 1 Nothing happens | 2 It gains 3 men | 3 A lorry and 2D6 crates | 4-5 A gun with "
            "6 rounds | 6 Roll again (2)");
  EXPECT_EQ(
      *admin::preview_dice_table("D6\n1-6 Rain\n" + repeat("2 men\n", 25)).warnings().rbegin(),
      "... and 5 more such lines.");
}

TEST(PastedTables, LeaveASignOrANumberThatStartsTheTextInTheText) {
  for (const std::string text : {"+1 to morale", "-1 to morale", "−1 to morale", "+ 1 to morale",
                                 "- 1 to morale", "+d3 men", "-D6 men", "+2d6 men", "+Morale",
                                 "-5 men", "-6 men", "-10 men", "5 men", "(if any) a gun"}) {
    EXPECT_EQ(pasted(fmt::format("D6\n1-3 Quiet\n4 {}\n5-6 Rain", text)),
              fmt::format("d6: 1-3 Quiet | 4 {} | 5-6 Rain (0)", text));
    EXPECT_EQ(pasted("D6\n1-5 Quiet\n6 " + text), fmt::format("d6: 1-5 Quiet | 6 {} (0)", text));
    EXPECT_EQ(pasted(fmt::format("D6\n1-5 {0}\n6+ {0}", text)),
              fmt::format("d6: 1-5 {0} | 6+ {0} (0)", text));
  }
  EXPECT_EQ(pasted("D6\n1, 2 men desert\n2, 10 men join\n3-6 Rain"),
            "d6: 1 2 men desert | 2 10 men join | 3-6 Rain (0)");
  EXPECT_EQ(pasted("D6\tChange\tTo\n1-5\t+1\tmorale\n6\t-1\tmorale"),
            "d6: 1-5 +1 morale | 6 -1 morale (0)");
}

TEST(PastedTables, GiveTheSameEntriesHoweverTheyAreLaidOut) {
  for (const char* layout : {
           "D6 Result\n(1-3) A quiet week\n(4-6) Rain\n",
           "D6\n[1-3] A quiet week\n[4-6]: Rain",
           "D6\n• 1–3 – A quiet week\n• 4–6 – Rain",
           "D6\n- **1-3**: A quiet week\n- **4-6**: Rain",
           "D6\n1 - 3 A quiet week\n4 -6 Rain",
           "D6\n1‑3\u00A0A quiet week\n4\u2009−\u20096\u00A0Rain",
           "D6\n1, 2 or 3 A quiet week\n4/5/6 Rain",
           "D6\tResult\n(1-3)\tA quiet week\n(4 - 6)\tRain",
           "| D6 | Result |\n|---|---|\n| 1-3 | A quiet week |\n| 4-6 | Rain |\n",
           "## Events\r\n\r\nD6|Result\r\n:-: | ---\r\n**1-3** | A quiet<br>week\r\n4-6 | Rain\r\n",
           "+----+---+\n| D6 | Result |\n+----+---+\n| 1-3 | A quiet |\n| | week |\n| 4-6 | Rain |",
       }) {
    EXPECT_EQ(pasted(layout), "d6: 1-3 A quiet week | 4-6 Rain (0)") << layout;
  }
  EXPECT_EQ(pasted("D10\n1-8 Dry\n9-0 Wet"), "d10: 1-8 Dry | 9-10 Wet (0)");
  EXPECT_EQ(pasted("2D6\n2-9 Dry\n10 + Wet"), "2d6: 2-9 Dry | 10+ Wet (0)");
}

TEST(PastedTables, SayWhyTheyCannotBeRead) {
  EXPECT_THAT(failure_of([] { pasted("Roll\tText\n02-Apr\tOops"); }),
              HasSubstr("made a date of a range"));
  EXPECT_THAT(failure_of([] { pasted("1\t\"Oops\n2\tFine"); }), HasSubstr("never closed"));
  EXPECT_THAT(failure_of([] { pasted(std::string(100'000, '7')); }),
              HasSubstr("No line starts with a roll"));
}

}  // namespace
}  // namespace vedette::test
