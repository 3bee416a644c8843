// These tests cover armies in workbooks, and files of kinds that are not read. LibreOffice saved
// the two fixtures called "armies".
#include "server/scenario/spreadsheets/workbook.h"

#include "tests/scenario/list_reading.h"
#include "tests/scenario/workbook_writing.h"

namespace vedette::test {
namespace {

Strings first_row_of(const std::string& workbook) {
  return scenario::read_workbook(workbook, "book").value().at(0).rows.rows.at(0).cells;
}

TEST(Workbook, TheSheetWithTheArmyIsReadWithItsMergedCellsAndItsDate) {
  expect_outline(
      read_list(source_file("tests/fixtures/lists/spring.xlsx"), "[calendar]\nstart = 1915-06-14"),
      "First: Marsh 4, Dale 3; Second on turn 3: Moor 5");
}

TEST(Workbook, BothFormatsGiveWhatTheSpreadsheetShows) {
  for (const std::string format : {"xlsx", "ods"}) {
    SCOPED_TRACE(format);
    const std::string book = source_file("tests/fixtures/lists/armies." + format);
    const ListOutcome read = read_list(book, "[calendar]\nstart = 1815-06-15");
    expect_outline(read,
                   "First: Marsh Guard 4, Chevau-légers & Dale 3; Second on turn 2: Moor 5, Fen 5",
                   "red.csv (Uplanders):8: This row is a total");
    EXPECT_THAT(read.army, HasSubstr("Dale (infantry, 3 SP)"));
    expect_outline(read_list(book, "sheet = 'black'"),
                   "Van: Pikes 4, Shot 4, Guns 2; Rear: Levy 3, Clubmen 1, Carts 1");
    expect_outline(read_list(book, "sheet = 'Last year'"), "Old: Gone 9");
    expect_list_refused(read_list(book, "sheet = 'West'"),
                        R"(The sheets are "Notes", "Uplanders", "Last year" and "Black".)");
  }
}

TEST(Workbook, IfSeveralSheetsCouldBeMeantTheyAreNamed) {
  const std::string book = xlsx_of({{"I Corps", xlsx_rows("Division,Brigade,SP\n1st,Marsh,4")},
                                    {"II Corps", xlsx_rows("Division,Brigade,SP\n1st,Moor,5")},
                                    {"Turns", xlsx_rows("Month,Days\nJune,30")}});
  expect_list_refused(read_list(book),
                      R"(The sheets "I Corps" and "II Corps" could each be meant.)");
  expect_outline(read_list(book, "sheet = ['I Corps', 'II Corps']"),
                 "1st: Marsh 4; 1st (II Corps): Moor 5");
  expect_outline(read_list(xlsx_of({{"A", xlsx_rows("Division,Brigade,SP\n1st,Marsh,4")},
                                    {"B", xlsx_rows("Month,Days\nJune,30")}})),
                 "1st: Marsh 4", R"(read from the sheet "A", and not from "B")");
  expect_list_refused(read_list(xlsx_of({{"A", xlsx_rows("Nothing yet")}})), "No sheet has a list");
}

TEST(Workbook, CellsOfEveryTypeComeOutAsText) {
  const std::string row =
      "<row><c s='1'><v>1</v></c><c s='1'><v>61.75</v></c><c><v>2.9999999999999996</v></c>"
      "<c t='s'><v>0</v></c><c t='e'><v>#REF!</v></c><c><f>A1*2</f></c><c r='H1' t='b'><v>1</v></c>"
      "<c t='d'><v>1815-06-16T00:00:00</v></c></row>";
  const std::string strings =
      "<si><r><t>近衛</t></r><r><t> Guard_x000D_</t></r><rPh><t>コノエ</t></rPh></si>";
  EXPECT_THAT(first_row_of(xlsx_of({{"A", row}}, "", strings)),
              ElementsAre("1900-01-01", "1900-03-01", "3", "近衛 Guard", "#REF!", "=A1*2", "",
                          "TRUE", "1815-06-16"));
  EXPECT_EQ(first_row_of(xlsx_of({{"A", row}}, "date1904='1'", strings)).at(0), "1904-01-02");
}

TEST(Workbook, WhatUnpacksToTooMuchIsRefused) {
  expect_list_refused(read_list(ods_of(std::string(17 * limits::kMebibyte, ' '))),
                      "unpacks to more than the limit of 16 MiB");
  const std::string cell = "<t:table-cell t:number-columns-repeated='2000000000'>{}</t:table-cell>";
  const auto huge = [&cell](const char* content) {
    return ods_of("<t:table-row t:number-rows-repeated='2000000000'>" +
                  fmt::format(fmt::runtime(cell), content) + "</t:table-row>");
  };
  expect_list_refused(read_list(huge("<x:p>a</x:p>")), "the limit of 250000 cells");
  expect_list_refused(read_list(huge("")), "No sheet has a list");
  expect_list_refused(
      read_list(xlsx_of({{"A", repeat("<row><c t='s'><v>0</v></c></row>", 20)}}, "",
                        "<si><t>" + std::string(limits::kMebibyte, ' ') + "</t></si>")),
      "16 MiB of text");
  expect_list_refused(read_list(ods_of(repeat("<a>", 200'000) + repeat("</a>", 200'000))),
                      "No sheet has a list");
}

TEST(Workbook, ADamagedOneIsRefusedOrReadWhole) {
  const std::string book = source_file("tests/fixtures/lists/spring.xlsx");
  const std::string army = read_list(book).outline;
  expect_list_refused(read_list(book.substr(0, book.size() / 2)), "is damaged, cut short");
  for (std::size_t index = 0; index < book.size(); index += 37) {
    std::string damaged = book;
    damaged[index] = static_cast<char>(~damaged[index]);
    EXPECT_THAT(read_list(damaged).outline, testing::AnyOf(army, "refused")) << index;
  }
}

TEST(Workbook, AFileOfAnotherKindIsNamedForWhatItIs) {
  const std::string builders =
      "<?xml version=\"1.0\"?>\n<roster name=\"Host\">\n<d>Slow, steady, cheap</d>\n</roster>";
  for (const auto& [file, kind] : std::vector<std::pair<std::string, std::string>>{
           {builders,
            "an army builder's own file (XML), which Vedette does not read. Put its units"},
           {zipped({{"Host.ros", builders}}), "an army builder's own file (zipped XML)"},
           {R"({"roster": {"name": "Host", "forces": []}})", "JSON"},
           {"<!DOCTYPE html><html><table></table></html>", "a web page"},
           {zipped({{"word/document.xml", "<a/>"}}), "a word processor's document"},
           {zipped({{"Index/Document.iwa", ""}}), "in a spreadsheet's own format"},
           {zipped({{"west.csv", "a"}}), "a ZIP archive of \"west.csv\""},
           {"\xD0\xCF\x11\xE0", "in an old format of Excel or Word"},
           {"%PDF-1.7", "a PDF"},
           {source_file("tests/maps/plain.png"), "a picture"}}) {
    expect_list_refused(read_list(file), "red.csv is " + kind);
  }
}

}  // namespace
}  // namespace vedette::test
