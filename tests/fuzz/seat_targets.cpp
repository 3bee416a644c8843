#include "tests/fuzz/seat_targets.h"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include "client/seat/commands/interpreter.h"
#include "client/seat/text/view_json.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/net/discovery.h"
#include "common/net/framing.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/replay.h"
#include "tests/support/web_page.h"

namespace vedette::test {
namespace {

constexpr std::size_t kModes = 3;
/// This differs from the seed of a world that is loaded, which would issue the same codes again.
constexpr std::uint32_t kFoundingSeed = 7;

/// Makes a campaign of that mode in which Alpha faces Bravo.
std::unique_ptr<World> world_of_mode(std::size_t mode) {
  static const ScenarioSpec spec{.red = "Alpha B2 5 3; Able A1 9",
                                 .black = "Bravo C2 4 2; Baker F1 9",
                                 .cards = "2H 3H QS",
                                 .dice = "4",
                                 .rules = "battles = 'table'; battles_per_halt = 1",
                                 .towns = "Ford C2 black"};
  static const std::array<journal::Founding, kModes> foundings{
      founding_of(scenario_text(spec), script_text(spec)),
      founding_of(drill_combined_text(spec), script_text(spec)),
      founding_of(source_file("tests/fixtures/ladder.toml"))};
  auto world = std::make_unique<World>(foundings.at(mode % kModes), kFoundingSeed);
  world->umpire()(mode % kModes == 2 ? "fixture Alpha vs Bravo"
                                     : "start; as red move Alpha C2; as red attack Alpha C2");
  return world;
}

/// Each world is founded once, since loading a campaign costs much less than playing up to it.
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

/// Sends the request of a command, with whatever bytes follow "|" merged over it. That reaches the
/// rules with values that no client would send.
void send_line(Peer& peer, std::string_view line) {
  const std::size_t bar = std::min(line.find('|'), line.size());
  const std::string extra{line.substr(std::min(bar + 1, line.size()))};
  try {
    wire::Request request =
        client::plan_line(peer.state(), line.substr(0, bar)).request.value_or(wire::Request{});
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
    client::view_json(peer->state().board, peer->view(), peer->state().seat);
  }
}

/// Gives each line to its seat, in a fresh campaign.
template <typename Send>
void play_lines(std::string_view input, Send send) {
  World& model = founded(input.empty() ? 0 : static_cast<unsigned char>(input[0]));
  World world{model.storage()};
  // A seat is taken only when a line wants it.
  std::vector<Peer*> peers;
  for (const std::string& line : split(input, '\n')) {
    if (line.size() < 2) {
      continue;
    }
    const std::string& code = seat_for(model, line[0]).code();
    Peer* const* taken = find_by(peers, &Peer::code, code);
    Peer* const peer = taken == nullptr ? peers.emplace_back(&world.take_seat(code)) : *taken;
    send(*peer, std::string_view{line}.substr(1));
    ensure(world.server_log().empty(), "no request is a fault: " + join(world.server_log(), " "));
    if (!peer->is_connected()) {
      return;
    }
  }
  // A seat that another has cut off hears no more.
  std::erase_if(peers, std::not_fn(&Peer::is_connected));
  if (world.storage().stored().size() > model.storage().stored().size()) {
    ensure_all_is_shown_safely(peers);
    ensure_replay_agrees(world, peers);
  }
}

/// Posts a body to a route. As a page does, it then sends any order that was planned.
void ask_gateway(Peer& peer, std::string_view line) {
  const std::size_t space = std::min(line.find(' '), line.size());
  const std::string body{line.substr(std::min(space + 1, line.size()))};
  WebPage page{peer};
  if (const Json answer = page.post(std::string{line.substr(0, space)}, body);
      answer.contains("ticket")) {
    page.send(answer);
  }
  if (peer.is_connected()) {
    page.new_parts();
  }
}

}  // namespace

void fuzz_frames(std::string_view input) {
  std::ignore = parse_query(input);
  try {
    FrameReader reader{limits::kClientFrameBytes};
    for (reader.feed(input); reader.next();) {
    }
  } catch (const Failure&) {
  }
  play_lines(input, send_line);
}

void fuzz_requests(std::string_view input) {
  play_lines(input, ask_gateway);
}

void fuzz_commands(std::string_view input) {
  for (std::size_t mode = 0; mode < kModes; ++mode) {
    for (const Peer* peer : {&founded(mode).red(), &founded(mode).umpire()}) {
      const std::string line = encode(decode(input));
      client::apply_completion(line, client::complete_line(peer->state(), line));
      client::next_arguments(peer->state(), input);
      try {
        client::plan_line(peer->state(), input);
      } catch (const client::BadCommand& bad) {
        ensure(!has_controls(bad.what()) && !trim(bad.what()).empty(),
               "a refusal gives its cause, safely");
      }
    }
  }
}

}  // namespace vedette::test
