#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/base/clock.h"
#include "common/base/limits.h"
#include "common/base/words.h"
#include "proto/wire/frame.pb.h"
#include "server/host/campaign/campaign.h"
#include "server/host/campaign/page_reader.h"
#include "server/host/storage/pending_record.h"
#include "server/host/updates/notices.h"

namespace vedette::host {

using ChronicleWriter = std::function<std::string(const Campaign&, const PageReader&)>;
using GazetteWriter = std::function<MaybeRefusal(const Campaign&, const PageReader&,
                                                 const wire::Gazette&, std::string& page)>;
using Logger = std::function<void(const std::string&)>;
using Job = std::function<void()>;

/// Gives a host what it needs from the program that runs it. The first four may be called from any
/// thread.
struct HostServices {
  std::function<Time()> clock = now;
  Entropy entropy = random_bytes;
  /// These write the pages that a seat asks for.
  ChronicleWriter chronicle{};
  GazetteWriter gazette{};
  /// The two logs are given public facts only.
  Logger log = [](const std::string& /*line*/) {};
  Logger log_refusal = log;
  std::size_t max_connections = limits::kConnections;
  /// The last server on this storage was still running at this time, if that is known.
  std::optional<Time> last_running{};
  /// If this is set, it is called when a seat comes to have something to decide, once that is
  /// stored.
  std::function<void(const Strings&)> on_turn{};
  /// If this is set, it is called with each notice for the whole club, once that is stored.
  /// Otherwise no notice is stored.
  std::function<void(const Notice&)> notify{};
  /// Players can have their own notices sent in these ways.
  wire::NoticeRoutes routes{};
  /// This is called with each of those notices, once that is stored.
  std::function<void(const QueuedNotice&)> notify_seat = [](const QueuedNotice& /*notice*/) {};
  /// Does `work` on another thread, and afterwards `then` on the host's.
  std::function<void(Job work, Job then)> run_in_background = [](const Job& work, const Job& then) {
    work();
    then();
  };
  /// What follows from a request goes into further records once one holds this much.
  rules::WorkBudget budget{.events = 256, .bytes = 512 * limits::kKibibyte};
};

}  // namespace vedette::host
