#include "common/text/reports/order_sentences.h"

#include <fmt/format.h>

#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/protocol/unlisted.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette {

std::string order_sentence(const Board& board, const wire::MarchOrdered& ordered) {
  const std::string who = owned_phrase(board, ordered.side(), ordered.formation());
  if (ordered.route().empty()) {
    return who + " has its march cancelled.";
  }
  std::vector<Area> route;
  for (const int area : ordered.route()) {
    route.push_back(static_cast<Area>(area));
  }
  return fmt::format("{} is to march to {}, {} away: {}.", who,
                     place_phrase(board, ordered.route(ordered.route_size() - 1)),
                     count_of(ordered.route_size(), "step"), areas_phrase(board, route));
}

std::string order_sentence(const Board& board, const wire::MarchingChanged& changed) {
  const std::string side =
      changed.has_command() ? changed.command() : side_name(board, changed.side());
  switch (changed.marching()) {
    case wire::AUTOMATIC:
      return fmt::format("{} cards now go on the marches, until something is met.",
                         possessive(side));
    case wire::MET_SOMETHING:
      return subject(side, "stops") + " marching automatically: there is news to look at.";
    case wire::ALL_ARRIVED:
      return subject(side, "stops") + " marching automatically: no march is left.";
    case wire::HELD_UP:
      return subject(side, "stops") + " marching automatically: every march is held up.";
    case wire::BY_HAND:
    case VEDETTE_UNLISTED(wire::Marching): break;
  }
  return subject(side, "plays") + " the cards by hand.";
}

std::string order_sentence(const Board& board, const wire::Instructed& instructed) {
  const wire::Instruction& instruction = instructed.instruction();
  const std::string who = owned_phrase(board, instructed.side(), instruction.formation());
  if (instruction.has_stance()) {
    return fmt::format("{} is to be {}: it {}.", who, stance_word(instruction.stance()),
                       stance_meaning(instruction.stance()));
  }
  if (instruction.has_first()) {
    return who + (instruction.first() ? " has first call on the points."
                                      : " shares the points with the rest.");
  }
  return who + " is to hold its ground.";
}

std::string order_sentence(const Board& board, const wire::Sealed& sealed) {
  const Strings who = sealed.commands().empty()
                          ? Strings{side_name(board, sealed.side())}
                          : Strings{sealed.commands().begin(), sealed.commands().end()};
  if (sealed.by_absence()) {
    return fmt::format("The orders of {} count as sealed.", list_of(who));
  }
  return fmt::format("The orders of {} are {}.", list_of(who), sealed.on() ? "sealed" : "unsealed");
}

std::string order_sentence(const Board& board, const wire::WentAway& away) {
  const std::string who = away.command().empty() ? side_name(board, away.side()) : away.command();
  if (away.on() && away.is_public()) {
    return subject(who, "is") + " away, and will not be waited for.";
  }
  return fmt::format("{} {}.", subject(who, "is"),
                     away.on() ? "away, and the cards are played on standing orders" : "back");
}

std::string order_sentence(const wire::Deadline& deadline) {
  if (deadline.extended_to() != 0) {
    return fmt::format("The umpire extends the deadline to {}.",
                       deadline_time_text(from_seconds(deadline.extended_to())));
  }
  if (deadline.has_extended_to()) {
    return "The umpire takes the extension back." +
           (deadline.has_due() ? fmt::format(" The deadline is {}.",
                                             deadline_time_text(from_seconds(deadline.due())))
                               : "");
  }
  if (deadline.is_unattended()) {
    return "Nobody has been playing, so the campaign pauses until somebody does.";
  }
  if (deadline.has_due()) {
    const std::string due = deadline_time_text(from_seconds(deadline.due()));
    if (deadline.has_moved_by()) {
      return fmt::format("The server was off, or its clock was set, so the deadline moves to {}.",
                         due);
    }
    return fmt::format("{}The deadline is {}{}.",
                       deadline.ends_pause() ? "Somebody is back, so the pause ends. " : "",
                       deadline.is_near() ? "near: " : "", due);
  }
  return deadline.has_seconds_left()
             ? fmt::format("The clock stops with {} left.",
                           duration_text(std::chrono::seconds{deadline.seconds_left()}))
             : "There is no deadline now.";
}

std::string run_began_sentence(const Board& board, const wire::Run& run) {
  std::string cause = capitalised(all_sides_phrase(board)) + " have sealed.";
  if (run.cause() != wire::Run::SEALED) {
    cause = run.cause() == wire::Run::DEADLINE ? "The deadline has passed."
                                               : "The umpire waits no longer.";
  }
  const int cards = run.last_card() - run.first_card() + 1;
  return fmt::format("{} Run {} plays {} on standing orders.", cause, run.number(),
                     cards == 1 ? "one card" : fmt::format("up to {} cards", cards));
}

}  // namespace vedette
