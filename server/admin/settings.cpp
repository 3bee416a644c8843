#include "server/admin/settings.h"

#include <array>
#include <limits>

#include "common/base/unicode.h"
#include "common/net/web_link.h"
#include "common/platform/desktop.h"
#include "common/platform/files.h"
#include "server/admin/player_notices.h"
#include "server/admin/refusals.h"
#include "server/admin/string_lists.h"
#include "server/admin/uploads.h"
#include "server/notify/delivery.h"
#include "server/store/backup_folder.h"

namespace vedette::admin {
namespace {

/// Settings that cannot be read count as the defaults, so that saving replaces them.
journal::Settings present_settings(const hosting::Supervisor& server) {
  journal::Settings settings;
  settings.set_serves_browsers(server.options().prefers_browsers);
  if_possible([&] { settings = server.settings(); });
  return settings;
}

std::string channel_address(const hosting::Supervisor& server) {
  const std::string& flag = server.options().flags.notify;
  return flag.empty() ? present_settings(server).notify() : flag;
}

int checked_port(int port, int min) {
  if (port < min || port > std::numeric_limits<std::uint16_t>::max()) {
    throw FieldFailure{RequestRefusal::PORT, Failure("A port is a number from 1 to 65535.")};
  }
  return port;
}

std::string checked_link(const std::string& typed) {
  std::string link{trim(typed)};
  if (!link.empty() && !is_page_link(link)) {
    throw FieldFailure{
        RequestRefusal::LINK,
        Failure("Give the whole address of the page, such as https://club.example.org:7816/.")};
  }
  return link;
}

std::string checked_channel(const std::string& typed) {
  std::string address{trim(typed)};
  if (!address.empty()) {
    read_field(RequestRefusal::NOTIFY, [&address] { return notify::parse_webhook(address); });
  }
  return address;
}

std::string checked_certificate(const CertificateFiles& given) {
  std::string text;
  for (const UploadedFile& file : given.files()) {
    // A file may have other text around its blocks, in any encoding, and they are all ASCII.
    std::ranges::copy_if(decode_upload(file).bytes + "\n", std::back_inserter(text),
                         [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); });
  }
  const auto has = [&text](std::string_view mark) { return text.find(mark) != std::string::npos; };
  if (has("ENCRYPTED")) {
    throw Failure("The key has a password. Save it without one, so that Vedette can start alone.");
  }
  if (!text.empty() && !(has("-----BEGIN CERTIFICATE-----") && has("PRIVATE KEY-----"))) {
    throw Failure(
        "Choose the certificate and its private key together, as PEM files. They are often called "
        "fullchain.pem and privkey.pem.");
  }
  return text;
}

std::string checked_backup_folder(const std::string& typed, const store::DataFolder& own) {
  std::string_view text = trim(typed);
  // Windows's "Copy as path" adds these.
  if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
    text = text.substr(1, text.size() - 2);
  }
  const std::filesystem::path folder = text;
  if (text.empty()) {
    return "";
  }
  if (std::error_code unknown; !folder.is_absolute() || !is_directory(folder, unknown)) {
    throw Failure("There is no folder {}. Give the whole path of one that exists.", quote(text));
  }
  const store::DataFolder place = store::second_place_in(folder);
  if (std::error_code missing;
      equivalent(folder, own.path()) || equivalent(place.path(), own.path(), missing)) {
    throw Failure("That is where the campaigns are. Choose another disk, or a synced folder.");
  }
  make_private_folder(place.path());
  check_new_file(place.path() / "trial");
  return folder.string();
}

journal::Settings changed_by(const ChangeSettings& request, journal::Settings settings,
                             const store::DataFolder& folder) {
  if (request.has_serves_browsers()) {
    settings.set_serves_browsers(request.serves_browsers());
  }
  if (request.has_web_port()) {
    settings.set_web_port(checked_port(request.web_port(), 1));
  }
  if (request.has_is_plain()) {
    settings.set_is_plain(request.is_plain());
  }
  if (request.has_certificate()) {
    settings.set_certificate(read_field(
        RequestRefusal::FILES, [&] { return checked_certificate(request.certificate()); }));
  }
  if (request.has_board_port()) {
    settings.set_board_port(checked_port(request.board_port(), 0));
  }
  if (request.has_notify()) {
    settings.set_notify(checked_channel(request.notify()));
  }
  change_player_notices(request, settings);
  if (request.has_second_backup_folder()) {
    settings.set_second_backup_folder(read_field(RequestRefusal::FOLDER, [&] {
      return checked_backup_folder(request.second_backup_folder(), folder);
    }));
  }
  return settings;
}

}  // namespace

