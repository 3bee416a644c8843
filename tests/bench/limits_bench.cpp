#include "tests/bench/limits_bench.h"

#include <iostream>

#include "client/console/blocking.h"
#include "common/platoon/platoons.h"
#include "common/rulebook/cards.h"
#include "common/text/reports/message_json.h"
#include "tests/bench/rig.h"
#include "tests/support/giants.h"

namespace vedette::bench {
namespace {

using test::Armies;
using test::League;

void order_marches(Rig& rig, const Armies& armies, Side side, int distance) {
  for (const std::string& command : marches_of(armies, side, distance)) {
    rig.type(std::string{keyword(side)}, command);
  }
}

void begin(Rig& rig) {
  rig.seat("red");
  rig.seat("black");
  rig.type("umpire", "start");
}

void ask_for_chronicle(Rig& rig) {
  wire::Request request;
  request.mutable_chronicle();
  rig.ask("umpire", request);
}

/// Both sides go on `auto`. A side that has arrived passes its cards until the other has too.
void march_to_the_end(Rig& rig) {
  ensure(!catch_up(rig.seat("umpire")), "the server is there");
  const wire::View& view = rig.seat("umpire").state().view;
  for (const Side side : kSides) {
    if (part_of(view.truth(), side).marching() != wire::AUTOMATIC) {
      rig.type("umpire", fmt::format("as {} auto", keyword(side)));
    }
  }
  while (view.truth().red().marching() == wire::AUTOMATIC ||
         view.truth().black().marching() == wire::AUTOMATIC) {
    rig.type("umpire", fmt::format("as {} end", keyword(side_of(view.table().card()))));
  }
}

/// The umpire reports each open game, and then makes the choices that they leave.
void report_games(Rig& rig) {
  const wire::View& view = rig.seat("umpire").state().view;
  while (!view.battles().empty()) {
    const int battle = view.battles(0).number();
    rig.type("umpire",
             fmt::format("result {} winner {}", battle, battle % 3 == 0 ? "black" : "red"));
    rig.type("umpire", fmt::format("result {} send", battle));
  }
  for (int place = 0; place < view.table().league().platoons_size(); ++place) {
    while (!view.table().league().platoons(place).owed().empty()) {
      const Platoon& platoon = view.table().league().platoons(place);
      rig.type("umpire", platoon.owed(0).kind() == wire::Choice::REWARD
                             ? fmt::format("reward {} roll", platoon.name())
                             : fmt::format("demote {} \"{}\"", platoon.name(),
                                           veteran_sections(platoon).front()));
    }
  }
}

void amend_first_game(Rig& rig) {
  rig.type("umpire", "result 1 winner draw");
  rig.type("umpire", "preview amend 1");
  rig.type("umpire", "amend 1 misreported");
}

void print_cost(Rig& rig, std::string_view campaign, std::string_view request,
                const std::function<void()>& work) {
  const Cost cost = rig.measure(work);
  std::cout << json_line(
                   {{"campaign", campaign},
                    {"request", request},
                    {"ms", std::lround(milliseconds_in(cost.time))},
                    {"other_campaign_waited_ms", std::lround(milliseconds_in(cost.longest_wait))},
                    {"peak_mib", std::lround(cost.peak_mib)}})
            << std::endl;
}

void try_largest_map(const std::string& program) {
  constexpr Armies kArmies{limits::kFormations, limits::kUnits, limits::kMapSide,
                           limits::kNameCharacters};
  Rig rig{program, true};
  const auto measure = std::bind_front(print_cost, std::ref(rig), "map");
  const journal::Founding founding = founding_of(kArmies);
  measure("new", [&] { rig.found(founding); });
  measure("join and start", [&] { begin(rig); });
  rig.gather_crowd({"red", "black", "umpire", "red", "black", "umpire"});
  measure("400 marches", [&] {
    for (const Side side : kSides) {
      order_marches(rig, kArmies, side, 120);
    }
  });
  measure("auto on an Ace", [&] { rig.type("red", "auto"); });
  measure("both on auto, 48,000 steps", [&] { march_to_the_end(rig); });
  measure("chronicle", [&] { ask_for_chronicle(rig); });
  measure("board", [&] { rig.fetch_board(); });
  measure("rewind, with its preview", [&] {
    rig.type("umpire", "preview rewind 200");
    rig.type("umpire", "rewind 200 why");
  });
  rig.send_crowd_home();
  rig.restart();
  measure("first join after a restart", [&] { rig.seat("umpire"); });
}

void try_largest_ladder(const std::string& program) {
  constexpr League kLeague{limits::kPlatoons, limits::kRosterLines, limits::kNameCharacters};
  Rig rig{program, true};
  const auto measure = std::bind_front(print_cost, std::ref(rig), "ladder");
  const journal::Founding founding = founding_of(kLeague);
  measure("new", [&] { rig.found(founding); });
  measure("everyone joins", [&] {
    rig.seat("umpire");
    rig.gather_crowd(texts_of(founding.scenario().platoons(), &wire::Enlistment::platoon));
  });
  measure("round", [&] { rig.type("umpire", "round"); });
  rig.send_crowd_home();
  measure("128 results, and their rewards", [&] { report_games(rig); });
  measure("another round", [&] { rig.type("umpire", "round"); });
  measure("chronicle", [&] { ask_for_chronicle(rig); });
  measure("board", [&] { rig.fetch_board(); });
  measure("amendment, with its preview", [&] { amend_first_game(rig); });
  rig.restart();
  measure("first join after a restart", [&] { rig.seat("umpire"); });
}

/// By what was measured.
using Figures = std::map<std::string, double>;

void add_cpu(Figures& figures, Rig& rig, const std::string& name,
             const std::function<void()>& work) {
  const Cost cost = rig.measure(work);
  figures[name + " cpu_ms"] = milliseconds_in(cost.server_cpu);
  figures["peak_mib"] = std::max(figures["peak_mib"], cost.peak_mib);
}

void add_reading_and_disk(Figures& figures, Rig& rig) {
  add_cpu(figures, rig, "board", [&] { rig.fetch_board(); });
  add_cpu(figures, rig, "chronicle", [&] { ask_for_chronicle(rig); });
  rig.restart();
  add_cpu(figures, rig, "first join", [&] { rig.seat("umpire"); });
  figures["database_mib"] = rig.disk_mib("vedette.db");
  figures["backups_mib"] = rig.disk_mib("backups");
}

Figures figures_of(const std::string& program, const Armies& armies, int distance) {
  Rig rig{program, false};
  rig.found(founding_of(armies));
  begin(rig);
  Figures figures;
  add_cpu(figures, rig, "marches", [&] {
    for (const Side side : kSides) {
      order_marches(rig, armies, side, distance);
    }
  });
  add_cpu(figures, rig, "auto on an Ace", [&] { rig.type("red", "auto"); });
  add_cpu(figures, rig, "both on auto", [&] { march_to_the_end(rig); });
  add_reading_and_disk(figures, rig);
  return figures;
}

Figures figures_of(const std::string& program, int rounds) {
  Rig rig{program, false};
  rig.found(founding_of(League{16}));
  Figures figures;
  add_cpu(figures, rig, "season", [&] {
    for (int round = 0; round < rounds; ++round) {
      rig.type("umpire", "round");
      report_games(rig);
    }
  });
  add_cpu(figures, rig, "amendment", [&] { amend_first_game(rig); });
  add_reading_and_disk(figures, rig);
  return figures;
}

void keep_least(Figures& least, const Figures& figures) {
  for (const auto& [name, figure] : figures) {
    double& kept = least.try_emplace(name, figure).first->second;
    kept = std::min(kept, figure);
  }
}

/// Whatever else the machine does can only add to a figure, so the two take turns and the least
/// counts.
void print_growth(std::string_view what, int size, int larger_size,
                  const std::function<Figures(int)>& figures_at) {
  constexpr int kRuns = 5;
  Figures small;
  Figures large;
  for (int run = 0; run < kRuns; ++run) {
    keep_least(small, figures_at(size));
    keep_least(large, figures_at(larger_size));
  }
  for (const auto& [name, figure] : small) {
    std::cout << json_line({{"ten_times_the", what},
                            {"measure", name},
                            {"from", rounded(figure)},
                            {"to", rounded(large.at(name))},
                            {"times", rounded(large.at(name) / figure)}})
              << std::endl;
  }
}

}  // namespace

void measure_limits(const std::string& program) {
  try_largest_map(program);
  try_largest_ladder(program);
}

void measure_growth(const std::string& program) {
  print_growth("formations", 20, 200,
               [&](int formations) { return figures_of(program, {.formations = formations}, 30); });
  print_growth("area", 40, 127,
               [&](int side) { return figures_of(program, {.formations = 50, .side = side}, 30); });
  print_growth("history", 12, 120,
               [&](int distance) { return figures_of(program, {.formations = 50}, distance); });
  print_growth("rounds", 10, 100, [&](int rounds) { return figures_of(program, rounds); });
}

}  // namespace vedette::bench
