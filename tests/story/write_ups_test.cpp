// Battles' names, write-ups and photographs: who may write them, and who may read them.
#include "common/base/limits.h"
#include "common/crypto/digest.h"
#include "tests/support/gazettes.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string story_read_by(Peer& peer) {
  return join(peer("story 1").text, "\n");
}

std::string photograph_command(const std::string& name) {
  return "photograph 1 " + source_path("tests/maps/" + name).generic_string();
}

std::string first_photograph(Peer& peer) {
  return peer.send(peer.request_for("story 1")).value().story().write_ups(0).photographs(0).hash();
}

/// Returns an empty string if the seat is refused the picture.
std::string picture_sent_to(Peer& peer, const std::string& hash) {
  wire::Request request;
  request.set_picture(hash);
  return peer.send(request).value().picture();
}

TEST(WriteUps, AreForTheTwoSidesUntilPublishedAndForNobodyOnceTakenDown) {
  const auto world = one_battle();
  Peer& gallery = world->add_seat("spectator", "Gallery");
  world->red()("name-battle 1 Bloody Ford; write-up 1 We crossed. // They ran.");
  world->red()(photograph_command("plain.png"));
  const std::string hash = first_photograph(world->red());
  EXPECT_THAT(story_read_by(world->black()),
              AllOf(HasSubstr("Bloody Ford"), HasSubstr("They ran.")));
  EXPECT_EQ(sha256(picture_sent_to(world->black(), hash)), hash);
  EXPECT_THAT(story_read_by(gallery), AllOf(Not(HasSubstr("Bloody")), Not(HasSubstr("ran."))));
  EXPECT_EQ(picture_sent_to(gallery, hash), "");
  world->black().refused("publish 1");

  world->red()("publish 1");
  world->restart();
  EXPECT_THAT(story_read_by(gallery), AllOf(HasSubstr("Bloody Ford"), HasSubstr("They ran.")));
  EXPECT_NE(picture_sent_to(gallery, hash), "");

  EXPECT_EQ(world->black().refused("take-down 1 red").code(), Refusal::NOT_ALLOWED);
  world->umpire()("take-down 1 red; finish");
  for (Peer* peer : {&gallery, &world->red(), &world->umpire()}) {
    EXPECT_THAT(story_read_by(*peer) + gazette_of(*peer, "", "page.html"),
                Not(HasSubstr("They ran.")));
    EXPECT_EQ(picture_sent_to(*peer, hash), "");
  }
}

TEST(WriteUps, TheEndOfTheCampaignPublishesNothing) {
  const auto world = one_battle();
  Peer& gallery = world->add_seat("spectator", "Gallery");
  world->umpire()("result 1 winner red; result 1 send; finish");
  world->red()("write-up 1 Between ourselves.");
  EXPECT_THAT(gazette_of(world->black(), "", "page.html"), HasSubstr("Between ourselves."));
  // Markdown is for a blog, so it leaves out what another has not published.
  EXPECT_THAT(gazette_of(world->black()), Not(HasSubstr("Between ourselves.")));
  EXPECT_THAT(
      gazette_of(gallery, "", "page.html") + gazette_of(world->red(), "public", "page.html"),
      Not(HasSubstr("Between ourselves.")));
  EXPECT_EQ(gallery.refused("write-up 1 Me too").code(), Refusal::NOT_ALLOWED);
}

TEST(WriteUps, InALadderOnlyTheGamesPlayersWriteAndRead) {
  const auto world = drill_ladder("Alpha Bravo Charlie");
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  world->seat("Alpha")("write-up 1 A close thing.");
  Peer& other = world->seat("Charlie");
  EXPECT_THAT(story_read_by(world->seat("Bravo")), HasSubstr("A close thing."));
  EXPECT_THAT(story_read_by(other) + gazette_of(other, "", "page.html"),
              Not(HasSubstr("A close thing.")));
  other.refused("name-battle 1 Mine");
  world->seat("Alpha")("publish 1");
  EXPECT_THAT(gazette_of(other), HasSubstr("A close thing."));
}

TEST(WriteUps, DoNotPassToAnotherBattleThatTakesAnUndoneOnesNumber) {
  const auto world = solo_world(
      {.black = "Foe C2 4; Aid B1 4", .cards = "KH", .rules = "fog = 'none'; battles = 'table'"});
  Peer& solo = world->seat("solo");
  solo("attack Van C2; name-battle 1 Bloody Ford; undo; attack Van B1");
  EXPECT_THAT(story_read_by(solo), Not(HasSubstr("Bloody Ford")));
  EXPECT_EQ(client::name_of_battle(solo.state(), *client::known_battle(solo.state(), 1)), "");
  solo("undo; attack Van C2");
  EXPECT_THAT(story_read_by(solo), HasSubstr("Bloody Ford"));
}

TEST(WriteUps, PastALimitComesARefusalThatNamesIt) {
  const auto world = one_battle();
  const TemporaryFolder folder;
  const std::filesystem::path large = folder.path() / "large.png";
  write_new_file(large,
                 source_file("tests/maps/plain.png") + std::string(limits::kPhotographBytes, 'x'));
  for (const auto& [command, cause] :
       {std::pair{"write-up 1 " + std::string(limits::kWriteUpCharacters + 1, 'x'), "6000"},
        {"photograph 1 " + large.generic_string(), "1 MiB"},
        {photograph_command("tracks.toml"), "JPEG"},
        {"write-up 2 Nothing", "battle 2"}}) {
    EXPECT_THAT(world->red().refused(command).message(), HasSubstr(cause));
  }
}

TEST(Photographs, KeepNoMetadataAndAreStoredOnceWhoeverAddsThem) {
  const auto world = one_battle();
  for (Peer* peer : {&world->red(), &world->red(), &world->black()}) {
    (*peer)(photograph_command("located.jpg"));
  }
  EXPECT_THAT(story_read_by(world->red()), Not(HasSubstr("2 photographs")));
  EXPECT_THAT(picture_sent_to(world->red(), first_photograph(world->red())),
              StartsWith("\xFF\xD8"));
  EXPECT_THAT(join(world->storage().stored(), ""), Not(HasSubstr("Exif")));
  EXPECT_EQ(std::ranges::count_if(
                world->storage().stored(),
                [](const std::string& bytes) { return !record_from(bytes).photograph().empty(); }),
            1);
}

TEST(Qualities, AResultChangesOneAndAnAmendmentOrAVoidFollows) {
  const auto world = one_battle("recover_percent = 100");
  const auto quality = [&world] {
    return world->red().view().army().formations(0).units(0).quality();
  };
  const std::string before = quality();
  world->red()(
      "result 1 winner red; result 1 sp red Van U1 3; result 1 quality red Van U1 Veteran; result "
      "1 send");
  EXPECT_THAT(join(world->black()("result 1").text, "\n"), HasSubstr("veteran"));
  world->black()("confirm 1; end; end");
  EXPECT_EQ(quality(), "veteran");
  world->umpire()("result 1 quality red Van U1 elite; amend 1 misread");
  EXPECT_EQ(quality(), "elite");
  world->umpire()("void 1 never fought");
  EXPECT_EQ(quality(), before);
}

}  // namespace
}  // namespace vedette::test
