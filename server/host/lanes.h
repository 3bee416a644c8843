#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/host/commit_gate.h"
#include "server/host/connections.h"
#include "server/host/library.h"
#include "server/host/sitting.h"

namespace vedette::host {

/// One thing to be done with a campaign.
struct Errand {
  /// What it took, with all that followed by itself.
  struct Effort {
    int records = 0;
    Duration time{};
  };
  struct Mishap {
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
  std::function<Conclusion(Sitting&)> work;
  /// Instead of the conclusion.
  std::function<void(const Mishap&)> abandon;
};

/// Each campaign's errands, done in turn. Whatever could take long is done aside, in slices where
/// it can be, so that only that campaign waits for it.
class Lanes {
 public:
  /// Has a sequel replace codes, and says when that is stored.
  using Renewer = std::function<void(std::vector<CodeRenewal>, CommitGate::Continuation)>;

  Lanes(Library& library, CommitGate& gate, Connections& connections,
        const Surroundings& surroundings, Renewer renewer)
      : library_(library),
        gate_(gate),
        connections_(connections),
        surroundings_(surroundings),
        renewer_(std::move(renewer)) {}

  /// It may be done before this returns. The campaign is loaded if need be.
  void add(CampaignId id, Errand errand);
  /// For an errand that will give the sitting its campaign.
  void add_first(CampaignId id, Errand errand);
  /// What is in memory is ahead of what is stored, and must go.
  void lose(CampaignId id, const std::string& cause);
  bool is_idle() const { return errands_ == 0; }

 private:
  struct Lane {
    std::list<Errand> errands;
    std::optional<std::string> loss;
    /// True while another thread, a commit or the sequel holds this campaign up.
    bool is_waiting = false;
    bool is_advancing = false;

    // While another thread works, these are its alone.
    std::unique_ptr<Sitting> sitting;
    Errand::Conclusion conclusion;
    Errand::Effort effort;
    std::optional<std::string> fault;
  };

  void advance(CampaignId id);
  void take_step(CampaignId id, Lane& lane);
  void run(CampaignId id, Lane& lane, bool aside, Work work);
  void hand_on(CampaignId id, Lane& lane);
  void wait_for_commit(CampaignId id, Lane& lane);
  void wait_for_sequel(CampaignId id, Lane& lane);
  void give_up(CampaignId id, Lane& lane, const Errand::Mishap& mishap);
  Errand take_first(Lane& lane);

  Library& library_;
  CommitGate& gate_;
  Connections& connections_;
  const Surroundings& surroundings_;
  Renewer renewer_;
  std::unordered_map<CampaignId, Lane> lanes_;
  std::size_t errands_ = 0;
};

}  // namespace vedette::host
