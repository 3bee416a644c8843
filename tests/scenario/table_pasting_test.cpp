// Tables as they come out of books and spreadsheets.
#include "server/office/table_pasting.h"

#include "common/terms/repeated.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// "2d6: 2-6 Nothing | 7+ Gun", with how many warnings it has.
std::string pasted(const std::string& text) {
  const Json table = office::read_pasted_table(text);
  const Lines entries = texts_of(table["entries"], [](const Json& entry) {
    return entry["roll"].get<std::string>() + " " + entry["text"].get<std::string>();
  });
  return fmt::format("{}: {} ({})", table["dice"].get<std::string>(), join(entries, " | "),
                     table["warnings"].size());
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
