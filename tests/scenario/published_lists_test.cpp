// These tests read orders of battle in the forms that books, web pages and games give them. Each
// loads whole, or comes with advice that makes it do so.
#include <random>

#include "tests/scenario/list_reading.h"

namespace vedette::test {
namespace {

/// Returns the lines that a refusal says to put beside "roster".
std::string settings_advised(const ListOutcome& read) {
  const std::string& text = read.diagnostics;
  EXPECT_EQ(read.army, "refused") << text;
  const std::size_t advice = text.find("Beside \"roster\", set ");
  EXPECT_NE(advice, std::string::npos) << text;
  std::string settings;
  for (const auto& [key, last] :
       {std::pair{"columns = {", "}"}, {"sp_figure = ", "123"}, {"men_per_sp = ", "."}}) {
    if (const std::size_t start = text.find(key, advice); start != std::string::npos) {
      const std::size_t end = text.find_first_of(last, start) + (*last == '.' ? 0 : 1);
      settings += text.substr(start, end - start) + "\n";
    }
  }
  return settings;
}

ListOutcome read_as_advised(const std::string& sheet, const std::string& options = "") {
  return read_list(sheet, settings_advised(read_list(sheet, options)));
}

std::string numbered_rows(const std::string& pattern, int count) {
  std::string rows;
  for (int number = 1; number <= count; ++number) {
    rows += fmt::format(fmt::runtime(pattern), number, number % 2);
  }
  return rows;
}

TEST(PublishedLists, TroopsWhoseStrengthIsInAnotherColumnAreNeverLost) {
  const std::string sheet =
      "Formation,Unit,SP,Sabres\n" +
      numbered_rows("Wing {0},Foot,4,0\nWing {0},Hussars,0,3\nWing {0},Lancers,,2\n", 60);
  const ListOutcome refused = read_list(sheet);
  expect_list_refused(
      refused, R"(red.csv:3: "Hussars" has no strength under "SP", but has "3" under "Sabres")");
  EXPECT_THAT(refused.diagnostics, AllOf(HasSubstr("119 more rows"), Not(HasSubstr("\n"))));
  EXPECT_EQ(settings_advised(refused), "columns = { sp = [\"SP\", \"Sabres\"] }\n");
  EXPECT_THAT(read_as_advised(sheet).outline, EndsWith("Wing 60: Foot 4, Hussars 3, Lancers 2"));
  expect_outline(read_as_advised("Formation,Unit,SP,Reiter\nVan,Foot,4,\nVan,Horse,0,3"),
                 "Van: Foot 4, Horse 3");
  expect_outline(read_as_advised("Corps,Brigade,Infantry,Cavalry\nI,A,3,1\nI,B,0,2",
                                 "columns = { sp = 'Infantry' }"),
                 "I: A 4, B 2");
}

TEST(PublishedLists, ATypedLineThatStandsForSeveralUnitsIsRefused) {
  for (const char* line :
       {"3 x Foot (4 SP)", "2x Foot (4 SP)", "Foot (4 SP) x2", "Hussars (3 SP), Lancers (2 SP)"}) {
    expect_list_refused(read_list(fmt::format("X Corps\n  Guard (5 SP)\n  {}\n", line)),
                        "red.csv:3: This line stands for several units.");
  }
  expect_outline(read_list("X Corps\n  Guard (5 SP)\n  Battery (6 x 9-pdr) 2 SP\n"),
                 "X Corps: Guard 5, Battery (6 x 9-pdr) 2");
}

TEST(PublishedLists, ANumberAfterANumberSignIsNeverAStrength) {
  expect_outline(read_list("X Corps\n  Guard 5\n  Line 4\n  Battery No. 3 2\n"),
                 "X Corps: Guard 5, Line 4, Battery No. 3 2");
  const ListOutcome read = read_list("X Corps\n  Guard 5\n  Line 4\n  Battery No. 3\n");
  EXPECT_THAT(read.diagnostics, HasSubstr("Battery No. 3"));
}

TEST(PublishedLists, AFormationWhoseStrengthIsRefusedIsNotAlsoLeftOut) {
  const ListOutcome read = read_list("Formation,Unit,SP\nVan,Foot,4\nVan,Horse,3\nRear,Carts,lots");
  expect_list_refused(read, "lots");
  EXPECT_THAT(read.diagnostics, Not(HasSubstr("left out")));
}

TEST(PublishedLists, NoAdviceTakesOneOfTwoNumbersOfMen) {
  const ListOutcome read =
      read_list("Formation,Unit,Men\nVan,Legion,\"800 foot, 400 horse\"", "men_per_sp = 200");
  expect_list_refused(read, "has several figures");
  EXPECT_THAT(read.diagnostics, Not(HasSubstr("sp_figure")));
}

TEST(PublishedLists, NeitherAUnitsNameNorARowOfNoStrengthMakesATotal) {
  expect_outline(read_list("Formation,Unit,SP\nVan,Total War Veterans,4\nVan,Foot,9\nVan,Horse,2"),
                 "Van: Total War Veterans 4, Foot 9, Horse 2");
  EXPECT_THAT(read_list("Formation,Unit,SP\nVan,Foot,4\nVan,Train,0\nRear,Pikes,4",
                        "skip_no_strength = true")
                  .diagnostics,
              Not(HasSubstr("as strong as")));
}

TEST(PublishedLists, AGeneralsRatingIsNotTakenForTroops) {
  expect_read(read_list("Formation,Unit,SP,Rating\nVan,The Reeve,0,2\nVan,Foot,4,"),
              "Van under The Reeve, 4 SP: Foot (troops, 4 SP)", "taken for a general");
  expect_read(read_list("Formation,Unit,Type,SP\nVan,The Reeve,general,\nVan,Foot,foot,4"),
              "Van under The Reeve, 4 SP: Foot (foot, 4 SP)");
}

TEST(PublishedLists, ManyRowsWithNoStrengthAreLeftOutOnlyWhenAsked) {
  for (const char* none : {"0", "?", "n/a", "-", ""}) {
    const std::string sheet = "Formation,Unit,SP\nVan,Foot,4\n" +
                              numbered_rows(std::string{"Van,Band {0},"} + none + "\n", 9);
    expect_list_refused(read_list(sheet), "skip_no_strength = true");
    expect_read(read_list(sheet, "skip_no_strength = true"), "Van, 4 SP: Foot (troops, 4 SP)",
                "so it is left out. The same goes for 8 more rows: 4, 5,");
  }
}

TEST(PublishedLists, ATableAboveTheHeadingsIsNotPassedOverInSilence) {
  expect_list_refused(read_list("Corps,Brigade,SP\n" + numbered_rows("I,B{0},4\n", 5) +
                                "Formation,Unit,SP\nVan,Foot,4"),
                      "5 rows with figures stand above these headings");
}

TEST(PublishedLists, ARowThatEqualsOneOtherIsNoTotal) {
  expect_list_refused(read_list("Formation,Unit,SP\nVan,Foot,4\nRear,,4"), "red.csv:3: This row");
  expect_list_refused(read_list("Formation,Unit,SP\nVan,,4\n,Foot,4"), "red.csv:2: This row");
  expect_outline(read_list("Corps,Division,Brigade,SP\nI,1st,Marsh,4\nI,Guns,,4\nReserve,,,4"),
                 "I: Marsh 4, Guns 4; Reserve: Reserve 4");
  expect_outline(read_list("Formation,Unit,SP\nVan,A,4\n,,4\nRear,B,2\n,C,1\n,,3"),
                 "Van: A 4; Rear: B 2, C 1", "is a total");
}

TEST(PublishedLists, TotalsAtEachLevelAreCountedOnce) {
  const std::string sheet =
      "Corps,Division,Brigade,Commander,Men\nArmy,,,,\"9,300\"\nI Corps,,,Moss,\"6,350\"\n,1st "
      "Division,,Crag,\"4,000\"\n"
      ",,Marsh,Reed,\"2,500\"\n,,Dale,Thorn,\"1,500\"\n,Light Division,,Flint,\"2,300\"\n"
      "II Corps,,,Stone,\"3,000\"\n,1st "
      "Division,Moor,Ling,\"1,000\"\n,,Heath,Gorse,\"2,000\"\n,,,,\"3,000\"\n";
  const ListOutcome read = read_list(sheet, "men_per_sp = 500");
  expect_outline(read, "I Corps: Marsh 5, Dale 3, Light Division 5; II Corps: Moor 2, Heath 4",
                 "It says 6350, but they make 6300.");
  EXPECT_THAT(read.army, StartsWith("I Corps under Moss"));
  expect_list_refused(read_list("Corps,Brigade,SP\nI,,30\n,Marsh,4\n,Dale,3"),
                      "red.csv:2: This row has a figure of 30, and 2 units under it with 7.");
}

TEST(PublishedLists, ADivisionAmongItsBrigadesIsNotCountedToo) {
  for (const char* rows :
       {"I,1st Division,7\n,A Bde,4\n,B Bde,3\n,2nd Division,2\n,C Bde,1\n,D Bde,1",
        "I,1st Division,\n,A Bde,4\n,B Bde,3\n,2nd Division,\n,C Bde,1\n,D Bde,1",
        "I,Moss,7\nI,  A Bde,4\nI,  B Bde,3\nI,Crag,2\nI,  C Bde,1\nI,  D Bde,1"}) {
    expect_outline(read_list(std::string{"Corps,Unit,SP\n"} + rows),
                   "I: A Bde 4, B Bde 3, C Bde 1, D Bde 1", "is a heading over the units below it");
  }
  expect_outline(read_list("Corps,Unit,SP\nI,Guard Regiment,4\n,1st Bn,2\n,2nd Bn,2"),
                 "I: Guard Regiment 4, 1st Bn 2, 2nd Bn 2");
  expect_outline(read_list("Corps, Unit, SP\nI,Foot, 4\nI, Horse, 2\nI, Guns, 2"),
                 "I: Foot 4, Horse 2, Guns 2");
  expect_outline(read_list("Corps,Unit,SP\nI,Guard Brigade,4\n,Hussars,2\n,Guns,2"),
                 "I: Guard Brigade 4, Hussars 2, Guns 2");
  expect_list_refused(read_list("Unit,Men\nI Corps,20000\n1st Division,5000\n2nd Division,4000",
                                "men_per_sp = 500"),
                      "red.csv:2: This row has a figure of 20000");
}

TEST(PublishedLists, TheSidesNamesPickTheRowsUnderAnyHeading) {
  for (const char* heading : {"Army", "Nation", "Lager"}) {
    expect_outline(
        read_list(heading + std::string{",Corps,Brigade,SP\nUplanders,First,Marsh,4\n,,Dale,3\n"
                                        "Black army,Second,Moor,5\nBlack army,Second,Heath,6"}),
        "First: Marsh 4, Dale 3", "says whose each row is, so 2 rows are left to");
  }
  expect_outline(read_list("Formation,Unit,Facings,SP\nVan,A,Red,4\nVan,B,Black,3"),
                 "Van: A 4, B 3");
  expect_outline(read_list("Formation,Unit,Nation,SP\nVan,A,Uplanders,4\nVan,B,Isles,3"),
                 "Van: A 4, B 3");
}

TEST(PublishedLists, ArmiesThatAreNoSidesNameMustBeChosen) {
  for (const std::string& sheet :
       Strings{"Army,Corps,Brigade,SP\nNorthern Army,I,A,4\nCoast Army,II,B,3\nHill Army,III,C,2",
               "Side,Corps,Brigade,SP\nNorthern Army,I,A,4\nCoast Army,II,B,3\nHill Army,III,C,2",
               "Northern Army\n I\n  A: 4\nCoast Army\n II\n  B: 3\nHill Army\n III\n  C: 2"}) {
    expect_list_refused(read_list(sheet), R"(as in army = "Northern Army")");
    expect_outline(read_list(sheet, "army = ['northern army', 'Hill Army']"), "I: A 4; III: C 2");
    expect_list_refused(read_list(sheet, "army = ['Hill Army', 'Fleet']"), "No row says \"Fleet\"");
  }
}

TEST(PublishedLists, FollowingTheAdviceOnceGivesTheRightArmy) {
  for (const auto& [sheet, army] : std::vector<std::pair<std::string, std::string>>{
           {"Type,County,Corps,Brigade,Men\ninfantry,Northshire,First,Marsh,800\n"
            "cavalry,Southshire,First,Dale,400",
            "First: Marsh 8, Dale 4"},
           {"Squadron,SP\nHarbour,4\nEstuary,3", "Harbour: Harbour 4; Estuary: Estuary 3"},
           {"Brigade,Commander,SP\nMarsh,Reed,4\nDale,Thorn,3", "Marsh: Marsh 4; Dale: Dale 3"},
           {"Corps,Commander,SP\nI,Reed,4\nI,Thorn,3", "I: Reed 4, Thorn 3"},
           {"Formation,Type,SP\nVan,Pikes,4\nVan,Shot,3", "Van: Pikes 4, Shot 3"},
           {"No.,Squadron,Ship,Captain,Guns,Killed\n1,Van,Heron,Reed,74,12\n2,Van,Tern,Thorn,64,3\n"
            "3,Rear,Gull,Ling,38,0",
            "Van: Heron 74, Tern 64; Rear: Gull 38"},
           {"Lfd;Verband;Einheit;Führer;Köpfe\n1;Vorhut;Jäger;Moos;1.500\n2;;Husaren;Dorn;500\n"
            "3;Nachhut;Landwehr;Ried;2.000",
            "Vorhut: Jäger 3, Husaren 1; Nachhut: Landwehr 4"},
           {"Corps,Regiment,Raised,Officers,Other ranks,Killed,Wounded\nI,Marsh,1794,30,600,10,40\n"
            "I,Dale,1801,25,400,5,20",
            "I: Marsh 6, Dale 4"},
           {"Corps,Division,Infantry,Cavalry,Guns\nI,1st,4000,500,8\nI,Horse,,1500,\nI,Park,,,24",
            "I: 1st 9, Horse 3, Park 1"},
           {"Corps,Division,Infantry,Cavalry,Total\nI,1st,4000,1000,5000\nI,Horse,0,2000,2000",
            "I: 1st 5, Horse 2"},
           {"Corps,Division,Strength,\n,,Bayonets,Sabres\nI,1st,4000,\nI,Horse,,2000",
            "I: 1st 4, Horse 2"},
           {"Corps,Brigade,Strength,Present for duty\nI,Marsh,weak,1500[3]\nI,Dale,full,c. 2000",
            "I: Marsh 3, Dale 4"},
           {"Brigade\tBattalion\tComplement\nMarsh\t1st\t24 off, 600 men\nMarsh\t2nd\t20 off, 400 "
            "men",
            "Marsh: 1st 6, 2nd 4"},
           {"Formation,Unit,SP\nVan,Rifles,5-4-3\nVan,Lancers,2-2-7\nVan,Guns,(3)/1\nVan,Carts,1",
            "Van: Rifles 5, Lancers 2, Guns 3, Carts 1"},
           {"Unit\tComplement\nI Corps\t2,700 men\n1st Division\t1,900 men\n1st Brigade\t1,900 "
            "men\n"
            "Marsh Bn\t35 off, 900 men\nDale Bn\t34 off, 1,000 men\nArtillery\t700 men\nFoot\t5 "
            "off, 400 men\nHorse\t8 off, 300 men\n"
            "Train\t100 men\nII Corps\t1,200 men\n2nd Division\t1,200 men\nMoor Bn\t59 off, 700 "
            "men\nFen Bn\t50 off, 500 men",
            "I Corps: Marsh Bn 9, Dale Bn 10, Foot 4, Horse 3, Train 1; II Corps: Moor Bn 7, Fen "
            "Bn 5"},
           {"Gruppe,Name,Werte\nVan,Rifles,5-4-3\nVan,Lancers,2-2-7", "Van: Rifles 5, Lancers 2"},
           {",Unit,SP\nVan,Foot,4\n,Horse,3", "Van: Foot 4, Horse 3"},
           {"Troops,Men\nI Corps,\nMarsh,600\nDale,400\nII Corps,\nMoor,500",
            "I Corps: Marsh 6, Dale 4; II Corps: Moor 5"},
           {"I Corps\n  1st Foot (Reed, 1,500 men)\n  2nd Foot - 2 000 men, veterans\nII Corps\n  "
            "Horse: c. 500",
            "I Corps: 1st Foot (Reed) 3, 2nd Foot 4; II Corps: Horse 1"}}) {
    SCOPED_TRACE(sheet);
    expect_outline(read_as_advised(sheet), army);
  }
}

TEST(PublishedLists, AdviceOnAVeryLongListIsTriedOnlyOnItsStart) {
  const auto with_empty_rows = [](int count) {
    return "Formation,Unit,Werte\nVan,Foot,4\n" + repeat(repeat(",", 199) + "\n", count) +
           "Van,Horse,3-2-7\n";
  };
  const std::string columns = "columns = { sp = \"Werte\" }\n";
  EXPECT_EQ(settings_advised(read_list(with_empty_rows(1))), columns + "sp_figure = 1\n");
  const std::string sheet = with_empty_rows(1250);
  EXPECT_EQ(settings_advised(read_list(sheet)), columns);
  EXPECT_EQ(settings_advised(read_list(sheet, columns)), "sp_figure = 1\n");
}

TEST(PublishedLists, AWrongChoiceOfColumnIsPutRight) {
  const std::string sheet =
      "County,Corps,Brigade,Men\nNorthshire,First,Marsh,800\nSouthshire,First,Dale,400";
  for (const char* wrong :
       {"columns = { sp = 'County' }", "columns = { sp = 'Mne', unit = 'Bde' }"}) {
    expect_outline(read_as_advised(sheet, wrong), "First: Marsh 8, Dale 4");
  }
  expect_list_refused(read_list("Corps,Brigade,County\nI,Marsh,Northshire"),
                      "No other column has strengths");
  expect_list_refused(read_list("Van,Foot,4\nVan,Horse,3"), "needs a row with the headings");
}

TEST(PublishedLists, AStrengthThatIsNoFigureIsNamedForWhatItIs) {
  const std::string start = "Formation,Unit,SP\nVan,Foot,4\nVan,Horse,";
  expect_list_refused(read_list(start + "2003-04-05", "sp_figure = 1"), "has made the date");
  for (const char* cell : {"3 x 4", "3+1", "#DIV/0!", "2.4E+03", "2k", "4 sqns", "-3"}) {
    expect_list_refused(read_list(start + cell, "sp_figure = 1\nmen_per_sp = 2"),
                        "not " + quote(cell));
  }
  expect_outline(read_list(start + "\"2 bns, 6 men\"", "sp_figure = 1\nmen_per_sp = 2"),
                 "Van: Foot 2, Horse 3");
  expect_outline(read_list("Formation,Unit,SP\nVan,A,4\nＶａｎ,B,３"), "Van: A 4, B 3");
  expect_list_refused(read_list(start + "2.5-3", "sp_figure = 1"), "not \"2.5\"");
  expect_outline(read_list(start + "5-2-3", "sp_figure = 2"), "Van: Foot 4, Horse 2");
}

TEST(PublishedLists, AFormationThatIsTooLargeIsNamedWithItsColumn) {
  expect_list_refused(
      read_list("Formation,Unit,SP\n" + numbered_rows("Column,Company {0},1\n", 120)),
      R"(red.csv:2: "Column", under "Formation", has 120 units)");
  const ListOutcome read =
      read_as_advised("Corps,Division,Regiment,SP\n" + numbered_rows("I,Div {1},R{0},1\n", 120) +
                      "II,,Guns,2\nII,Div 1,Foot,4");
  EXPECT_THAT(read.outline, AllOf(StartsWith("Div 1 (I): R1 1, R3 1"),
                                  EndsWith("R120 1; II: Guns 2; Div 1 (II): Foot 4")));
  expect_outline(read_list("Corps,Division,Unit,SP\nI,1st,A,4\nI,1st,B,3\nI,1st,C,1\nI,,Guns,2",
                           "columns = { formation = 'Division' }"),
                 "1st: A 4, B 3, C 1; I: Guns 2");
  const std::string many =
      "Corps,Brigade,Regiment,SP\n" + numbered_rows("C{1},B{0},R{0},1\n", 200) + "C2,B,R,1";
  expect_list_refused(read_list(many, "columns = { formation = 'Brigade' }"),
                      R"(There are 201 formations under "Brigade")");
  EXPECT_THAT(read_as_advised(many, "columns = { formation = 'Brigade' }").outline,
              EndsWith("C2: R 1"));
}

TEST(PublishedLists, SpellingsOfOneNameAreOneFormation) {
  expect_outline(read_list("Formation,Unit,SP\nVan.,A,4\nVan,B,3\nRear-guard,C,2\nRearguard,D,1"),
                 "Van.: A 4, B 3; Rear-guard: C 2, D 1", R"(red.csv:3: "Van" is taken for "Van.")");
  expect_outline(read_list("Formation,Unit,SP\n1.2 Bde,A,4\n12 Bde,B,3"),
                 "1.2 Bde: A 4; 12 Bde: B 3");
}

TEST(PublishedLists, CorpsMayBeSectionsOrIndents) {
  for (const char* sheet : {
           "Unit,SP\nI Corps,\nMarsh,4\nDale,3\nReserve,\nMoor,5\nFen,1",
           "Brigade;SP\nI Corps\nMarsh;4\nDale;3\nTotal;7\n\nReserve\nMoor;5\nFen;1\nSource: a "
           "guess",
           "No.,Unit,Type,SP\nI "
           "Corps\n1,Marsh,foot,4\n2,Dale,foot,3\nReserve\n3,Moor,foot,5\n4,Fen,foot,1",
           "Unit,SP\nI Corps,7\nMarsh,4\nDale,3\nReserve,6\nMoor,5\nFen,1",
           "Unit,SP\nArmy of the Uplands\nI Corps\n1st Division\nMarsh,4\n2nd "
           "Division\nDale,3\nReserve\n3rd Division\nMoor,5\nFen,1",
           "Unit,SP\nI Corps\n1st Division\nMarsh,4\n2nd "
           "Division\nDale,3\n\nReserve\nMoor,5\nFen,1",
           "Division,Brigade,SP\nI "
           "Corps,,7\n1st,Marsh,4\n2nd,Dale,3\nReserve,,6\n1st,Moor,5\n,Fen,1",
           "Division,Brigade,SP\nI Corps,,\n1st,Marsh,4\n2nd,Dale,3\nReserve,,\n1st,Moor,5\n,Fen,1",
           "I Corps\nUnit,SP\nMarsh,4\nDale,3\n\nReserve\nUnit,SP\nMoor,5\nFen,1",
           "I Corps,Type,SP\nMarsh,foot,4\nDale,foot,3\nReserve,Type,SP\nMoor,foot,5\nFen,foot,1",
           "Unit,SP\nI Corps,7\n  1st Division,7\n    Marsh,4\n    Dale,3\nReserve,6\n  Moor,5\n  "
           "Fen,1",
           "Unit,,,SP\nI Corps\n,1st Division\n,,Marsh,4\n,Dale,,3\nReserve\n,Moor,,5\n,Fen,,1",
           "Level,Name,SP\n1,I Corps,\n2,Marsh,4\n2,Dale,3\n1,Reserve,\n2,Moor,5\n2,Fen,1",
           "ID,Name,Parent,SP\n1,I "
           "Corps,,7\n2,Reserve,,6\n3,Marsh,1,4\n4,Moor,Reserve,5\n5,Dale,1,3\n6,Fen,2,1",
           "Name,Echelon,SP\nI "
           "Corps,corps,7\nMarsh,brigade,4\nDale,brigade,3\nReserve,corps,6\nMoor,brigade,5\nFen,"
           "brigade,1",
           "| Unit | SP |\n|---|--:|\n| I Corps | |\n| Marsh | 4 |\n| Dale | 3 |\n| Reserve | |\n| "
           "Moor | 5 |\n| Fen | 1 |",
           "I Corps\n  Marsh 4\n  Dale 3\nReserve\n  Moor 5\n  Fen 1",
           "I Corps\n\tMarsh\t4\n\tDale\t3\nReserve\n\tMoor\t5\n\tFen\t1",
           "I Corps,,\n,Marsh,4\n,Dale,3\nReserve,,\n,Moor,5\n,Fen,1",
           "Order of battle, June 1815\n=====\nI Corps:\n- Marsh (4 SP)\n- Dale (3 "
           "SP)\n\nReserve:\n- Moor (5 SP)\n- Fen (1 SP)",
           "# Uplanders\n## I Corps\nMarsh ..... 4\nDale ...... 3\n## Reserve\nMoor ...... 5\nFen "
           "....... 1\n# Black\n## Foe\nOrcs: 9",
           "I Corps\nMarsh, 4\nDale, 3\nReserve\nMoor, 5\nFen, 1",
       }) {
    SCOPED_TRACE(sheet);
    expect_outline(read_list(sheet), "I Corps: Marsh 4, Dale 3; Reserve: Moor 5, Fen 1",
                   "read as headings");
  }
}

TEST(PublishedLists, ASectionRowGivesItsFormationsDetails) {
  const ListOutcome read = read_list(
      "Unit,Commander,SP,Arrives\nI Corps,Moss,,\nMarsh,Reed,4,\nDale,Thorn,3,\nII "
      "Corps,Crag,,3\nMoor,Ling,5,");
  expect_outline(read, "I Corps: Marsh 4, Dale 3; II Corps on turn 3: Moor 5");
  EXPECT_THAT(read.army, AllOf(HasSubstr("I Corps under Moss"), HasSubstr("II Corps under Crag")));
  const std::string nested =
      "I Corps\n 1st Division\n  Marsh: 4\n Guns: 2\nII Corps\n 1st Division\n  Moor: 5";
  expect_outline(
      read_list(nested, "columns = { formation = 'Level 2' }"),
      "1st Division (I Corps): Marsh 4; I Corps: Guns 2; 1st Division (II Corps): Moor 5");
  expect_outline(read_list("Formation,Unit,SP\nI Corps,,\nVan,A,4\nII Corps,,\nRear,B,3"),
                 "Van: A 4; Rear: B 3");
}

TEST(PublishedLists, AUnitWithNoFigureIsNotTakenForASection) {
  for (const char* sheet : {"Unit,SP\nI Corps\n1st Brigade,4\n2nd Brigade,\n3rd Brigade,3",
                            "Unit,SP\nI Corps\nMarsh,4\nHorse battery,\nDale,3",
                            "Unit,Type,SP\nI Corps\nMarsh,foot,4\nFen,foot,\nDale,foot,3",
                            "I Corps\n  Marsh: 4\n  Fen\n  Dale: 3"}) {
    SCOPED_TRACE(sheet);
    expect_list_refused(read_list(sheet), "has no strength under");
  }
  expect_outline(read_list("Unit,SP\nVan\nMarsh,4\n Dale,4\nFen,2\nMoor,1"),
                 "Van: Marsh 4, Dale 4, Fen 2, Moor 1");
}

/// Writes one random army in several layouts.
struct RandomList {
  explicit RandomList(std::mt19937 random) {
    const auto draw = [&random](unsigned max) { return static_cast<int>(random() % max) + 1; };
    Strings formations;
    for (int corps = draw(3) + 1; corps > 0; --corps) {
      Strings units;
      std::array<std::string, 4> rows;
      int total = 0;
      for (int division = draw(3); division > 0; --division) {
        for (int brigade = draw(3) + 1; brigade > 0; --brigade) {
          const int sp = draw(6);
          const std::string name = fmt::format("B{}{}", division, brigade);
          const bool is_first = units.empty() || !units.back().starts_with(name.substr(0, 2));
          const std::string head = fmt::format("{}. Division", division);
          units.push_back(fmt::format("{} {}", name, sp));
          total += sp;
          rows[0] += fmt::format(",{},{},{}\n", is_first ? head : "", name, sp);
          rows[1] += fmt::format("{}{},{}\n", is_first ? head + "\n" : "", name, sp);
          rows[2] += fmt::format("{}    {} ({})\n", is_first ? "  " + head + "\n" : "", name, sp);
          rows[3] += fmt::format("{},{},{}\n", is_first ? head : "", name, sp);
        }
      }
      const std::string name = fmt::format("{}. Corps", corps);
      formations.push_back(name + ": " + join(units, ", "));
      sheets[0] += fmt::format("{},,,{}\n{}", name, total, rows[0]);
      sheets[1] += fmt::format("{},{}\n{}", name, total, rows[1]);
      sheets[2] += fmt::format("{} ({})\n{}", name, total, rows[2]);
      sheets[3] += fmt::format("{}\n{}Total,,{}\n", name, rows[3], total);
    }
    army = join(formations, "; ");
  }

