#include "tests/support/platoon_campaigns.h"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "client/seat/text/view_json.h"
#include "common/base/unicode.h"

namespace vedette::test {
namespace {
constexpr int kQuietDice = 200;

/// From the first `from` up to the first `to` after it.
std::string excerpt(const std::string& text, std::string_view from, std::string_view to) {
  const std::size_t start = text.find(from);
  return text.substr(start, text.find(to, start) - start);
}

std::string drill_faction() {
  return excerpt(source_file("tests/fixtures/ladder.toml"), "[[factions]]", "[[platoons]]");
}
}  // namespace

std::string typed_platoon(const std::string& name, const std::string& keys) {
  return fmt::format("[[platoons]]\nname = '{}'\nfaction = 'Drill'\n{}\n", name, keys);
}

std::string drill_ladder_text(const std::string& platoons) {
  return excerpt(source_file("tests/fixtures/ladder.toml"), "format", "[[platoons]]") + platoons;
}

std::unique_ptr<World> drill_ladder(const std::string& names, const std::string& dice) {
  const std::string platoons = join(
      texts_of(split(names, ' '), [](const std::string& name) { return typed_platoon(name); }), "");
  auto world =
      std::make_unique<World>(founding_of(drill_ladder_text(platoons),
                                          script_text({.dice = dice + repeat(" 3", kQuietDice)})),
                              1);
  world->umpire()("start");
  return world;
}

std::string drill_combined_text(const ScenarioSpec& spec) {
  std::string text = "mode = 'combined'\n" +
                     excerpt(scenario_text(spec), "format", "[[red.formations]]") + drill_faction();
  for (const Side side : kColours) {
    for (const std::string& entry : split(side == wire::RED ? spec.red : spec.black, ';')) {
      const Strings words = split(trim(entry), ' ');
      text +=
          typed_platoon(words.at(0), fmt::format("commander = 'regular'\nside = '{}'\nat = '{}'",
                                                 keyword({}, side), words.at(1)));
    }
  }
  return text;
}

std::unique_ptr<World> drill_combined(ScenarioSpec spec) {
  spec.dice += repeat(" 3", kQuietDice);
  if (spec.rules.find("battles =") == std::string::npos) {
    spec.rules = "battles = 'table'" + (spec.rules.empty() ? "" : ";" + spec.rules);
  }
  auto world =
      std::make_unique<World>(founding_of(drill_combined_text(spec), script_text(spec)), spec.seed);
  world->umpire()("start");
  return world;
}

std::string roster_summary(const Peer& peer, const std::string& platoon) {
  const Json view = client::view_json(peer.state().board, peer.view(), {});
  const auto shown = std::find_if(view["platoons"].begin(), view["platoons"].end(),
                                  [&](const Json& one) { return one["name"] == platoon; });
  if (shown == view["platoons"].end()) {
    return "hidden";
  }
  const auto brief = [](const Json& rank) {
    return capitalised(rank.get<std::string>().substr(0, 3));
  };
  Strings out;
  Strings extra;
  for (const Json& kit : (*shown)["kit"]) {
    if (kit["state"] == "out") {
      out.push_back(kit["name"]);
    } else if (kit["state"] != "ready" ||
               !contains(Strings{"AC1", "T1", "T2", "T3", "M1", "H1", "G1"},
                         kit["name"].get<std::string>())) {
      extra.push_back(kit["name"]);
    }
  }
  append(extra, (*shown)["specialists"].get<Strings>());
  std::string text = brief((*shown)["commander"]) + " " +
                     join(texts_of((*shown)["sections"],
                                   [&](const Json& section) { return brief(section["class"]); }),
                          "/");
  text += out.empty() ? "" : "; out " + join(out, " ");
  text += extra.empty() ? "" : "; extra " + join(extra, " ");
  for (const char* count : {"late", "streak"}) {
    text += (*shown)[count] == 0 ? "" : fmt::format("; {} {}", count, (*shown)[count].get<int>());
  }
  return text;
}

void play_game(World& world, const std::string& fixture, const std::string& result) {
  world.umpire()("fixture " + fixture);
  report_game(world, world.umpire().view().battles().rbegin()->number(), result);
}

void report_game(World& world, int battle, const std::string& result) {
  for (const std::string& part : split(result + ";send", ';')) {
    world.umpire()(fmt::format("result {} {}", battle, part));
  }
}

std::string book_faction() {
  return source_file("tests/fixtures/book-faction.toml");
}

std::unique_ptr<World> book_ladder(const std::string& dice, const std::string& rules) {
  std::string text =
      "format = 1\nname = 'Book'\nmode = 'ladder'\n[rules]\n" + rules + "\n" + book_faction();
  for (const char* name : {"Alpha", "Bravo"}) {
    text +=
        fmt::format("[[platoons]]\nname = '{}'\nfaction = 'Book'\ncommander = 'regular'\n", name);
  }
  auto world = std::make_unique<World>(
      founding_of(text, script_text({.dice = dice + repeat(" 3", kQuietDice)})), 1);
  world->umpire()("start");
  return world;
}

std::string roster_words(Peer& peer, const std::string& platoon) {
  Strings words = split(join(peer("roster " + platoon).text, " "), ' ');
  std::erase(words, "");
  return join(words, " ");
}

}  // namespace vedette::test
