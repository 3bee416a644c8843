#include "client/seat/view_models/realm_actions.h"

#include "client/seat/commands/interpreter.h"
#include "client/seat/view_models/next_actions.h"
#include "common/orders/duties.h"
#include "common/orders/paying.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette::client {
namespace {

MenuItem action_with_form(const DisplayedView& displayed, const std::string& label,
                          const std::string& help, const std::string& line) {
  MenuItem item = order_action(displayed, label, line);
  item.help = help;
  item.fields = fields_after(displayed.state, item.command);
  return item;
}

}  // namespace

MenuItem decision_action(const DisplayedView& displayed, const wire::Dilemma& dilemma) {
  const wire::Setting& setting = displayed.state.board.setting();
  const std::string proxy = is_umpire(displayed.state)
                                ? fmt::format("as {} ", typed_keyword(setting, dilemma.side()))
                                : "";
  MenuItem item =
      form_item(displayed.state, "Decide", fmt::format("{}decide {}", proxy, dilemma.number()));
  item.help = join(dilemma_lines(setting, dilemma), "\n");
  return item;
}

std::vector<MenuItem> resource_actions(const DisplayedView& displayed) {
  const wire::Setting& setting = displayed.state.board.setting();
  const wire::Table& table = displayed.view.table();
  const Side side = displayed.view.army().side();
  std::vector<MenuItem> actions;
  if (displayed.is_replay || setting.resources().empty()) {
    return actions;
  }
  if (is_side(side) && is_allowed(check_running(table)) &&
      table.phase() != wire::Table::DEPLOYMENT && !contains(table.out(), side)) {
    for (const wire::Recruit* recruit : recruits_of(setting, side)) {
      const std::string& name = recruit->unit().name();
      actions.push_back(action_with_form(
          displayed, fmt::format("Recruit {} ({})", name, sums_phrase(recruit->cost())),
          recruit_sentence(*recruit), "recruit " + as_typed(name)));
    }
    actions.push_back(
        action_with_form(displayed, "Spend", "For whatever your club's own rules allow.", "spend"));
    actions.push_back(
        action_with_form(displayed, "Give", "Only that side and the umpire are told.", "give"));
  }
  actions.push_back({"The account", "",
                     is_side(side) ? for_displayed_side(displayed, "resources") : "resources"});
  return actions;
}

std::optional<MenuItem> throw_action(const ClientState& state, bool is_secret) {
  if (const wire::Table& table = state.view.table(); table.phase() == wire::Table::DEPLOYMENT ||
                                                     table.has_ending() || table.archived() ||
                                                     (is_secret && plays_alone(state))) {
    return std::nullopt;
  }
  MenuItem item = form_item(state, is_secret ? "Throw dice in secret" : "Throw dice", "throw");
  item.command += is_secret ? " secret" : "";
  return item;
}

}  // namespace vedette::client
