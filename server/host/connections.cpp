#include "server/host/connections.h"

#include <algorithm>
#include <utility>

#include "common/game/verdict.h"

namespace vedette::host {
namespace {

using MaybeFailure = std::optional<std::string>;

std::string answer_frame(wire::Answer answer) {
  wire::ServerFrame frame;
  *frame.mutable_answer() = std::move(answer);
  return frame.SerializeAsString();
}

bool follows(const Connection& connection, wire::Audience audience) {
  return connection.stage == Connection::Stage::kFollowing &&
         connection.seat.audience() == audience;
}

}  // namespace

void Connections::add(Connection connection) {
  Connection& added = by_id_.emplace(connection.id, std::move(connection)).first->second;
  by_campaign_[added.campaign].push_back(&added);
}

Connection* Connections::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

bool Connections::is_followed(CampaignId campaign, wire::Audience audience) {
  return std::ranges::any_of(by_campaign_[campaign],
                             [&](const Connection* one) { return follows(*one, audience); });
}

void Connections::tell(CampaignId campaign, wire::Audience audience, std::string frame) {
  // Whoever starts to follow before this is sent will have it in the backlog.
  std::vector<ConnectionId> to;
  for (const Connection* connection : by_campaign_[campaign]) {
    if (follows(*connection, audience)) {
      to.push_back(connection->id);
    }
  }
  gate_.when_stored(
      campaign, [this, to = std::move(to), bytes = std::move(frame)](const MaybeFailure& failure) {
        if (failure) {
          return;
        }
        for (const ConnectionId id : to) {
          outlet_.send(id, bytes);
        }
      });
}

void Connections::reply(const Connection& to, std::string frame) {
  gate_.when_stored(to.campaign,
                    [this, id = to.id, bytes = std::move(frame)](const MaybeFailure& failure) {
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
  gate_.when_stored(to.campaign,
                    [this, id = to.id, request,
                     bytes = answer_frame(std::move(answer))](const MaybeFailure& failure) {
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
                      outlet_.send(id, answer_frame(refused));
                    });
}

void Connections::dismiss(const Connection& connection, wire::Farewell::Cause cause,
                          const std::string& message) {
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_cause(cause);
  frame.mutable_farewell()->set_message(message);
  reply(connection, frame.SerializeAsString());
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
  std::erase(by_campaign_[connection.campaign], &connection);
  by_id_.erase(id);
}

}  // namespace vedette::host
