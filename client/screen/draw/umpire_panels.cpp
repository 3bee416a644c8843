#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "client/seat/text/monitor_text.h"

namespace vedette::screen {

void draw_attention(Canvas& canvas, Rect& rect, const Board& board, const umpire::Monitor& monitor,
                    Time now) {
  draw_heading(canvas, rect, {{"Needs attention", kStrong}});
  // The forces below keep their share of the room.
  Rect list = rect;
  list.height = rect.height / 2;
  const int room = list.height;
  canvas.on_click(list, U'i');
  if (monitor.waits().empty()) {
    draw_paragraph(canvas, list, "Nothing.", kFaint);
  }
  for (const umpire::Wait* wait : client::distinct_waits(monitor)) {
    draw_paragraph(canvas, list, client::wait_text(board, *wait, now),
                   wait->who() == wire::UMPIRE ? kAlert : Style{});
  }
  rect.cut_top(room - list.height);
}

void draw_health(Canvas& canvas, Rect& rect, const Board& board, const umpire::Monitor& monitor,
                 Time now) {
  draw_heading(canvas, rect, {{"Seats and server", kStrong}});
  constexpr int kMaxSeatsShown = 6;
  for (int index = 0; index < std::min(monitor.seats_size(), kMaxSeatsShown); ++index) {
    const umpire::Presence& presence = monitor.seats(index);
    canvas.write(rect.cut_top(1), client::presence_text(board, presence),
                 presence.addresses().empty() ? kFaint : Style{});
  }
  for (const std::string& line : client::health_text(monitor.health(), now)) {
    canvas.write(rect.cut_top(1), line);
  }
}

}  // namespace vedette::screen
