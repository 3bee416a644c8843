#include "server/notify/delivery.h"

#include <memory>

#include <curl/curl.h>

#include "common/base/unicode.h"
#include "common/platform/system_headers.h"
#include "common/text/reports/message_json.h"

namespace vedette::notify {
namespace {

constexpr long kSecondsAllowed = 15;
constexpr std::size_t kMaxReplyBytes = 4096;
constexpr long kRequestTimeout = 408;
constexpr long kTooManyRequests = 429;

std::size_t keep_reply(const char* bytes, std::size_t /*size*/, std::size_t count,
                       std::string* reply) {
  reply->append(bytes, std::min(count, kMaxReplyBytes - reply->size()));
  return count;
}

int check_for_stop(const std::stop_token* stop, curl_off_t /*to_get*/, curl_off_t /*got*/,
                   curl_off_t /*to_send*/, curl_off_t /*sent*/) {
  return stop->stop_requested() ? 1 : 0;
}

/// Discord gives it in the body, in fractions of a second. Slack, and Discord too, give the
/// Retry-After header.
std::optional<std::chrono::milliseconds> wait_asked(CURL* curl, const std::string& reply) {
  curl_off_t header = 0;
  ::curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &header);
  const Json body = Json::parse(reply, nullptr, false);
  const double seconds = body.contains("retry_after") && body.at("retry_after").is_number()
                             ? body.at("retry_after").get<double>()
                             : static_cast<double>(header);
  const std::chrono::duration<double> wait = std::min<std::chrono::duration<double>>(
      std::chrono::duration<double>{seconds}, std::chrono::days{1});
  return seconds > 0 ? std::optional{std::chrono::ceil<std::chrono::milliseconds>(wait)}
                     : std::nullopt;
}

/// Discord gives its reason as "message", ntfy as "error", and Slack as the whole body.
std::string reason_in(const std::string& reply, const Webhook& webhook) {
  constexpr std::size_t kMaxCharacters = 200;
  const Json body = Json::parse(reply, nullptr, false);
  std::string reason = reply;
  for (const char* key : {"error", "message"}) {
    if (body.contains(key) && body.at(key).is_string()) {
      reason = body.at(key).get<std::string>();
    }
  }
  return encode(decode(trim(without_secrets(reason, webhook))).substr(0, kMaxCharacters));
}

}  // namespace

DeliveryResult deliver(const Webhook& webhook, const Post& post, const std::stop_token& stop) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle{::curl_easy_init(),
                                                                   &curl_easy_cleanup};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr,
                                                                      &curl_slist_free_all};
  for (const std::string& header : post.headers) {
    headers.reset(::curl_slist_append(headers.release(), header.c_str()));
  }
  std::string reply;
  CURL* const curl = handle.get();
  ::curl_easy_setopt(curl, CURLOPT_URL, webhook.url.c_str());
  ::curl_easy_setopt(curl, CURLOPT_USERAGENT, "Vedette");
  ::curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  ::curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post.body.c_str());
  ::curl_easy_setopt(curl, CURLOPT_TIMEOUT, kSecondsAllowed);
  ::curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  ::curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_reply);
  ::curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
  ::curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  ::curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_for_stop);
  ::curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop);

  using enum DeliveryResult::Kind;
  if (const CURLcode error = ::curl_easy_perform(curl); error != CURLE_OK) {
    return {kTryLater, ::curl_easy_strerror(error)};
  }
  long status = 0;
  ::curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  if (status / 100 == 2) {
    return {kTaken};
  }
  const std::string reason = reason_in(reply, webhook);
  const bool may_pass =
      status == kRequestTimeout || status == kTooManyRequests || status / 100 == 5;
  return {may_pass ? kTryLater : kRefused,
          fmt::format("It answered with status {}{}", status,
                      reason.empty() ? "" : fmt::format(R"( and "{}")", reason)),
          wait_asked(curl, reply)};
}

}  // namespace vedette::notify
