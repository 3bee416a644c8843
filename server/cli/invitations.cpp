#include "server/cli/invitations.h"

#include <functional>
#include <iostream>
#include <string_view>
#include <vector>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/formats/columns.h"
#include "common/net/web_link.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"
#include "common/text/reports/message_json.h"
#include "server/publish/slips.h"

namespace vedette::cli {
namespace {

/// This value of --link goes back to the address at which the page is served.
constexpr std::string_view kAutomaticLink = "auto";

std::filesystem::path web_folder_of(const Options& options) {
  return web_folder(folder_of(options).path());
}

std::optional<std::string> named_link(const Options& options) {
  if (options.link.empty()) {
    return remembered_link(web_folder_of(options));
  }
  return options.link == kAutomaticLink ? std::nullopt : std::optional{options.link};
}

SlipLinks slip_links_of(const Options& options) {
  return slip_links(web_folder_of(options), named_link(options));
}

std::string group_of(const journal::IssuedCode& issued) {
  return issued.side().empty() ? "On neither side" : issued.side();
}

void print_rows(journal::ControlReply reply, const Options& options,
                const std::function<std::string(const std::string&)>& show) {
  const Strings withheld = options.side_seats ? Strings{} : publish::withhold_spare_codes(reply);
  std::vector<Strings> rows;
  for (const journal::IssuedCode& issued : reply.codes()) {
    rows.push_back({issued.seat(), show(issued.code()), issued.player()});
  }
  const Strings lines = in_columns(rows, "  ");
  const Strings groups = texts_of(reply.codes(), group_of);
  // Only a platoon's or a command's name leaves its side in doubt.
  const bool is_grouped = any_of(reply.codes(), [](const journal::IssuedCode& issued) {
    return !issued.side().empty() && (issued.has_platoon() || issued.has_command());
  });
  Strings listed;
  for (const std::string& group : is_grouped ? groups : Strings{""}) {
    if (contains(listed, group)) {
      continue;
    }
    listed.push_back(group);
    if (is_grouped) {
      std::cout << printable(group) << ":\n";
    }
    for (std::size_t place = 0; place < lines.size(); ++place) {
      if (!is_grouped || groups[place] == group) {
        std::cout << lines[place] << '\n';
      }
    }
  }
  std::cout << "\nA code is shown only once. Give it to its holder and nobody else." << std::endl;
  if (!withheld.empty()) {
    std::cout
        << fmt::format(
               R"(Nobody needs to command a whole side here, so no code is shown for {}. For one, run "vedette-server reissue {}".)",
               list_of(withheld, "or"), withheld.front())
        << std::endl;
  }
}

void print_codes(const journal::ControlReply& reply, const Options& options,
                 const std::string& heading) {
  if (options.json) {
    Json codes = Json::object();
    for (const journal::IssuedCode& issued : reply.codes()) {
      codes[issued.seat()] = issued.code();
    }
    std::cout << json_line({{"campaign", reply.campaign()}, {"codes", codes}}) << '\n';
    return;
  }
  std::cout << heading << "\n\n";
  print_rows(reply, options, std::identity{});
}

void write_slips(journal::ControlReply reply, const Options& options) {
  if (options.slips.empty()) {
    return;
  }
  if (!options.side_seats) {
    publish::withhold_spare_codes(reply);
  }
  const SlipLinks links = slip_links_of(options);
  write_new_file(options.slips, publish::slips_page(reply, links));
  const bool is_known = named_link(options) || remembered_site(web_folder_of(options));
  std::cerr << fmt::format("The slips lead to {}{}\n", links.page,
                           is_known ? ""
                                    : fmt::format(", so serve with --web {}, or use --link.",
                                                  address_text(GatewayAddress{}.address)))
            << fmt::format("Print {} from a browser, cut it apart, and then delete it.\n",
                           printable(options.slips));
}

}  // namespace

void check_link(const Options& options) {
  const std::string& link = options.link;
  if (!link.empty() && link != kAutomaticLink && !is_page_link(link)) {
    throw UsageError(
        R"(--link takes the address of the page, such as https://club.example.org/, or "auto".)");
  }
}

void keep_link(const Options& options) {
  if (options.link.empty()) {
    return;
  }
  try {
    remember_link(web_folder_of(options), named_link(options).value_or(""));
  } catch (const Failure& failure) {
    std::cerr << printable(fmt::format("--link will not be remembered. {}", failure.what()))
              << '\n';
  }
}

void check_slips(const Options& options) {
  check_link(options);
  if (!options.slips.empty()) {
    check_new_file(options.slips);
  }
}

void print_and_write_codes(const journal::ControlReply& reply, const Options& options,
                           const std::string& heading) {
  print_codes(reply, options, heading);
  keep_link(options);
  write_slips(reply, options);
}

void print_and_write_links(const journal::ControlReply& reply, const Options& options) {
  print_rows(reply, options, [link = slip_links_of(options).page](const std::string& code) {
    return seat_link(link, code);
  });
  write_slips(reply, options);
}

}  // namespace vedette::cli
