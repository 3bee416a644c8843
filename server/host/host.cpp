// Connections, and recovery when a commit or a campaign fails.
#include "server/host/host.h"

#include <algorithm>
#include <utility>

#include "common/base/failure.h"
#include "common/base/words.h"
#include "common/game/platoons.h"
#include "common/net/protocol.h"
#include "server/host/monitor.h"
#include "server/host/updates.h"

namespace vedette::host {
namespace {

using wire::Farewell;
using Stage = Connection::Stage;

constexpr const char* kRevokedMessage =
    "This code has been revoked or replaced. Ask the umpire or the host for a new one.";

}  // namespace

Host::Host(Archive& archive, Outlet& outlet, Surroundings surroundings)
    : archive_(archive),
      surroundings_(std::move(surroundings)),
      library_(archive),
      connections_(outlet, gate_),
      started_(surroundings_.clock()) {}

std::optional<std::string> Host::key_for(std::string_view identity) const {
  const Directory::Credential* credential = library_.credential(identity);
  return credential == nullptr ? std::nullopt : std::optional{credential->key};
}

void Host::connected(ConnectionId id, const std::string& identity, const std::string& address) {
  const Directory::Credential* credential = library_.credential(identity);
  ensure(credential != nullptr, "a handshake proves a known code");
  connections_.add({.id = id,
                    .campaign = credential->campaign,
                    .identity = identity,
                    .address = address,
                    .stage = Stage::kNew,
                    .seat = {}});
  if (connections_.size() > surroundings_.max_connections) {
    connections_.dismiss(
        *connections_.find(id), Farewell::SERVER_FULL,
        fmt::format(
            "The server has reached its limit of {}.",
            count_of(static_cast<std::int64_t>(surroundings_.max_connections), "connection")));
  }
}

void Host::received(ConnectionId id, std::string_view frame) {
  Connection* connection = connections_.find(id);
  if (connection == nullptr) {
    return;
  }
  const CampaignId campaign = connection->campaign;
  if (set_aside_.contains(campaign)) {
    return connections_.drop(*connection);
  }
  wire::ClientFrame parsed;
  if (!parsed.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    return connections_.dismiss(*connection, Farewell::BAD_FRAME,
                                "That frame is not a Vedette message.");
  }
  try {
    dispatch(*connection, parsed);
  } catch (const std::exception& error) {
    // The cause may name a secret, so it goes to the host alone.
    surroundings_.log(error.what());
    if (const Connection* still = connections_.find(id)) {
      connections_.dismiss(*still, Farewell::CAMPAIGN_UNAVAILABLE,
                           "The server has a fault with this campaign, and has changed nothing. "
                           "The host will find the cause in its log.");
    }
    set_aside(campaign);
  }
}

void Host::overflowed(ConnectionId id, std::string_view cause) {
  if (const Connection* connection = connections_.find(id)) {
    connections_.dismiss(*connection, Farewell::BAD_FRAME, std::string{cause});
  }
}

void Host::disconnected(ConnectionId id) {
  const Connection* connection = connections_.find(id);
  if (connection == nullptr) {
    return;
  }
  const CampaignId campaign = connection->campaign;
  connections_.remove(*connection);
  send_monitor(campaign);
}

void Host::dispatch(Connection& connection, const wire::ClientFrame& frame) {
  if (frame.has_hello() != (connection.stage == Stage::kNew)) {
    connections_.dismiss(connection, Farewell::BAD_FRAME,
                         "A connection says hello first, and only once.");
  } else if (frame.has_hello()) {
    greet(connection, frame.hello());
  } else if (frame.has_follow()) {
    follow(connection, frame.follow());
  } else if (frame.has_request()) {
    serve(connection, frame.request());
  }
}

void Host::greet(Connection& connection, const wire::Hello& hello) {
  if (hello.protocol() != kProtocolVersion) {
    return connections_.dismiss(
        connection, Farewell::PROTOCOL_MISMATCH,
        fmt::format("The client speaks protocol version {} and the server version {}. Update "
                    "Vedette on the {}.",
                    hello.protocol(), kProtocolVersion,
                    hello.protocol() > kProtocolVersion ? "server" : "client"));
  }
  const Campaign& campaign = library_.open(connection.campaign);
  const wire::Seat* seat = campaign.seats().holder_of(connection.identity);
  if (seat == nullptr) {
    return connections_.dismiss(connection, Farewell::CODE_REVOKED, kRevokedMessage);
  }
  if (has_platoons(campaign.game().board()) && !hello.knows_platoons()) {
    return connections_.dismiss(connection, Farewell::PROTOCOL_MISMATCH,
                                "This campaign has platoons, which the client does not know. "
                                "Update Vedette on the client.");
  }
  connection.seat = *seat;
  connection.stage = Stage::kGreeted;
  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(kProtocolVersion);
  welcome.set_campaign(campaign.name());
  *welcome.mutable_seat() = *seat;
  *welcome.mutable_setting() = campaign.game().board().setting();
  if (campaign.game().position().table.has_rules()) {
    *welcome.mutable_first_rules() = campaign.game().first_board().rules();
  }
  connections_.reply(connection, frame.SerializeAsString());
}

void Host::follow(Connection& connection, const wire::Follow& follow) {
  const Campaign& campaign = library_.open(connection.campaign);
  // What a client holds may be from play that a restore has taken back, so it starts again.
  const bool starts_again = connection.stage == Stage::kGreeted && campaign.was_restored();
  connection.stage = std::max(connection.stage, Stage::kCatchingUp);
  Update update{campaign, connection.seat.audience(), starts_again ? 0 : follow.reports_held()};
  if (update.is_last_page()) {
    update.add_view();
    connection.stage = Stage::kFollowing;
    send_monitor(connection.campaign);
  }
  connections_.reply(connection, update.frame());
}

void Host::dismiss_revoked(CampaignId id) {
  const Seats& seats = library_.open(id).seats();
  for (const Connection* connection : connections_.to_campaign(id)) {
    if (seats.holder_of(connection->identity) == nullptr) {
      connections_.dismiss(*connection, Farewell::CODE_REVOKED, kRevokedMessage);
    }
  }
}

void Host::send_monitor(CampaignId id) {
  if (!connections_.is_followed(id, wire::UMPIRE)) {
    return;
  }
  const Campaign& campaign = library_.open(id);
  umpire::Monitor monitor = monitor_of(campaign);
  for (const Connection* connection : connections_.to_campaign(id)) {
    for (umpire::Presence& presence : *monitor.mutable_seats()) {
      if (presence.seat().name() == connection->seat.name() &&
          campaign.seats().holder_of(connection->identity) != nullptr) {
        presence.add_addresses(connection->address);
      }
    }
  }
  umpire::Health& health = *monitor.mutable_health();
  health.set_started(to_seconds(started_));
  health.set_connections(static_cast<int>(connections_.size()));
  health.set_last_commit(to_seconds(std::max(last_commit_, campaign.last_change())));
  health.set_last_backup(to_seconds(archive_.last_backup().value_or(Time{})));
  wire::ServerFrame frame;
  frame.set_monitor(monitor.SerializeAsString());
  connections_.tell(id, wire::UMPIRE, frame.SerializeAsString());
}

void Host::committed() {
  last_commit_ = surroundings_.clock();
  gate_.succeed();
}

void Host::commit_failed(const std::string& cause) {
  surroundings_.log(
      fmt::format("Could not save: {}. Orders are refused until saving works again.", cause));
  const CommitGate::Group lost = gate_.fail();
  std::map<CampaignId, int> records_told_of;
  for (const Write& write : lost.writes) {
    records_told_of.try_emplace(write.campaign, write.number - 1);
    library_.close(write.campaign);
  }
  for (const auto& [id, records] : records_told_of) {
    try {
      library_.reread_directory();
      // A commit can fail and still be stored. Clients then reconnect and find out what happened.
      if (records > 0 && library_.open(id).record_count() != records) {
        drop_all(id);
      }
    } catch (const std::exception& error) {
      surroundings_.log(error.what());
      drop_all(id);
    }
  }
  for (const CommitGate::Continuation& continuation : lost.waiting) {
    continuation(cause);
  }
}

void Host::set_aside(CampaignId id) {
  library_.close(id);
  drop_all(id);
  set_aside_.insert(id);
  gate_.when_stored(
      id, [this, id](const std::optional<std::string>& /*failure*/) { set_aside_.erase(id); });
}

void Host::drop_all(CampaignId id) {
  for (const Connection* connection : connections_.to_campaign(id)) {
    connections_.drop(*connection);
  }
}

}  // namespace vedette::host
