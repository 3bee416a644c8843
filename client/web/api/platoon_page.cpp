#include "client/web/api/platoon_page.h"

#include "client/seat/commands/platoon_menu.h"
#include "client/web/api/actions.h"
#include "client/web/api/part_cache.h"
#include "common/orders/knowledge.h"
#include "common/terms/repeated.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/reports/platoon_sentences.h"

namespace vedette::web {
namespace {

Strings dice_labels(const wire::Question& question) {
  if (question.roll().tens_and_units()) {
    return {"Tens", "Units"};
  }
  Strings labels;
  for (int die = 1; die <= question.dice(); ++die) {
    labels.push_back(question.dice() == 1 ? "The die" : fmt::format("Die {}", die));
  }
  return labels;
}

/// A platoon's question lists the rolls before it, so each answer changes the mark.
Json decision_of(const Platoon& platoon) {
  return {{"platoon", platoon.name()}, {"mark", mark_of(platoon.SerializeAsString())}};
}

Json hidden_platoon_page(const wire::Standing& standing) {
  return {
      {"title", standing.platoon()},
      {"roster", Json::array()},
      {"notices", Strings{fmt::format("It fights for {}, and only its own side knows its roster.",
                                      side_name(standing.side()))}},
      {"decision", ""},
      {"dice", nullptr},
      {"choices", Json::array()},
      {"actions", Json::array()}};
}

}  // namespace

bool is_still_owed(const ClientState& state, const Json& decision) {
  const Platoon* platoon = known_platoon(state.view, decision.at("platoon").get<std::string>());
  return platoon != nullptr && decision_of(*platoon).at("mark") == decision.at("mark");
}

Json platoon_page(const ClientState& state, const Json& query) {
  const std::string name = query.at("platoon");
  const Side on_show = side_on_show(state, query);
  const client::Context context = client::context_of(state, on_show);
  if (const wire::Standing* standing =
          find_by(state.view.standings(), &wire::Standing::platoon, name);
      standing != nullptr && !contains(texts_of(rosters_of(context), &Platoon::name), name)) {
    return hidden_platoon_page(*standing);
  }
  const Platoon& platoon = roster_of(context, name);
  Json roster = Json::array();
  for (const RosterLine& line : roster_lines(platoon)) {
    roster.push_back(
        {{"name", line.name},
         {"kind", line.kind},
         {"state", line.state == RosterLine::State::kReady ? "" : state_word(line.state)},
         {"why", explanation_of(line)}});
  }
  const client::Menu menu = client::platoon_menu(state, platoon, on_show);
  Json dice;
  Json choices = Json::array();
  Json actions = Json::array();
  for (const client::MenuItem& item : menu.items) {
    Json action = action_json(state, item);
    if (item.is_final) {
      action["decision"] = decision_of(platoon);
    }
    if (const wire::Question& question = platoon.question();
        item.is_final && !item.fields.empty() && question.dice() > 0) {
      dice = {{"action", std::move(action)},
              {"labels", dice_labels(question)},
              {"faces", question.faces()}};
    } else {
      (item.is_final ? choices : actions).push_back(std::move(action));
    }
  }
  Strings notices = platoon_notices(platoon);
  if (platoon.has_question() && !choices.empty()) {
    std::erase(notices, question_sentence(name, platoon.question()));
  }
  return {{"title", platoon_title(state.board, platoon)},
          {"roster", std::move(roster)},
          {"notices", std::move(notices)},
          {"decision", menu.title == name ? "" : menu.title},
          {"dice", std::move(dice)},
          {"choices", std::move(choices)},
          {"actions", std::move(actions)}};
}

}  // namespace vedette::web
