// Notices through outages and restarts, against a mock on loopback. The notifier never sleeps.

#include "server/notify/notifier.h"

#include <chrono>
#include <filesystem>
#include <optional>

#include <gmock/gmock.h>

#include "common/http/server.h"
#include "common/net/listening.h"
#include "server/store/database.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using std::chrono::milliseconds;

/// An ntfy topic. It is served only inside `answer`.
class MockTopic {
 public:
  MockTopic()
      : site_(listen_at(io_, {"127.0.0.1", 0}, "the mock"),
              {.policy = web::kStrictPolicy, .max_connections = 8, .is_rate_limited = false},
              [this](const web::HttpExchangePtr& exchange) { waiting_ = exchange; }) {}

  notify::Webhook webhook() const {
    return notify::parse_webhook(
        fmt::format("http://{}/secret-topic", address_text(site_.address())));
  }

  /// Waits for the next post, and gives its body.
  std::string answer(int status, const std::string& reply = "") {
    while (waiting_ == nullptr) {
      io_.run_one();
    }
    const web::HttpExchangePtr exchange = std::exchange(waiting_, nullptr);
    std::string body = exchange->request().body;
    exchange->respond(web::text_response(static_cast<web::Status>(status), reply));
    io_.poll();
    return body;
  }

 private:
  asio::io_context io_;
  web::HttpExchangePtr waiting_;
  web::HttpServer site_;
};

/// Stores each text as a notice, with a record of its own.
void store_notices(store::Database& database, const Strings& texts) {
  host::Batch batch;
  for (const std::string& text : texts) {
    batch.emplace_back(host::CampaignId{1}, journal::Record{}).notices = {{"War", text}};
  }
  database.append(batch);
}

class Notifier : public testing::Test {
 protected:
  void start(const MockTopic& mock) {
    notifier.emplace(notify::Notifier::Options{
        .destination = mock.webhook(),
        .folder = folder,
        .link = [] { return ""; },
        .log = [this](const std::string& line) { log.push_back(line); },
        .sleep = [this](milliseconds time, const std::stop_token& /*stop*/) { slept += time; }});
  }

  void post(const std::string& sentence) {
    store_notices(database, {sentence});
    notifier->wake();
  }

  TemporaryFolder home;
  store::DataFolder folder{home.path()};
  store::Database database{folder, store::Database::Access::kWrite};
  MockTopic topic;
  /// These two are the notifier's until it is stopped.
  Strings log;
  milliseconds slept{};
  std::optional<notify::Notifier> notifier;
};

TEST_F(Notifier, KeepsNoticesInOrderThroughALongOutage) {
  start(topic);
  post("One.");
  post("Two.");
  for (int tries = 0; tries < 100; ++tries) {
    ASSERT_EQ(topic.answer(503), "War: One.");
  }
  EXPECT_EQ(topic.answer(200), "War: One.");
  EXPECT_EQ(topic.answer(200), "War: Two.");
  notifier.reset();
  EXPECT_GT(slept, std::chrono::minutes{90});
  EXPECT_LT(slept, std::chrono::minutes{101});
  EXPECT_THAT(log, ElementsAre(HasSubstr("status 503"), HasSubstr("being posted again")));
}

TEST_F(Notifier, PostsAfterARestartWhatWasWaitingAndNothingElse) {
  start(topic);
  for (const char* sentence : {"One.", "Two.", "Three."}) {
    post(sentence);
  }
  EXPECT_EQ(topic.answer(200), "War: One.");
  EXPECT_EQ(topic.answer(503), "War: Two.");
  notifier.reset();
  // A server may be killed as soon as it has stored one.
  store_notices(database, {"Four."});

  MockTopic mended;
  start(mended);
  post("Five.");
  for (const char* expected : {"War: Two.", "War: Three.", "War: Four.", "War: Five."}) {
    EXPECT_EQ(mended.answer(200), expected);
  }
  notifier.reset();
}

TEST_F(Notifier, LogsTheReasonForARefusalWithoutTheAddress) {
  start(topic);
  for (const char* reply : {R"({"message": "Unknown Webhook", "code": 10015})",
                            R"({"error": "forbidden"})", "Cannot POST /secret-topic"}) {
    post("One.");
    topic.answer(404, reply);
  }
  post("Two.");
  EXPECT_EQ(topic.answer(200), "War: Two.");
  notifier.reset();
  EXPECT_THAT(log, ElementsAre(HasSubstr(R"(404 and "Unknown Webhook")"),
                               HasSubstr(R"("forbidden")"), HasSubstr(R"("Cannot POST /***")")));
}

TEST(NoticeQueue, SaysWhenItDropsTheOldest) {
  const TemporaryFolder home;
  Strings log;
  const store::DataFolder folder{home.path()};
  store::Database database{folder, store::Database::Access::kWrite};
  store::NoticeQueue queue{folder, [&log](const std::string& line) { log.push_back(line); }};
  store_notices(database, {"First.", "Second."});
  store_notices(database, Strings(store::NoticeQueue::kMaxNotices - 2, "Later."));
  EXPECT_EQ(queue.oldest()->text, "First.");
  store_notices(database, {"One too many."});
  EXPECT_EQ(queue.oldest()->text, "Second.");
  EXPECT_THAT(log, ElementsAre(HasSubstr("the oldest is dropped")));
}

}  // namespace
}  // namespace vedette::test
