#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/base/clock.h"
#include "common/base/limits.h"
#include "common/base/words.h"
#include "server/host/campaign/campaign.h"
#include "server/host/updates/notices.h"

namespace vedette::host {

using Chronicler = std::function<std::string(const Campaign&, Audience)>;
using Log = std::function<void(const std::string&)>;
using Work = std::function<void()>;

/// What a host is given by the program that runs it. The first three may be called from any thread.
struct HostServices {
  std::function<Time()> clock = now;
  Entropy entropy = random_bytes;
  /// Writes the page that a seat asks for.
  Chronicler chronicle{};
  /// These are given public facts only.
  Log log = [](const std::string& /*line*/) {};
  Log log_refusal = log;
  std::size_t max_connections = limits::kConnections;
  /// The last server on this archive was still running at this time, if that is known.
  std::optional<Time> last_running{};
  /// If set, it is told when a seat comes to have something to decide, once that is stored.
  std::function<void(const Strings&)> on_turn{};
  /// The same for what the whole club should hear.
  std::function<void(const Notice&)> notify{};
  /// Does `work` on another thread, and afterwards `then` on the host's.
  std::function<void(Work work, Work then)> run_in_background = [](const Work& work,
                                                                   const Work& then) {
    work();
    then();
  };
  /// What follows from a request goes into further records once one holds this much.
  rules::WorkBudget budget{.events = 256, .bytes = 512 * limits::kKibibyte};
};

}  // namespace vedette::host
