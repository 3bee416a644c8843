#pragma once

#include <string>

#include "client/console/joining.h"
#include "client/player/tutorial.h"

namespace vedette::client {

/// The options of the subcommand "solo".
struct SoloOptions {
  std::string scenario = "frontier";
  /// An empty side means the scenario's first.
  std::string side{};
  /// An empty level means the same as last time.
  std::string level{};
  /// This names a file of scripted cards and dice.
  std::string chance{};
  /// This names the folder in which the campaign is kept.
  std::string data{};
  bool plays_both = false;
  /// A lesson follows its script, so nothing in it can be taken back.
  bool is_lesson = false;
  bool afresh = false;
  /// The player uses a browser, so the program prints a link.
  bool on_web = false;
};

/// Starts a private server and any bot, and seats the player. An unfinished game of the same
/// scenario is resumed.
void play_solo(const SoloOptions& options, const JoinOptions& console);

/// Plays a solo game on scripted cards, with a lesson beside the map.
void play_tutorial(const Tutorial& chapter, bool on_web, const std::string& data = {});

}  // namespace vedette::client
