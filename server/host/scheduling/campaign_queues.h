#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/host/connections/connections.h"
#include "server/host/scheduling/loaded_campaign.h"
#include "server/host/storage/campaign_cache.h"
#include "server/host/storage/commit_gate.h"

namespace vedette::host {

/// One thing to be done with a campaign.
struct Task {
  /// What it took, with all that followed by itself.
  struct Effort {
    int records = 0;
    Duration time{};
  };
  struct TaskError {
    enum class Kind : std::uint8_t {
      /// The campaign would not load, or the work threw.
      kFault,
      /// The errand's only record could not be stored.
      kNotStored,
      /// Another could not, so the errand may or may not have taken effect.
      kInDoubt,
    };
    Kind kind;
    std::string cause;
  };
  enum class Length : std::uint8_t { kBrief, kBriefIfSmall, kLong };
  using Conclusion = std::function<void(const Campaign&, const Effort&)>;

  Length length;
  /// On any thread. What it returns runs on the host's, once the campaign is settled.
  std::function<Conclusion(LoadedCampaign&)> work;
  /// Instead of the conclusion.
  std::function<void(const TaskError&)> abandon;
};

/// Each campaign's errands, done in turn. Whatever could take long is done aside, in slices where
/// it can be, so that only that campaign waits for it.
class CampaignQueues {
 public:
  /// Has a sequel replace codes, and says when that is stored.
  using Renewer = std::function<void(std::vector<CodeRenewal>, CommitGate::Continuation)>;

  CampaignQueues(CampaignCache& cache, CommitGate& gate, Connections& connections,
                 const HostServices& services, Renewer renewer)
      : cache_(cache),
        gate_(gate),
        connections_(connections),
        services_(services),
        renewer_(std::move(renewer)) {}

  /// It may be done before this returns. The campaign is loaded if need be.
  void add(CampaignId id, Task task);
  /// For an errand that will give the sitting its campaign.
  void add_first(CampaignId id, Task task);
  /// What is in memory is ahead of what is stored, and must go.
  void lose(CampaignId id, const std::string& cause);
  bool is_idle() const { return tasks_ == 0; }

 private:
  struct Queue {
    std::list<Task> tasks;
    std::optional<std::string> loss;
    /// True while another thread, a commit or the sequel holds this campaign up.
    bool is_waiting = false;
    bool is_advancing = false;

    // While another thread works, these are its alone.
    std::unique_ptr<LoadedCampaign> loaded;
    Task::Conclusion conclusion;
    Task::Effort effort;
    std::optional<std::string> fault;
  };

  void advance(CampaignId id);
  void take_step(CampaignId id, Queue& queue);
  void run(CampaignId id, Queue& queue, bool aside, Work work);
  void hand_on(CampaignId id, Queue& queue);
  void wait_for_commit(CampaignId id, Queue& queue);
  void wait_for_sequel(CampaignId id, Queue& queue);
  void give_up(CampaignId id, Queue& queue, const Task::TaskError& error);
  Task take_first(Queue& queue);

  CampaignCache& cache_;
  CommitGate& gate_;
  Connections& connections_;
  const HostServices& services_;
  Renewer renewer_;
  std::unordered_map<CampaignId, Queue> queues_;
  std::size_t tasks_ = 0;
};

}  // namespace vedette::host
