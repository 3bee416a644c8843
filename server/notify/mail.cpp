#include "server/notify/mail.h"

#include <array>

#include <fmt/chrono.h>

#include "common/base/unicode.h"
#include "common/crypto/campaign_link.h"
#include "common/crypto/digest.h"
#include "common/net/address.h"
#include "server/notify/transfer.h"

namespace vedette::notify {
namespace {

/// On this port the connection is encrypted from the start, and on any other it turns so.
constexpr int kImplicitTlsPort = 465;

/// RFC 2047 limits the length of an encoded word, and a character must not span two.
std::string encoded_words(const std::string& text) {
  constexpr std::size_t kCharactersInWord = 10;
  const std::u32string characters = decode(text);
  Strings words;
  for (std::size_t start = 0; start < characters.size(); start += kCharactersInWord) {
    words.push_back(fmt::format("=?UTF-8?B?{}?=",
                                to_base64(encode(characters.substr(start, kCharactersInWord)))));
  }
  return join(words, "\r\n ");
}

std::string encoded_body(std::string_view text) {
  constexpr std::size_t kBytesInLine = 57;
  std::string lines;
  for (std::size_t start = 0; start < text.size(); start += kBytesInLine) {
    lines += to_base64(text.substr(start, kBytesInLine)) + "\r\n";
  }
  return lines;
}

std::size_t read_message(char* buffer, std::size_t /*size*/, std::size_t room,
                         std::string_view* unsent) {
  const std::size_t count = unsent->copy(buffer, room);
  unsent->remove_prefix(count);
  return count;
}

}  // namespace

std::string mail_for(const journal::MailServer& server, const host::QueuedNotice& notice,
                     const std::string& page, Time now) {
  constexpr std::size_t kIdBytes = 12;
  const std::string name = printable(notice.campaign);
  const std::string body = fmt::format(
      "{}: {}\r\n\r\n{}To stop these notices, open the campaign's menu and choose Notices.\r\n",
      name, notice.text, page.empty() ? "" : campaign_link(page, notice.campaign) + "\r\n\r\n");
  return fmt::format(
      "Date: {:%a, %d %b %Y %T} +0000\r\nFrom: Vedette <{}>\r\nTo: <{}>\r\nSubject: {}\r\n"
      "Message-ID: <{}@{}>\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\n"
      "Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n{}",
      fmt::gmtime(to_seconds(now)), server.from(), notice.address,
      encoded_words(name + ": " + notice.text.substr(0, notice.text.find('.'))),
      to_hex(random_bytes(kIdBytes)), split(server.from(), '@').back(), encoded_body(body));
}

DeliveryResult send_mail(const journal::MailServer& server, const host::QueuedNotice& notice,
                         const std::string& page, const std::stop_token& stop) {
  const std::string message = mail_for(server, notice, page, now());
  std::string_view unsent = message;
  const CurlList recipients = curl_list({notice.address});
  const CurlHandle handle = new_transfer(
      fmt::format("{}://{}", server.port() == kImplicitTlsPort ? "smtps" : "smtp",
                  address_text({server.host(), static_cast<std::uint16_t>(server.port())})),
      stop);
  CURL* const curl = handle.get();
  if (!server.user().empty()) {
    ::curl_easy_setopt(curl, CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
    ::curl_easy_setopt(curl, CURLOPT_USERNAME, server.user().c_str());
    ::curl_easy_setopt(curl, CURLOPT_PASSWORD, server.password().c_str());
  }
  ::curl_easy_setopt(curl, CURLOPT_MAIL_FROM, server.from().c_str());
  ::curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients.get());
  ::curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
  ::curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_message);
  ::curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);
  std::array<char, CURL_ERROR_SIZE> reason{};
  ::curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, reason.data());

  using enum DeliveryResult::Kind;
  const CURLcode error = ::curl_easy_perform(curl);
  if (error == CURLE_OK) {
    return {kTaken};
  }
  long status = 0;
  ::curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  // One player's address must not hold up everyone else's mail.
  if (std::string_view{reason.data()}.starts_with("RCPT") ||
      (unsent.empty() && status / 100 == 5)) {
    return {kRefused, fmt::format("The mail server would not take it, and answered {}", status)};
  }
  if (error == CURLE_USE_SSL_FAILED) {
    return {kTryLater, "The mail server offers no encryption, so it is not given the password"};
  }
  return {kTryLater, ::curl_easy_strerror(error)};
}

}  // namespace vedette::notify
