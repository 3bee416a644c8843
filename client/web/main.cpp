#include <iostream>
#include <set>
#include <string>

#include "client/web/http/certificate.h"
#include "client/web/http/gateway.h"
#include "common/base/failure.h"
#include "common/cli/web_options.h"
#include "common/net/listening.h"
#include "common/net/web_link.h"
#include "common/platform/environment.h"
#include "common/platform/process.h"

namespace vedette::web {
namespace {

/// Prints each of the first visitors once, so that the host can tell that phones get through.
std::function<void(const std::string&)> visitor_printer() {
  constexpr std::size_t kMaxVisitors = 100;
  return [seen = std::set<std::string>{}](const std::string& address) mutable {
    if (seen.size() < kMaxVisitors && seen.insert(address).second) {
      std::cout << kVisitorLine << address << std::endl;
    }
  };
}

void serve_browsers(const WebOptions& web, const std::string& server, const std::string& data) {
  check_web_options(web);
  if (web.address.empty()) {
    throw UsageError("Say where to listen, with --web HOST:PORT.");
  }
  const std::filesystem::path folder =
      web_folder(data.empty() ? data_folder() : std::filesystem::path{data});
  GatewayOptions options{
      parse_address(server),   parse_address(web.address), std::nullopt,     web.is_plain,
      remembered_link(folder), remembered_network(folder), visitor_printer()};
  std::string remark;
  if (!web.certificate.empty()) {
    options.keys = {web.certificate, web.key};
  } else if (!web.is_plain && !is_loopback(options.listen)) {
    const std::filesystem::path own = own_certificate(folder);
    options.keys = {own, own};
    remark = fmt::format(
        "Each browser warns once that its certificate is home-made. The SHA-256 fingerprint is "
        "{}.\n",
        certificate_fingerprint(own));
  }
  prepare_to_serve();
  run_gateway(options, [&](const Address& address) {
    const GatewayAddress site{address, options.keys.has_value()};
    if_possible([&] { remember_site(folder, site); });
    // The empty line tells a server that has started this program that there is no more.
    std::cout << fmt::format("web on {}\nPlayers open {} in a browser.\n{}\n",
                             address_text(address), list_of(web_links(site, options.network), "or"),
                             remark)
              << std::flush;
  });
}

}  // namespace
}  // namespace vedette::web

int main(int argc, char** argv) {
  using namespace vedette;
  WebOptions options;
  std::string server = "localhost";
  std::string data;
  CommandLine program{"vedette-web", "Lets browsers take seats at a Vedette server."};
  declare_web(
      program.add("serve", R"(Serve browsers; "vedette-server serve --web" does this for you)",
                  [&] { web::serve_browsers(options, server, data); }),
      options)
      .optional("--server", server, "HOST or HOST:PORT of the campaigns' server")
      .optional("--data", data, "Where its certificate is kept (default: the folder of campaigns)");
  return program.run(argc, argv);
}
