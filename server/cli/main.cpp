#include <string>

#include "common/base/limits.h"
#include "common/base/words.h"
#include "common/cli/command_line.h"
#include "common/platform/process.h"
#include "server/cli/administer.h"
#include "server/cli/club.h"
#include "server/cli/inspect.h"
#include "server/cli/restore.h"
#include "server/cli/serve.h"
#include "server/cli/simulate.h"
#include "server/cli/transfer.h"
#include "server/cli/verify.h"
#include "server/host/storage/campaign_cache.h"
#include "server/scenario/files/built_ins.h"

namespace vedette::cli {
namespace {

constexpr const char* kJsonHelp = "Print JSON";
constexpr const char* kLinkHelp =
    "The page's address, for slips and notices; it is remembered (auto: where it is served)";

std::string scenario_help() {
  return "A scenario file, or " + list_of(scenario::built_in_names(), "or");
}

Subcommand declare_serving(Subcommand command, Options& options) {
  return declare_web(command, options.web)
      .optional("--listen", options.listen,
                "HOST:PORT (default: port 7815 of every address); port 0 picks a free one")
      .optional("--board", options.board,
                "HOST:PORT for a page of public facts, such as 0.0.0.0:8080")
      .optional("--host-port", options.host_port,
                "The loopback port of the host's page (default: 7817, if it is free)")
      .optional("--on-turn", options.on_turn,
                "A program to run when a seat has something to decide")
      .secret("--notify", options.notify,
              "A Discord or Slack webhook, or an ntfy topic's URL, to post public news to "
              "(default: $VEDETTE_NOTIFY)")
      .optional("--max-connections", options.max_connections, "Refuse connections past this many");
}

constexpr const char* kPaceHelp =
    "live, or orders for play by written orders (default: the scenario's)";

Subcommand declare_pace(Subcommand command, Options& options) {
  return command.optional("--pace", options.pace, kPaceHelp)
      .optional("--deadline", options.deadline,
                "How long orders or a card are waited for, such as 48h");
}

Subcommand declare_slips(Subcommand command, Options& options) {
  return command
      .optional("--slips", options.slips, "Also write invitations to print, as a new HTML file")
      .optional("--link", options.link, kLinkHelp);
}

Subcommand declare_founding(Subcommand command, Options& options) {
  return declare_slips(declare_pace(command, options), options)
      .optional("--name", options.campaign, "What to call it (default: the scenario's name)")
      .flag("--side-seats", options.side_seats,
            "Show the codes of red and black even if every player has a command or a platoon");
}

/// Only here is it known that a campaign's name came from a flag.
void run_with_advice(void (*action)(const Options&), const Options& options) {
  try {
    action(options);
  } catch (const host::NameRefused& refusal) {
    throw Failure("{} Choose another name with --name.", refusal.what());
  }
}

/// Declares the subcommands that need no folder of campaigns.
void declare_scenario_commands(CommandLine& program, Options& options) {
  program.add("init", "Write a commented scenario to edit", [&] { init_scenario(options); })
      .required("FILE", options.file, "A file that does not exist yet")
      .optional("--from", options.from, list_of(scenario::built_in_names(), "or"));
  program
      .add("check", "Validate a scenario and show it as understood",
           [&] { check_scenario(options); })
      .required("SCENARIO", options.scenario, scenario_help())
      .flag("--json", options.json, kJsonHelp);
  program
      .add("simulate", "Let bots play a scenario, to show its balance and length",
           [&] { simulate(options); })
      .required("SCENARIO", options.scenario,
                "A map or combined scenario: a file or a built-in name")
      .optional("--games", options.games, "How many campaigns")
      .optional("--seed", options.seed, "The same seed gives the same campaigns")
      .choice("--red", options.red_level, bot::level_names(),
              "The level of Red's bot, or of the first listed side's")
      .choice("--black", options.black_level, bot::level_names(),
              "The level of Black's bot, or of the second listed side's")
      .choice("--others", options.others_level, bot::level_names(),
              "The level of any further sides' bots")
      .optional("--pace", options.pace, kPaceHelp)
      .optional("--html", options.file, "Also write a page with charts, as a new file")
      .flag("--json", options.json, kJsonHelp);
}

constexpr const char* kCampaignHelp = "Which campaign, if the folder has several";

/// Declares the subcommands that tell of a folder's campaigns. `on_folder` adds one.
void declare_reading_commands(const auto& on_folder, Options& options) {
  const std::string code_help = "A seat's code, for what that seat was told";
  on_folder("list", "List the campaigns and where each stands", list_campaigns)
      .flag("--json", options.json, kJsonHelp);
  on_folder("history", "Print a campaign's record: public facts only until it ends", print_history)
      .optional("CAMPAIGN,--campaign,--name", options.campaign, kCampaignHelp)
      .secret("--code", options.code, code_help)
      .choice("--format", options.format, {"text", "json", "csv"}, "How to print it")
      .flag("--json", options.json, "The same as --format json")
      .flag("--csv", options.csv, "The same as --format csv");
  on_folder("chronicle", "Write a campaign as one HTML page: public facts only until it ends",
            write_chronicle)
      .required("FILE", options.file, "A file that does not exist yet")
      .optional("CAMPAIGN,--campaign,--name", options.campaign, kCampaignHelp)
      .secret("--code", options.code, code_help);
  on_folder("gazette", "Write one turn as a newspaper's page: public facts only until it ends",
            write_gazette)
      .required("FILE", options.file, "A file that does not exist yet; one called .md is Markdown")
      .optional("TURN", options.turn, "The turn, the round or the night (default: the latest)")
      .flag("--night", options.by_night, "Tell a club night in place of a turn")
      .optional("--campaign,--name", options.campaign, kCampaignHelp)
      .secret("--code", options.code, code_help);
}

}  // namespace
}  // namespace vedette::cli

