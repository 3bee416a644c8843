#include "server/cli/administer.h"

#include <iostream>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/cli/command_line.h"
#include "common/platform/files.h"
#include "server/cli/invitations.h"
#include "server/hosting/folder_control.h"
#include "server/scenario/open_scenario.h"
#include "server/scenario/script_reader.h"
#include "server/store/seasons.h"

namespace vedette::cli {
namespace {

journal::ControlReply change_seat(const Options& options, wire::SeatChanged::Change change,
                                  const std::string& name) {
  journal::ControlRequest request;
  request.mutable_change_seat()->set_campaign(printable(options.campaign));
  umpire::ChangeSeat& wanted = *request.mutable_change_seat()->mutable_change();
  wanted.set_change(change);
  wanted.mutable_seat()->set_name(printable(name));
  wanted.mutable_seat()->set_audience(wire::UMPIRE);  // Only an addition reads it.
  check_slips(options);
  return hosting::administer(folder_of(options), request);
}

void add_script(const Options& options, journal::Founding& founding) {
  if (!options.chance.empty()) {
    *founding.mutable_script() = scenario::read_script(read_file(options.chance), options.chance,
                                                       founding.scenario().setting());
    founding.mutable_scenario()->mutable_setting()->set_scripted(true);
  }
}

journal::ControlReply continue_campaign(const Options& options) {
  if (options.scenario.empty() && !(options.pace.empty() && options.deadline.empty())) {
    throw UsageError("A ladder has no cards, and so no --pace or --deadline.");
  }
  const store::DataFolder folder = folder_of(options);
  host::NextSeason season = store::plan_next_season(
      folder, options.earlier,
      options.scenario.empty() ? std::nullopt : std::optional{scenario_of(options)},
      !options.no_umpire);
  add_script(options, *season.continuation.mutable_found()->mutable_founding());
  check_slips(options);
  journal::ControlReply reply =
      begin_season(season, options.campaign, std::bind_front(hosting::administer, folder));
  for (const std::string& warning : season.warnings) {
    std::cerr << printable(warning) << '\n';
  }
  return reply;
}

}  // namespace

std::string joining_advice(const Strings& addresses) {
  if (addresses.empty()) {
    return R"(Players join with "vedette join CODE". This machine is on no network yet.)";
  }
  return fmt::format(
      R"(Players join with "vedette join CODE". If that finds nothing, they add: --server {})",
      list_of(addresses, "or"));
}

journal::ControlReply found_campaign(const Options& options) {
  const bool is_alone = options.solo || !options.alone.empty();
  if (options.solo && !options.alone.empty()) {
    throw UsageError("Choose --solo or --alone, not both.");
  }
  if (is_alone && !(options.earlier.empty() && options.deadline.empty())) {
    throw UsageError("A game for one goes with neither --continue nor --deadline.");
  }
  if (!options.earlier.empty()) {
    return continue_campaign(options);
  }
  if (options.scenario.empty()) {
    throw UsageError("SCENARIO is required, unless you --continue a campaign.");
  }
  journal::Scenario scenario = scenario_of(options);
  if (is_alone) {
    scenario::set_solo(scenario, options.alone);
  }
  journal::ControlRequest request;
  request.mutable_found()->set_umpire(!options.no_umpire);
  request.mutable_found()->set_may_rename(options.campaign.empty());
  journal::Founding& founding = *request.mutable_found()->mutable_founding();
  founding.set_name(options.campaign.empty() ? scenario.setting().name() : tidy(options.campaign));
  *founding.mutable_scenario() = scenario;
  add_script(options, founding);
  check_slips(options);
  return hosting::administer(folder_of(options), request);
}

void new_campaign(const Options& options) {
  const journal::ControlReply reply = found_campaign(options);
  print_and_write_codes(reply, options,
                        fmt::format("The campaign {} is ready in {}.", quote(reply.campaign()),
                                    printable(folder_of(options).path().string())));
  if (!options.json && !options.earlier.empty()) {
    std::cout
        << "Whoever carries on is offered this season at their old seat, and needs no new code.\n";
  }
  if (!options.json) {
    std::cout << "Keep \"vedette-server serve\" running here.\n"
              << joining_advice({reply.addresses().begin(), reply.addresses().end()}) << '\n';
  }
}

void reissue_code(const Options& options) {
  print_and_write_codes(change_seat(options, wire::SeatChanged::REISSUED, options.seat), options,
                        "The old code no longer works, and every seat has been told.");
}

void add_umpire(const Options& options) {
  print_and_write_codes(
      change_seat(options, wire::SeatChanged::ADDED,
                  options.seat.empty() ? keyword({}, wire::UMPIRE) : options.seat),
      options, "The campaign has a new umpire's seat, and every seat has been told.");
}

}  // namespace vedette::cli
