#include "server/notify/delivery.h"

#include "common/base/unicode.h"
#include "common/text/reports/message_json.h"
#include "server/notify/transfer.h"

namespace vedette::notify {
namespace {

constexpr std::size_t kMaxReplyBytes = 4096;
constexpr long kRequestTimeout = 408;
constexpr long kTooManyRequests = 429;

std::size_t keep_reply(const char* bytes, std::size_t /*size*/, std::size_t count,
                       std::string* reply) {
  reply->append(bytes, std::min(count, kMaxReplyBytes - reply->size()));
  return count;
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
  const CurlHandle handle = new_transfer(webhook.url, stop);
  const CurlList headers = curl_list(post.headers);
  std::string reply;
  CURL* const curl = handle.get();
  ::curl_easy_setopt(curl, CURLOPT_USERAGENT, "Vedette");
  ::curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  ::curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post.body.c_str());
  ::curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_reply);
  ::curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);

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
