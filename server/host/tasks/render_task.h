#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "server/host/scheduling/task.h"
#include "server/host/storage/commit_gate.h"

namespace vedette::host {

/// Makes a page or a file from a campaign, and delivers it once all that it shows is stored.
class RenderTask final : public Task {
 public:
  /// It may be called on any thread.
  using Renderer = std::function<std::string(const Campaign&)>;
  /// It is given nothing if the campaign cannot be read.
  using Receiver = std::function<void(std::optional<std::string>)>;

  RenderTask(CommitGate& gate, CampaignId campaign, Renderer render, Receiver deliver)
      : gate_(gate),
        campaign_(campaign),
        render_(std::move(render)),
        deliver_(std::move(deliver)) {}

  void run(LoadedCampaign& loaded) override { text_ = render_(loaded.campaign()); }

  void finish(const Campaign& /*campaign*/, const TaskCost& /*cost*/) override {
    gate_.when_stored(campaign_,
                      [deliver = deliver_, text = std::move(text_)](const CommitFailure& failure) {
                        deliver(failure ? std::nullopt : std::optional{text});
                      });
  }

  /// The receiver is public, so only the campaign's seats and "list" are told the cause.
  void fail(const TaskError& /*error*/) override { deliver_(std::nullopt); }

 private:
  CommitGate& gate_;
  CampaignId campaign_;
  Renderer render_;
  Receiver deliver_;
  std::string text_;
};

}  // namespace vedette::host
