#pragma once

#include <cstdint>
#include <string>

#include "server/host/connections/transport.h"
#include "server/host/scheduling/loaded_campaign.h"

namespace vedette::host {

/// Decides whether a task runs on the host's thread or on a worker.
enum class TaskLength : std::uint8_t { kBrief, kBriefIfCampaignIsSmall, kLong };

/// Measures a task together with all the play that followed from it.
struct TaskCost {
  int records = 0;
  /// Only time on worker threads is counted.
  Duration time{};
};

struct TaskError {
  enum class Kind : std::uint8_t {
    /// The campaign would not load, or the task threw.
    kFault,
    /// The task's only record could not be stored.
    kNotStored,
    /// Another record could not be stored, so the task may or may not have taken effect.
    kInDoubt,
  };
  Kind kind;
  std::string cause;
};

/// One piece of work on a campaign. Its queue calls `run` and then `finish`, or else `fail`.
class Task {
 public:
  virtual ~Task() = default;

  virtual TaskLength length() const { return TaskLength::kLong; }
  /// Does the work. It may be on any thread, so it must touch only this task and the campaign.
  virtual void run(LoadedCampaign& loaded) = 0;
  /// Acts on the outcome, on the host's thread, once no more play follows by itself.
  virtual void finish(const Campaign& campaign, const TaskCost& cost) = 0;
  /// Takes the place of `finish`, whether or not the task has run.
  virtual void fail(const TaskError& error) = 0;
};

}  // namespace vedette::host
