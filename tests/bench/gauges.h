#pragma once

#include <chrono>
#include <string_view>

#include <sys/types.h>

#include "tests/support/process.h"

namespace vedette::bench {

using Seconds = std::chrono::duration<double>;
using Stopwatch = std::chrono::steady_clock;

double rounded(double value);
double milliseconds_in(Seconds time);
/// Of all its threads, in the kernel too.
Seconds cpu_time_of(pid_t process);
/// By the kernel's name for it: "VmRSS" now, or "VmHWM" at its most.
double memory_mib_of(pid_t process, std::string_view measure);
/// Leaves the first CPU to the server. Throws a Failure if the machine is unfit to measure on.
void prepare_machine(const test::TemporaryFolder& home);

}  // namespace vedette::bench
