#include "server/rules/context/throws.h"

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/chance/streams.h"
#include "common/orders/duties.h"
#include "common/rulebook/dice.h"
#include "common/rulebook/numbers.h"
#include "server/rules/context/realm_facts.h"

namespace vedette::rules {
namespace {

MaybeRefusal check_may_throw(const RuleContext& context, const wire::Seat& thrower,
                             bool is_secret) {
  if (auto refusal = check_not_over(context.table())) {
    return refusal;
  }
  // The key is not complete until every player has added a nonce.
  if (!context.position().has_begun) {
    return refuse(Refusal::WRONG_PHASE, "Dice can be thrown on the record once play has begun.");
  }
  if (is_secret && thrower.audience() == wire::PUBLIC) {
    return refuse(Refusal::NOT_ALLOWED, "Only a side or the umpire can throw in secret.");
  }
  return kAllowed;
}

}  // namespace

wire::Throw roll_dice(RuleContext& context, int dice, int faces, Audience heard_by,
                      const std::string& purpose) {
  wire::Throw thrown;
  thrown.set_faces(faces);
  thrown.set_heard_by(heard_by);
  thrown.set_purpose(purpose);
  while (thrown.dice_size() < dice) {
    thrown.add_dice(context.chance().roll_die(dice_stream_of(thrown), faces));
  }
  return thrown;
}

int roll_amount(RuleContext& context, const wire::Amount& amount, Audience heard_by,
                const std::string& purpose) {
  if (amount.dice() == 0) {
    return min_of(amount);
  }
  wire::Throw thrown = roll_dice(context, amount.dice(), amount.faces(), heard_by, purpose);
  if (amount.plus() != 0) {
    thrown.set_plus(amount.plus());
  }
  context.emit(facts::thrown(thrown));
  return value_of(amount, total_of(thrown));
}

MaybeRefusal throw_dice(RuleContext& context, const wire::Seat& thrower,
                        const wire::ThrowDice& wanted) {
  const std::optional<wire::Amount> dice = parse_amount(wanted.dice());
  if (!dice || dice->dice() == 0 || dice->is_negative() || (is_d66(*dice) && dice->dice() > 1)) {
    return refuse(
        Refusal::BAD_REQUEST,
        R"({} is not dice. Write "d6", "2d6+1" or "d66": up to {} dice, of 2 to {} faces.)",
        quote(wanted.dice()), limits::kDice, limits::kDieFaces);
  }
  if (auto refusal = check_text("reason", wanted.reason())) {
    return refusal;
  }
  if (const std::string_view reason = trim(wanted.reason());
      reason.starts_with('+') || reason.starts_with('-')) {
    return refuse(Refusal::BAD_REQUEST,
                  R"(Write the dice with no spaces, as in "2d6-1", and then what they are for.)");
  }
  if (auto refusal = check_may_throw(context, thrower, wanted.is_secret())) {
    return refusal;
  }
  wire::Throw thrown = roll_dice(
      context, is_d66(*dice) ? 2 : dice->dice(), is_d66(*dice) ? kDefaultFaces : dice->faces(),
      wanted.is_secret() ? thrower.audience() : wire::PUBLIC, printable(trim(wanted.reason())));
  *thrown.mutable_thrower() = thrower;
  if (is_d66(*dice)) {
    thrown.set_tens_and_units(true);
  }
  if (dice->plus() != 0) {
    thrown.set_plus(dice->plus());
  }
  context.emit(facts::thrown(thrown));
  return kAllowed;
}

}  // namespace vedette::rules
