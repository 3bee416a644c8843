#pragma once

#include <functional>

#include "proto/journal/control.pb.h"
#include "server/host/scheduling/task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

using ControlCallback = std::function<void(const journal::ControlReply&)>;

/// Carries out a request from the owner of the data folder: it founds, continues, imports or
/// relabels a campaign, or changes a seat. It replies once the change is stored.
class ControlTask final : public Task {
 public:
  /// Finds the campaign, and reserves the name of any new one. Throws a Failure.
  ControlTask(const TaskEnvironment& host, journal::ControlRequest request, ControlCallback reply);

  /// Returns the campaign in whose queue the task belongs.
  CampaignId campaign() const { return campaign_; }
  bool is_founding() const { return request_.has_found() || request_.has_adopt(); }

  void run(LoadedCampaign& loaded) override;
  void finish(const Campaign& campaign, const TaskCost& cost) override;
  void fail(const TaskError& error) override;

 private:
  ChangeResult carry_out(LoadedCampaign& loaded) const;

  const TaskEnvironment& host_;
  journal::ControlRequest request_;
  ControlCallback reply_;
  CampaignId campaign_{};
  /// Identifies the reservation of a new name, if there is one. A new campaign has it as its id.
  CampaignId reserved_{};
  journal::ControlReply result_;
};

journal::ControlReply error_reply(std::string error);

}  // namespace vedette::host
