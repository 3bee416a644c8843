#include "server/admin/phone_access.h"

#include "common/drawing/qr_code.h"
#include "common/net/interfaces.h"
#include "common/net/web_link.h"
#include "common/platform/files.h"
#include "server/admin/string_lists.h"

namespace vedette::admin {
namespace {

std::filesystem::path accepted_link_file(const store::DataFolder& folder) {
  return web_folder(folder.path()) / "accepted-link";
}

Strings likely_causes(const PhoneAccess& access, const GatewayAddress& site) {
  if (is_loopback(site.address)) {
    return {
        "Vedette was started to serve only this machine, so phones can get in only through a "
        "proxy."};
  }
  if (access.networks().empty()) {
    return {
        "This machine is on no network. Join the club's Wi-Fi, or turn on this machine's "
        "hotspot and have the players join that."};
  }
  Strings causes;
  if (access.is_link_named()) {
    causes.push_back(fmt::format(
        "The public link may not lead here. The router must forward TCP port {} to this machine.",
        site.address.port));
  } else if (access.networks(0).is_unlikely()) {
    causes.emplace_back(
        "The address is on a VPN, a virtual network or one with no router, which phones can "
        "seldom reach. Choose another network.");
  }
  append(causes,
         {"The phone may be on another Wi-Fi network, or on mobile data. If the Wi-Fi has no "
          "internet, turn the phone's mobile data off.",
          firewall_advice(site.address.port),
          "A guest Wi-Fi often keeps its devices apart. Turn on this machine's hotspot, or a "
          "phone's, and have everyone join that."});
  return causes;
}

}  // namespace

PhoneAccess phone_access(const hosting::Supervisor& server, const hosting::ServingState& state) {
  const std::filesystem::path web = web_folder(server.folder().path());
  const GatewayAddress site = remembered_site(web).value_or(GatewayAddress{});
  const std::optional<std::string> named = remembered_link(web);
  const SlipLinks links = slip_links(web, named);
  PhoneAccess access;
  access.set_link(links.page);
  access.set_qr_svg(qr_svg(links.page).str());
  access.set_is_link_named(named.has_value());
  access.set_link_by_name(links.by_name);
  access.set_warns(links.page.starts_with("https:") && state.has_home_made_certificate);
  for (const NetworkInterface& one : interfaces_serving(site.address, remembered_network(web))) {
    Network& network = *access.add_networks();
    network.set_name(one.name);
    network.set_address(one.address);
    network.set_is_unlikely(one.kind != NetworkInterface::Kind::kNetwork);
  }
  // Those who came before the network was lost must not suggest that all is well.
  if (!access.networks().empty() || is_loopback(site.address)) {
    access.mutable_visitors()->Add(state.visitors.begin(), state.visitors.end());
  }
  *access.mutable_likely_causes() = to_repeated(likely_causes(access, site));
  // A laptop that is on no network has no address worth telling the room.
  if (named || !access.networks().empty()) {
    if_possible([&] {
      if (!std::filesystem::exists(accepted_link_file(server.folder()))) {
        accept_address(server.folder());
      }
      if (std::string earlier = read_file(accepted_link_file(server.folder()));
          earlier != links.page) {
        access.set_earlier_link(std::move(earlier));
      }
    });
  }
  return access;
}

void accept_address(const store::DataFolder& folder) {
  const std::filesystem::path web = web_folder(folder.path());
  write_private_file(accepted_link_file(folder), slip_links(web, remembered_link(web)).page);
}

}  // namespace vedette::admin
