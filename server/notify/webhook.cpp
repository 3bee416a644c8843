#include "server/notify/webhook.h"

#include <algorithm>
#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <curl/curl.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/platform/system_headers.h"

namespace vedette::notify {
namespace {

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

std::string part_of_url(const Url& url, CURLUPart part) {
  char* text = nullptr;
  ::curl_url_get(url.get(), part, &text, 0);
  const std::unique_ptr<char, decltype(&curl_free)> owner{text, &curl_free};
  return text == nullptr ? "" : text;
}

/// Text that is no address gives one with no parts.
Url parse_url(const std::string& text) {
  Url url{::curl_url(), &curl_url_cleanup};
  ::curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0);
  return url;
}

bool is_web_address(const Url& url) {
  const std::string scheme = part_of_url(url, CURLUPART_SCHEME);
  return scheme == "https" || scheme == "http";
}

/// Without a version Discord may give its wait in milliseconds, and without `wait` it reports no
/// error. A suffix such as "/slack" would have it expect another service's form.
std::string discord_url(const Url& url, const std::string& path) {
  constexpr std::size_t kPartsKept = 3;
  Strings parts = split(path.substr(path.find("webhooks/")), '/');
  parts.resize(std::min(parts.size(), kPartsKept));
  Strings query = split(part_of_url(url, CURLUPART_QUERY), '&');
  std::erase_if(query,
                [](const std::string& one) { return one.empty() || one.starts_with("wait="); });
  query.emplace_back("wait=true");
  ::curl_url_set(url.get(), CURLUPART_PATH, ("/api/v10/" + join(parts, "/")).c_str(), 0);
  ::curl_url_set(url.get(), CURLUPART_QUERY, join(query, "&").c_str(), 0);
  return part_of_url(url, CURLUPART_URL);
}

}  // namespace

Webhook parse_webhook(const std::string& url) {
  const std::string trimmed{trim(url)};
  const Url parsed = parse_url(trimmed);
  const std::string path = part_of_url(parsed, CURLUPART_PATH);
  if (!is_web_address(parsed) || path.size() <= 1) {
    throw Failure(
        "Notices need the whole address of a Discord or Slack webhook, or of an ntfy topic, such "
        "as https://ntfy.sh/our-club.");
  }
  if (path.starts_with("/channels/") || path.starts_with("/archives/") ||
      path.starts_with("/client/")) {
    throw Failure(
        "That is the address of a channel. Notices need that of its webhook, which is made in "
        "the channel's settings.");
  }
  if (path.starts_with("/triggers/") || path.starts_with("/workflows/")) {
    throw Failure(
        "That is the address of a workflow, which takes only the fields that it was built with. "
        "Notices need one of Slack's incoming webhooks, whose address has /services/.");
  }
  using enum Webhook::Service;
  if (path.starts_with("/api/") && path.find("/webhooks/") != std::string::npos) {
    return {kDiscord, discord_url(parsed, path)};
  }
  return {path.starts_with("/services/") ? kSlack : kNtfy, trimmed};
}

NtfyServer parse_ntfy_server(const std::string& url) {
  const Url parsed = parse_url(std::string{trim(url)});
  if (!is_web_address(parsed) || part_of_url(parsed, CURLUPART_PATH) != "/") {
    throw Failure("Give the address of the ntfy server with no topic, such as https://ntfy.sh.");
  }
  return {part_of_url(parsed, CURLUPART_URL)};
}

std::string public_address(const NtfyServer& server) {
  const Url parsed = parse_url(server.url);
  for (const CURLUPart part :
       {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
    ::curl_url_set(parsed.get(), part, nullptr, 0);
  }
  return part_of_url(parsed, CURLUPART_URL);
}

Webhook topic_on(const NtfyServer& server, const std::string& topic) {
  const Url parsed = parse_url(server.url);
  ::curl_url_set(parsed.get(), CURLUPART_PATH, topic.c_str(), CURLU_URLENCODE);
  return {Webhook::Service::kNtfy, part_of_url(parsed, CURLUPART_URL)};
}

std::string without_secrets(std::string text, const Webhook& webhook) {
  // A shorter part is no secret, and may well be in a word of the text.
  constexpr std::size_t kShortestSecret = 4;
  const Url parsed = parse_url(webhook.url);
  Strings secrets = split(part_of_url(parsed, CURLUPART_PATH), '/');
  secrets.push_back(part_of_url(parsed, CURLUPART_PASSWORD));
  for (const std::string& parameter : split(part_of_url(parsed, CURLUPART_QUERY), '&')) {
    secrets.push_back(parameter.substr(parameter.find('=') + 1));
  }
  for (const std::string& secret : secrets) {
    if (secret.size() >= kShortestSecret) {
      boost::algorithm::replace_all(text, secret, "***");
    }
  }
  return text;
}

}  // namespace vedette::notify
