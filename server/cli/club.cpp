#include "server/cli/club.h"

#include <iostream>
#include <optional>

#include "common/base/unicode.h"
#include "server/cli/administer.h"
#include "server/cli/invitations.h"
#include "server/cli/serve.h"

namespace vedette::cli {

void open_club(const Options& given) {
  Options options = given;
  check_serving(options, ServingMode::kClub);
  if (options.scenario.empty() && !std::filesystem::exists(folder_of(options).database())) {
    options.scenario = "frontier";
  }
  if (options.scenario.empty()) {
    return serve_then(options, ServingMode::kClub, [] {
      std::cout
          << R"(For a lost link, run "vedette-server reissue SEAT --slips FILE". For another campaign, name its scenario.)"
          << std::endl;
    });
  }
  // The codes are shown only once, so they must be even if nothing can be served.
  std::optional<journal::ControlReply> founded = found_campaign(options);
  const auto invite = [&] {
    const journal::ControlReply issued = std::exchange(founded, std::nullopt).value();
    std::cout << fmt::format("\nThe campaign {} is ready.\n\n", quote(issued.campaign()));
    print_and_write_links(issued, options);
  };
  try {
    serve_then(options, ServingMode::kClub, invite);
  } catch (const std::exception&) {
    if (founded) {
      invite();
    }
    throw;
  }
}

}  // namespace vedette::cli
