// JSON and TOML from outside are refused before they can overflow the stack or fill the memory.
#include "common/formats/json_parsing.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/toml/toml_depth.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string json_failure(const std::string& text) {
  return failure_of([&] { parse_json(text); });
}

TEST(Nesting, JsonIsReadUpToEachLimitAndRefusedPastIt) {
  const auto nested = [](int depth) { return repeat("[", depth) + repeat("]", depth); };
  EXPECT_EQ(json_failure(nested(32)), "no failure");
  EXPECT_THAT(json_failure(nested(33)), HasSubstr("the limit is 32 levels"));
  // An object copies its earlier values as it grows, and a copy recurses.
  EXPECT_THAT(json_failure(R"({"a":)" + nested(200'000) + R"(,"b":1,"c":2})"),
              HasSubstr("nested too deeply"));

  EXPECT_THAT(json_failure("[" + repeat("0,", 1'000'000) + "0]"), HasSubstr("too many values"));
  EXPECT_EQ(json_failure("{" + repeat(R"("a":1,)", 255) + R"("b":1})"), "no failure");
  EXPECT_THAT(json_failure("{" + repeat(R"("a":1,)", 256) + R"("b":1})"),
              HasSubstr("too many keys"));
  EXPECT_THAT(json_failure(R"({"a":)"), HasSubstr("not JSON"));
}

TEST(Nesting, TomlIsRefusedHoweverItsDepthIsWritten) {
  for (const std::string& deep : {
           repeat(R"(",".)", 100'000) + "a = 1",
           repeat("a . ", 100'000) + "a = 1",
           "[" + repeat("'#'.", 100'000) + "a]",
           "a = " + repeat("[", 100'000),
           "a = " + repeat("{ b = 1, " + repeat("a.", 20) + "a = ", 250) + "1" + repeat("}", 250),
           R"(a = { b = """x"""", )" + repeat("a.", 100'000) + "a = 1 }",
           R"(a = { b = '\', )" + repeat("a.", 100'000) + "a = 1 }",
       }) {
    EXPECT_EQ(failure_of([&] { scenario::read_scenario("format = 1\n" + deep, "my.toml"); }),
              "my.toml:2: This line is nested too deeply; the limit is 32 levels.")
        << deep.substr(0, 40);
  }
}

TEST(Nesting, DotsAndBracketsInTomlsTextCountForNothing) {
  const std::string prose = repeat("Go on. [", 300);
  for (const std::string& shallow :
       {"# " + prose, R"(a = "\")" + prose + '"', "a = '''\n'" + prose + "'''",
        "a = [" + repeat("[1.5, 2.5], ", 300) + "]"}) {
    EXPECT_EQ(scenario::line_nested_too_deeply(shallow), std::nullopt) << shallow.substr(0, 40);
  }
}

}  // namespace
}  // namespace vedette::test
