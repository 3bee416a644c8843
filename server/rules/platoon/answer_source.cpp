#include "server/rules/platoon/answer_source.h"

#include "common/base/unicode.h"
#include "common/chance/draws.h"
#include "common/rulebook/numbers.h"

namespace vedette::rules {
namespace {

/// Splits an entered value into dice, since a D66 may be given as one number.
std::vector<int> dice_in(int value, const wire::Roll& roll) {
  return roll.tens_and_units() && roll.dice().empty() && value >= 10
             ? std::vector{value / 10, value % 10}
             : std::vector{value};
}

Refusal refuse_value(int value, const wire::Question& question) {
  if (question.roll().tens_and_units()) {
    return refuse(Refusal::BAD_REQUEST,
                  "A D66 cannot show {}. Its two dice are each from 1 to 6. Nothing was entered.",
                  value);
  }
  return refuse(Refusal::BAD_REQUEST,
                "A D{0} cannot show {1}. Give {2} from 1 to {0}{3}. Nothing was entered.",
                question.faces(), value, question.dice() == 1 ? "a number" : "each die by itself,",
                question.faces() == kDefaultFaces / 2 ? ": half a D6, rounded up" : "");
}

}  // namespace

wire::Roll AnswerSource::answer(const Platoon& platoon, const wire::Question& question) {
  if (const wire::Roll* earlier =
          context_.position().dice_history.find(platoon.name(), question.roll())) {
    return *earlier;
  }
  wire::Roll roll = question.roll();
  if (question.dice() == 0) {
    add_decision(roll, platoon, question);
  } else if (values_used_ < response_.dice().values_size()) {
    add_entered_dice(roll, question);
  } else if (server_rolls_ || context_.chance().stands_in_for_players()) {
    while (roll.dice_size() < question.dice()) {
      roll.add_dice(context_.chance().roll_die(dice_stream_of(platoon.side()), question.faces()));
    }
  } else {
    throw AnswerNeeded{question};
  }
  return roll;
}

void AnswerSource::add_entered_dice(wire::Roll& roll, const wire::Question& question) {
  roll.set_by_hand(true);
  while (roll.dice_size() < question.dice()) {
    if (values_used_ == response_.dice().values_size()) {
      fault_ = refuse(Refusal::BAD_REQUEST,
                      "That roll has {} dice. Give each by itself, and all of them together. "
                      "Nothing was entered.",
                      question.dice());
      throw AnswerNeeded{question};
    }
    const int value = response_.dice().values(values_used_++);
    for (const int die : dice_in(value, roll)) {
      if (die < 1 || die > question.faces()) {
        fault_ = refuse_value(value, question);
        throw AnswerNeeded{question};
      }
      roll.add_dice(die);
    }
  }
}

void AnswerSource::add_decision(wire::Roll& roll, const Platoon& platoon,
                                const wire::Question& question) {
  if (response_.has_option()) {
    roll.set_option(std::exchange(response_, {}).option());
  } else if (response_.has_name()) {
    roll.set_name(tidy(std::exchange(response_, {}).name()));
  } else if (context_.chance().stands_in_for_players()) {
    const std::size_t index = context_.chance().pick(
        dice_stream_of(platoon.side()), static_cast<std::size_t>(question.options_size()));
    roll.set_option(static_cast<int>(index) + 1);
    roll.set_name(question.options(static_cast<int>(index)));
  } else {
    throw AnswerNeeded{question};
  }
}

MaybeRefusal AnswerSource::check_dice() const {
  if (fault_ || values_used_ == response_.dice().values_size()) {
    return fault_;
  }
  return refuse(Refusal::BAD_REQUEST,
                "That is {}, and only {} can be used now. Nothing was entered.",
                count_of(response_.dice().values_size(), "number"), values_used_);
}

MaybeRefusal check_response(const Platoon& platoon, const wire::Response& response) {
  const wire::Question& question = platoon.question();
  if (response.has_question() && !same(response.question(), question.roll())) {
    return refuse(Refusal::LATE,
                  "That has just been answered for {}, so yours was not entered. Look again.",
                  platoon.name());
  }
  if (response.has_dice() || response.has_by_server()) {
    if (question.dice() == 0) {
      return refuse(
          Refusal::NOTHING_TO_DO, "{} has no die to roll{}.", platoon.name(),
          platoon.has_question() ? " until it has chosen" : ". One that has been entered stands");
    }
    if (response.dice().values().empty() && !response.by_server()) {
      return refuse(Refusal::BAD_REQUEST, "Give what each die shows.");
    }
    return kAllowed;
  }
  if (!platoon.has_question() || question.dice() > 0) {
    return refuse(Refusal::NOTHING_TO_DO, "No table has left {} anything to choose.",
                  platoon.name());
  }
  if (question.roll().subject() == wire::Roll::NAME) {
    return check_name("name", tidy(response.name()));
  }
  if (response.option() < 1 || response.option() > question.options_size()) {
    return refuse(Refusal::BAD_REQUEST, "Choose by number, from 1 to {}.", question.options_size());
  }
  return kAllowed;
}

}  // namespace vedette::rules
