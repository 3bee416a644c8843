#include "server/net/on_turn_hook.h"

#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/platform/child_process.h"

namespace vedette::net {

namespace {
constexpr int kMaxRunning = 4;
constexpr std::size_t kMaxWaiting = 1000;
constexpr std::chrono::seconds kTimeLimit{60};
constexpr std::chrono::milliseconds kPollInterval{20};

}  // namespace

OnTurnHook::OnTurnHook(const std::string& program, Logger log)
    : command_(command_for(program)), log_(std::move(log)), queue_(kMaxWaiting) {
  for (int worker = 0; worker < kMaxRunning; ++worker) {
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void OnTurnHook::run(Strings arguments) {
  arguments.insert(arguments.begin(), command_.begin(), command_.end());
  queue_.add(std::move(arguments));
}

void OnTurnHook::work(const std::stop_token& stop) {
  while (const std::optional<Strings> command = queue_.take(stop)) {
    run_one(*command, stop);
  }
}

void OnTurnHook::run_one(const Strings& command, const std::stop_token& stop) const try {
  ChildProcess program{command, ChildProcess::Streams::kNone};
  const auto deadline = std::chrono::steady_clock::now() + kTimeLimit;
  std::optional<int> status;
  while (!(status = program.wait_for(kPollInterval))) {
    if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
      program.kill();
      return log_(fmt::format("{} had not finished, and was stopped.", command_.back()));
    }
  }
  if (status != 0) {
    log_(fmt::format("{} failed with status {}.", command_.back(), *status));
  }
} catch (const Failure& failure) {
  log_(failure.what());
}

}  // namespace vedette::net
