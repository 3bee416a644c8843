#include "common/net/web_link.h"

#include <fstream>

#include <boost/asio/ip/address.hpp>
#include <fmt/format.h>

#include "common/base/files.h"
#include "common/net/asio.h"
#include "common/net/interfaces.h"
#include "common/protocol/repeated.h"

namespace vedette {
namespace {

std::string_view scheme_of(const GatewayAddress& site) {
  return site.is_secure ? "https" : "http";
}

}  // namespace

bool is_loopback(const Address& address) {
  ErrorCode not_a_number;
  return address.host == "localhost" ||
         asio::ip::make_address(address.host, not_a_number).is_loopback();
}

Strings web_links(const GatewayAddress& site) {
  Strings addresses = addresses_to_tell(site.address);
  if (addresses.empty()) {
    addresses = addresses_to_tell({"localhost", site.address.port});
  }
  return texts_of(addresses, [&site](const std::string& address) {
    return fmt::format("{}://{}/", scheme_of(site), address_text(parse_address(address)));
  });
}

std::string seat_link(const std::string& link, const std::string& code) {
  return fmt::format("{}{}#{}", link, link.ends_with('/') ? "" : "/", code);
}

std::filesystem::path web_folder(const std::filesystem::path& data) {
  return data / "web";
}

void remember_site(const std::filesystem::path& folder, const GatewayAddress& site) {
  write_private_file(folder / "site", fmt::format("{} {} {}\n", scheme_of(site), site.address.host,
                                                  site.address.port));
}

std::optional<GatewayAddress> remembered_site(const std::filesystem::path& folder) {
  std::string scheme;
  GatewayAddress site;
  if (!(std::ifstream{folder / "site"} >> scheme >> site.address.host >> site.address.port)) {
    return std::nullopt;
  }
  site.is_secure = scheme == scheme_of(site);
  return site;
}

void remember_link(const std::filesystem::path& folder, const std::string& link) {
  write_private_file(folder / "link", link + "\n");
}

std::optional<std::string> remembered_link(const std::filesystem::path& folder) {
  std::string link;
  std::ifstream{folder / "link"} >> link;
  return link.empty() ? std::nullopt : std::optional{link};
}

}  // namespace vedette
