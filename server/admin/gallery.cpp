#include "server/admin/gallery.h"

#include <array>
#include <initializer_list>
#include <string_view>

#include "common/drawing/map_pieces.h"
#include "common/drawing/map_svg.h"
#include "common/platform/files.h"
#include "server/admin/uploads.h"

namespace vedette::admin {
namespace {

struct Blurb {
  std::string_view built_in;
  std::string_view players;
  /// The nights are those that the simulator gives in docs/development/performance.md.
  std::string_view length;
  std::string_view description;
};

constexpr std::array kBlurbs{
    Blurb{"hundred-days", "2 to 6 players", "About 5 club nights",
          "Eight days of June 1815 on a map of places and roads. Corps arrive on their dates and "
          "march to the guns, and Brussels is the prize."},
    Blurb{"europe", "2 players or teams", "About 7 club nights",
          "A Napoleonic season for two alliances on a large map, with about 14 battles to fight on "
          "the table."},
    Blurb{"empires", "2 to 6 players", "About 8 club nights",
          "A year in Europe for six powers, a month to a turn. Every town has a garrison, and "
          "armies waste away out of supply."},
    Blurb{"powers", "Up to 6 players", "About 6 club nights",
          "Six powers of Europe, each for itself, with treaties to make and break and neutral "
          "cities to take. The bot can play any of them."},
    Blurb{"four-kings", "4 players", "One evening",
          "Four kings and one crown, on a small map. Everyone moves once a round, and there are at "
          "most five battles."},
    Blurb{"successors", "4 players", "About 4 club nights",
          "Four of Alexander's generals over three years. Towns pay for the armies, mercenaries "
          "desert, and walled cities must be besieged or stormed."},
    Blurb{"frontier", "2 players or teams", "One evening",
          "A short campaign of scouting and manoeuvre. Dice settle its battles, so it needs no "
          "table."},
    Blurb{"drill", "2 players", "Ten minutes",
          "A small exercise, to try the cards and the phones before a real campaign."},
    Blurb{"ladder", "8 players", "7 club nights",
          "A league with no map. Each player's platoon carries its losses, captures and promotions "
          "from game to game."},
    Blurb{"county", "8 players", "About 7 club nights",
          "Four platoons a side on a map of 1938. They must find each other before they can fight, "
          "and they keep what they capture."}};

const std::initializer_list<EmbeddedFile> map_style{
#include "common/map/side_names.h"
#include "server/map_style.inc"
};

/// Each map is a file of its own, since two in one page would share their IDs.
std::string thumbnail_of(const Board& board) {
  constexpr std::string_view kOwnStyle = ".frame{display:none}.names{font-size:9px}";
  const std::string map = map_svg(board, markup_of(pieces_of(board, {})), "").str();
  const Size size = board.layout().dimensions();
  // The opening tag is replaced, to leave out the margin that holds the grid's labels.
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="map" viewBox="0 0 {} {}"><style><![CDATA[{}{}]]></style>{})",
      size.width, size.height, map_style.begin()->text, kOwnStyle, map.substr(map.find('>') + 1));
}

}  // namespace

Gallery gallery() {
  Gallery gallery;
  for (const Blurb& blurb : kBlurbs) {
    ScenarioSource source;
    source.set_built_in(std::string{blurb.built_in});
    const Board board{read_source(source).scenario.setting()};
    ScenarioCard& card = *gallery.add_scenarios();
    card.set_built_in(source.built_in());
    card.set_title(board.setting().name());
    card.set_description(std::string{blurb.description});
    card.set_players(std::string{blurb.players});
    card.set_length(std::string{blurb.length});
    card.set_is_league(board.mode().has_platoons);
    if (board.mode().has_map) {
      card.set_map_svg(thumbnail_of(board));
      card.set_has_table_battles(board.rules().battles() == wire::Rules::TABLE);
      for (const Side side : board.sides()) {
        card.add_sides(side_label(board, side));
      }
    }
  }
  return gallery;
}

}  // namespace vedette::admin
