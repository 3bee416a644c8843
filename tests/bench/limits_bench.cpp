#include "tests/bench/limits_bench.h"

#include <iostream>
#include <random>

#include "client/console/blocking.h"
#include "common/platform/files.h"
#include "common/platoon/platoons.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/text/reports/message_json.h"
#include "tests/bench/measured_server.h"
#include "tests/support/large_campaigns.h"
#include "tests/support/photographs.h"

namespace vedette::bench {
namespace {

using test::LargeArmies;
using test::LargeLadder;

void order_marches(MeasuredServer& server, const LargeArmies& armies, Side side, int distance) {
  for (const std::string& command : marches_of(armies, side, distance)) {
    server.type(std::string{keyword({}, side)}, command);
  }
}

void begin(MeasuredServer& server) {
  server.seat("red");
  server.seat("black");
  server.type("umpire", "start");
}

void ask_for_chronicle(MeasuredServer& server) {
  wire::Request request;
  request.mutable_chronicle();
  server.ask("umpire", request);
}

/// Both sides go on `auto`. A side that has arrived passes its cards until the other has too.
void march_to_the_end(MeasuredServer& server) {
  ensure(!catch_up(server.seat("umpire")), "the server is there");
  const wire::View& view = server.seat("umpire").state().view;
  for (const Side side : kColours) {
    if (part_of(view.truth(), side).marching() != wire::AUTOMATIC) {
      server.type("umpire", fmt::format("as {} auto", keyword({}, side)));
    }
  }
  while (view.truth().red().marching() == wire::AUTOMATIC ||
         view.truth().black().marching() == wire::AUTOMATIC) {
    server.type("umpire", fmt::format("as {} end", keyword({}, side_of(view.table().card()))));
  }
}

/// The umpire reports each open game, and then makes the choices that they leave.
void report_games(MeasuredServer& server) {
  const wire::View& view = server.seat("umpire").state().view;
  while (!view.battles().empty()) {
    const int battle = view.battles(0).number();
    server.type("umpire",
                fmt::format("result {} winner {}", battle, battle % 3 == 0 ? "black" : "red"));
    server.type("umpire", fmt::format("result {} send", battle));
  }
  for (int index = 0; index < view.table().league().platoons_size(); ++index) {
    while (!view.table().league().platoons(index).owed().empty()) {
      const Platoon& platoon = view.table().league().platoons(index);
      server.type("umpire", platoon.owed(0).kind() == wire::Choice::REWARD
                                ? fmt::format("reward {} roll", platoon.name())
                                : fmt::format("demote {} \"{}\"", platoon.name(),
                                              veteran_sections(platoon).front()));
    }
  }
}

void amend_first_game(MeasuredServer& server) {
  server.type("umpire", "result 1 winner draw");
  server.type("umpire", "preview amend 1");
  server.type("umpire", "amend 1 misreported");
}

void print_cost(MeasuredServer& server, std::string_view campaign, std::string_view request,
                const std::function<void()>& work) {
  const ServerCost cost = server.measure(work);
  std::cout << json_line(
                   {{"campaign", campaign},
                    {"request", request},
                    {"ms", std::lround(milliseconds_in(cost.time))},
                    {"other_campaign_waited_ms", std::lround(milliseconds_in(cost.longest_wait))},
                    {"peak_mib", std::lround(cost.peak_mib)}})
            << std::endl;
}

void measure_largest_map(const std::string& program) {
  constexpr LargeArmies kArmies{limits::kFormations, limits::kUnits, limits::kMapSide,
                                limits::kNameCharacters};
  MeasuredServer server{program, true};
  const auto measure = std::bind_front(print_cost, std::ref(server), "map");
  const journal::Founding founding = founding_of(kArmies);
  measure("new", [&] { server.found(founding); });
  measure("join and start", [&] { begin(server); });
  server.connect_listeners({"red", "black", "umpire", "red", "black", "umpire"});
  measure("400 marches", [&] {
    for (const Side side : kColours) {
      order_marches(server, kArmies, side, 120);
    }
  });
  measure("auto on an Ace", [&] { server.type("red", "auto"); });
  measure("both on auto, 48,000 steps", [&] { march_to_the_end(server); });
  measure("chronicle", [&] { ask_for_chronicle(server); });
  measure("board", [&] { server.fetch_board(); });
  measure("rewind, with its preview", [&] {
    server.type("umpire", "preview rewind 200");
    server.type("umpire", "rewind 200 why");
  });
  server.disconnect_listeners();
  server.restart();
  measure("first join after a restart", [&] { server.seat("umpire"); });
}

void measure_largest_ladder(const std::string& program) {
  constexpr LargeLadder kLeague{limits::kPlatoons, limits::kRosterLines, limits::kNameCharacters};
  MeasuredServer server{program, true};
  const auto measure = std::bind_front(print_cost, std::ref(server), "ladder");
  const journal::Founding founding = founding_of(kLeague);
  measure("new", [&] { server.found(founding); });
  measure("everyone joins", [&] {
    server.seat("umpire");
    server.connect_listeners(texts_of(founding.scenario().platoons(), &wire::Enlistment::platoon));
  });
  measure("round", [&] { server.type("umpire", "round"); });
  server.disconnect_listeners();
  measure("128 results, and their rewards", [&] { report_games(server); });
  measure("another round", [&] { server.type("umpire", "round"); });
  measure("chronicle", [&] { ask_for_chronicle(server); });
  measure("board", [&] { server.fetch_board(); });
  measure("amendment, with its preview", [&] { amend_first_game(server); });
  server.restart();
  measure("first join after a restart", [&] { server.seat("umpire"); });
}

/// The figures from one run, by the name of what was measured.
using Measurements = std::map<std::string, double>;

void add_cpu(Measurements& figures, MeasuredServer& server, const std::string& name,
             const std::function<void()>& work) {
  const ServerCost cost = server.measure(work);
  figures[name + " cpu_ms"] = milliseconds_in(cost.server_cpu);
  figures["peak_mib"] = std::max(figures["peak_mib"], cost.peak_mib);
}

void add_reading_and_disk(Measurements& figures, MeasuredServer& server) {
  add_cpu(figures, server, "board", [&] { server.fetch_board(); });
  add_cpu(figures, server, "chronicle", [&] { ask_for_chronicle(server); });
  server.restart();
  add_cpu(figures, server, "first join", [&] { server.seat("umpire"); });
  figures["database_mib"] = server.disk_mib("vedette.db");
  figures["backups_mib"] = server.disk_mib("backups");
}

Measurements figures_of(const std::string& program, const LargeArmies& armies, int distance) {
  MeasuredServer server{program, false};
  server.found(founding_of(armies));
  begin(server);
  Measurements figures;
  add_cpu(figures, server, "marches", [&] {
    for (const Side side : kColours) {
      order_marches(server, armies, side, distance);
    }
  });
  add_cpu(figures, server, "auto on an Ace", [&] { server.type("red", "auto"); });
  add_cpu(figures, server, "both on auto", [&] { march_to_the_end(server); });
  add_reading_and_disk(figures, server);
  return figures;
}

Measurements figures_of(const std::string& program, int rounds) {
  MeasuredServer server{program, false};
  server.found(founding_of(LargeLadder{16}));
  Measurements figures;
  add_cpu(figures, server, "season", [&] {
    for (int round = 0; round < rounds; ++round) {
      server.type("umpire", "round");
      report_games(server);
    }
  });
  add_cpu(figures, server, "amendment", [&] { amend_first_game(server); });
  add_reading_and_disk(figures, server);
  return figures;
}

/// A write-up holds few photographs, so they are shared among the games of one large round.
Measurements figures_with_photographs(const std::string& program, int photographs) {
  constexpr int kGames = 50;
  MeasuredServer server{program, false};
  server.found(founding_of(LargeLadder{2 * kGames}));
  server.type("umpire", "round");
  const test::TemporaryFolder folder;
  std::mt19937 random{static_cast<std::uint32_t>(photographs)};
  Measurements figures;
  add_cpu(figures, server, "uploads", [&] {
    for (int index = 0; index < photographs; ++index) {
      const std::filesystem::path file = folder.path() / fmt::format("{}.jpg", index);
      write_new_file(file, test::unique_photograph(random));
      server.type("umpire", fmt::format("photograph {} {}", 1 + index % kGames, file.string()));
    }
  });
  add_cpu(figures, server, "gazette", [&] {
    wire::Request request;
    request.mutable_gazette();
    server.ask("umpire", request);
  });
  add_reading_and_disk(figures, server);
  return figures;
}

void keep_minimums(Measurements& minimums, const Measurements& figures) {
  for (const auto& [name, figure] : figures) {
    double& kept = minimums.try_emplace(name, figure).first->second;
    kept = std::min(kept, figure);
  }
}

/// Whatever else the machine does can only add to a figure, so the two sizes take turns and the
/// minimum counts.
void print_growth(std::string_view what, int size, int larger_size,
                  const std::function<Measurements(int)>& figures_at) {
  constexpr int kRuns = 5;
  Measurements smaller;
  Measurements larger;
  for (int run = 0; run < kRuns; ++run) {
    keep_minimums(smaller, figures_at(size));
    keep_minimums(larger, figures_at(larger_size));
  }
  for (const auto& [name, figure] : smaller) {
    std::cout << json_line({{"ten_times_the", what},
                            {"measure", name},
                            {"from", rounded(figure)},
                            {"to", rounded(larger.at(name))},
                            {"times", rounded(larger.at(name) / figure)}})
              << std::endl;
  }
}

}  // namespace

void measure_limits(const std::string& program) {
  measure_largest_map(program);
  measure_largest_ladder(program);
}

void measure_growth(const std::string& program, const std::string& only) {
  const auto print = [&only](std::string_view what, auto... sizes_and_figures) {
    if (only.empty() || only == what) {
      print_growth(what, sizes_and_figures...);
    }
  };
  print("formations", 20, 200,
        [&](int formations) { return figures_of(program, {.formations = formations}, 30); });
  print("area", 40, 127,
        [&](int side) { return figures_of(program, {.formations = 50, .side = side}, 30); });
  print("history", 12, 120,
        [&](int distance) { return figures_of(program, {.formations = 50}, distance); });
  print("rounds", 10, 100, [&](int rounds) { return figures_of(program, rounds); });
  print("photographs", 30, 300, std::bind_front(figures_with_photographs, program));
}

}  // namespace vedette::bench
