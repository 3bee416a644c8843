#include "client/player/solo.h"

#include <iostream>
#include <list>
#include <thread>

#include "client/player/bot_player.h"
#include "client/player/tutorial.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/net/web_link.h"
#include "common/platform/child_process.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "common/text/reports/message_json.h"

namespace vedette::client {
namespace {

namespace fs = std::filesystem;

/// A client holds no rules, so even a solo game is run by the real server.
std::string server_program() {
  return sibling_program("vedette-server");
}

Strings server_command(const fs::path& folder, const Strings& arguments) {
  Strings command{server_program(), arguments.front(), "--data", folder.string()};
  command.insert(command.end(), arguments.begin() + 1, arguments.end());
  return command;
}

/// Throws if the server prints nothing, in which case it has said why on standard error.
std::string first_line(ChildProcess& server) {
  if (const std::optional<std::string> line = server.read_line()) {
    return *line;
  }
  throw Failure("The solo game cannot start.");
}

Json ask_server(const fs::path& folder, const Strings& arguments) {
  ChildProcess server{server_command(folder, arguments)};
  return Json::parse(first_line(server));
}

/// Each scenario has a folder of its own, so that each can have a game in progress.
fs::path solo_folder(const SoloOptions& options) {
  const fs::path scenario = options.scenario;
  const std::string name =
      fs::is_regular_file(scenario)
          ? fmt::format("{}-{}", scenario.stem().string(),
                        to_hex(sha256(fs::canonical(scenario).string()).substr(0, 4)))
          : lower_case(scenario.stem().string());
  return (options.data.empty() ? data_folder() : fs::path{options.data}) / "solo" /
         (options.plays_both ? name + "-both" : name);
}

bool is_unfinished(const fs::path& folder, const Json& game) {
  const Json listing = ask_server(folder, {"list", "--json"});
  return any_of(listing.at("campaigns"), [&](const Json& campaign) {
    return campaign.at("campaign") == game.at("campaign") &&
           campaign.value("phase", "") != "finished";
  });
}

/// Returns the campaign's name, its codes, the player's side and perhaps the bot's level. Returns
/// null if the game is finished.
Json resumed_game(const fs::path& file) {
  const Json game = Json::parse(read_file(file), nullptr, false);
  if (!game.contains("codes")) {
    throw Failure("{} is damaged. Start another game with --new.", file.string());
  }
  return is_unfinished(file.parent_path(), game) ? game : Json{};
}

Json new_game(const fs::path& folder, const SoloOptions& options) {
  ChildProcess check{{server_program(), "check", "--json", "--", options.scenario}};
  const Json scenario = Json::parse(first_line(check));
  if (scenario.at("mode") == "ladder") {
    throw Failure(
        "A ladder is played on the table between club members, so it has no solo game. For "
        "platoons against the bot, try \"vedette solo county\".");
  }
  const Strings sides =
      scenario.contains("sides")
          ? texts_of(scenario.at("sides"),
                     [](const Json& side) { return side.at("name").get<std::string>(); })
          : Strings{"red", "black"};
  const std::string* side =
      options.side.empty() ? &sides.front() : find_by(sides, fold_case, fold_case(options.side));
  if (side == nullptr) {
    throw UsageError(
        fmt::format("--side must be {}, not {}.", list_of(sides, "or"), quote(options.side)));
  }
  Strings arguments{"new", "--no-umpire", "--json"};
  if (options.plays_both) {
    arguments.emplace_back("--solo");
  } else if (!options.is_lesson) {
    append(arguments, {"--alone", *side});
  }
  if (!options.chance.empty()) {
    append(arguments, {"--chance", options.chance});
  }
  append(arguments, {"--", options.scenario});
  Json game = ask_server(folder, arguments);
  game["side"] = *side;
  return game;
}

Json open_game(const fs::path& folder, const SoloOptions& options) {
  const fs::path file = folder / "game.json";
  Json game = !options.afresh && fs::exists(file) ? resumed_game(file) : Json{};
  const bool is_resumed = !game.is_null();
  if (!is_resumed) {
    game = new_game(folder, options);
  }
  if (!options.level.empty()) {
    game["level"] = options.level;
  }
  write_private_file(file, game.dump(2) + "\n");
  if (is_resumed) {
    game["resumed"] = true;
  }
  return game;
}

/// The session goes on storing what "vedette audit" needs, until a signal ends the program.
[[noreturn]] void offer_link(ChildProcess& server, SeatSession& session, const SeatCode& code) {
  const GatewayAddress site{parse_address(split(first_line(server), ' ').back()), false};
  std::cout << "Open this in a browser on this machine:\n"
            << seat_link(web_links(site).front(), code.text())
            << "\nPress Ctrl-C here when you have done. The game keeps." << std::endl;
  while (true) {
    session.wait();
  }
}

std::string resuming_sentence(const SoloOptions& options, const std::string& side,
                              bot::Level level) {
  return options.plays_both
             ? R"(Resuming your game. "vedette solo --both --new" starts another.)"
             : fmt::format(
                   R"(Resuming your game. You are {}, and the bot is {}. "vedette solo --new" starts another.)",
                   capitalised(side), bot::level_name(level));
}

void run_bot(const std::stop_token& stop, SeatSession& session, bot::Level level) {
  try {
    play_as_bot(session, level, stop);
  } catch (const std::exception& error) {
    std::cerr << "The bot has stopped: " << printable(error.what()) << '\n';
  }
}

void play_in(const fs::path& folder, const SoloOptions& options, const JoinOptions& console,
             ScreenOptions screen) {
  const Json game = open_game(folder, options);
  const auto code_of = [&](std::string_view seat) {
    return SeatCode::parse(game.at("codes").at(std::string{seat}).get<std::string>());
  };
  const std::string side = game.at("side");
  const SeatCode code = code_of(options.plays_both ? kSoloSeat : side);
  const bot::Level level =
      bot::parse_level(game.value("level", std::string{bot::level_name(bot::kDefaultLevel)}));

  screen.bell = false;
  if (game.contains("resumed")) {
    screen.greeting = resuming_sentence(options, side, level);
    if (options.on_web || console.json || console.plain || !can_use_screen()) {
      std::cerr << screen.greeting << '\n';
    }
  }

  Strings serving{"serve", "--listen", "127.0.0.1:0"};
  if (options.on_web) {
    append(serving, {"--web", "127.0.0.1:0"});
  }
  ChildProcess server{server_command(folder, serving)};
  const Address address = parse_address(split(first_line(server), ' ').back());
  SeatSession session{address, code, {.keeps_evidence = true}};
  std::list<SeatSession> opponents;
  std::vector<std::jthread> thinkers;
  for (const Board& board = session.state().board;
       const std::string& seat : keywords(board.setting(), board.sides())) {
    if (!options.plays_both && seat != side) {
      thinkers.emplace_back(run_bot, std::ref(opponents.emplace_back(address, code_of(seat))),
                            level);
    }
  }
  if (options.on_web) {
    offer_link(server, session, code);
  }
  SeatProgressFile progress{code, "", session.state()};
  run_console(session, progress, console, screen);
}

}  // namespace

void play_solo(const SoloOptions& options, const JoinOptions& console) {
  if (options.on_web && (console.plain || console.json)) {
    throw UsageError("--web goes with neither --plain nor --json.");
  }
  if (options.plays_both && !options.level.empty()) {
    throw UsageError("With --both there is no bot, and so no --level.");
  }
  play_in(solo_folder(options), options, console, {});
}

void play_tutorial(const Tutorial& chapter, bool on_web, const std::string& data) {
  if (!on_web && !can_use_screen()) {
    throw Failure(
        "The tutorial needs the full screen, or --web. For --plain, type help in a solo game.");
  }
  const fs::path folder = (data.empty() ? data_folder() : fs::path{data}) / "tutorial";
  write_private_file(folder / "chance.toml", chapter.chance);
  std::string scenario{chapter.scenario};
  if (scenario.find('\n') != std::string::npos) {
    scenario = (folder / "scenario.toml").string();
    write_private_file(scenario, chapter.scenario);
  }
  play_in(folder,
          {.scenario = scenario,
           .level = std::string{bot::level_name(bot::Level::kEasy)},
           .chance = (folder / "chance.toml").string(),
           .is_lesson = true,
           .afresh = true,
           .on_web = on_web},
          {}, {.coach = chapter.lesson});
}

}  // namespace vedette::client
