#include "server/hosting/settings.h"

#include "common/formats/json.h"
#include "common/formats/proto_json.h"
#include "common/net/web_link.h"
#include "common/platform/files.h"

namespace vedette::hosting {

journal::Settings read_settings(const store::DataFolder& folder) {
  if (!std::filesystem::exists(folder.settings())) {
    return {};
  }
  const std::string text = read_file(folder.settings());
  try {
    return from_proto_json<journal::Settings>(text);
  } catch (const Failure&) {
    throw Failure(
        "{} is damaged, or is from a newer Vedette. Delete it, or save the settings again on the "
        "host's page.",
        folder.settings().string());
  }
}

void write_settings(const store::DataFolder& folder, const journal::Settings& settings) {
  write_private_file(folder.settings(), Json::parse(to_proto_json(settings)).dump(2) + "\n");
}

ServingPlan with_settings(ServingPlan flags, const journal::Settings& settings,
                          const std::string& default_host, const store::DataFolder& folder) {
  const auto at_port = [&default_host](int port) {
    return Address{default_host, static_cast<std::uint16_t>(port)};
  };
  if (!flags.board && settings.board_port() != 0) {
    flags.board = at_port(settings.board_port());
  }
  if (flags.notify.empty()) {
    flags.notify = settings.notify();
  }
  WebOptions& web = flags.web;
  if (web.address.empty() && settings.serves_browsers()) {
    web.address =
        address_text(at_port(settings.web_port() == 0 ? kDefaultWebPort : settings.web_port()));
  }
  if (!web.address.empty() && !web.is_plain && web.certificate.empty()) {
    web.is_plain = settings.is_plain();
    const std::filesystem::path file = web_folder(folder.path()) / "hosts-certificate.pem";
    if (!web.is_plain && !settings.certificate().empty()) {
      write_private_file(file, settings.certificate());
      web.certificate = web.key = file.string();
    } else {
      std::error_code ignored;
      std::filesystem::remove(file, ignored);
    }
  }
  return flags;
}

}  // namespace vedette::hosting
