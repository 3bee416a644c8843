#include "tests/fuzz/targets.h"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include "client/seat/commands/interpreter.h"
#include "client/seat/text/view_json.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/drawing/map_svg.h"
#include "common/net/discovery.h"
#include "common/net/framing.h"
#include "server/publish/scenario_summary.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/script_reader.h"
#include "tests/support/platoon_plots.h"
#include "tests/support/replay.h"

namespace vedette::test {
namespace {
constexpr std::size_t kModes = 3;
/// Not that of a world which is loaded, or that would issue the same codes again.
constexpr std::uint32_t kFoundingSeed = 7;

/// A campaign of each mode in which Alpha faces Bravo.
std::unique_ptr<World> world_of_mode(std::size_t mode) {
  static const Plot plot{.red = "Alpha B2 5 3; Able A1 9",
                         .black = "Bravo C2 4 2; Baker F1 9",
                         .cards = "2H 3H QS",
                         .dice = "4",
                         .rules = "battles = 'table'; battles_per_halt = 1",
                         .towns = "Ford C2 black"};
  static const std::array<journal::Founding, kModes> foundings{
      founding_of(scenario_text(plot), script_text(plot)),
      founding_of(drill_combined_text(plot), script_text(plot)),
      founding_of(source_file("tests/fixtures/ladder.toml"))};
  auto world = std::make_unique<World>(foundings.at(mode % kModes), kFoundingSeed);
  world->umpire()(mode % kModes == 2 ? "fixture Alpha vs Bravo"
                                     : "start; as red move Alpha C2; as red attack Alpha C2");
  return world;
}

/// Founded once, since loading a campaign costs much less than playing up to it.
World& founded(std::size_t mode) {
  static const std::array worlds{world_of_mode(0), world_of_mode(1), world_of_mode(2)};
  return *worlds.at(mode % kModes);
}

/// The first two seats are on opposite sides in every mode.
Peer& seat_for(World& world, char letter) {
  if (letter == 'u') {
    return world.umpire();
  }
  return letter == 'r' ? world.red() : world.black();
}

/// The request of a command, with whatever bytes follow "|" merged over it. That reaches the rules
/// with values that no client would send.
void send_line(Peer& peer, std::string_view line) {
  const std::size_t bar = std::min(line.find('|'), line.size());
  const std::string extra{line.substr(std::min(bar + 1, line.size()))};
  try {
    wire::Request request =
        client::plan_line(peer.picture(), line.substr(0, bar)).request.value_or(wire::Request{});
    if (request.has_ruling()) {
      request.mutable_ruling()->append(extra);
    } else if (!(request.has_order() ? request.mutable_order()->MergeFromString(extra)
                                     : request.MergeFromString(extra))) {
      return;
    }
    peer.send(request);
  } catch (const client::BadCommand&) {
    peer.send_frame(std::string{line});
  }
}

void ensure_all_is_shown_safely(const std::vector<Peer*>& peers) {
  for (Peer* peer : peers) {
    ensure(!has_controls(join(split(peer->news(), '\n'), "")), "a report is safe for a terminal");
    client::view_json(peer->picture().board, peer->view(), peer->picture().seat);
  }
}

/// A mode's digit, and then lines that each start with a seat's letter.
void fuzz_frames(std::string_view input) {
  std::ignore = parse_query(input);
  try {
    FrameReader reader{limits::kClientFrameBytes};
    for (reader.feed(input); reader.next();) {
    }
  } catch (const Failure&) {
  }
  World& model = founded(input.empty() ? 0 : static_cast<unsigned char>(input[0]));
  World world{model.archive()};
  // A seat is taken only when a line wants it.
  std::vector<Peer*> peers;
  for (const std::string& line : split(input, '\n')) {
    if (line.size() < 2) {
      continue;
    }
    const std::string& code = seat_for(model, line[0]).code();
    Peer* const* taken = find_by(peers, &Peer::code, code);
    Peer& peer = taken == nullptr ? *peers.emplace_back(&world.take_seat(code)) : **taken;
    send_line(peer, std::string_view{line}.substr(1));
    ensure(world.server_log().empty(), "no request is a fault: " + join(world.server_log(), " "));
    if (!peer.is_connected()) {
      return;
    }
  }
  // A seat that another has cut off hears no more.
  std::erase_if(peers, std::not_fn(&Peer::is_connected));
  if (world.archive().stored().size() > model.archive().stored().size()) {
    ensure_all_is_shown_safely(peers);
    ensure_replay_agrees(world, peers);
  }
}

void fuzz_commands(std::string_view input) {
  for (std::size_t mode = 0; mode < kModes; ++mode) {
    for (const Peer* peer : {&founded(mode).red(), &founded(mode).umpire()}) {
      const std::string line = encode(decode(input));
      client::apply_completion(line, client::complete_line(peer->picture(), line));
      client::next_arguments(peer->picture(), input);
      try {
        client::plan_line(peer->picture(), input);
      } catch (const client::BadCommand& bad) {
        ensure(!has_controls(bad.what()) && !trim(bad.what()).empty(),
               "a refusal gives its cause, safely");
      }
    }
  }
}

/// What the reader accepts must be fit to show and to play.
void try_scenario(std::string_view text, std::string_view roster) {
  static const std::string picture = source_file("tests/maps/plain.png");
  const auto open = [roster](const std::string& named, scenario::Attachment::Kind kind) {
    return scenario::Attachment{
        named, std::string{kind == scenario::Attachment::Kind::kRoster ? roster : picture}};
  };
  journal::Founding founding;
  try {
    *founding.mutable_scenario() = scenario::read_scenario(text, "fuzz.toml", open).scenario;
  } catch (const Failure&) {
    return;
  }
  ensure(!has_controls(join(publish::scenario_text(founding.scenario()), "")),
         "a scenario is safe to show");
  publish::scenario_json(founding.scenario(), 1);
  if (const Board board{founding.scenario().setting()}; board.mode().has_map) {
    ground_svg(board);
  }
  founding.set_name("Fuzz");
  World world{founding, 1};
  world.umpire()("start");
  world.umpire().attempt("round");
  ensure(world.server_log().empty(), "a scenario that is accepted can be played");
}

void fuzz_scenario(std::string_view input) {
  try {
    scenario::read_script(input, "chance.toml", {});
  } catch (const Failure&) {
  }
  try_scenario(input, "");
}

void fuzz_roster(std::string_view input) {
  static const std::string scenario = scenario_text({.red = ""}) + "[red]\nroster = 'red.csv'\n";
  try_scenario(scenario, input);
  try_scenario(scenario + "men_per_sp = 500\n", input);
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{{"frames", fuzz_frames},
                                                         {"commands", fuzz_commands},
                                                         {"scenario", fuzz_scenario},
                                                         {"roster", fuzz_roster}};
  return targets;
}

}  // namespace vedette::test
