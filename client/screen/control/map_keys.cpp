#include "client/screen/control/map_keys.h"

#include <algorithm>
#include <limits>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/common_keys.h"
#include "client/screen/control/forms.h"
#include "client/screen/control/order_keys.h"
#include "client/screen/control/platoon_keys.h"
#include "client/screen/control/view_switching.h"
#include "client/screen/draw/widgets.h"
#include "client/screen/screen_model.h"
#include "client/screen/step_keys.h"
#include "client/seat/commands/army_menu.h"
#include "client/seat/commands/catalogue.h"
#include "client/seat/text/view_text.h"
#include "client/seat/view_models/next_actions.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/map/compass.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/pace.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/reports/sentences.h"

namespace vedette::screen {
namespace {

/// Selects the next formation that `fits`, or the first. Returns false if none fits.
template <typename Fits>
bool select_next(ConsoleSession& session, const Fits& fits, bool backwards = false) {
  const ScreenModel model = session.model();
  std::vector<FormationName> choices;
  for (const FormationRow& listed : listed_formations(model)) {
    if (fits(listed)) {
      choices.push_back({listed.side, listed.formation->name()});
    }
  }
  if (choices.empty()) {
    return false;
  }
  select(session, next_among(choices, model.ui.selected.value_or(FormationName{}), backwards));
  return true;
}

bool select_at(ConsoleSession& session, Area area) {
  return select_next(
      session, [area](const FormationRow& listed) { return listed.formation->area() == area; });
}

/// Steps to the area. A watched area is attacked, after a question that also offers to scout it
/// again.
void step_to(ConsoleSession& session, Area area) {
  const ScreenModel model = session.model();
  const Formation& formation = *selected_formation(model);
  const SideKnowledge knowledge = knowledge_of(model);
  const auto check = [&](Step::Verb verb) {
    return check_step(knowledge, make_step(verb, formation.name(), area));
  };
  const std::string words = fmt::format("{} {}", client::as_typed(formation.name()),
                                        client::as_typed(model.board.name(area)));
  const MaybeRefusal move_refusal = check(Step::MOVE);
  if (is_allowed(check(Step::ATTACK))) {
    session.order("attack " + words);
    if (!move_refusal) {
      session.offer_alternative("scout it again instead", "move " + words);
    }
  } else if (move_refusal) {
    session.refuse(move_refusal->message());
  } else {
    session.order("move " + words);
  }
}

/// Steps the selected formation, or else moves the cursor. Returns false if the key leads nowhere.
bool press_step_key(ConsoleSession& session, Key key) {
  const ScreenModel model = session.model();
  const Formation* formation = can_step(model) ? selected_mover(model) : nullptr;
  const std::vector<StepKey> keys =
      keys_around(model.board, formation == nullptr ? model.ui.cursor : formation->area());
  const StepKey* found = find_by(keys, &StepKey::key, key);
  const bool is_in_ring = kRingKeys.find(key) != std::u32string_view::npos;
  if (found != nullptr && formation != nullptr) {
    step_to(session, found->area);
  } else if (found != nullptr) {
    session.ui().cursor = found->area;
  } else if (is_in_ring && formation != nullptr) {
    session.refuse(model.board.map().shape() == wire::Map::SQUARES
                       ? "That is off the map."
                       : "No step leads that way. Press a marked letter.");
  }
  return found != nullptr || is_in_ring;
}

void press_arrow(ConsoleSession& session, Point way) {
  const ScreenModel model = session.model();
  if (!offered_steps(model).empty()) {
    const auto bearing = std::ranges::find(kBearings, way) - kBearings.begin();
    press_step_key(session, kRingKeys.at(static_cast<std::size_t>(bearing)));
  } else if (const Area area = next_area(model.board, model.ui.cursor, way);
             area != wire::NO_AREA) {
    session.ui().cursor = area;
  }
}

void place_selected(ConsoleSession& session, Area area) {
  const ScreenModel model = session.model();
  session.order_selected(
      fmt::format("place {} {}", client::as_typed(selected_formation(model)->name()),
                  client::as_typed(model.board.name(area))),
      [&session] { session.ui().selected.reset(); });
}

/// Does what Enter or a click does to the area under the cursor.
void act_on_cursor(ConsoleSession& session) {
  const ScreenModel model = session.model();
  const Area area = model.ui.cursor;
  const Formation* formation = selected_formation(model);
  if (formation != nullptr && can_deploy(model) && formation->area() != area) {
    return place_selected(session, area);
  }
  if (formation != nullptr && can_write_orders(model) && formation->area() != area) {
    return march_selected(session, area);
  }
  if (select_at(session, area)) {
    return;
  }
  session.ui().selected.reset();
  for (const Battle& battle : model.view.battles()) {
    if (!model.is_replay && (battle.area() == area ||
                             find_by(battle.attackers(), &wire::Troops::area, area) != nullptr)) {
      open_battle(session, battle.number());
    }
  }
}

void press_done(ConsoleSession& session) {
  const ScreenModel model = session.model();
  if (!model.view.has_army() || model.is_replay) {
    return;
  }
  const SideKnowledge knowledge = knowledge_of(model);
  if (is_allowed(check_seal(knowledge, !has_sealed(knowledge)))) {
    return press_seal(session);
  }
  const bool deploying = model.view.table().phase() == wire::Table::DEPLOYMENT;
  if (const MaybeRefusal refusal = deploying ? check_ready(knowledge) : check_may_end(knowledge)) {
    session.refuse(refusal->message());
  } else {
    session.order(deploying ? "ready" : "end", ready_question(model));
  }
}

Pager played_page(const ScreenModel& model) {
  const wire::Table& table = model.view.table();
  const std::vector<Card> left = cards_left(model.board.setting(), table);
  Strings lines{"Still in the pack:"};
  for (const Side side : model.board.sides()) {
    std::vector<Card> own = left;
    std::erase_if(own, [side](Card card) { return side_of(card) != side; });
    lines.push_back(fmt::format("  {} for {}: {}", own.size(), side_name(model.board, side),
                                join(texts_of(own, short_card), " ")));
  }
  append(lines, {"", "Played, the newest first:"});
  for (int index = table.discards_size() - 1; index >= 0; --index) {
    lines.push_back(
        fmt::format("  {:>3}  {} {}", table.card_number() - table.discards_size() + index + 1,
                    pad(short_card(table.discards(index)), 3), card_title(table.discards(index))));
  }
  return {fmt::format("Pack {}", table.pack()), lines};
}

Pager stakes_page(const ScreenModel& model) {
  const wire::Table& table = model.view.table();
  Strings lines{table.has_ending() ? score_sentence(model.board, table.ending())
                                   : stakes_text(model.board, model.view)};
  append(lines, honours_text(model.board, table.ending()));
  lines.emplace_back();
  append(lines, plain_lines(briefing_text(model.board, model.log)));
  return {"The stakes", lines};
}

void regroup(ConsoleSession& session) {
  const ScreenModel model = session.model();
  const Formation* formation = selected_formation(model);
  if (can_deploy(model) && offers(model.state, "transfer") && !model.board.rules().reorganise()) {
    return open_transfer_form(session);
  }
  if (formation == nullptr) {
    return session.refuse("Pick a formation first.");
  }
  const client::Menu menu = army_menu(context_for(model.state, side_to_order(model)), *formation);
  if (menu.items.empty()) {
    return session.refuse(check_may_order(knowledge_of(model), formation->name())
                              .value_or(refuse(Refusal::NOTHING_TO_DO, "{} has nothing to regroup.",
                                               formation->name()))
                              .message());
  }
  session.ui().page = menu_dialog(menu);
}

/// Returns false if the key opens nothing.
bool open_page(ConsoleSession& session, Key key) {
  const ScreenModel model = session.model();
  UiState& ui = session.ui();
  if (key == U'u') {
    ui.page = Pager{"Units", plain_lines(client::forces_text(model.board, model.view))};
  } else if (key == U'p') {
    ui.page = played_page(model);
  } else if (key == U'n') {
    ui.page = stakes_page(model);
  } else if (key == U'g' && model.view.has_army() && !model.is_replay) {
    regroup(session);

  } else if (key == U'o' && has_platoons(model.board) && !model.is_replay) {
    show_platoons(session);
  } else {
    return press_anywhere(session, key);
  }
  return true;
}

}  // namespace

void press_on_map(ConsoleSession& session, Key key) {
  UiState& ui = session.ui();
  if ((session.model().is_replay && press_in_replay(session, key)) ||
      press_order_key(session, key) || open_page(session, key)) {
    return;
  }
  if (press_step_key(session, key)) {
    return;
  }
  switch (key) {
    case key::kUp: return press_arrow(session, {0, -1});
    case key::kDown: return press_arrow(session, {0, 1});
    case key::kLeft: return press_arrow(session, {-1, 0});
    case key::kRight: return press_arrow(session, {1, 0});
    case U'-':
    case U'+': ui.shows_overview = key == U'-' && !ui.shows_overview; return;
    case key::kTab:
    case key::kBackTab:
      select_next(
          session, [](const FormationRow& /*any*/) { return true; }, key == key::kBackTab);
      return;
    case key::kEnter: return act_on_cursor(session);
    case key::kEscape: return ui.selected.reset();
    case U'd': return press_done(session);
    case U'a': return switch_view(session);
    case U'h': return start_replay(session);

    default:
      if (!select_next(session, [key](const FormationRow& listed) {
            return static_cast<Key>(listed.key) == key;
          })) {
        ui.notice = {"That key does nothing here. Press ? for the keys."};
      }
  }
}

void click_area(ConsoleSession& session, Area area) {
  if (const std::vector<Step> steps = offered_steps(session.model());
      find_by(steps, &Step::area, area) != nullptr) {
    return step_to(session, area);
  }
  session.ui().cursor = area;
  // A click on another formation picks it. Stacking on it takes the cursor and Enter.
  if (select_at(session, area)) {
    return;
  }
  const ScreenModel model = session.model();
  if (const Formation* formation = selected_formation(model);
      formation != nullptr && can_write_orders(model) &&
      (formation->has_destination() || formation->orders().holds())) {
    session.ui().notice = {fmt::format("{} keeps its orders. Press Enter to march it here instead.",
                                       formation->name())};
    return;
  }
  act_on_cursor(session);
}

void select(ConsoleSession& session, const FormationName& formation) {
  session.ui().selected = formation;
  if (const Formation* picked = selected_formation(session.model())) {
    session.ui().cursor = picked->area();
  }
}

}  // namespace vedette::screen
