#include "server/admin/player_notices.h"

#include <limits>
#include <regex>

#include "common/base/unicode.h"
#include "server/admin/refusals.h"
#include "server/host/campaign/subscribers.h"
#include "server/notify/mail.h"

namespace vedette::admin {
namespace {

journal::MailServer checked_mail_server(const MailAccount& typed,
                                        const journal::MailServer& present) {
  constexpr std::size_t kMaxHostBytes = 253;
  static const std::regex host_form{"[A-Za-z0-9.-]+"};
  journal::MailServer server;
  server.set_host(std::string{trim(typed.host())});
  server.set_port(typed.port());
  server.set_user(std::string{trim(typed.user())});
  server.set_from(std::string{trim(typed.from())});
  // The password that was given for one account must not be sent to another server.
  const bool is_same_account = server.host() == present.host() && server.user() == present.user();
  server.set_password(typed.password().empty() && is_same_account ? present.password()
                                                                  : typed.password());
  if (server.host().size() > kMaxHostBytes || !std::regex_match(server.host(), host_form)) {
    throw Failure("Give the mail server's name alone, such as smtp.example.org.");
  }
  if (server.port() < 1 || server.port() > std::numeric_limits<std::uint16_t>::max()) {
    throw Failure("A port is a number from 1 to 65535. For mail it is usually 587 or 465.");
  }
  if (!host::is_email_address(server.from())) {
    throw Failure("Give the address that the mail is to come from, such as club@example.org.");
  }
  if (server.user().empty() != server.password().empty()) {
    throw Failure("Give both the user name and the password, or neither.");
  }
  return server;
}

}  // namespace

void show_player_notices(const journal::Settings& settings, SettingsView& view) {
  if (settings.has_mail()) {
    MailAccount& account = *view.mutable_mail();
    account.set_host(settings.mail().host());
    account.set_port(settings.mail().port());
    account.set_user(settings.mail().user());
    account.set_from(settings.mail().from());
  }
  if (!settings.ntfy_server().empty()) {
    view.set_ntfy_server(notify::public_address({settings.ntfy_server()}));
  }
}

void change_player_notices(const ChangeSettings& request, journal::Settings& settings) {
  if (request.has_mail() && request.mail().ByteSizeLong() == 0) {
    settings.clear_mail();
  } else if (request.has_mail()) {
    const journal::MailServer server = read_field(
        RequestRefusal::MAIL, [&] { return checked_mail_server(request.mail(), settings.mail()); });
    *settings.mutable_mail() = server;
  }
  if (request.has_ntfy_server()) {
    settings.set_ntfy_server(read_field(RequestRefusal::NTFY, [&typed = request.ntfy_server()] {
      return trim(typed).empty() ? "" : notify::parse_ntfy_server(typed).url;
    }));
  }
}

void send_test_mail(const hosting::Supervisor& server) {
  const journal::MailServer mail = server.settings().mail();
  const notify::DeliveryResult result =
      notify::send_mail(mail,
                        {"Vedette", "This is a test. Players can now have their notices by e-mail.",
                         wire::Subscription::EMAIL, mail.from()},
                        "", server.stop_source().get_token());
  if (result.kind != notify::DeliveryResult::Kind::kTaken) {
    throw FieldFailure{RequestRefusal::MAIL,
                       Failure("The test could not be sent: {}.", result.cause)};
  }
}

}  // namespace vedette::admin
