// Checks the JSON in which the pages' messages are sent.
#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include "common/base/failure.h"
#include "common/formats/json.h"
#include "common/formats/proto_json.h"
#include "proto/page/requests.pb.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/web_page.h"

namespace vedette::test {
namespace {

/// This type ignores the order of keys.
using UnorderedJson = nlohmann::json;

UnorderedJson printed_by_library(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  std::string text;
  EXPECT_TRUE(google::protobuf::util::MessageToJsonString(message, &text, options).ok());
  return UnorderedJson::parse(text);
}

TEST(ProtoJson, EveryPartOfARealPageIsWhatTheLibraryWouldPrint) {
  const auto world = drill_combined({.red = "Alpha B2", .black = "Foe E2", .cards = "KH"});
  world->red()(R"(say <"é\\n😀">)");
  WebPage browser{world->umpire()};
  browser.new_parts();
  const UnorderedJson parts = UnorderedJson::parse(browser.received().back());
  EXPECT_EQ(std::ssize(parts), page::Part::Name_ARRAYSIZE);
  for (const UnorderedJson& part : parts) {
    EXPECT_EQ(part, printed_by_library(from_proto_json<page::Part>(part.dump())));
  }
}

TEST(ProtoJson, OnlyOptionalFieldsAndThoseOfAOneofAreLeftOut) {
  EXPECT_EQ(to_proto_json(page::Ticket{}),
            R"({"requestHex":"","question":"","details":{"blocks":[]}})");
  page::ViewRequest request;
  request.set_card(0);
  EXPECT_EQ(to_proto_json(request), R"({"audience":"spectator","card":0})");
  EXPECT_EQ(to_proto_json(page::Response{}), "{}");
}

TEST(ProtoJson, BytesThatAreNotUtf8AreReplaced) {
  page::QrResponse response;
  response.set_markup("a\xff\n");
  EXPECT_EQ(to_proto_json(response), "{\"markup\":\"a\uFFFD\\n\"}");
}

TEST(ProtoJson, AFieldThatIsUnknownOrOfAnotherTypeIsRefused) {
  for (const char* text : {R"({"links":"a"})", R"({"link":{}})", "[]", ""}) {
    EXPECT_THROW(from_proto_json<page::QrRequest>(text), Failure) << text;
  }
}

}  // namespace
}  // namespace vedette::test
