#include "tests/secrecy/transcripts.h"

#include "tests/support/testing.h"
#include "tests/support/web_page.h"

namespace vedette::test {

Strings all_sent_to(Peer& peer) {
  WebPage page{peer};
  page.request_everything();
  Strings sent = peer.frames();
  append(sent, watched_bytes(peer.frames()));
  append(sent, page.received());
  return sent;
}

void request_everything(Peer& peer) {
  for (const Audience audience : kPossibleAudiences) {
    wire::Request request;
    request.mutable_read_log()->set_audience(audience);
    peer.send(request);
    request.mutable_recall()->set_audience(audience);
    request.mutable_recall()->set_report(static_cast<int>(peer.state().log.size()) / 2);
    peer.send(request);
  }
  wire::Request request;
  request.mutable_chronicle();
  peer.send(request);
  for (const Audience audience : kPossibleAudiences) {
    request.mutable_gazette()->set_audience(audience);
    peer.send(request);
  }
  request.mutable_gazette()->clear_audience();
  request.mutable_gazette()->set_is_public(true);
  request.mutable_gazette()->set_by_night(true);
  request.mutable_gazette()->set_as_markdown(true);
  peer.send(request);
  request.set_read_story(1);
  peer.send(request);
  peer.connect();
}

void expect_same(const Strings& one, const Strings& other) {
  const auto readable = [](const std::string& bytes) {
    wire::ServerFrame frame;
    return frame.ParseFromString(bytes) ? frame.DebugString() : bytes;
  };
  for (std::size_t frame = 0; frame < std::min(one.size(), other.size()); ++frame) {
    ASSERT_TRUE(one[frame] == other[frame]) << "frame " << frame << " differs:\n"
                                            << readable(one[frame]) << "and\n"
                                            << readable(other[frame]);
  }
  EXPECT_EQ(one.size(), other.size());
}

}  // namespace vedette::test
