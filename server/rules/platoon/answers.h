#pragma once

#include <exception>

#include "common/platoon/platoons.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Stops a deed that cannot go on without the platoon's player.
struct Unanswered : std::exception {
  explicit Unanswered(wire::Question asked) : question(std::move(asked)) {}
  wire::Question question;
};

/// Platoon rules 17 and 18: where a platoon's dice and decisions come from. What is in the book
/// comes first, then what the player has just said, and then the server's own dice.
class Answers {
 public:
  /// With `server_rolls`, no die waits for the player.
  Answers(Play& play, bool server_rolls, wire::Response response = {})
      : play_(play),
        server_rolls_(server_rolls || !players_roll(play.rules())),
        response_(std::move(response)) {}

  /// The question's roll, with its answer. Throws Unanswered.
  wire::Roll to(const Platoon& platoon, const wire::Question& question);
  /// Once the deed has ended or stopped: whether the player's dice were what it asked for.
  MaybeRefusal check_dice() const;

 private:
  void add_entered_dice(wire::Roll& roll, const wire::Question& question);
  void add_decision(wire::Roll& roll, const Platoon& platoon, const wire::Question& question);

  Play& play_;
  bool server_rolls_;
  wire::Response response_;
  int values_used_ = 0;
  MaybeRefusal fault_;
};

/// Whether it is the kind of answer that the platoon is waiting for, and as a decision, possible.
MaybeRefusal check_response(const Platoon& platoon, const wire::Response& response);

}  // namespace vedette::rules
