// What is posted to each service.

#include "server/notify/posts.h"

#include <gmock/gmock.h>

#include "common/base/unicode.h"
#include "common/crypto/campaign_link.h"
#include "common/text/reports/message_json.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using Service = notify::Webhook::Service;

notify::Post post_about(Service service, const std::string& campaign,
                        const std::string& news = "Run 1.") {
  return notify::post_for(service, {.campaign = campaign, .text = news}, "https://club.test:7816/");
}

TEST(Posts, LinkToTheGazetteWhileTheBoardIsServed) {
  EXPECT_THAT(notify::post_for(Service::kNtfy, {.campaign = "Ours", .text = "Run 1."}, "",
                               "http://club.test:8080/")
                  .body,
              HasSubstr("The gazette: http://club.test:8080/gazette/"));
  EXPECT_THAT(post_about(Service::kNtfy, "Ours").body, Not(HasSubstr("gazette")));
}

TEST(Webhooks, AreKnownByTheirPaths) {
  EXPECT_EQ(notify::parse_webhook("https://discord.com/api/webhooks/1/abc").service,
            Service::kDiscord);
  EXPECT_EQ(
      notify::parse_webhook(" https://discord.com/api/v10/webhooks/1/abc?thread_id=2\r\n").service,
      Service::kDiscord);
  EXPECT_EQ(notify::parse_webhook("https://hooks.slack.com/services/T0/B0/abc").service,
            Service::kSlack);
  EXPECT_EQ(notify::parse_webhook("https://ntfy.sh/our-club").service, Service::kNtfy);
  for (const char* url :
       {"ntfy.sh/our-club", "https://ntfy.sh/", "file:///etc/passwd",
        "https://discord.com/channels/1/2", "https://hooks.slack.com/triggers/T0/1/abc",
        "https://hooks.slack.com/workflows/T0/A0/1/abc"}) {
    EXPECT_THROW(notify::parse_webhook(url), Failure) << url;
  }
}

TEST(Webhooks, OfDiscordArePinnedToAVersionAndAskedToReportErrors) {
  for (const char* path : {"webhooks/1/abc", "webhooks/1/abc/", "v6/webhooks/1/abc?wait=false",
                           "v10/webhooks/1/abc/slack"}) {
    EXPECT_EQ(notify::parse_webhook(std::string{"https://discord.com/api/"} + path).url,
              "https://discord.com/api/v10/webhooks/1/abc?wait=true");
  }
  EXPECT_EQ(notify::parse_webhook("https://discord.com/api/webhooks/1/abc?thread_id=2").url,
            "https://discord.com/api/v10/webhooks/1/abc?thread_id=2&wait=true");
}

TEST(Posts, LetNoNameMentionAnyoneOrBecomeMarkup) {
  const std::string name = "@everyone <!here> *a* [b](http://c.d) &";
  const Json discord = Json::parse(post_about(Service::kDiscord, name).body);
  EXPECT_EQ(discord["content"],
            "\\@\u200Beveryone \\<\\!here\\> \\*a\\* \\[b\\]\\(http\\:\u200B\\/\\/c\\.\u200Bd\\) "
            "\\&: Run 1.\nhttps://club.test:7816/?campaign=eb3fcc97");
  EXPECT_EQ(discord["allowed_mentions"]["parse"], Json::array());
  const Json slack = Json::parse(post_about(Service::kSlack, name).body);
  EXPECT_EQ(slack["text"],
            "@\u200Beveryone &lt;!here&gt; *a* [b](http:\u200B//c.\u200Bd) &amp;: Run "
            "1.\nhttps://club.test:7816/?campaign=eb3fcc97");
  EXPECT_EQ(slack["mrkdwn"], false);
  const notify::Post ntfy = post_about(Service::kNtfy, "a\r\nEmail: b");
  EXPECT_THAT(ntfy.headers,
              ElementsAre(StartsWith("Content-Type: text/plain"), "Title: Vedette",
                          "Click: " + campaign_link("https://club.test:7816/", "a\r\nEmail: b")));
  EXPECT_THAT(ntfy.body, StartsWith("a  Email:"));
}

TEST(Posts, LetNoSidesNameDoSoEither) {
  const std::string news = "@here [a](http://b.c) is to move by 19:05. Go.";
  EXPECT_THAT(
      Json::parse(post_about(Service::kDiscord, "War", news).body)["content"].get<std::string>(),
      StartsWith("War: @\u200Bhere \\[a\\](http:\u200B//b.\u200Bc) is to move by 19:05. Go.\n"));
}

TEST(Posts, KeepWithinEachServicesLimit) {
  const std::string news = repeat("Battle 1. ", 900);
  EXPECT_LE(character_count(
                Json::parse(post_about(Service::kDiscord, repeat("@", 80), news).body)["content"]
                    .get<std::string>()),
            2000);
  EXPECT_LE(
      character_count(Json::parse(post_about(Service::kSlack, repeat("&", 80), news).body)["text"]
                          .get<std::string>()),
      4000);
  EXPECT_LE(post_about(Service::kNtfy, repeat("𝄞", 80), news).body.size(), 4096U);
}

}  // namespace
}  // namespace vedette::test