int main(int argc, char** argv) {
  using namespace vedette;
  using namespace vedette::cli;
  prepare_to_serve();

  Options options;

  options.max_connections = std::to_string(limits::kConnections);
  CommandLine program{"vedette-server", "Hosts double-blind wargame campaigns."};
  const auto on_folder = [&](const std::string& name, const std::string& purpose,
                             void (*action)(const Options&)) {
    return program.add(name, purpose, [&options, action] { run_with_advice(action, options); })
        .optional("--data", options.data, "The folder of campaigns, if not the usual one");
  };

  declare_founding(
      on_folder("new", "Create a campaign and print a code for each seat", new_campaign), options)
      .optional("SCENARIO", options.scenario, scenario_help())
      .optional(
          "--continue", options.earlier,
          "A finished campaign whose platoons carry on, as a ladder unless a scenario is given")
      .optional("--chance", options.chance, "A file of scripted cards and dice")
      .flag("--solo", options.solo, "Make one seat, which plays both sides")
      .optional("--alone", options.alone,
                "That side is played alone against bots, and may undo and amend")
      .flag("--no-umpire", options.no_umpire, "Make no seat for an umpire")
      .flag("--json", options.json, kJsonHelp);
  declare_serving(on_folder("serve", "Serve every campaign in the folder", serve), options)
      .optional("--link", options.link, kLinkHelp)
      .flag("--host-page", options.host_page, "Serve the host's page even if no players' page is");
  declare_serving(
      on_folder("open", "Serve browsers too, and open the host's page, as the menu entry does",
                open_desktop),
      options)
      .flag("--no-browser", options.no_browser, "Open no browser");
  declare_founding(
      declare_serving(
          on_folder("club", "Serve browsers too, first making a campaign if there is none",
                    open_club),
          options),
      options)
      .optional("SCENARIO", options.scenario,
                "For a new campaign (default: frontier, if there is none)");
  on_folder("host-page", "Print the link to the host's page", print_hosts_page);
  declare_scenario_commands(program, options);
  declare_reading_commands(on_folder, options);
  declare_slips(on_folder("reissue", "Replace a seat's code; every seat is told", reissue_code),
                options)
      .required("SEAT", options.seat, "A side, umpire, a platoon or a named seat")
      .optional("--campaign", options.campaign, kCampaignHelp)
      .flag("--json", options.json, kJsonHelp);
  declare_slips(on_folder("add-umpire", "Add an umpire's seat; every seat is told", add_umpire),
                options)
      .optional("NAME", options.seat, "What to call the seat (default: umpire)")
      .optional("--campaign", options.campaign, kCampaignHelp)
      .flag("--json", options.json, kJsonHelp);
  on_folder("backup", "Copy every campaign to one file", back_up)
      .required("FILE", options.file, "A file that does not exist yet");
  on_folder("restore", "Go back to a backup, keeping what it replaces; every seat is told",
            restore_backup)
      .required("FILE", options.file, "From \"backup\", or from the folder's own backups")
      .optional("--campaign", options.campaign, "Only this one");
  on_folder("recover", "Bring back whatever is damaged or lost, from the automatic backups",
            recover_folder);
  on_folder("export", "Copy one campaign, with its codes, for another machine", export_campaign)
      .required("FILE", options.file, "A file that does not exist yet")
      .optional("CAMPAIGN,--campaign,--name", options.campaign, kCampaignHelp);
  on_folder("import", "Take in an exported campaign; every seat is told", import_campaign)
      .required("FILE", options.file, "From \"export\"")
      .optional("--campaign", options.campaign, "Which one, if the file has several")
      .optional("--name", options.new_name, "What to call it here");
  on_folder("verify", "Check the file, and replay every campaign", verify_folder)
      .flag("--json", options.json, kJsonHelp);
  return program.run(argc, argv);
}
