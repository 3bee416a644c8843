#pragma once

#include <exception>

#include "common/platoon/platoons.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// This exception stops an action that needs a die or a decision from the platoon's player.
struct AnswerNeeded : std::exception {
  explicit AnswerNeeded(wire::Question asked) : question(std::move(asked)) {}
  wire::Question question;
};

/// Supplies the dice and decisions that a platoon's action needs (platoon rules 17 and 18). It
/// looks first in the dice history, then at the player's latest response, and then rolls the
/// server's own dice.
class AnswerSource {
 public:
  /// If `server_rolls` is true, no die waits for the player.
  AnswerSource(RuleContext& context, bool server_rolls, wire::Response response = {})
      : context_(context),
        server_rolls_(server_rolls || !players_roll(context.rules())),
        response_(std::move(response)) {}

  /// Returns the question's roll with its answer filled in. Throws AnswerNeeded if the player must
  /// give it.
  wire::Roll answer(const Platoon& platoon, const wire::Question& question);
  /// Checks that the player's dice were what the action asked for, once that has ended or stopped.
  MaybeRefusal check_dice() const;

 private:
  void add_entered_dice(wire::Roll& roll, const wire::Question& question);
  void add_decision(wire::Roll& roll, const Platoon& platoon, const wire::Question& question);

  RuleContext& context_;
  bool server_rolls_;
  wire::Response response_;
  int values_used_ = 0;
  MaybeRefusal fault_;
};

/// Checks that the response is of the kind that the platoon is waiting for, and that a decision is
/// possible.
MaybeRefusal check_response(const Platoon& platoon, const wire::Response& response);

}  // namespace vedette::rules
