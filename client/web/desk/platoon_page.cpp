#include "client/web/desk/platoon_page.h"

#include "client/seat/commands/platoon_menu.h"
#include "client/web/desk/actions.h"
#include "common/text/roster_text.h"

namespace vedette::web {

Json platoon_page(const Picture& picture, const std::string& name) {
  const Platoon& platoon = roster_of(client::context_of(picture), name);
  Json roster = Json::array();
  for (const RosterLine& line : roster_lines(platoon)) {
    roster.push_back(
        {{"name", line.name},
         {"kind", line.kind},
         {"state", line.state == RosterLine::State::kReady ? "" : state_word(line.state)},
         {"why", explanation_of(line)}});
  }
  const client::Menu menu = client::platoon_menu(picture, platoon);
  Json choices = Json::array();
  Json actions = Json::array();
  for (const client::MenuItem& item : menu.items) {
    (item.is_final ? choices : actions).push_back(action_json(picture, item));
  }
  return {{"title", platoon_title(picture.board, platoon)},
          {"roster", std::move(roster)},
          {"notices", platoon_notices(platoon)},
          {"decision", menu.title == name ? "" : menu.title},
          {"choices", std::move(choices)},
          {"actions", std::move(actions)}};
}

}  // namespace vedette::web
