// A campaign in which the first release got the strengths wrong keeps its past, and is right from
// now on.

#include "server/store/database.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Battle 1 was voided after recovery, which left Van 1 SP short. Rear's U2 was removed, and then
/// recovered 1 SP. Wing was removed, and another was added under its name.
class StoredStrengths : public testing::Test {
 public:
  /// Even a reader leaves files beside a database, so it reads a copy.
  TemporaryFolder folder;
  store::Database database{
      folder.write("vedette.db", source_file("tests/fixtures/release-1/wrong-strengths.db")),
      store::Database::Access::kRead};
  World world{database};
  Peer& red = world.take_seat("A0DY6-5JGCC-BX6Z9-A986Z");
  Peer& umpire = world.take_seat("FT5YX-B6C4M-C2CDH-6D7KS");
};

TEST_F(StoredStrengths, OpenAsTheyWereLeft) {
  EXPECT_EQ(red.army(), "Van B2 3 6; Rear C3 3 1; Wing A1 2; Part B2 4");
  EXPECT_EQ(find_formation(red.view().army(), "Wing")->number(), 3);
  EXPECT_EQ(umpire.army(wire::BLACK), "Foe C2 6; Aid D3 6");
}

TEST_F(StoredStrengths, AnAmendmentChangesOnlyWhatDependsOnItsBattle) {
  umpire("result 2 sp black Aid U1 2; amend 2 misread");
  EXPECT_EQ(umpire.army(wire::BLACK), "Foe C2 6; Aid D3 4");
  EXPECT_EQ(red.army(), "Van B2 3 6; Rear C3 3 1; Wing A1 2; Part B2 4");
  umpire("result 1 winner draw; result 1 sp red Van U2 2; amend 1 refought");
  EXPECT_EQ(red.army(), "Van B2 4 4; Rear C3 3 1; Wing A1 2; Part B2 4");
  EXPECT_THAT(world.server_log(), IsEmpty());
}

TEST_F(StoredStrengths, WhatWasRemovedIsRebuiltNoFurther) {
  red("replace Rear 3");
  EXPECT_THAT(red.army(), HasSubstr("Rear C3 6 1"));
  EXPECT_EQ(red.refused("replace Wing 1").message(), "Wing is at full strength.");
}

}  // namespace
}  // namespace vedette::test
