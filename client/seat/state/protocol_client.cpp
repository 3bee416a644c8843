#include "client/seat/state/protocol_client.h"

#include <algorithm>

#include "client/seat/state/view_change.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/protocol/features.h"
#include "common/protocol/protocol.h"
#include "common/protocol/refusal.h"

namespace vedette::client {

void ProtocolClient::request(wire::Request request, OnAnswer on_answer) {
  if (request.ByteSizeLong() >= limits::kClientFrameBytes - limits::kKibibyte) {
    wire::Answer answer;
    *answer.mutable_refusal() =
        refuse(Refusal::OVER_LIMIT,
               "That is too long: a message is limited to {} characters, and a request to {} KiB.",
               limits::kTextCharacters, limits::kClientFrameBytes / limits::kKibibyte);
    return on_answer(answer);
  }
  if (state_.online) {
    transmit(request);
  }
  pending_.push_back({std::move(request), std::move(on_answer)});
}

void ProtocolClient::opened() {
  wire::ClientFrame frame;
  frame.mutable_hello()->set_protocol(kProtocolVersion);
  for (const std::string& feature : known_features()) {
    frame.mutable_hello()->add_features(feature);
  }
  send_(frame.SerializeAsString());
  follow();
}

void ProtocolClient::received(const wire::ServerFrame& frame) {
  if (frame.has_farewell()) {
    throw Failure("{}", frame.farewell().message());
  }
  apply_frame(state_, frame);
  if (is_live(frame.update()) && !state_.log.empty()) {
    heard_.set_number(state_.log.back().number());
    heard_.set_time(state_.log.back().time());
  }
  if (frame.has_answer()) {
    handle_answer(frame.answer());
  } else if (frame.has_update() && !is_live(frame.update())) {
    follow();
  } else if (frame.has_update() && !std::exchange(state_.online, true)) {
    for (const Pending& pending : pending_) {
      transmit(pending.request);
    }
  }
}

void ProtocolClient::handle_answer(const wire::Answer& answer) {
  const auto found = std::ranges::find(pending_, answer.id(),
                                       [](const Pending& pending) { return pending.request.id(); });
  if (found == pending_.end()) {
    return;
  }
  const OnAnswer on_answer = std::move(found->on_answer);
  pending_.erase(found);
  on_answer(answer);
}

void ProtocolClient::follow() {
  wire::ClientFrame frame;
  frame.mutable_follow()->set_reports_held(static_cast<int>(state_.log.size()));
  *frame.mutable_follow()->mutable_heard() = heard_;
  send_(frame.SerializeAsString());
}

void ProtocolClient::transmit(const wire::Request& request) {
  wire::ClientFrame frame;
  *frame.mutable_request() = request;
  send_(frame.SerializeAsString());
}

}  // namespace vedette::client
