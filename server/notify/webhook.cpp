#include "server/notify/webhook.h"

#include <memory>

#include <curl/curl.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"

namespace vedette::notify {
namespace {

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

std::string part_of_url(const Url& url, CURLUPart part) {
  char* text = nullptr;
  ::curl_url_get(url.get(), part, &text, 0);
  const std::unique_ptr<char, decltype(&curl_free)> owner{text, &curl_free};
  return text == nullptr ? "" : text;
}

}  // namespace

Webhook parse_webhook(const std::string& url) {
  const std::string trimmed{trim(url)};
  const Url parsed{::curl_url(), &curl_url_cleanup};
  ::curl_url_set(parsed.get(), CURLUPART_URL, trimmed.c_str(), 0);
  const std::string scheme = part_of_url(parsed, CURLUPART_SCHEME);
  const std::string path = part_of_url(parsed, CURLUPART_PATH);
  if ((scheme != "https" && scheme != "http") || path.size() <= 1) {
    throw Failure(
        "--notify takes the whole address of a Discord or Slack webhook, or of an ntfy topic, such "
        "as https://ntfy.sh/our-club.");
  }
  if (path.starts_with("/channels/") || path.starts_with("/archives/") ||
      path.starts_with("/client/")) {
    throw Failure(
        "That is the address of a channel. --notify needs that of its webhook, which is made in "
        "the channel's settings.");
  }
  using enum Webhook::Service;
  if (path.starts_with("/services/")) {
    return {kSlack, trimmed};
  }
  return {
      path.starts_with("/api/") && path.find("/webhooks/") != std::string::npos ? kDiscord : kNtfy,
      trimmed};
}

}  // namespace vedette::notify
