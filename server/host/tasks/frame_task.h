#pragma once

#include "server/host/requests/frame_handler.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Handles one frame from a client, such as an order, and replies once its effects are stored.
class FrameTask final : public Task {
 public:
  FrameTask(const TaskEnvironment& host, const Connection& connection, bool is_fresh,
            wire::ClientFrame frame);

  TaskLength length() const override { return length_of(frame_); }
  void run(LoadedCampaign& loaded) override;
  void finish(const Campaign& campaign, const TaskCost& cost) override;
  void fail(const TaskError& error) override;

 private:
  /// Returns the connection as the outcome leaves it, or null if it has gone or been dismissed.
  Connection* update_connection(const Campaign& campaign);
  /// Lets the client's next frame be read.
  void resume_reading(Duration work) const;

  const TaskEnvironment& host_;
  ConnectionId connection_;
  CampaignId campaign_;
  Caller caller_;
  wire::ClientFrame frame_;
  FrameOutcome outcome_;
};

}  // namespace vedette::host
