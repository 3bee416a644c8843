#include "tests/bench/server_bench.h"

#include <cmath>
#include <iostream>

#include "client/link/seat_session.h"
#include "common/base/failure.h"
#include "tests/bench/load.h"
#include "tests/bench/scenarios.h"
#include "tests/support/process.h"

namespace vedette::bench {
namespace {

/// Runs a real server on a data folder that has been filled with campaigns.
class PreloadedServer {
 public:
  PreloadedServer(const journal::Scenario& scenario, int campaigns, std::size_t events = 0) {
    prepare_machine(home_);
    const store::DataFolder folder{home_.path() / "data"};
    codes_ = store_campaigns(folder, scenario, campaigns, events);
    const Clock::time_point start = Clock::now();
    process_.emplace(Strings{"taskset", "-c", "0", "vedette-server", "serve", "--data",
                             folder.path(), "--listen", "127.0.0.1:0"},
                     home_.path());
    address_ = parse_address(split(process_->read_line(), ' ').back());
    start_up_ = Clock::now() - start;
  }

  pid_t id() const { return process_->id(); }
  const Address& address() const { return address_; }
  const std::vector<SideCodes>& codes() const { return codes_; }
  Seconds start_up() const { return start_up_; }

 private:
  test::TemporaryFolder home_;
  std::vector<SideCodes> codes_;
  std::optional<test::Process> process_;
  Address address_;
  Seconds start_up_{};
};

Json figures_under(const PreloadedServer& server, const LoadOptions& load) {
  const double idle_mib = memory_mib_of(server.id(), "VmRSS");
  double loaded_mib = 0;
  // The second reading subtracts the first, which leaves the time between the two.
  Seconds server_cpu{};
  Seconds own_cpu{};
  const LoadResult result = play_load(server.address(), server.codes(), load, [&] {
    server_cpu = cpu_time_of(server.id()) - server_cpu;
    own_cpu = cpu_time_of(::getpid()) - own_cpu;
    loaded_mib = memory_mib_of(server.id(), "VmRSS");
  });
  const std::size_t orders = result.latencies.size();
  const auto count = static_cast<double>(orders);
  return {{"campaigns", load.campaigns},
          {"orders_per_s", std::lround(count / Seconds{load.measured}.count())},
          {"p50_ms", milliseconds_in(result.latencies.at(orders / 2))},
          {"p99_ms", milliseconds_in(result.latencies.at(orders * 99 / 100))},
          {"server_cpu_us_per_order", rounded(server_cpu.count() * 1e6 / count)},
          {"server_cpu_pct", std::lround(100 * server_cpu / load.measured)},
          {"generator_cpu_pct", std::lround(100 * own_cpu / load.measured)},
          {"rss_idle_mib", idle_mib},
          {"rss_loaded_mib", loaded_mib},
          {"battles", result.battles},
          {"campaigns_ended", result.campaigns_ended},
          {"campaigns_stalled", result.campaigns_stalled},
          {"refused", result.refused}};
}

}  // namespace

void measure_load(int campaigns) {
  constexpr int kSpareCampaigns = 500;
  const PreloadedServer server{long_frontier(), campaigns + kSpareCampaigns};
  std::cout << json_line(figures_under(server, {campaigns})) << std::endl;
}

void measure_scaling() {
  // It is short, so that the run itself adds less history than it starts with.
  constexpr LoadOptions kLoad{.campaigns = 20,
                              .warm_up = std::chrono::milliseconds{500},
                              .measured = std::chrono::seconds{2}};
  const auto measure = [&](const journal::Scenario& scenario, std::size_t events) {
    const wire::Map& map = scenario.setting().map();
    Json figures{{"sides", sides_of(scenario.setting()).size()},
                 {"areas", map.terrain_size()},
                 {"events", events}};
    figures.update(figures_under({scenario, kLoad.campaigns, events}, kLoad));
    std::cout << json_line(figures) << std::endl;
  };
  measure(endless_frontier(), 10'000);
  measure(endless_frontier(), 100'000);
  measure(ten_times_the_area(endless_frontier()), 10'000);
  measure(with_max_places(endless_frontier()), 10'000);
  measure(endless_powers(2), 10'000);
  measure(endless_powers(8), 10'000);
}

void measure_start() {
  for (const auto& [campaigns, events] : {std::pair{1000, 500U}, {1, 100'000U}}) {
    const PreloadedServer server{endless_frontier(), campaigns, events};
    const double idle_mib = memory_mib_of(server.id(), "VmRSS");
    const Clock::time_point start = Clock::now();
    const client::SeatSession session{server.address(),
                                      SeatCode::parse(server.codes().back()[wire::RED])};
    std::cout << json_line({{"campaigns", campaigns},
                            {"events", events},
                            {"start_up_ms", milliseconds_in(server.start_up())},
                            {"rss_idle_mib", idle_mib},
                            {"first_join_ms", milliseconds_in(Clock::now() - start)},
                            {"reports_received", session.state().log.size()}})
              << std::endl;
  }
}

}  // namespace vedette::bench
