// These tests read orders of battle as people keep them. Each is read rightly, or says why not.

#include "tests/scenario/list_reading.h"

namespace vedette::test {
namespace {

constexpr const char* kPlainList =
    "Formation,Unit,Type,SP\nVan,Foot,infantry,5\n,Horse,cavalry,3\n";
constexpr const char* kPlainArmy = "Van, 8 SP: Foot (infantry, 5 SP), Horse (cavalry, 3 SP)";

TEST(RealLists, ATotalIsNeverAUnit) {
  for (const char* total : {",Total,-,8", "Total,,,8", "Van,Sub-total:,,8", "Van total,,,8", ",,,8",
                            ",Summe,-,8", ",Total Van,infantry,8", "TOTAL,All,all,8"}) {
    SCOPED_TRACE(total);
    expect_read(read_list(kPlainList + std::string{total}), kPlainArmy,
                "red.csv:4: This row is a total");
  }
  expect_read(read_list(kPlainList + std::string{",Total,,9"}), kPlainArmy,
              "It says 9, but the rows above it make 8.");
  for (const char* heading : {"Van,,,8", "Van,Van,corps,8"}) {
    expect_read(read_list(fmt::format(
                    "Formation,Unit,Type,SP\n{}\n,Foot,infantry,5\n,Horse,cavalry,3", heading)),
                kPlainArmy, "red.csv:2: This row's figure is the total of those below");
  }
  EXPECT_EQ(
      read_list("Formation,Unit,SP\nA,a,1\n,b,2\n,Subtotal,3\nB,c,4\n,Subtotal,4\nGrand total,,7")
          .army,
      "A, 3 SP: a (troops, 1 SP), b (troops, 2 SP); B, 4 SP: c (troops, 4 SP)");
}

TEST(RealLists, AUnitThatOnlyLooksLikeATotalStays) {
  expect_read(
      read_list("Formation,Unit,Type,SP\nTotal War Group,Foot,foot,5\n,Total Eclipse,tank,5"),
      "Total War Group, 10 SP: Foot (foot, 5 SP), Total Eclipse (tank, 5 SP)");
  EXPECT_THAT(read_list(kPlainList + std::string{",Guard,infantry,8"}).army,
              StartsWith("Van, 16 SP"));
  expect_read(read_list("Formation,Unit,Type,SP\nVan,Sum,foot,6"), "Van, 6 SP: Sum (foot, 6 SP)");
  EXPECT_THAT(read_list(kPlainList + std::string{",Sum Rifles,infantry,8"}).army,
              StartsWith("Van, 16 SP"));
}

TEST(RealLists, ANamedRowThatAddsUpIsKeptWithAWarning) {
  for (const auto& [rows, warning] :
       {std::pair{"Van,Van,foot,4\n,A,foot,2\n,B,foot,2",
                  "2: \"Van\" is as strong as the rows below"},
        {"Van,Ney,,4\n,A,foot,2\n,B,foot,2", "2: \"Ney\" is as strong as the rows below"},
        {"Van,A,foot,2\n,B,foot,2\n,Wagons,-,4", "4: \"Wagons\" is as strong as the rows above"}}) {
    const ListOutcome read = read_list(std::string{"Formation,Unit,Type,SP\n"} + rows);
    EXPECT_THAT(read.army, StartsWith("Van, 8 SP"));
    EXPECT_THAT(read.diagnostics, HasSubstr(warning));
  }
}

TEST(RealLists, ProperQuotingIsNeverTakenForAMistake) {
  for (const char* cell : {"\"\nnote\"", "\", tired\"", "\"Picton, Kempt,\nPack\""}) {
    EXPECT_THAT(
        read_list(
            fmt::format("Formation,Unit,Type,SP,Commander\nVan,A,foot,3,{}\nVan,B,foot,4,", cell))
            .army,
        HasSubstr("7 SP: A (foot, 3 SP), B (foot, 4 SP)"));
  }
  EXPECT_THAT(read_list("Formation,Unit,SP\nVan,A,2\nVan,B,\"\nVan,C,\"").army,
              StartsWith("Van, 6 SP"));
}

TEST(RealLists, TheManualsHeadingsComeBeforeSimilarOnes) {
  expect_read(read_list(std::string{"Formation,Name,Points\nVan,Picton,8\n"} + kPlainList),
              kPlainArmy);
  EXPECT_EQ(read_list("Formation,Unit.,Unit,SP\nVan,2,A,3").army, "Van, 3 SP: A (troops, 3 SP)");
  EXPECT_EQ(read_list("Formation,Unit,SP,Basing\nColumn,Battalion,3,Stands").army,
            "Column, 3 SP: Battalion (troops, 3 SP)");
  expect_read(
      read_list("Van,A,4\nVan,B,3", "columns = { formation = 'Van', unit = 'A', sp = '4' }"),
      "refused", "red.csv:1: This row is a unit's.");
}

TEST(RealLists, ADashMayNameAUnit) {
  expect_read(read_list("Formation,Unit,Type,SP,Leader\nVan,-,foot,2,ditto"),
              "Van, 2 SP: - (foot, 2 SP)");
}

TEST(RealLists, DittoMarksRepeatTheCellAbove) {
  for (const std::string mark :
       {"\"", R"("""")", "''", "\u3003", "ditto", "do.", "-do-", "\u201D"}) {
    expect_read(read_list(fmt::format(
                    "Formation,Unit,Type,SP\nVan,A,foot,5\n{0},B,{0},3\n{0},C,horse,{0}\n", mark)),
                "Van, 11 SP: A (foot, 5 SP), B (foot, 3 SP), C (horse, 3 SP)");
  }
  expect_read(read_list("Formation,Unit,Type,SP\nVan,A,\",5"), "refused",
              "red.csv:2: A ditto mark has nothing above it.");
}

TEST(RealLists, StrayQuotesLoseNoRow) {
  expect_read(
      read_list("Formation,Unit,SP\nVan,\"Black\" Watch,5\nVan,6\" guns,3\nVan,The \"Buffs\",4"),
      "Van, 12 SP: \"Black\" Watch (troops, 5 SP), 6\" guns (troops, 3 SP), The \"Buffs\" (troops, "
      "4 SP)");
  expect_read(read_list("Formation,Unit,SP\nVan,\"Black Watch,5\nVan,Guns 6\",3"), "refused",
              "red.csv:2: A quote (\") opens here");
}

TEST(RealLists, LikeNamesAreNumberedOrPointedOut) {
  expect_read(read_list("Formation,Unit,SP\nVan,Levy,3\nVan,levy,3\nVan,Levy,2\nVan,Levy 2,1"),
              "Van, 9 SP: Levy (troops, 3 SP), levy 3 (troops, 3 SP), Levy 4 (troops, 2 SP), Levy "
              "2 (troops, 1 SP)");
  EXPECT_THAT(read_list("Corps,Formation,Unit,SP\nI,Guns,A,2\nI,Van,B,5\nII,Guns,C,3").diagnostics,
              HasSubstr("red.csv:4: \"Guns\" is on line 2 too"));
  EXPECT_THAT(read_list("Corps,Formation,Unit,SP\nI,Guns,A,2\nII,Guns,C,3").diagnostics,
              HasSubstr("red.csv:3: \"Guns\" is on line 2 too"));
}

TEST(RealLists, ASideColumnPicksTheRowsAndOthersAreNamed) {
  expect_read(read_list("Side,Formation,Unit,SP,Qty,Morale\nuplanders,Guard,A,4,3,elite\n,,B,"
                        "1\nBlack,Guard,C,4,1,poor"),
              "Guard, 5 SP: A (troops, 4 SP), B (troops, 1 SP)",
              R"(The columns "Qty" and "Morale" are ignored.)");
  expect_read(read_list("Side,Formation,Unit,SP\nFrench,Guard,A,4"),
              "Guard, 4 SP: A (troops, 4 SP)");
  expect_read(read_list("Side,Formation,Unit,SP\nFrench,Guard,A,4\nRed,Van,B,4"), "refused",
              "red.csv:2: Under Side, \"French\" is neither");
  expect_read(read_list("Side,Formation,Unit,SP\nLeft,Van,A,4\nRight,Van,B,4"),
              "Van, 8 SP: A (troops, 4 SP), B (troops, 4 SP)",
              "Nothing under Side is a side's name");
  expect_read(read_list("Side,Formation,Unit,SP\nRed,Van,A,4\nBlack,Foe,B,4\n,Rear,C,4"),
              "Van, 4 SP: A (troops, 4 SP)", "red.csv:4: This row names no side");
  expect_read(read_list("Side,Formation,Unit,SP\nBlack,Guard,A,4"), "refused", "no units for Red");
}

TEST(RealLists, OtherUsualHeadingsServe) {
  expect_read(
      read_list("Formation,Unit Name,Unit Type,Strength\nVan,Tanks,Mk IV,5 SP\n,Guns,HMG,2sp"),
      "Van, 7 SP: Tanks (Mk IV, 5 SP), Guns (HMG, 2 SP)");
  expect_read(
      read_list("Army of the Uplands,,\nCorps,Corps commander,Division,Arm,Men,SP\nI "
                "Corps,Moss,1st,foot,4200,4\n,,2nd,foot,5300,5\nII Corps,Crag,3rd,horse,1700,2"),
      "I Corps under Moss, 9 SP: 1st (foot, 4 SP), 2nd (foot, 5 SP); II Corps under Crag, 2 SP: "
      "3rd (horse, 2 SP)",
      "The column \"Men\" is ignored.");
}

TEST(RealLists, UnknownHeadingsAreShownWithHowToMatchThem) {
  const std::string sheet =
      "\"Detachment\",\"Troops\",\"Men\"\nVan,Foot,\"4,200\"\n,Guns,c. 90 men";
  const std::string columns =
      R"(columns = { formation = "Detachment", unit = "Troops", sp = "Men" })";
  expect_read(read_list(sheet), "refused", columns);
  expect_read(read_list(sheet, columns), "refused",
              "red.csv:2: \"4,200\" looks like a number of men");
  expect_read(read_list(sheet, columns + "\nmen_per_sp = 1000"),
              "Van, 5 SP: Foot (troops, 4 SP), Guns (troops, 1 SP)");
  expect_read(read_list(sheet, "columns = { unit = 'Regiment' }"), "refused",
              "There is no column headed \"Regiment\"");
  expect_read(read_list("Formation,Unit,Strength\nVan,Foot,600"), "refused", "men_per_sp");
}

TEST(RealLists, ARowWithNoStrengthIsAGeneral) {
  expect_read(read_list("Formation,Unit,SP\nStaff,The King,0\nVan,The Reeve,0\n,Foot,5"),
              "Van under The Reeve, 5 SP: Foot (troops, 5 SP)",
              "red.csv:2: \"Staff\" has no strength at all");
}

TEST(RealLists, AnAssumedEncodingGetsAWarning) {
  const std::string sheet = "Formation,Unit,SP\nVan,Pu\xB3k,5";
  expect_read(read_list(sheet), "Van, 5 SP: Pu³k (troops, 5 SP)",
              "red.csv:2: This file is not UTF-8, so it was read as Windows-1252.");
  expect_read(read_list(sheet, "encoding = 'windows-1250'"), "Van, 5 SP: Pułk (troops, 5 SP)");
  expect_read(read_list(sheet, "encoding = 'polish'"), "refused", "cannot be read as \"polish\"");
}

}  // namespace
}  // namespace vedette::test
