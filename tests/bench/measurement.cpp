#include "tests/bench/measurement.h"

#include <cmath>
#include <ctime>
#include <fstream>

#include <linux/magic.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/vfs.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/platform/file.h"

namespace vedette::bench {

double rounded(double value) {
  return std::round(value * 100) / 100;
}

double milliseconds_in(Seconds time) {
  return rounded(time.count() * 1000);
}

Seconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  ensure(::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &time) == 0,
         "the server is running");
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

double memory_mib_of(pid_t process, std::string_view measure) {
  std::ifstream status{fmt::format("/proc/{}/status", process)};
  for (std::string word; status >> word && !word.starts_with(measure);) {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return rounded(kibibytes / limits::kKibibyte);
}

void prepare_machine(const test::TemporaryFolder& home) {
  if (struct statfs disk{};
      ::statfs(home.path().c_str(), &disk) != 0 || disk.f_type == TMPFS_MAGIC) {
    throw Failure("Commits to memory would measure nothing. Set TMPDIR to a folder on a disk.");
  }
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

}  // namespace vedette::bench
