#include "server/rules/realm/payments.h"

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/paying.h"
#include "server/rules/army/accounts.h"

namespace vedette::rules {

MaybeRefusal pay(RuleContext& context, const Actor& actor, const wire::Payment& order) {
  if (auto refusal = check_payment(context.knowledge(actor), order)) {
    return refusal;
  }
  const wire::Sum outlay = make_sum(order.sum().resource(), -order.sum().amount());
  if (order.to() == wire::NO_SIDE) {
    enter_in_account(context, account_line(actor.side, outlay, wire::ResourceChanged::SPENT,
                                           printable(trim(order.reason()))));
    return kAllowed;
  }
  wire::ResourceChanged given = account_line(actor.side, outlay, wire::ResourceChanged::GIVEN);
  given.set_other(order.to());
  enter_in_account(context, std::move(given));
  wire::ResourceChanged received =
      account_line(order.to(), order.sum(), wire::ResourceChanged::RECEIVED);
  received.set_other(actor.side);
  enter_in_account(context, std::move(received));
  return kAllowed;
}

MaybeRefusal correct_resource(RuleContext& context, const umpire::SetResource& ruling) {
  const Board& board = context.board();
  const std::string& resource = ruling.sum().resource();
  if (auto refusal = check_resource(board, resource)) {
    return refusal;
  }
  if (auto refusal = check_side(board.setting(), board.sides(), ruling.side())) {
    return refusal;
  }
  const int held = amount_of(context.army(ruling.side()).resources(), resource);
  const std::int64_t total = std::int64_t{ruling.sum().amount()} + (ruling.is_change() ? held : 0);
  if (total < std::min(held, 0) || total > limits::kResourceAmount) {
    return refuse(Refusal::OVER_LIMIT, "That would leave {} {}. A side can have from 0 to {}.",
                  total, resource, limits::kResourceAmount);
  }
  if (total == held) {
    return refuse(Refusal::NOTHING_TO_DO, "{} {} {} already.",
                  side_subject(board, ruling.side(), "has"), held, resource);
  }
  wire::ResourceChanged line =
      account_line(ruling.side(), make_sum(resource, static_cast<int>(total - held)),
                   wire::ResourceChanged::RULING);
  if (!ruling.is_change()) {
    line.set_is_outright(true);
  }
  enter_in_account(context, std::move(line));
  return kAllowed;
}

}  // namespace vedette::rules
