#include <iostream>

#include "client/console/joining.h"
#include "client/player/audit_command.h"
#include "client/player/bot_player.h"
#include "client/player/solo.h"
#include "client/player/start_screen.h"
#include "common/base/unicode.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

/// Prints public facts only, since whoever starts the bot may be its opponent.
void join_as_bot(const JoinOptions& options, bot::Level level) {
  if (options.plain || options.json) {
    throw UsageError("--bot goes with neither --plain nor --json.");
  }
  SeatSession session = take_seat(find_seat(options, ClientProgram::kPlayer));
  const auto print = [](const std::string& line) { std::cout << printable(line) << std::endl; };
  session.on_status(print);
  check_bot_can_play(session.state());
  print(fmt::format("{}. The bot has the seat of {}. Its level is {}.", session.state().campaign,
                    seat_phrase(session.state().board, session.state().seat),
                    bot::level_name(level)));
  play_as_bot(session, level);
  print(ending_sentence(session.state().board, session.state().view.table().ending()));
}

void join_seat(const JoinOptions& options, bool as_bot, const std::string& level) {
  if (as_bot) {
    return join_as_bot(options, level.empty() ? bot::kDefaultLevel : bot::parse_level(level));
  }
  if (!level.empty()) {
    throw UsageError("--level goes with --bot.");
  }
  join_campaign(options, ClientProgram::kPlayer);
}

const Tutorial& chapter_named(const std::string& name) {
  const std::span<const Tutorial> chapters = tutorials();
  const Tutorial* chapter = find_by(chapters, &Tutorial::name, name);
  if (chapter == nullptr) {
    throw UsageError(fmt::format("The tutorial's chapters are {}.",
                                 list_of(texts_of(chapters, &Tutorial::name))));
  }
  return *chapter;
}

}  // namespace
}  // namespace vedette::client

int main(int argc, char** argv) {
  using namespace vedette;
  using namespace vedette::client;
  JoinOptions options;
  SoloOptions solo;
  bool as_bot = false;
  std::string level;
  std::string chapter{tutorials().front().name};
  CommandLine program{"vedette", "Plays a side in a double-blind wargame campaign."};
  declare_console(program.add("solo", "Play against the bot or play both sides, or resume doing so",
                              [&] { play_solo(solo, options); }),
                  options)
      .optional("SCENARIO", solo.scenario, "A scenario file or a built-in name")
      .flag("--both", solo.plays_both, "Play both sides, with no bot")
      .flag("--new", solo.afresh, "Start afresh, even if a game is unfinished")
      .flag("--web", solo.on_web, "Play in a browser: print a link to open")
      .optional("--side", solo.side,
                "Your side in a new game: red, black or a listed side (default: the first)")
      .choice("--level", solo.level, bot::level_names(),
              "How well the bot plays (default: normal, or as last time)")
      .optional("--chance", solo.chance, "A file of scripted cards and dice for a new game")
      .optional("--data", solo.data, "Where games are kept (default: the folder of campaigns)");
  declare_join(
      program.add("join", "Take a seat at a campaign", [&] { join_seat(options, as_bot, level); }),
      options)
      .flag("--bot", as_bot, "Let the bot play this seat")
      .choice("--level", level, bot::level_names(), "How well the bot plays (default: normal)");
  program
      .add("audit", "Check a finished campaign's cards and dice on this machine",
           [&] { run_audit(options); })
      .secret("CODE", options.code, "The seat's code (default: choose a remembered seat)")
      .optional("--server", options.server, "HOST or HOST:PORT (default: look for it on the LAN)")
      .flag("--json", options.json, "Print JSON");
  declare_forget(program, ClientProgram::kPlayer);
  program
      .add("tutorial", "Learn the game on scripted cards",
           [&] { play_tutorial(chapter_named(chapter), solo.on_web, solo.data); })
      .optional("CHAPTER", chapter, "map or platoons (default: map)")
      .flag("--web", solo.on_web, "Learn in a browser: print a link to open")
      .optional("--data", solo.data, "Where games are kept (default: the folder of campaigns)");
  program.otherwise(run_start_screen);
  return program.run(argc, argv);
}
