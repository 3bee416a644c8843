#include "server/host/connections.h"

#include <utility>

#include "common/game/verdict.h"

namespace vedette::host {
namespace {

using MaybeFailure = std::optional<std::string>;

wire::ServerFrame answer_frame(wire::Answer answer) {
  wire::ServerFrame frame;
  *frame.mutable_answer() = std::move(answer);
  return frame;
}

}  // namespace

void Connections::add(Connection connection) {
  by_campaign_[connection.campaign].insert(connection.id);
  by_id_.emplace(connection.id, std::move(connection));
}

Connection* Connections::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

std::vector<Connection*> Connections::to_campaign(CampaignId campaign) {
  std::vector<Connection*> connections;
  for (const ConnectionId id : by_campaign_[campaign]) {
    connections.push_back(&by_id_.at(id));
  }
  return connections;
}

std::vector<ConnectionId> Connections::followers(CampaignId campaign, wire::Audience audience) {
  std::vector<ConnectionId> ids;
  for (const Connection* connection : to_campaign(campaign)) {
    if (connection->stage == Connection::Stage::kFollowing &&
        connection->seat.audience() == audience) {
      ids.push_back(connection->id);
    }
  }
  return ids;
}

void Connections::tell(CampaignId campaign, std::vector<ConnectionId> to,
                       const wire::ServerFrame& frame) {
  gate_.when_stored(campaign, [this, to = std::move(to),
                               bytes = frame.SerializeAsString()](const MaybeFailure& failure) {
    if (failure) {
      return;
    }
    for (const ConnectionId id : to) {
      outlet_.send(id, bytes);
    }
  });
}

void Connections::reply(const Connection& to, const wire::ServerFrame& frame) {
  gate_.when_stored(to.campaign, [this, id = to.id,
                                  bytes = frame.SerializeAsString()](const MaybeFailure& failure) {
    if (failure) {
      outlet_.close(id);
    } else {
      outlet_.send(id, bytes);
    }
  });
}

void Connections::reply(const Connection& to, wire::Answer answer) {
  reply(to, answer_frame(std::move(answer)));
}

void Connections::acknowledge(const Connection& to, wire::Answer answer) {
  const std::uint64_t request = answer.id();
  gate_.when_stored(to.campaign, [this, id = to.id, request,
                                  bytes = answer_frame(std::move(answer)).SerializeAsString()](
                                     const MaybeFailure& failure) {
    if (!failure) {
      return outlet_.send(id, bytes);
    }
    if (find(id) == nullptr) {
      return;  // It was dropped because the outcome is in doubt.
    }
    wire::Answer refused;
    refused.set_id(request);
    *refused.mutable_refusal() =
        refuse(Refusal::NOT_STORED,
               "The server could not save the campaign ({}), so nothing has "
               "changed. Try again once the host has seen to it.",
               *failure);
    outlet_.send(id, answer_frame(refused).SerializeAsString());
  });
}

void Connections::dismiss(const Connection& connection, wire::Farewell::Cause cause,
                          const std::string& message) {
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_cause(cause);
  frame.mutable_farewell()->set_message(message);
  reply(connection, frame);
  drop(connection);
}

void Connections::drop(const Connection& connection) {
  gate_.when_stored(
      connection.campaign,
      [this, id = connection.id](const MaybeFailure& /*failure*/) { outlet_.close(id); });
  remove(connection);
}

void Connections::remove(const Connection& connection) {
  const ConnectionId id = connection.id;
  by_campaign_[connection.campaign].erase(id);
  by_id_.erase(id);
}

}  // namespace vedette::host