  Strings sheets{"Corps,Division,Brigade,SP\n", "Unit,SP\n", "", "Division,Brigade,SP\n"};
  std::string army;
};

TEST(PublishedLists, RandomArmiesAreTheSameInEveryLayout) {
  for (int seed = 0; seed < trials("VEDETTE_LISTS", 40); ++seed) {
    const RandomList list{std::mt19937{static_cast<unsigned>(seed)}};
    for (const std::string& sheet : list.sheets) {
      const ListOutcome read = read_list(sheet);
      ASSERT_EQ(read.outline, list.army) << sheet << read.diagnostics;
    }
  }
}

TEST(PublishedLists, ALongListOfDiagnosticsCountsWhatItLeavesOut) {
  scenario::Diagnostics diagnostics{"my.toml"};
  for (int line = 130; line > 0; --line) {
    diagnostics.add_warning({"my.toml", line, "Odd."});
    diagnostics.add_problem({"my.toml", line, "Wrong."});
  }
  EXPECT_EQ(diagnostic_text(diagnostics.warnings().front()), "my.toml:1: Odd.");
  EXPECT_EQ(diagnostic_text(diagnostics.warnings().back()), "... and 30 more warnings.");
  try {
    diagnostics.throw_if_problems();
    ADD_FAILURE();
  } catch (const scenario::InvalidFileError& error) {
    EXPECT_THAT(error.what(), EndsWith("my.toml:100: Wrong.\n... and 30 more problems."));
    EXPECT_EQ(error.problems().back().text, "... and 30 more problems.");
  }
}

TEST(PublishedLists, FaultyLinksAreAllCounted) {
  try {
    scenario::read_scenario(
        scenario_text({.map = "links = [" + repeat("['A1', 'A1'],", 109) + "]"}), "my.toml");
    ADD_FAILURE();
  } catch (const Failure& failure) {
    EXPECT_THAT(failure.what(), EndsWith("... and 9 more problems."));
  }
}

TEST(PublishedLists, AListPastTheLimitIsRefused) {
  expect_list_refused(read_list("Formation,Unit,SP\n" + repeat("a\n", 50'001)),
                      "at most 50000 rows");
  expect_list_refused(read_list("Formation,Unit,SP" + repeat(",x", 198)), "and 200 columns");
}

}  // namespace
}  // namespace vedette::test
