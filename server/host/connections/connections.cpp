#include "server/host/connections/connections.h"

#include <algorithm>
#include <utility>

#include "common/protocol/refusal.h"

namespace vedette::host {
namespace {

void send_update(Outboxes& outboxes, const Connection& connection,
                 const ClientCapabilities& capabilities, const AudienceUpdate& item) {
  const bool is_own = item.private_to == connection.seat.name();
  if (!item.private_frame.empty()) {
    if (is_own) {
      outboxes.send(connection.id, item.private_frame);
    }
  } else if (is_own) {
    outboxes.send(connection.id, capabilities,
                  {item.audience, {item.private_report}, item.change, item.view});
  } else {
    outboxes.send(connection.id, capabilities, item);
  }
}

}  // namespace

void ConnectionRegistry::add(Connection connection) {
  Connection& added = by_id_.emplace(connection.id, std::move(connection)).first->second;
  by_campaign_[added.campaign].push_back(&added);
}

Connection* ConnectionRegistry::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

PerAudience<Subscriptions> ConnectionRegistry::subscriptions(CampaignId campaign) {
  PerAudience<Subscriptions> subscriptions;
  for (const Connection* connection : by_campaign_[campaign]) {
    if (connection->stage == Connection::Stage::kFollowing) {
      Subscriptions& audience = subscriptions[connection->seat.audience()];
      (connection->capabilities.takes_changes ? audience.changes : audience.views) = true;
    }
  }
  return subscriptions;
}

void ConnectionRegistry::broadcast(CampaignId campaign, std::vector<AudienceUpdate> updates) {
  struct Follower {
    ConnectionId id;
    wire::Audience audience;
    ClientCapabilities capabilities;
  };
  // Whoever starts to follow before this is sent will have it in the backlog.
  std::vector<Follower> followers;
  for (const Connection* connection : by_campaign_[campaign]) {
    if (connection->stage == Connection::Stage::kFollowing) {
      followers.push_back({connection->id, connection->seat.audience(), connection->capabilities});
    }
  }
  gate_.when_stored(campaign, [this, followers = std::move(followers),
                               updates = std::move(updates)](const CommitFailure& failure) {
    for (const AudienceUpdate& item : failure ? std::span<const AudienceUpdate>{} : updates) {
      for (const Follower& follower : followers) {
        const Connection* connection =
            follower.audience == item.audience ? find(follower.id) : nullptr;
        if (connection != nullptr) {
          send_update(outboxes_, *connection, follower.capabilities, item);
        }
      }
    }
  });
}

void ConnectionRegistry::send_to_umpires(CampaignId campaign, const SerializedFrame& frame) {
  for (const Connection* connection : by_campaign_[campaign]) {
    if (connection->stage == Connection::Stage::kFollowing &&
        connection->seat.audience() == wire::UMPIRE) {
      gate_.when_stored(campaign, [this, id = connection->id, frame](const CommitFailure& failure) {
        if (!failure) {
          outboxes_.send(id, frame);
        }
      });
    }
  }
}

void ConnectionRegistry::reply(const Connection& to, SerializedFrame frame) {
  gate_.when_stored(to.campaign,
                    [this, id = to.id, frame = std::move(frame)](const CommitFailure& failure) {
                      if (failure) {
                        outboxes_.close(id);
                      } else {
                        outboxes_.send(id, frame);
                      }
                    });
}

void ConnectionRegistry::acknowledge(const Connection& to, std::uint64_t request,
                                     SerializedFrame answer) {
  gate_.when_stored(to.campaign, [this, id = to.id, request,
                                  answer = std::move(answer)](const CommitFailure& failure) {
    if (failure) {
      refuse_unstored(id, request, *failure);
    } else {
      outboxes_.send(id, answer);
    }
  });
}

void ConnectionRegistry::refuse_unstored(ConnectionId id, std::uint64_t request,
                                         const std::string& cause) {
  if (find(id) == nullptr) {
    return;  // It was dropped because the outcome is in doubt.
  }
  wire::ServerFrame frame;
  frame.mutable_answer()->set_id(request);
  *frame.mutable_answer()->mutable_refusal() =
      refuse(Refusal::NOT_STORED,
             "The server could not save the campaign ({}), so nothing has changed. Try again once "
             "the host has seen to it.",
             cause);
  outboxes_.send(id, frame_of(frame));
}

void ConnectionRegistry::dismiss(const Connection& connection, wire::Farewell::Cause cause,
                                 const std::string& message) {
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_cause(cause);
  frame.mutable_farewell()->set_message(message);
  reply(connection, frame_of(frame));
  drop(connection);
}

void ConnectionRegistry::drop(const Connection& connection) {
  gate_.when_stored(
      connection.campaign,
      [this, id = connection.id](const CommitFailure& /*failure*/) { outboxes_.close(id); });
  remove(connection);
}

void ConnectionRegistry::drop_all(CampaignId campaign) {
  for (const Connection* connection : to_campaign(campaign)) {
    drop(*connection);
  }
}

void ConnectionRegistry::remove(const Connection& connection) {
  const ConnectionId id = connection.id;
  std::erase(by_campaign_[connection.campaign], &connection);
  by_id_.erase(id);
}

}  // namespace vedette::host
