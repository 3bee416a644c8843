#include "client/web/api/platoon_details.h"

#include "client/seat/commands/platoon_menu.h"
#include "client/web/api/actions.h"
#include "common/map/side_names.h"
#include "common/orders/view_queries.h"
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

/// A platoon's question lists the rolls before it, so each answer changes the etag.
std::string decision_etag(const Platoon& platoon) {
  return etag_of(platoon.SerializeAsString());
}

page::PlatoonDetails enemy_platoon_details(const Board& board, const wire::Standing& standing) {
  page::PlatoonDetails details;
  details.set_title(standing.platoon());
  details.add_notices(fmt::format("It fights for {}, and only its own side knows its roster.",
                                  side_name(board, standing.side())));
  return details;
}

void add_roster(page::PlatoonDetails& details, const Platoon& platoon) {
  using RosterItem = page::PlatoonDetails::RosterItem;
  static_assert(int{RosterItem::specialist} == Item::SPECIALIST &&
                int{RosterItem::Symbol_MAX} == Item::Kind_MAX);
  for (const RosterLine& line : roster_lines(platoon)) {
    const Item::Kind kind = platoon.items(details.roster_size()).kind();
    RosterItem& item = *details.add_roster();
    item.set_symbol(static_cast<RosterItem::Symbol>(kind));
    item.set_name(line.name);
    item.set_kind(line.kind);
    if (line.state != RosterLine::State::kReady) {
      item.set_state(std::string{state_word(line.state)});
    }
    item.set_explanation(explanation_of(line));
  }
}

/// Files the item as the dice to enter, as one of the owed choices or as an ordinary action.
void add_menu_item(page::PlatoonDetails& details, const ClientState& state, const Platoon& platoon,
                   const client::MenuItem& item) {
  page::Action action = action_message(state, item);
  if (!item.is_final) {
    *details.add_actions() = std::move(action);
    return;
  }
  action.mutable_decision()->set_platoon(platoon.name());
  action.mutable_decision()->set_etag(decision_etag(platoon));
  const wire::Question& question = platoon.question();
  if (item.fields.empty() || question.dice() == 0) {
    *details.add_choices() = std::move(action);
    return;
  }
  page::DiceRequest dice;
  *dice.mutable_action() = std::move(action);
  add_all(dice.mutable_labels(), dice_labels(question));
  dice.set_faces(question.faces());
  *details.mutable_dice() = std::move(dice);
}

}  // namespace

bool is_still_owed(const ClientState& state, const page::Decision& decision) {
  const Platoon* platoon = known_platoon(state.view, decision.platoon());
  return platoon != nullptr && decision_etag(*platoon) == decision.etag();
}

page::PlatoonDetails platoon_details(const ClientState& state,
                                     const page::PlatoonRequest& request) {
  const std::string& name = request.platoon();
  const Side viewed = viewed_side(state, request.viewed_side());
  const client::CommandContext context = client::context_of(state, viewed);
  if (const wire::Standing* standing =
          find_by(state.view.standings(), &wire::Standing::platoon, name);
      standing != nullptr && !contains(texts_of(rosters_of(context), &Platoon::name), name)) {
    return enemy_platoon_details(state.board, *standing);
  }
  const Platoon& platoon = roster_of(context, name);
  const client::Menu menu = client::platoon_menu(state, platoon, viewed);
  page::PlatoonDetails details;
  details.set_title(platoon_title(state.board, platoon));
  details.set_decision_title(menu.title == name ? "" : menu.title);
  add_roster(details, platoon);
  for (const client::MenuItem& item : menu.items) {
    add_menu_item(details, state, platoon, item);
  }
  Strings notices = platoon_notices(platoon);
  // The decision's title already asks the question.
  if (platoon.has_question() && !details.choices().empty()) {
    std::erase(notices, question_sentence(name, platoon.question()));
  }
  add_all(details.mutable_notices(), notices);
  return details;
}

}  // namespace vedette::web
