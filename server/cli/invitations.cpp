#include "server/cli/invitations.h"

#include <functional>
#include <iostream>
#include <vector>

#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/net/web_link.h"
#include "common/terms/repeated.h"
#include "common/text/columns.h"
#include "common/text/message_json.h"
#include "server/publish/slips.h"

namespace vedette::cli {
namespace {

constexpr std::size_t kMostLinkBytes = 200;

std::string group_of(const journal::IssuedCode& issued) {
  return issued.side().empty() ? "On neither side" : issued.side();
}

void print_rows(const journal::ControlReply& reply,
                const std::function<std::string(const std::string&)>& show) {
  std::vector<Lines> rows;
  for (const journal::IssuedCode& issued : reply.codes()) {
    rows.push_back({issued.seat(), show(issued.code()), issued.player()});
  }
  const Lines lines = in_columns(rows, "  ");
  const Lines groups = texts_of(reply.codes(), group_of);
  // Only a platoon's or a command's name leaves its side in doubt.
  const bool is_grouped = any_of(reply.codes(), [](const journal::IssuedCode& issued) {
    return !issued.side().empty() && (issued.has_platoon() || issued.has_command());
  });
  Lines listed;
  for (const std::string& group : is_grouped ? groups : Lines{""}) {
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
  print_rows(reply, std::identity{});
}

}  // namespace

std::string players_link(const Options& options) {
  return options.link.empty()
             ? web_links(remembered_site(web_folder(folder_of(options).path())).value_or(WebSite{}))
                   .front()
             : printable(options.link);
}

void check_slips(const Options& options) {
  if (!options.link.empty() &&
      (!(options.link.starts_with("https://") || options.link.starts_with("http://")) ||
       options.link.find_first_of("# ") != std::string::npos ||
       options.link.size() > kMostLinkBytes)) {
    throw UsageError("--link takes the address of the page, such as https://club.example.org/");
  }
  if (!options.slips.empty()) {
    check_new_file(options.slips);
  }
}

void hand_out(const journal::ControlReply& reply, const Options& options,
              const std::string& heading) {
  print_codes(reply, options, heading);
  write_slips(reply, options);
}

void print_links(const journal::ControlReply& reply, const Options& options) {
  print_rows(reply, [link = players_link(options)](const std::string& code) {
    return seat_link(link, code);
  });
}

void write_slips(const journal::ControlReply& reply, const Options& options) {
  if (options.slips.empty()) {
    return;
  }
  const std::string link = players_link(options);
  write_new_file(options.slips, publish::slips_page(reply, link));
  if (options.link.empty() && !remembered_site(web_folder(folder_of(options).path()))) {
    std::cerr << fmt::format("The slips lead to {}, so serve with --web {}, or use --link.\n", link,
                             address_text(WebSite{}.address));
  }
  std::cerr << fmt::format("Print {} from a browser, cut it apart, and then delete it.\n",
                           printable(options.slips));
}

}  // namespace vedette::cli
