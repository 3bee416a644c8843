#include "server/notify/posts.h"

#include <array>
#include <cctype>

#include "common/base/unicode.h"
#include "common/crypto/campaign_link.h"
#include "common/text/reports/message_json.h"

namespace vedette::notify {
namespace {

/// Discord's limit is 2,000 characters, Slack's 4,000 and ntfy's 4,096 bytes. With the longest
/// name, escaped, and a link, these keep within them all.
constexpr std::size_t kMaxNewsCharacters = 1000;
constexpr std::size_t kMaxLinkBytes = 300;

/// Discord's flag for showing no preview of the link.
constexpr int kSuppressEmbeds = 1 << 2;

/// All three make links of what looks like an address, and mentions of "@name". A zero-width space
/// parts both.
std::string defused(std::string_view name) {
  std::string text;
  for (const char character : printable(name)) {
    text += character;
    text += std::string_view{"@#.:"}.find(character) == std::string_view::npos ? "" : "\u200B";
  }
  return text;
}

std::string escaped_for_discord(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    escaped += std::ispunct(static_cast<unsigned char>(character)) == 0 ? "" : "\\";
    escaped += character;
  }
  return escaped;
}

std::string escaped_for_slack(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    const std::size_t place = std::string_view{"&<>"}.find(character);
    escaped += place == std::string_view::npos ? std::string{character}
                                               : std::array{"&amp;", "&lt;", "&gt;"}.at(place);
  }
  return escaped;
}

Post json_post(const Json& body) {
  return {{"Content-Type: application/json"}, json_line(body)};
}

}  // namespace

Post post_for(Webhook::Service service, const host::QueuedNotice& notice, const std::string& page) {
  const std::string link = page.empty() ? "" : campaign_link(page, notice.campaign);
  const std::string name = defused(notice.campaign);
  const bool has_link = !link.empty() && link.size() <= kMaxLinkBytes;
  const std::string rest =
      fmt::format(": {}{}", encode(decode(notice.text).substr(0, kMaxNewsCharacters)),
                  has_link ? "\n" + link : "");
  switch (service) {
    case Webhook::Service::kDiscord:
      return json_post({{"content", escaped_for_discord(name) + rest},
                        {"allowed_mentions", {{"parse", Json::array()}}},
                        {"flags", kSuppressEmbeds}});
    case Webhook::Service::kSlack:
      return json_post(
          {{"text", escaped_for_slack(name + rest)}, {"mrkdwn", false}, {"unfurl_links", false}});
    case Webhook::Service::kNtfy: break;
  }
  Strings headers{"Content-Type: text/plain; charset=utf-8", "Title: Vedette"};
  if (has_link) {
    headers.push_back("Click: " + printable(link));
  }
  return {headers, name + rest};
}

}  // namespace vedette::notify
