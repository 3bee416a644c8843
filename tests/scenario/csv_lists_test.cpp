// These tests cover armies from a CSV file.
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/unicode.h"
#include "common/text/phrases/phrases.h"
#include "server/scenario/open_scenario.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

constexpr const char* kCleanSheet =
    "Formation,Unit,Type,SP,Quality,At\nVan,Chevau-légers,cavalry,3,elite,B2\nVan,\"King’s Own, "
    "1st\",infantry,5,,B2\nRear,Guns,artillery,2,,A1\n";

/// Returns Red's army as it was understood, or what is wrong with the file.
std::string army_from(const std::string& sheet, const std::string& named = "red.csv") {
  const TemporaryFolder folder;
  folder.write("armies/red.csv", sheet);
  const std::string file = folder.write(
      "armies/my.toml", scenario_text({.red = ""}) + fmt::format("[red]\nroster = '{}'\n", named));
  try {
    return join(texts_of(scenario::open_scenario(file).scenario.red(),
                         [](const wire::Troops& troops) {
                           return fmt::format("{} {}", area_name(troops.area()),
                                              troops_phrase(troops));
                         }),
                "; ");
  } catch (const Failure& failure) {
    return failure.what();
  }
}

std::string as_utf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char32_t character : decode(text)) {
    bytes += {static_cast<char>(character), static_cast<char>(character >> 8U)};
  }
  return bytes;
}

TEST(CsvLists, GivesTheSameArmyHoweverItWasSaved) {
  const std::string army =
      "B2 Van, 8 SP: Chevau-légers (elite cavalry, 3 SP), King’s Own, 1st (infantry, 5 SP); A1 "
      "Rear, 2 SP: Guns (artillery, 2 SP)";
  const std::string windows =
      "sep=;\r\nOrder of battle, 1809;;;\r\n;;;\r\nsp;TYPE;at;unit;Formation;Notes;quality\r\n"
      "3,0;cavalry;b2;Chevau-l\xE9gers;Van;new;ELITE\r\n5;infantry;;King\x92s Own, 1st;;;\r\n"
      "\r\n2;artillery;a1; Guns ;Rear\r\n";
  const std::string tabbed =
      "\tFormation\tUnit\tType\tSP\tQuality\tAt\n\tVan\t\t\t\t\tB2\n\t\t\"Chevau-"
      "légers\"\tcavalry\t\"3\"\telite\n\tRear\tGuns\tartillery\t2\t\tA1\n\tvan\t\"King’s "
      "Own,\n1st\"\tinfantry\t5";
  for (const std::string& sheet : Strings{kCleanSheet, std::string{"\uFEFF"} + kCleanSheet,
                                          as_utf16(kCleanSheet), windows, tabbed}) {
    EXPECT_EQ(army_from(sheet), army);
  }
  EXPECT_EQ(army_from(kCleanSheet, "..\\armies\\RED.CSV"), army);
  EXPECT_THAT(army_from("Formation,Unit,Type,SP,At\nГвардия,近衛,infantry,4,A1"),
              HasSubstr("Гвардия, 4 SP: 近衛"));
}

TEST(CsvLists, WhatIsAmbiguousOrWrongIsNamedWithItsLine) {
  const std::string headings = "Formation,Unit,Type,SP,At\n";
  for (const auto& [sheet, cause] : std::vector<std::pair<std::string, std::string>>{
           {"Formation,Unit,Type\nVan,A,foot", "red.csv:1: A roster needs a row with the headings"},
           {"", "needs a row with the headings"},
           {"PK\3\4", "red.csv is damaged, cut short"},
           {headings, "no units"},
           {"Formation,Unit,Type,SP,sp\n", "two columns headed SP"},
           {"Formation,Unit,Type,SP,Qualty\n", "Did you mean \"Quality\""},
           {headings + ",A,foot,3,A1", "red.csv:2: This row needs a Formation"},
           {headings + "Van,A,foot,1.000,A1", "whole number"},
           {headings + "Van,A,foot,2.5,A1", "whole number"},
           {headings + "Van,A, the Bold,foot,3,A1", "put the name in quotes"},
           {headings + "Van,\"A,foot,3,A1\nVan,B,foot,3", "red.csv:2: A quote"},
           {headings + "Van,A,foot,3,A1\n\nVan,B,foot,3,B1",
            "red.csv:4: Van is at B1 here, and at A1 above"},
           {headings + "Van,A,foot,3,A1\nRear,,,4", "If it is a total, delete it"},
           {headings + "Van,A,foot,3", "needs an area under At"},
           {headings + "Van,A,foot,3,Z9", "off the map"}}) {
    EXPECT_THAT(army_from(sheet), HasSubstr(cause));
  }
  EXPECT_THAT(army_from(headings + "Van,A,foot,x,A1\nRear,B,foot,3,Q"),
              AllOf(HasSubstr("red.csv:2:"), HasSubstr("red.csv:3:")));
  EXPECT_THAT(
      army_from(kCleanSheet, "blue.csv"),
      testing::AnyOf(HasSubstr("blue.csv: No such file"), HasSubstr("blue.csv: File not found"),
                     HasSubstr("blue.csv: The system cannot find")));
}

}  // namespace

}  // namespace vedette::test
