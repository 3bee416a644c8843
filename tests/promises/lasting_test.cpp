// Lasting: what a release stored or said is still understood. Nothing in tests/fixtures is ever
// rewritten.
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <google/protobuf/util/message_differencer.h>

#include "common/platform/files.h"
#include "proto/journal/control.pb.h"
#include "proto/wire/evidence.pb.h"
#include "server/store/database.h"
#include "tests/support/bots.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"
#include "tests/support/random_campaign.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

void describe(const google::protobuf::EnumDescriptor& type, std::set<std::string>& lines) {
  for (int index = 0; index < type.value_count(); ++index) {
    lines.insert(fmt::format("{}.{} = {}", type.full_name(), type.value(index)->name(),
                             type.value(index)->number()));
  }
}

/// Names count too, since JSON uses them.
void describe(const google::protobuf::Descriptor& type, std::set<std::string>& lines) {
  for (int index = 0; index < type.field_count(); ++index) {
    const google::protobuf::FieldDescriptor& field = *type.field(index);
    std::string_view kind = field.type_name();
    if (field.message_type() != nullptr) {
      kind = field.message_type()->full_name();
    } else if (field.enum_type() != nullptr) {
      kind = field.enum_type()->full_name();
    }
    const auto* group = field.containing_oneof();
    lines.insert(fmt::format("{} = {} {}{}{}", field.full_name(), field.number(),
                             field.is_repeated() ? "repeated " : "", kind,
                             group == nullptr ? "" : fmt::format(" in {}", group->name())));
  }
  // A field that only old programs used may go, if its number is never used again.
  for (int index = 0; index < type.reserved_range_count(); ++index) {
    lines.insert(
        fmt::format("{} reserves {}", type.full_name(), type.reserved_range(index)->start));
  }
  for (int index = 0; index < type.nested_type_count(); ++index) {
    describe(*type.nested_type(index), lines);
  }
  for (int index = 0; index < type.enum_type_count(); ++index) {
    describe(*type.enum_type(index), lines);
  }
}

void describe(const google::protobuf::FileDescriptor& file, std::set<std::string>& lines) {
  for (int index = 0; index < file.message_type_count(); ++index) {
    describe(*file.message_type(index), lines);
  }
  for (int index = 0; index < file.enum_type_count(); ++index) {
    describe(*file.enum_type(index), lines);
  }
  for (int index = 0; index < file.dependency_count(); ++index) {
    describe(*file.dependency(index), lines);
  }
}

TEST(Lasting, NoFieldOrValueOfAnyMessageIsRemovedOrChanged) {
  std::set<std::string> present;
  for (const auto* root : {journal::ControlRequest::descriptor(), wire::ServerFrame::descriptor(),
                           umpire::Monitor::descriptor(), wire::Exhibit::descriptor()}) {
    describe(*root->file(), present);
  }
  expect_only_additions("tests/fixtures/schema.txt", present);
}

/// Half of a random campaign goes into the database, and the next part into the conversation. Its
/// lines are "> CODE HEX" for a frame to the server, and "< CODE HEX" for one from it.
void record_fixture(std::uint32_t seed, const std::filesystem::path& stem) {
  RandomPlayer random{seed};
  World world{random_founding(seed), seed};
  const int turns = is_ladder(world.umpire().state().board) ? 20 : 60;
  for (int turn = 0; turn < turns; ++turn) {
    play_random_turn(world, random);
  }
  store::Database database{stem.string() + ".db", store::Database::Access::kCopy};
  for (const std::string& bytes : world.storage().stored()) {
    database.append({{host::CampaignId{1}, record_from(bytes)}});
  }
  std::ofstream conversation{stem.string() + ".txt"};
  const wire::View& view = world.umpire().view();
  const Peer& recorded = is_ladder(world.umpire().state().board)
                             ? world.seat(view.standings(0).platoon())
                             : world.red();
  world.tap([&](char way, const Peer& peer, std::string_view frame) {
    // One seat's side of it is enough, and keeps the file small.
    if (way == '>' || &peer == &recorded) {
      conversation << fmt::format("{} {} {}\n", way, peer.code(), to_hex(frame));
    }
  });
  world.reconnect_all();
  for (int turn = 0; turn < 20 && !world.umpire().table().has_ending(); ++turn) {
    play_random_turn(world, random);
  }
  world.umpire().attempt("finish");
}

/// Returns what differs, or nothing. A later build may add fields, and may word a refusal
/// differently.
std::string difference(const std::string& recorded, const std::string& given) {
  // The schema only grows, and had this many lines when the conversations were recorded.
  constexpr std::size_t kLinesThen = 897;
  static const Strings schema = split(source_file("tests/fixtures/schema.txt"), '\n');

  wire::ServerFrame was;
  wire::ServerFrame is;
  ensure(was.ParseFromString(recorded) && is.ParseFromString(given), "frames can be read");
  std::string report;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&report);
    differencer.set_report_ignores(false);
    differencer.IgnoreField(Refusal::descriptor()->FindFieldByName("message"));
    for (const std::string& line : std::span{schema}.subspan(kLinesThen)) {
      if (const auto* added = google::protobuf::DescriptorPool::generated_pool()->FindFieldByName(
              line.substr(0, line.find(' ')))) {
        differencer.IgnoreField(added);
      }
    }
    differencer.Compare(was, is);
  }
  return report;
}

TEST(Lasting, TheComparisonNoticesAValueWhereThereWasAZero) {
  wire::ServerFrame frame;
  wire::Formation& formation =
      *frame.mutable_update()->mutable_view()->mutable_army()->add_formations();
  const std::string recorded = frame.SerializeAsString();
  formation.set_finished(true);
  EXPECT_THAT(difference(recorded, frame.SerializeAsString()), HasSubstr("finished"));
}

void expect_conversation_repeats(const std::filesystem::path& stem) {
  store::Database database{stem.string() + ".db", store::Database::Access::kRead};
  World world{database};
  std::map<std::string, Peer*> peers;
  std::size_t heard = 0;
  for (const std::string& line : split(read_file(stem.string() + ".txt"), '\n')) {
    const Strings words = split(line, ' ');
    Peer*& peer = peers[words.at(1)];
    peer = peer == nullptr ? &world.open_connection(words.at(1)) : peer;
    if (words.at(0) == ">") {
      peer->send_frame(from_hex(words.at(2)).value());
    } else {
      ASSERT_LT(heard, peer->frames().size());
      ASSERT_EQ(difference(from_hex(words.at(2)).value(), peer->frames()[heard]), "")
          << "frame " << heard;
      ++heard;
    }
  }
  EXPECT_GT(heard, 20U);
  EXPECT_THAT(world.server_log(), IsEmpty());
}

TEST(Lasting, StoredCampaignsOfEveryModeOpenAndAnswerTheirRecordedClients) {
  for (const auto& [mode, seed] : {std::pair{"map", 3U}, {"ladder", 1U}, {"combined", 2U}}) {
    SCOPED_TRACE(mode);
    const std::filesystem::path stem = source_path(fmt::format("tests/fixtures/format-1-{}", mode));
    if (is_recording() && !std::filesystem::exists(stem.string() + ".db")) {
      record_fixture(seed, stem);
    }
    expect_conversation_repeats(stem);
  }
}

}  // namespace

}  // namespace vedette::test
