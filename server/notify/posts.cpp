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
/// parts both. A stop or a colon before a space or a digit is part of neither.
std::string defused(std::string_view users_text) {
  const std::string plain = printable(users_text);
  std::string text;
  for (std::size_t index = 0; index < plain.size(); ++index) {
    const char character = plain[index];
    const bool is_harmless =
        index + 1 == plain.size() || plain.find_first_of(" 0123456789", index + 1) == index + 1;
    const bool is_parted = character == '@' || character == '#' ||
                           ((character == '.' || character == ':') && !is_harmless);
    text += character;
    text += is_parted ? "\u200B" : "";
  }
  return text;
}

/// These mark up text anywhere in a line.
constexpr std::string_view kInlineMarks = "\\*_~`|[]<>";
/// At the start of a line, almost any punctuation may.
constexpr std::string_view kAllMarks = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";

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

Post post_for(Webhook::Service service, const host::QueuedNotice& notice, const std::string& page,
              const std::string& board) {
  const std::string link = page.empty() ? "" : campaign_link(page, notice.campaign);
  const std::string name = defused(notice.campaign);
  const bool has_link = !link.empty() && link.size() <= kMaxLinkBytes;
  const std::string news =
      ": " + defused(encode(decode(notice.text).substr(0, kMaxNewsCharacters)));
  const std::string last_lines =
      (has_link ? "\n" + link : "") +
      (board.empty() ? "" : "\nThe gazette: " + gazette_link(board, notice.campaign));
  switch (service) {
    case Webhook::Service::kDiscord:
      return json_post(
          {{"content", backslashed(name, kAllMarks) + backslashed(news, kInlineMarks) + last_lines},
           {"allowed_mentions", {{"parse", Json::array()}}},
           {"flags", kSuppressEmbeds}});
    case Webhook::Service::kSlack:
      return json_post({{"text", escaped_for_slack(name + news + last_lines)},
                        {"mrkdwn", false},
                        {"unfurl_links", false}});
    case Webhook::Service::kNtfy: break;
  }
  Strings headers{"Content-Type: text/plain; charset=utf-8", "Title: Vedette"};
  if (has_link) {
    headers.push_back("Click: " + printable(link));
  }
  return {headers, name + news + last_lines};
}

}  // namespace vedette::notify
