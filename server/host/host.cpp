#include "server/host/host.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/terms/features.h"
#include "common/terms/protocol.h"
#include "server/host/messages/unknown_fields.h"
#include "server/host/updates/monitor.h"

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
      queues_(cache_, gate_, connections_, services_, std::bind_front(&Host::renew_codes, this)),
      started_(services_.clock()),
      alarms_(cache_.alarms(), services_.last_running, started_) {}

std::optional<std::string> Host::key_for(std::string_view identity) const {
  const Directory::Credential* credential = cache_.credential(identity);
  return credential == nullptr ? std::nullopt : std::optional{credential->key};
}

void Host::connected(ConnectionId id, const std::string& identity, const std::string& address) {
  const Directory::Credential* credential = cache_.credential(identity);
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
  if (admit(*connection, parsed) && parsed.body_case() != wire::ClientFrame::BODY_NOT_SET) {
    take_up(*connection, std::move(parsed));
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
  if (const Following umpires = connections_.following(campaign)[wire::UMPIRE];
      umpires.changes || umpires.views) {
    queues_.add(campaign, {Task::Length::kBrief,
                           [this, campaign](LoadedCampaign& /*sitting*/) {
                             return [this, campaign](const Campaign& live,
                                                     const Task::Effort& /*effort*/) {
                               send_monitor(campaign, live);
                             };
                           },
                           [](const Task::TaskError& /*mishap*/) {}});
  }
}

bool Host::admit(Connection& connection, const wire::ClientFrame& frame) {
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

void Host::take_up(Connection& connection, wire::ClientFrame frame) {
  const Asking asking{connection.id, connection.campaign, frame.request().id(), frame.has_request(),
                      frame.has_hello() || frame.request().has_ruling()};
  const bool is_fresh = connection.stage == Stage::kGreeted;
  if (frame.has_hello()) {
    connection.capabilities = capabilities_of(frame.hello());
    connection.features = features_of(frame.hello());
    connection.stage = Stage::kGreeted;
  } else if (frame.has_follow()) {
    connection.stage = std::max(connection.stage, Stage::kCatchingUp);
  }
  ++connection.frames_in_hand;
  const Task::Length length = length_of(frame);
  queues_.add(
      asking.campaign,
      {length,
       [this, asking, caller = Caller{connection.identity, connection.capabilities, is_fresh},
        frame = known_part_of(std::move(frame))](LoadedCampaign& loaded) {
         return [this, asking, response = respond(loaded, caller, frame)](
                    const Campaign& campaign, const Task::Effort& effort) mutable {
           conclude(asking, std::move(response), campaign, effort);
         };
       },
       std::bind_front(&Host::abandon, this, asking)});
  // Otherwise a client could pile up frames behind a long one.
  if (const Connection* still = connections_.find(asking.connection);
      still != nullptr && still->frames_in_hand > 0) {
    transport_.pause(asking.connection);
  }
}

void Host::conclude(const Asking& asking, Response response, const Campaign& campaign,
                    const Task::Effort& effort) {
  let_speak(asking.connection, effort.time);
  Connection* connection = connections_.find(asking.connection);
  if (response.found_loss) {
    services_.log(fmt::format(
        "A seat of {} has seen more than this folder holds, so it must be an older copy. Everyone "
        "is told, and play goes on from here. If the newer one survives, stop the server and "
        "restore it.",
        quote(campaign.name())));
  }
  if (connection != nullptr && response.farewell) {
    if (response.farewell->cause() == wire::Farewell::CODE_REVOKED) {
      services_.log_refusal(fmt::format("Refused a code of {} from {}: it has been cut off.",
                                        quote(campaign.name()), connection->address));
    }
    connections_.dismiss(*connection, response.farewell->cause(), response.farewell->message());
    connection = nullptr;
  }
  if (connection != nullptr && response.seat) {
    connection->seat = std::move(*response.seat);
  }
  if (connection != nullptr && response.goes_live) {
    connection->stage = Stage::kFollowing;
  }
  const bool is_umpires = connection != nullptr && connection->seat.audience() == wire::UMPIRE;
  if (response.goes_live || (asking.is_request && (effort.records > 0 || is_umpires))) {
    send_monitor(asking.campaign, campaign);
  }
  if (connection != nullptr && asking.is_request && effort.records == 1) {
    connections_.acknowledge(*connection, asking.request, std::move(response.frame));
  } else if (connection != nullptr) {
    // Its request may be safely stored already, so a failed commit must not refuse it.
    connections_.reply(*connection, std::move(response.frame));
  }
  if (asking.may_change_seats && effort.records > 0) {
    dismiss_unfit(asking.campaign, campaign);
  }
}

void Host::abandon(const Asking& asking, const Task::TaskError& error) {
  let_speak(asking.connection, {});
  if (error.kind == Task::TaskError::Kind::kNotStored) {
    return connections_.refuse_unstored(asking.connection, asking.request, error.cause);
  }
  if (error.kind != Task::TaskError::Kind::kFault) {
    return;
  }
  // The cause may name a secret, so it goes to the host alone.
  services_.log(error.cause);
  if (const Connection* connection = connections_.find(asking.connection)) {
    connections_.dismiss(*connection, wire::Farewell::CAMPAIGN_UNAVAILABLE,
                         "The server has a fault with this campaign, and has changed nothing. "
                         "The host will find the cause in its log.");
  }
}

void Host::let_speak(ConnectionId id, Duration work) {
  if (Connection* connection = connections_.find(id);
      connection == nullptr || --connection->frames_in_hand == 0) {
    transport_.resume(id, work);
  }
}

void Host::dismiss_unfit(CampaignId id, const Campaign& campaign) {
  for (const Connection* connection : connections_.to_campaign(id)) {
    if (campaign.seats().holder_of(connection->identity) == nullptr &&
        campaign.seats().requested_key(connection->identity) == nullptr) {
      const wire::Farewell farewell = revoked_farewell();
      connections_.dismiss(*connection, farewell.cause(), farewell.message());
    } else if (const std::optional<wire::Farewell> outdated = farewell_if_outdated(
                   campaign, connection->seat.audience(), connection->features);
               outdated && connection->stage != Stage::kNew) {
      connections_.dismiss(*connection, outdated->cause(), outdated->message());
    }
  }
}

void Host::send_monitor(CampaignId id, const Campaign& campaign) {
  if (const Following umpires = connections_.following(id)[wire::UMPIRE];
      !umpires.changes && !umpires.views) {
    return;
  }
  std::multimap<std::string_view, std::string_view> addresses;
  for (const Connection* connection : connections_.to_campaign(id)) {
    if (!connection->seat.name().empty()) {
      addresses.emplace(connection->identity, connection->address);
    }
  }
  wire::ServerFrame frame;
  umpire::Monitor monitor = monitor_of(campaign, addresses);
  umpire::Health& health = *monitor.mutable_health();
  health.set_started(to_seconds(started_));
  health.set_connections(static_cast<int>(connections_.size()));
  health.set_last_commit(to_seconds(std::max(last_commit_, campaign.last_change())));
  health.set_last_backup(to_seconds(storage_.last_backup().value_or(Time{})));
  frame.set_monitor(monitor.SerializeAsString());
  connections_.tell_umpires(id, frame_of(frame));
}

void Host::committed() {
  last_commit_ = services_.clock();
  gate_.succeed();
}

void Host::commit_failed(const std::string& cause) {
  services_.log(
      fmt::format("Could not save: {}. Orders are refused until saving works again.", cause));
  const CommitGate::Group lost = gate_.fail();
  std::map<CampaignId, int> records_told_of;
  for (const Write& write : lost.writes) {
    records_told_of.try_emplace(write.campaign, write.number - 1);
  }
  for (const auto& [id, records] : records_told_of) {
    queues_.lose(id, cause);
    try {
      cache_.reread_directory();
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
