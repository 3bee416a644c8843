#include "client/web/desk/platoon_page.h"

#include "client/seat/commands/platoon_menu.h"
#include "client/web/desk/actions.h"
#include "common/text/platoon_sentences.h"
#include "common/text/roster_text.h"

namespace vedette::web {
namespace {

Lines dice_labels(const wire::Question& question) {
  if (question.roll().tens_and_units()) {
    return {"Tens", "Units"};
  }
  Lines labels;
  for (int die = 1; die <= question.dice(); ++die) {
    labels.push_back(question.dice() == 1 ? "The die" : fmt::format("Die {}", die));
  }
  return labels;
}

}  // namespace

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
  Json dice;
  Json choices = Json::array();
  Json actions = Json::array();
  for (const client::MenuItem& item : menu.items) {
    if (const wire::Question& question = platoon.question();
        item.is_final && !item.fields.empty() && question.dice() > 0) {
      dice = {{"action", action_json(picture, item)},
              {"labels", dice_labels(question)},
              {"faces", question.faces()}};
    } else {
      (item.is_final ? choices : actions).push_back(action_json(picture, item));
    }
  }
  Lines notices = platoon_notices(platoon);
  if (platoon.has_question() && !choices.empty()) {
    std::erase(notices, question_sentence(name, platoon.question()));
  }
  return {{"title", platoon_title(picture.board, platoon)},
          {"roster", std::move(roster)},
          {"notices", std::move(notices)},
          {"decision", menu.title == name ? "" : menu.title},
          {"dice", std::move(dice)},
          {"choices", std::move(choices)},
          {"actions", std::move(actions)}};
}

}  // namespace vedette::web
