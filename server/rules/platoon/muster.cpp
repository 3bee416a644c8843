#include "server/rules/platoon/muster.h"

#include <string>
#include <string_view>

#include "common/platoon/items.h"
#include "common/terms/repeated.h"
#include "server/rules/platoon/tables.h"

namespace vedette::rules {
namespace {
constexpr std::string_view kLentMortar = "Lent mortar";

/// Says whether a mortar is lent in its place.
bool muster_lost_kit(Ledger& ledger, Item& item, int number) {
  const bool just_lost = item.age() == 1;
  if (item.kind() == Item::ARTILLERY && just_lost) {
    return ledger.favours(item, wire::Roll::LOAN, number, wire::Note::LOAN_GRANTED,
                          wire::Note::LOAN_REFUSED);
  }
  if (item.kind() == Item::MORTAR || item.kind() == Item::HMG ||
      (item.kind() == Item::VEHICLE && !just_lost)) {
    item.set_out(!ledger.favours(item, wire::Roll::RETURN, number, wire::Note::RETURNS,
                                 wire::Note::STAYS_OUT));
  } else {
    item.set_out(just_lost);
    item.clear_roll();
    ledger.note(just_lost ? wire::Note::STAYS_OUT : wire::Note::RETURNS, item.name());
  }
  if (!item.out()) {
    item.clear_age();
  }
  return false;
}
}  // namespace

void muster(Ledger& ledger, int number) {
  // The roster lists a platoon's own kit first, and then what it has captured, in that order.
  for (const std::string& name : texts_of(ledger.platoon().items(), &Item::name)) {
    Item& item = *ledger.item(name);
    if (item.out() && muster_lost_kit(ledger, item, number)) {
      Item mortar = make_item(kLentMortar, Item::MORTAR);
      mortar.set_origin(Item::LENT);
      *mortar.mutable_roll() = item.roll();
      ledger.add(mortar);
    } else if (item.origin() == Item::CAPTURED && item.age() > 1 &&
               !ledger.favours(item, wire::Roll::KEEP, number, wire::Note::KEPT,
                               wire::Note::CONFISCATED)) {
      ledger.remove(name);
    }
  }
  roll_on_table(ledger, wire::Roll::REST, number);
  ledger.platoon().set_mustered(true);
}

}  // namespace vedette::rules
