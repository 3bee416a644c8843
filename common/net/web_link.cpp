#include "common/net/web_link.h"

#include <fstream>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/net/asio.h"
#include "common/net/interfaces.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"

namespace vedette {
namespace {

std::string_view scheme_of(const GatewayAddress& site) {
  return site.is_secure ? "https" : "http";
}

std::string first_line_of(const std::filesystem::path& file) {
  std::string line;
  std::getline(std::ifstream{file}, line);
  return std::string{trim(line)};
}

}  // namespace

bool is_loopback(const Address& address) {
  ErrorCode not_a_number;
  return address.host == "localhost" ||
         asio::ip::make_address(address.host, not_a_number).is_loopback();
}

Strings web_links(const GatewayAddress& site, std::string_view preferred_network) {
  Strings addresses = addresses_to_tell(site.address, preferred_network);
  if (addresses.empty()) {
    addresses = addresses_to_tell({"localhost", site.address.port});
  }
  return texts_of(addresses, [&site](const std::string& address) {
    return fmt::format("{}://{}/", scheme_of(site), address_text(parse_address(address)));
  });
}

std::string local_name() {
  const std::string name = lower_case(printable(asio::ip::host_name()));
  return name.substr(0, name.find('.')) + ".local";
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
  const std::string link = first_line_of(folder / "link");
  return link.empty() ? std::nullopt : std::optional{link};
}

bool is_page_link(const std::string& link) {
  constexpr std::size_t kMaxLinkBytes = 200;
  return (link.starts_with("https://") || link.starts_with("http://")) && !link.ends_with("//") &&
         link.find_first_of("# ") == std::string::npos && !has_controls(link) &&
         link.size() <= kMaxLinkBytes;
}

void remember_network(const std::filesystem::path& folder, const std::string& name) {
  write_private_file(folder / "network", name + "\n");
}

std::string remembered_network(const std::filesystem::path& folder) {
  return first_line_of(folder / "network");
}

SlipLinks slip_links(const std::filesystem::path& folder, const std::optional<std::string>& named) {
  if (named) {
    return {printable(*named)};
  }
  const GatewayAddress site = remembered_site(folder).value_or(GatewayAddress{});
  return {web_links(site, remembered_network(folder)).front(),
          is_loopback(site.address)
              ? ""
              : web_links({{local_name(), site.address.port}, site.is_secure}).front()};
}

}  // namespace vedette
