#include "server/host/host.h"

#include <algorithm>
#include <exception>
#include <map>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/protocol/features.h"
#include "common/protocol/protocol.h"
#include "server/host/tasks/bot_task.h"
#include "server/host/tasks/frame_task.h"
#include "server/host/tasks/monitor_task.h"
#include "server/host/tasks/renew_codes_task.h"
#include "server/host/tasks/wake_task.h"

namespace vedette::host {
namespace {

using Stage = Connection::Stage;

ClientCapabilities capabilities_of(const wire::Hello& hello) {
  return {contains(hello.features(), kViewChanges), contains(hello.features(), kLargeFrames)
                                                        ? limits::kLargeFrameBytes
                                                        : limits::kServerFrameBytes};
}

}  // namespace

Host::Host(Storage& storage, Transport& transport, HostServices services)
    : storage_(storage),
      transport_(transport),
      services_(std::move(services)),
      cache_(storage),
      connections_(transport, gate_),
      monitors_(connections_, storage, services_.clock()),
      queues_(cache_, gate_, connections_, services_, std::bind_front(&Host::renew_codes, this)),
      alarms_(cache_.alarms(), services_.last_running, services_.clock()) {}

std::optional<std::string> Host::key_for(std::string_view identity) const {
  const CampaignIndex::Credential* credential = cache_.credential(identity);
  return credential == nullptr ? std::nullopt : std::optional{credential->key};
}

void Host::connected(ConnectionId id, const std::string& identity, const std::string& address) {
  const CampaignIndex::Credential* credential = cache_.credential(identity);
  ensure(credential != nullptr, "a handshake proves a known code");
  connections_.add({.id = id,
                    .campaign = credential->campaign,
                    .identity = identity,
                    .address = address,
                    .stage = Stage::kNew,
                    .seat = {}});
  if (connections_.size() > services_.max_connections) {
    connections_.dismiss(
        *connections_.find(id), wire::Farewell::SERVER_FULL,
        fmt::format("The server has reached its limit of {}.",
                    count_of(static_cast<std::int64_t>(services_.max_connections), "connection")));
  }
}

void Host::received(ConnectionId id, std::string_view frame) {
  Connection* connection = connections_.find(id);
  if (connection == nullptr) {
    return;
  }
  wire::ClientFrame parsed;
  if (!parsed.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    return connections_.dismiss(*connection, wire::Farewell::BAD_FRAME,
                                "That frame is not a Vedette message.");
  }
  if (check_protocol(*connection, parsed) &&
      parsed.body_case() != wire::ClientFrame::BODY_NOT_SET) {
    enqueue(*connection, std::move(parsed));
  }
}

void Host::overflowed(ConnectionId id, std::string_view cause) {
  if (const Connection* connection = connections_.find(id)) {
    connections_.dismiss(*connection, wire::Farewell::BAD_FRAME, std::string{cause});
  }
}

void Host::disconnected(ConnectionId id) {
  connections_.forget(id);
  const Connection* connection = connections_.find(id);
  if (connection == nullptr) {
    return;
  }
  const CampaignId campaign = connection->campaign;
  connections_.remove(*connection);
  if (monitors_.has_umpires(campaign)) {
    queues_.add(campaign, std::make_unique<MonitorTask>(monitors_, campaign));
  }
}

bool Host::check_protocol(Connection& connection, const wire::ClientFrame& frame) {
  if (frame.has_hello() != (connection.stage == Stage::kNew)) {
    connections_.dismiss(connection, wire::Farewell::BAD_FRAME,
                         "A connection says hello first, and only once.");
    return false;
  }
  if (const int protocol = frame.hello().protocol();
      frame.has_hello() && protocol != kProtocolVersion) {
    connections_.dismiss(
        connection, wire::Farewell::PROTOCOL_MISMATCH,
        fmt::format("The client speaks protocol version {} and the server version {}. Update "
                    "Vedette on the {}.",
                    protocol, kProtocolVersion, protocol > kProtocolVersion ? "server" : "client"));
    return false;
  }
  return true;
}

void Host::enqueue(Connection& connection, wire::ClientFrame frame) {
  const ConnectionId id = connection.id;
  const bool is_fresh = connection.stage == Stage::kGreeted;
  if (frame.has_hello()) {
    connection.capabilities = capabilities_of(frame.hello());
    connection.features = features_of(frame.hello());
    connection.stage = Stage::kGreeted;
  } else if (frame.has_follow()) {
    connection.stage = std::max(connection.stage, Stage::kCatchingUp);
  }
  ++connection.pending_frames;
  queues_.add(connection.campaign,
              std::make_unique<FrameTask>(environment_, connection, is_fresh, std::move(frame)));
  // Otherwise a client could pile up frames behind a long one.
  if (const Connection* still = connections_.find(id);
      still != nullptr && still->pending_frames > 0) {
    transport_.pause(id);
  }
}

void Host::administer(journal::ControlRequest request, const ControlCallback& reply) {
  std::unique_ptr<ControlTask> task;
  try {
    task = std::make_unique<ControlTask>(environment_, std::move(request), reply);
  } catch (const NameRefused& error) {
    journal::ControlReply refusal = error_reply(error.what());
    refusal.set_name_refused(true);
    return reply(refusal);
  } catch (const std::exception& error) {
    return reply(error_reply(error.what()));
  }
  if (const CampaignId id = task->campaign(); task->is_founding()) {
    queues_.add_founding(id, std::move(task));
  } else {
    queues_.add(id, std::move(task));
  }
}

void Host::render(CampaignId id, RenderTask::Renderer renderer, RenderTask::Receiver deliver) {
  if (!cache_.names().contains(id)) {
    return deliver(std::nullopt);
  }
  queues_.add(id, std::make_unique<RenderTask>(gate_, id, std::move(renderer), std::move(deliver)));
}

void Host::start_bots() {
  queues_.set_bot_tasks(
      [this](CampaignId id) { return std::make_unique<BotTask>(environment_, id); });
}

void Host::keep_time(std::chrono::seconds elapsed) {
  for (const CampaignId id : alarms_.take_due(services_.clock(), elapsed)) {
    queues_.add(id, std::make_unique<WakeTask>(environment_, alarms_, id));
  }
}

void Host::renew_codes(std::vector<CodeRenewal> renewals, const CommitGate::Continuation& done) {
  const std::optional<CampaignId> sequel = sequel_to_renew(cache_, renewals);
  if (!sequel) {
    return done(std::nullopt);
  }
  queues_.add(*sequel,
              std::make_unique<RenewCodesTask>(environment_, *sequel, std::move(renewals), done));
}

void Host::committed() {
  monitors_.set_last_commit(services_.clock());
  gate_.succeed();
}

void Host::commit_failed(const std::string& cause) {
  services_.log(
      fmt::format("Could not save: {}. Orders are refused until saving works again.", cause));
  const CommitGate::Group lost = gate_.fail();
  std::map<CampaignId, int> records_told_of;
  for (const PendingRecord& write : lost.writes) {
    records_told_of.try_emplace(write.campaign, write.number - 1);
  }
  for (const auto& [id, records] : records_told_of) {
    queues_.discard(id, cause);
    try {
      cache_.reread_index();
      // A commit can fail and still be stored. Clients then reconnect and find out what happened.
      if (storage_.record_count(id) != records) {
        connections_.drop_all(id);
      }
    } catch (const std::exception& error) {
      services_.log(error.what());
      connections_.drop_all(id);
    }
  }
  for (const CommitGate::Continuation& continuation : lost.waiting) {
    continuation(cause);
  }
}

}  // namespace vedette::host
