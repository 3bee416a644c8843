#include "client/seat/commands/army_menu.h"

#include "client/seat/commands/interpreter.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"
#include "common/orders/retreats.h"

namespace vedette::client {
namespace {

bool may_replace(const Outlook& outlook, const Formation& formation) {
  wire::Replace least;
  least.set_formation(formation.name());
  least.set_sp(1);
  return is_allowed(check_replace(outlook, least));
}

}  // namespace

Menu army_menu(const Context& context, const Formation& formation) {
  const Picture& picture = context.picture;
  const Outlook outlook = outlook_of(context);
  const std::string proxy = is_proxy(context) ? fmt::format("as {} ", keyword(context.side)) : "";
  Menu menu{formation.name(), {}};
  if (!is_allowed(check_may_order(outlook, formation.name()))) {
    return menu;
  }
  const auto offer = [&](std::string label, std::string help, std::string_view command) {
    const std::string line = fmt::format("{}{} {}", proxy, command, as_typed(formation.name()));
    menu.items.push_back({std::move(label), std::move(help), line, fields_after(picture, line)});
  };
  if (may_have_to_retreat(outlook, formation)) {
    offer("Line of retreat", "Where it goes if it is beaten", "retreat");
  }
  if (may_replace(outlook, formation)) {
    offer("Replacements",
          fmt::format("It is {} SP short, and the pool has {}", sp_missing(formation),
                      outlook.army.replacements()),
          "replace");
  }
  if (has_platoons(picture.board)) {
    return menu;
  }
  const bool reorganises = picture.board.rules().reorganise();
  if (reorganises && !formation.garrison() && formation.status() != Formation::ENGAGED &&
      formation.units_size() > 1) {
    offer("Detach", "Some of its units become a new formation", "detach");
  }
  if (!partners_of(outlook, formation).empty() && (reorganises || may_deploy(outlook))) {
    if (reorganises) {
      offer("Merge", "All of it joins another formation", "merge");
    }
    menu.items.push_back({"Transfer", "One unit joins another formation", proxy + "transfer",
                          fields_after(picture, proxy + "transfer")});
    std::vector<Field>& fields = menu.items.back().fields;
    fields.at(0).start = as_typed(formation.units(0).name());
    fields.at(1).start = as_typed(formation.name());
  }
  offer("Rename", "It keeps its counter", "rename");
  return menu;
}

}  // namespace vedette::client
