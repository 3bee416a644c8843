#include "client/seat/text/monitor_text.h"

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {

std::string task_phrase(const umpire::Wait& wait) {
  switch (wait.task()) {
    case umpire::Wait::DEPLOY: return wait.platoon().empty() ? "deploy" : "say ready";
    case umpire::Wait::CHOOSE_REWARD: return "pick a reward";
    case umpire::Wait::CHOOSE_DEMOTION: return "give up a veteran section";
    case umpire::Wait::ROLL_DICE: return "roll its dice";
    case umpire::Wait::MAKE_CHOICE: return "make a table's choice";
    case umpire::Wait::ANSWER_CHALLENGE: return "answer a challenge";
    case umpire::Wait::ANSWER_TREATY: return "answer the offer of a treaty";
    case umpire::Wait::PLAY_CARD: return "play the card";
    case umpire::Wait::SEAL_ORDERS: return "seal orders";
    case umpire::Wait::REPORT_BATTLE: return fmt::format("report battle {}", wait.battle());
    case umpire::Wait::ANSWER_OFFER: return fmt::format("answer on battle {}", wait.battle());
    case umpire::Wait::SETTLE_DISPUTE:
    case VEDETTE_UNLISTED(umpire::Wait::Task): break;
  }
  return fmt::format("settle disputed battle {}", wait.battle());
}

std::string since_phrase(std::int64_t time, Time now) {
  return duration_text(now - from_seconds(time));
}

std::string ago_phrase(std::int64_t time, Time now) {
  return time == 0 ? "never" : since_phrase(time, now) + " ago";
}

Json moment_json(std::int64_t time) {
  return time == 0 ? Json{} : Json{{"time", utc_text(from_seconds(time))}};
}

}  // namespace

std::vector<const umpire::Wait*> distinct_waits(const umpire::Monitor& monitor) {
  std::vector<const umpire::Wait*> waits;
  for (const umpire::Wait& wait : monitor.waits()) {
    const auto supersedes = [&wait](const umpire::Wait& other) {
      return other.who() == wire::UMPIRE && other.battle() == wait.battle();
    };
    if (wait.who() == wire::UMPIRE || !any_of(monitor.waits(), supersedes)) {
      waits.push_back(&wait);
    }
  }
  return waits;
}

std::string awaited_text(const Board& board, const umpire::Wait& wait) {
  const std::string& name = wait.platoon().empty() ? wait.command() : wait.platoon();
  const Side side = side_of(wait.who());
  const std::string role =
      is_side(side) ? side_label(board, side) : capitalised(keyword(board.setting(), wait.who()));
  return fmt::format("{} to {}", name.empty() ? role : name, task_phrase(wait));
}

std::string wait_text(const Board& board, const umpire::Wait& wait, Time now) {
  return fmt::format("{}, for {}", awaited_text(board, wait), since_phrase(wait.since(), now));
}

std::string missed_phrase(const umpire::Presence& presence) {
  return presence.missed_deadlines() < kMissesToTell
             ? ""
             : fmt::format("has missed {} deadlines in a row", presence.missed_deadlines());
}

std::string presence_text(const Board& board, const umpire::Presence& presence) {
  std::string state = presence.revoked() ? "code revoked" : "not connected";
  if (!presence.addresses().empty()) {
    state = "connected from " +
            list_of(Strings{presence.addresses().begin(), presence.addresses().end()});
  }
  if (const std::string missed = missed_phrase(presence); !missed.empty()) {
    state += ", and " + missed;
  }
  return fmt::format("{}: {}{}", seat_phrase(board, presence.seat()),
                     presence.has_bot_level() ? "played by the bot, and otherwise " : "", state);
}

Strings health_text(const umpire::Health& health, Time now) {
  return {fmt::format("Up for {}, {}", since_phrase(health.started(), now),
                      count_of(health.connections(), "connection")),
          "Last commit: " + ago_phrase(health.last_commit(), now),
          "Last backup: " + ago_phrase(health.last_backup(), now)};
}

RichText describe_monitor(const Board& board, const umpire::Monitor& monitor, Time now) {
  RichText text{monitor.waits().empty() ? block::paragraph("Nobody is holding things up.")
                                        : block::heading("Waiting for:")};
  for (const umpire::Wait& wait : monitor.waits()) {
    text.push_back(block::list_item(wait_text(board, wait, now)));
  }
  text.push_back(block::heading("Seats:"));
  append_list(text, texts_of(monitor.seats(), std::bind_front(presence_text, std::cref(board))));
  text.push_back(block::definition("Server", join(health_text(monitor.health(), now), ". ") + "."));
  return text;
}

Strings monitor_text(const Board& board, const umpire::Monitor& monitor, Time now) {
  return plain_lines(describe_monitor(board, monitor, now));
}

Strings presence_changes(const Board& board, const umpire::Monitor& before,
                         const umpire::Monitor& after) {
  Strings lines;
  for (int index = 0; index < std::min(before.seats_size(), after.seats_size()); ++index) {
    const umpire::Presence& presence = after.seats(index);
    if (presence.addresses().empty() != before.seats(index).addresses().empty()) {
      lines.push_back(fmt::format("{} has {}.", seat_phrase(board, presence.seat()),
                                  presence.addresses().empty() ? "left" : "connected"));
    }
  }
  return lines;
}

Json monitor_json(const Board& board, const umpire::Monitor& monitor) {
  Json waits = Json::array();
  for (const umpire::Wait& wait : monitor.waits()) {
    waits.push_back({{"who", keyword(board.setting(), wait.who())},
                     {"task", lower_case(umpire::Wait::Task_Name(wait.task()))},
                     {"battle", wait.battle() == 0 ? Json{} : Json(wait.battle())},
                     {"since", moment_json(wait.since())}});
    if (!wait.platoon().empty()) {
      waits.back()["platoon"] = wait.platoon();
    }
    if (wait.has_command()) {
      waits.back()["command"] = wait.command();
    }
  }
  const umpire::Health& health = monitor.health();
  return {{"waiting_for", waits},
          {"meta",
           {{"seats", list_json(monitor.seats(), &board)},
            {"connections", health.connections()},
            {"started", moment_json(health.started())},
            {"last_commit", moment_json(health.last_commit())},
            {"last_backup", moment_json(health.last_backup())}}}};
}

}  // namespace vedette::client
