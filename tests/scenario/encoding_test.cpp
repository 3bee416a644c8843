// These tests turn files in each of the manual's encodings into text.
#include "server/scenario/files/encoding.h"

#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using namespace std::string_literals;

std::string decoding_failure(const std::string& bytes, const std::string& encoding = "") {
  return failure_of([&] { scenario::decode_file(bytes, "red.csv", encoding); });
}

TEST(Encoding, UnicodeIsReadWhateverEncodingIsNamed) {
  for (const std::string& bytes :
       {"ł\U0001F40E\n"s, "\uFEFFł\U0001F40E\r\n"s, "\xFF\xFE\x42\x01\x3D\xD8\x0E\xDC\r\0\n\0"s,
        "\xFE\xFF\x01\x42\xD8\x3D\xDC\x0E\0\r"s}) {
    for (const char* named : {"", "windows-1250"}) {
      const scenario::DecodedText decoded = scenario::decode_file(bytes, "red.csv", named);
      EXPECT_EQ(decoded.text, "ł\U0001F40E\n");
      EXPECT_EQ(decoded.guessed_at, std::nullopt);
    }
  }
}

TEST(Encoding, Windows1252IsAssumedFromTheFirstLineThatNeedsIt) {
  const scenario::DecodedText decoded = scenario::decode_file("a\r\n\x80\xA0\x92\r\n", "red.csv");
  EXPECT_EQ(decoded.text, "a\n€ ’\n");
  EXPECT_EQ(decoded.guessed_at, 2);
}

TEST(Encoding, WhatCannotBeDecodedIsRefusedWithTheCause) {
  EXPECT_EQ(decoding_failure("\x81"),
            "red.csv is not text in UTF-8 or Windows-1252. Save it as UTF-8.");
  EXPECT_THAT(decoding_failure("\xFF\xFE\x3D\xD8"), HasSubstr("not text in UTF-8 or UTF-16"));
  EXPECT_THAT(decoding_failure("\xB3", "polish"), HasSubstr(R"(cannot be read as "polish")"));
  for (const std::string& unmarked : {"U\0n\0"s, "\0U\0n"s, "U\0\xE9\0"s}) {
    EXPECT_THAT(decoding_failure(unmarked), HasSubstr("UTF-16 without a byte-order mark"));
  }
}

}  // namespace
}  // namespace vedette::test
