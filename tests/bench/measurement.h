#pragma once

#include <chrono>
#include <string_view>

#include <sys/types.h>

#include "tests/support/process.h"

namespace vedette::bench {

using Seconds = std::chrono::duration<double>;
using Clock = std::chrono::steady_clock;

/// Rounds to two decimal places.
double rounded(double value);
double milliseconds_in(Seconds time);
/// Returns the CPU time of all the process's threads, including time in the kernel.
Seconds cpu_time_of(pid_t process);
/// Returns the process's memory, by the kernel's name for it: "VmRSS" now, or "VmHWM" at its peak.
double memory_mib_of(pid_t process, std::string_view measure);
/// Pins this process to the second CPU, leaving the first to the server, and raises its limit on
/// open files. Throws a Failure if the machine is unfit to measure on.
void prepare_machine(const test::TemporaryFolder& home);

}  // namespace vedette::bench
