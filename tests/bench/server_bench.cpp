#include "tests/bench/server_bench.h"

#include <cmath>
#include <ctime>
#include <fstream>
#include <iostream>

#include <linux/magic.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/vfs.h>

#include "client/link/session.h"
#include "common/base/failure.h"
#include "tests/bench/load.h"
#include "tests/support/process.h"

namespace vedette::bench {
namespace {

using Stopwatch = std::chrono::steady_clock;

double rounded(double value) {
  return std::round(value * 100) / 100;
}

double milliseconds_in(Seconds time) {
  return rounded(time.count() * 1000);
}

/// Of all its threads, in the kernel too.
Seconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  ensure(::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &time) == 0,
         "the server is running");
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

double resident_mib_of(pid_t process) {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream{fmt::format("/proc/{}/statm", process)} >> all_pages >> resident_pages;
  return rounded(resident_pages * ::getpagesize() / limits::kMebibyte);
}

void claim_second_cpu_and_many_sockets() {
  cpu_set_t second;
  CPU_ZERO(&second);
  CPU_SET(1, &second);
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  if (::sched_setaffinity(0, sizeof second, &second) != 0 ||
      ::setrlimit(RLIMIT_NOFILE, &files) != 0) {
    throw Failure("The benchmark needs two CPUs and many sockets: {}.", system_error_text());
  }
}

/// A real server on a folder that has been stocked for it.
class StockedServer {
 public:
  StockedServer(const journal::Scenario& scenario, int campaigns, std::size_t events = 0) {
    claim_second_cpu_and_many_sockets();
    if (struct statfs disk{};
        ::statfs(home_.path().c_str(), &disk) != 0 || disk.f_type == TMPFS_MAGIC) {
      throw Failure("Commits to memory would measure nothing. Set TMPDIR to a folder on a disk.");
    }
    const store::DataFolder folder{home_.path() / "data"};
    stock_ = stock_folder(folder, scenario, campaigns, events);
    const Stopwatch::time_point start = Stopwatch::now();
    process_.emplace(Lines{"taskset", "-c", "0", "vedette-server", "serve", "--data", folder.path(),
                           "--listen", "127.0.0.1:0"},
                     home_.path());
    address_ = parse_address(split(process_->read_line(), ' ').back());
    start_up_ = Stopwatch::now() - start;
  }

  pid_t id() const { return process_->id(); }
  const Address& address() const { return address_; }
  const std::vector<Codes>& stock() const { return stock_; }
  Seconds start_up() const { return start_up_; }

 private:
  test::TemporaryFolder home_;
  std::vector<Codes> stock_;
  std::optional<test::Process> process_;
  Address address_;
  Seconds start_up_{};
};

Json figures_under(const StockedServer& server, const Load& load) {
  const double idle_mib = resident_mib_of(server.id());
  double loaded_mib = 0;
  // The second mark leaves the time between the two.
  Seconds server_cpu{};
  Seconds own_cpu{};
  const Tally tally = play_load(server.address(), server.stock(), load, [&] {
    server_cpu = cpu_time_of(server.id()) - server_cpu;
    own_cpu = cpu_time_of(::getpid()) - own_cpu;
    loaded_mib = resident_mib_of(server.id());
  });
  const std::size_t orders = tally.waits.size();
  const auto count = static_cast<double>(orders);
  return {{"campaigns", load.campaigns},
          {"orders_per_s", std::lround(count / Seconds{load.measured}.count())},
          {"p50_ms", milliseconds_in(tally.waits.at(orders / 2))},
          {"p99_ms", milliseconds_in(tally.waits.at(orders * 99 / 100))},
          {"server_cpu_us_per_order", rounded(server_cpu.count() * 1e6 / count)},
          {"server_cpu_pct", std::lround(100 * server_cpu / load.measured)},
          {"generator_cpu_pct", std::lround(100 * own_cpu / load.measured)},
          {"rss_idle_mib", idle_mib},
          {"rss_loaded_mib", loaded_mib},
          {"battles", tally.battles},
          {"campaigns_ended", tally.campaigns_ended},
          {"campaigns_stalled", tally.campaigns_stalled},
          {"refused", tally.refused}};
}

}  // namespace

void measure_load(int campaigns) {
  constexpr int kSpareCampaigns = 500;
  const StockedServer server{long_frontier(), campaigns + kSpareCampaigns};
  std::cout << json_line(figures_under(server, {campaigns})) << std::endl;
}

void measure_scaling() {
  // It is short, so that the run itself adds less history than it starts with.
  constexpr Load kLoad{.campaigns = 20,
                       .warm_up = std::chrono::milliseconds{500},
                       .measured = std::chrono::seconds{2}};
  const auto measure = [&](const journal::Scenario& scenario, std::size_t events) {
    const wire::Map& map = scenario.setting().map();
    Json figures{{"areas", map.columns() * map.rows()}, {"events", events}};
    figures.update(figures_under({scenario, kLoad.campaigns, events}, kLoad));
    std::cout << json_line(figures) << std::endl;
  };
  measure(endless_frontier(), 10'000);
  measure(endless_frontier(), 100'000);
  measure(ten_times_the_area(endless_frontier()), 10'000);
}

void measure_start() {
  for (const auto& [campaigns, events] : {std::pair{1000, 500U}, {1, 100'000U}}) {
    const StockedServer server{endless_frontier(), campaigns, events};
    const double idle_mib = resident_mib_of(server.id());
    const Stopwatch::time_point start = Stopwatch::now();
    const client::Session session{server.address(),
                                  SeatCode::parse(server.stock().back()[wire::RED])};
    std::cout << json_line({{"campaigns", campaigns},
                            {"events", events},
                            {"start_up_ms", milliseconds_in(server.start_up())},
                            {"rss_idle_mib", idle_mib},
                            {"first_join_ms", milliseconds_in(Stopwatch::now() - start)},
                            {"reports_received", session.picture().log.size()}})
              << std::endl;
  }
}

}  // namespace vedette::bench