SettingsView settings_view(const hosting::Supervisor& server) {
  constexpr std::array kServiceNames{"Discord", "Slack", "ntfy"};
  const journal::Settings settings = present_settings(server);
  const std::filesystem::path web = web_folder(server.folder().path());
  SettingsView view;
  view.set_serves_browsers(settings.serves_browsers());
  view.set_web_port(settings.web_port() == 0 ? kDefaultWebPort : settings.web_port());
  view.set_is_plain(settings.is_plain());
  view.set_has_certificate(!settings.certificate().empty());
  view.set_board_port(settings.board_port());
  view.set_link(remembered_link(web).value_or(""));
  view.set_network(remembered_network(web));
  if_possible([&] {
    view.set_notice_service(kServiceNames.at(
        static_cast<std::size_t>(notify::parse_webhook(channel_address(server)).service)));
  });
  view.set_second_backup_folder(settings.second_backup_folder());
  for (const std::filesystem::path& place : places_for_backups()) {
    view.add_places_for_backups(printable(place.string()));
  }
  if (server.options().is_desktop) {
    view.set_starts_with_machine(starts_with_machine());
  }
  const hosting::ServingPlan& flags = server.options().flags;
  for (const auto& [flag, is_given] :
       {std::pair{SettingsView::WEB, !flags.web.address.empty()},
        {SettingsView::ENCRYPTION, flags.web.is_plain || !flags.web.certificate.empty()},
        {SettingsView::BOARD, flags.board.has_value()},
        {SettingsView::NOTIFY, !flags.notify.empty()}}) {
    if (is_given) {
      view.add_flags(flag);
    }
  }
  show_player_notices(settings, view);
  view.set_data_folder(printable(absolute(server.folder().path()).string()));
  view.set_version(VEDETTE_VERSION);
  *view.mutable_log() = to_repeated(server.recent_log());
  return view;
}

void change_settings(hosting::Supervisor& server, const ChangeSettings& request) {
  const store::DataFolder& folder = server.folder();
  const journal::Settings earlier = present_settings(server);
  const journal::Settings wanted = changed_by(request, earlier, folder);
  const std::string link = checked_link(request.link());
  if (request.has_starts_with_machine()) {
    set_starts_with_machine(request.starts_with_machine());
  }
  const bool was_serving = server.state().listening.has_value();
  if (was_serving && !request.has_link() && !request.has_network() &&
      wanted.SerializeAsString() == earlier.SerializeAsString()) {
    return;
  }
  server.restart([&] {
    hosting::write_settings(folder, wanted);
    if (request.has_link()) {
      remember_link(web_folder(folder.path()), link);
    }
    if (request.has_network()) {
      remember_network(web_folder(folder.path()), printable(request.network()));
    }
  });
  if (const hosting::ServingState state = server.state(); was_serving && !state.listening) {
    server.restart([&] { hosting::write_settings(folder, earlier); });
    // The gateway's own words would name a file that the host has never seen.
    if (!request.certificate().files().empty()) {
      throw FieldFailure{RequestRefusal::FILES,
                         Failure("That key is not the certificate's, or one of the files is "
                                 "damaged. Nothing has changed.")};
    }
    throw FieldFailure{RequestRefusal::PORT, Failure("{} Nothing has changed.", state.problem)};
  }
}

void post_test_notice(const hosting::Supervisor& server) {
  const notify::DeliveryResult result = read_field(RequestRefusal::NOTIFY, [&server] {
    const notify::Webhook webhook = notify::parse_webhook(channel_address(server));
    const host::QueuedNotice notice{"Vedette", "This is a test. The club's news will appear here."};
    return notify::deliver(webhook, notify::post_for(webhook.service, notice, ""),
                           server.stop_source().get_token());
  });
  if (result.kind != notify::DeliveryResult::Kind::kTaken) {
    throw FieldFailure{RequestRefusal::NOTIFY,
                       Failure("The test could not be posted: {}.", result.cause)};
  }
}

}  // namespace vedette::admin
