// Text, files, codes, draws, addresses and frames.
#include <array>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/crypto/draw.h"
#include "common/crypto/seat_code.h"
#include "common/net/address.h"
#include "common/net/framing.h"
#include "common/platform/files.h"
#include "tests/support/buffers.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

SeatCode fixed_code() {
  return SeatCode::generate([](std::size_t count) { return sha256("seed").substr(0, count); });
}

TEST(Text, ControlsAndBadBytesNeverComeThrough) {
  EXPECT_EQ(printable("a\x1b[0m\x7f\u009b\xff\tb\n"), "a\uFFFD[0m\uFFFD\uFFFD\uFFFD b ");
  EXPECT_EQ(printable("Jäger 近衛 حرس"), "Jäger 近衛 حرس");
}

TEST(Text, IsMeasuredPaddedAndWrappedInColumns) {
  EXPECT_EQ(display_width("近衛e\u0301"), 5);
  EXPECT_EQ(pad("近衛", 6), "近衛  ");
  EXPECT_THAT(wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("近衛兵", 5), ElementsAre("近衛", "兵"));
  EXPECT_THAT(wrap("近衛", 0), ElementsAre("近", "衛"));
}

TEST(SeatCode, ForgivesCaseSpacingAndLookAlikes) {
  const SeatCode zeros =
      SeatCode::generate([](std::size_t count) { return std::string(count, '\0'); });
  EXPECT_EQ(zeros.text(), "00000-00000-00000-00000");
  EXPECT_EQ(SeatCode::parse(" ooooo OOOOO–0000000000 ").key(), zeros.key());
  EXPECT_EQ(SeatCode::parse(lower_case(fixed_code().text())).text(), fixed_code().text());
}

TEST(SeatCode, CatchesEveryWrongCharacterAndEverySwap) {
  const std::string code = fixed_code().text();
  const auto expect_caught = [&](const std::string& typed) {
    if (typed == code) {
      return;
    }
    EXPECT_THAT(failure_of([&] { SeatCode::parse(typed); }), HasSubstr("mistyped")) << typed;
  };
  for (std::size_t place = 0; place < code.size(); ++place) {
    for (const char wrong : std::string_view{"0123456789ABCDEFGHJKMNPQRSTUVWXYZ"}) {
      expect_caught(std::string{code}.replace(place, 1, 1, wrong));
    }
    for (std::size_t other = 0; other < place; ++other) {
      std::string swapped = code;
      std::swap(swapped[place], swapped[other]);
      if (code[place] != '-' && code[other] != '-') {
        expect_caught(swapped);
      }
    }
  }
}

// The values below were worked out with Python's hmac. Stored campaigns depend on them.

TEST(SeatCode, GivesTheSameKeyForEver) {
  const SeatCode zeros = SeatCode::parse("00000-00000-00000-00000");
  EXPECT_EQ(zeros.identity(), "c9f7bab6c4733baa8aef994a919907c5");
  EXPECT_EQ(to_hex(zeros.key()),
            "7d1b4accc9d63935174260cdbac679f134e189f4fa0d2a2e3d766e88a202278f");
}

TEST(Draw, GivesTheSameValuesForEver) {
  const std::string key = mix_key("key", "red", "black");
  EXPECT_EQ(draw(key, ChanceStream::kDeck, 0, 1'000'000), 794479U);
  EXPECT_EQ(draw(key, ChanceStream::kBlackDice, 7, 1'000'000), 60518U);
}

TEST(Draw, IsUniform) {
  constexpr double kEach = 2000;
  std::array<int, 6> faces{};
  for (std::uint64_t counter = 0; counter < 12'000; ++counter) {
    ++faces.at(draw("key", ChanceStream::kOpenDice, counter, faces.size()));
  }
  double chi_squared = 0;
  for (const int count : faces) {
    chi_squared += (count - kEach) * (count - kEach) / kEach;
  }
  EXPECT_LT(chi_squared, 20.5);  // p = 0.001
}

TEST(Address, ReadsHostsPortsAndIpv6) {
  EXPECT_EQ(address_text(parse_address("clubhouse")), "clubhouse:7815");
  EXPECT_EQ(address_text(parse_address("[::1]:80")), "[::1]:80");
  EXPECT_EQ(address_text(parse_address("::1")), "[::1]:7815");
  for (const char* wrong : {"", ":80", "host:", "host:65536", "host:x"}) {
    EXPECT_THAT(failure_of([&] { parse_address(wrong); }), HasSubstr("is not an address")) << wrong;
  }
}

TEST(Framing, SurvivesAnySplit) {
  std::string stream;
  const Strings sent{"one", "", std::string(300, 'x')};
  for (const std::string& body : sent) {
    stream += framed(body);
  }
  EXPECT_EQ(stream.substr(0, 7), std::string("\0\0\0\3one", 7));
  FrameReader reader{300};
  Strings received;
  for (const char byte : stream) {
    reader.feed({&byte, 1});
    while (const auto frame = reader.next()) {
      received.emplace_back(*frame);
    }
  }
  EXPECT_EQ(received, sent);
}

TEST(Files, APrivateOneMayBeNamedWithoutItsFolder) {
  const WorkingFolder folder;
  EXPECT_NO_THROW(write_private_file("weights", "1, 2"));
  EXPECT_EQ(read_file(folder.path() / "weights"), "1, 2");
}

TEST(Framing, RefusesALengthOverTheLimitBeforeTheBodyComes) {
  FrameReader reader{65536};
  reader.feed(std::string("\0\1\0\1", 4));
  EXPECT_EQ(failure_of([&] { reader.next(); }),
            "A frame of 65537 bytes is over the limit of 64 KiB.");
}

}  // namespace
}  // namespace vedette::test
