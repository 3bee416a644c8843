// Bad connections and large inputs, against real processes under caps on memory and time.
#include <array>
#include <csignal>
#include <deque>
#include <functional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "common/base/limits.h"
#include "common/net/framing.h"
#include "common/net/tls.h"
#include "common/platform/files.h"
#include "proto/wire/frame.pb.h"
#include "tests/support/buffers.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/sockets.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// The sanitizers reserve more address space than any cap allows.
#if defined(__SANITIZE_ADDRESS__) || defined(_GLIBCXX_TSAN)
constexpr bool kCanCapMemory = false;
#else
constexpr bool kCanCapMemory = true;
#endif

void cap(const Process& process, __rlimit_resource resource, rlim_t most) {
  const rlimit limit{most, most};
  ensure(::prlimit(process.id(), resource, &limit, nullptr) == 0, "a child can be capped");
}

/// A process that passes either cap dies, and the test with it.
void cap_memory_and_time(const Process& process) {
  if (kCanCapMemory) {
    cap(process, RLIMIT_DATA, 400 * limits::kMebibyte);
    cap(process, RLIMIT_CPU, 100);
  }
}

/// Has a seat, and writes whatever it likes without reading.
class FloodingClient {
 public:
  FloodingClient(Club& club, const std::string& seat)
      : tls_(SeatCode::parse(club.code(seat))),
        socket_(dial(club)),
        connection_(secure(socket_, tls_.context())) {
    ensure(SSL_connect(connection_.get()) == 1, "the code is good");
    ::fcntl(socket_.get(), F_SETFL, O_NONBLOCK);
  }

  /// Writes as much as the socket takes. The server may have hung up.
  void pour(const std::string& bytes, int times = 1) const {
    for (; times > 0 &&
           SSL_write(connection_.get(), bytes.data(), static_cast<int>(bytes.size())) > 0;
         --times) {
    }
  }

 private:
  TlsConfig tls_;
  Descriptor socket_;
  TlsConnection connection_;
};

std::string framed(const std::function<void(wire::ClientFrame&)>& fill) {
  wire::ClientFrame frame;
  fill(frame);
  return test::framed(frame.SerializeAsString());
}

void expect_clean_and_quiet_stop(Club& club) {
  club.server().signal(SIGTERM);
  const ProcessResult finished = club.server().finish();
  EXPECT_EQ(finished.status, 0);
  EXPECT_LE(split(finished.error, '\n').size(), 3U) << finished.error;
}

TEST(Load, SilentSlowAndJunkConnectionsMakeWayWhenDescriptorsRunOut) {
  Club club;
  found_and_serve(club, {});
  const auto red = club.join("red");
  (*red)("view");
  cap(club.server(), RLIMIT_NOFILE, 64);
  cap_memory_and_time(club.server());
  std::vector<Descriptor> strangers;
  for (int number = 0; number < 600; ++number) {
    write_all(strangers.emplace_back(dial(club)).get(),
              std::array{"", "\x16\x03\x01", "GET / HTTP/1.0\r\n\r\n"}.at(
                  static_cast<std::size_t>(number % 3)));
  }
  (*red)("say still here");
  (*club.join("black"))("say and so am I");
  // The newest strangers have not been there long enough to time out, so room was made.
  char byte = 0;
  EXPECT_EQ(::recv(strangers.at(597).get(), &byte, 1, MSG_DONTWAIT), -1);
  strangers.clear();
  expect_clean_and_quiet_stop(club);
}

TEST(Load, SeatsThatFloodAndDoNotReadHoldNobodyUp) {
  Club club;
  found_and_serve(club, {});
  cap_memory_and_time(club.server());
  const auto red = club.join("red");
  for (int number = 0; number < 100; ++number) {
    (*red)("say " + repeat("x", limits::kTextCharacters));
  }
  const std::string hello =
      framed([](wire::ClientFrame& frame) { frame.mutable_hello()->set_protocol(1); });
  // Each of the first two asks for gigabytes.
  const Strings floods{
      framed([](wire::ClientFrame& frame) { frame.mutable_request()->mutable_read_log(); }),
      framed([](wire::ClientFrame& frame) { frame.mutable_request()->mutable_chronicle(); }),
      std::string(4, '\0'), "junk after the handshake"};
  {
    std::deque<FloodingClient> intruders;
    for (int round = 0; round < 5; ++round) {
      for (const std::string& flood : floods) {
        intruders.emplace_back(club, "black").pour(hello);
        intruders.back().pour(repeat(flood, 1000), 50);
      }
    }
    for (int number = 0; number < 50; ++number) {
      (*red)("say mine");
    }
  }
  expect_clean_and_quiet_stop(club);
}

std::string army_of(int formations, int units, int sp) {
  return join(texts_of(std::views::iota(0, formations),
                       [&](int number) {
                         return fmt::format("F{} {} {}", number,
                                            area_name(area_at(number % 100, 2 + number / 100)),
                                            repeat(fmt::format("{} ", sp), units));
                       }),
              ";");
}

TEST(Limits, TheLargestScenarioPlaysAndOneStepFurtherIsRefusedByName) {
  Club club;
  const std::string row = repeat(".", limits::kMapSide) + " ";

  const auto scenario = [](const ScenarioSpec& spec, const std::string& rows) {
    std::string text = scenario_text(spec);
    return text.replace(text.find("......\n......\n......"), 20, join(split(rows, ' '), "\n"));
  };
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {scenario({}, repeat(row, 129)), "128 by 128"},
           {scenario({}, repeat("." + row, 3)), "128 by 128"},
           {scenario({.red = army_of(201, 1, 1)}, repeat(row, 9)), "the limit is 200"},
           {scenario_text({.red = army_of(1, 101, 1)}), "the limit is 100"},
           {scenario_text({.red = army_of(1, 1, 1000)}), "from 1 to 999"},
           {scenario_text({.red = repeat("é", 81) + " B2 1"}), "the limit is 80"},
           {repeat("# comment\n", 420'000), "limit of 4 MiB"},
           {"a = " + repeat("[", 2'000'000), "nested"}}) {
    const auto check =
        club.start({"vedette-server", "check", club.home().write("large.toml", text)});
    cap_memory_and_time(*check);
    const ProcessResult finished = check->finish();
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.error, HasSubstr(cause));
  }

  club.found({club.home().write(
      "large.toml", scenario({.red = army_of(limits::kFormations, limits::kUnits, limits::kUnitSp)},
                             repeat(row, limits::kMapSide)))});
  club.serve();
  cap_memory_and_time(club.server());
  const auto umpire = club.join("umpire");
  EXPECT_EQ((*umpire)("start")["formations"].size(), 201U);
  for (const auto& [command, cause] :
       {std::pair<std::string, std::string>{"add-unit red F0 More foot 1 why", "limit of 100"},
        {"add-formation red More A9 U foot 1 why", "limit of 200"},
        {"say " + repeat("é", 2001), "the limit is 2000"},
        {"say " + repeat("x", 70'000), "64 KiB"}}) {
    EXPECT_THAT(umpire->ask(command)["error"]["message"].get<std::string>(), HasSubstr(cause));
  }
}

}  // namespace

}  // namespace vedette::test
