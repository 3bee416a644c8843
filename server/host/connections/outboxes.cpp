#include "server/host/connections/outboxes.h"

#include <vector>

namespace vedette::host {

void Outboxes::send(ConnectionId id, const SerializedFrame& frame) {
  const auto outbox = waiting_.find(id);
  if (outbox == waiting_.end()) {
    return transport_.send(id, frame);
  }
  outbox->second.frames.push_back(frame);
  outbox->second.bytes += size_of(frame);
  flush(id);
}

void Outboxes::send(ConnectionId id, const ClientCapabilities& capabilities,
                    const AudienceUpdate& updates) {
  if (capabilities.takes_changes) {
    if (updates.change) {
      send_if_it_fits(id, update_frame(updates.reports, updates.change), capabilities.frame_bytes);
    }
    return;
  }
  if (updates.view && updates.reports.size() == 1 && !waiting_.contains(id) &&
      !transport_.is_behind(id)) {
    send_if_it_fits(id, update_frame(updates.reports, updates.view), capabilities.frame_bytes);
    return;
  }
  Outbox& outbox = waiting_[id];
  outbox.reports.insert(outbox.reports.end(), updates.reports.begin(), updates.reports.end());
  outbox.view = updates.view;
  outbox.frame_bytes = capabilities.frame_bytes;
  outbox.bytes += size_of(updates.reports);
  flush(id);
}

void Outboxes::flush(ConnectionId id) {
  for (auto found = waiting_.find(id); found != waiting_.end(); found = waiting_.find(id)) {
    Outbox& outbox = found->second;
    if (outbox.bytes > limits::kUnsentBytes) {
      return close(id);
    }
    if (!outbox.view || transport_.is_behind(id)) {
      return;
    }
    std::vector<SharedBuffer> reports;
    std::size_t size = outbox.view->size() + limits::kKibibyte;
    while (!outbox.reports.empty() &&
           ((size += outbox.reports.front()->size()) <= outbox.frame_bytes || reports.empty())) {
      reports.push_back(outbox.reports.front());
      outbox.reports.pop_front();
    }
    outbox.bytes -= size_of(reports);
    if (send_if_it_fits(id, update_frame(reports, outbox.view), outbox.frame_bytes) &&
        outbox.reports.empty()) {
      for (const SerializedFrame& frame : outbox.frames) {
        transport_.send(id, frame);
      }
      forget(id);
    }
  }
}

void Outboxes::close(ConnectionId id) {
  forget(id);
  transport_.close(id);
}

bool Outboxes::send_if_it_fits(ConnectionId id, const SerializedFrame& frame,
                               std::size_t frame_bytes) {
  if (size_of(frame) > frame_bytes) {
    close(id);
    return false;
  }
  transport_.send(id, frame);
  return true;
}

}  // namespace vedette::host
