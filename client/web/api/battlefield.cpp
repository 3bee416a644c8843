#include <ranges>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/text/accounts_text.h"
#include "client/seat/text/news_text.h"
#include "client/seat/text/view_text.h"
#include "client/seat/view_models/next_actions.h"
#include "client/seat/view_models/realm_actions.h"
#include "client/seat/view_models/treaty_actions.h"
#include "client/web/api/actions.h"
#include "client/web/api/forces.h"
#include "client/web/api/parts.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/drawing/map_pieces.h"
#include "common/map/relations.h"
#include "common/orders/deployment.h"
#include "common/orders/pace.h"
#include "common/orders/score.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/protocol/side_parts.h"
#include "common/reports/log_queries.h"
#include "common/rulebook/cards.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/treaty_text.h"

namespace vedette::web {
namespace {

page::Card card_message(const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  const wire::Table& table = displayed.view.table();
  const Card card = table.card();
  page::Card message;
  message.set_number(table.card_number());
  message.set_side(side_message(displayed.state.board, side_of(card)));
  message.set_rank(std::string{is_joker(card) ? "★" : rank_symbol(card)});
  message.set_suit(
      std::string{is_joker(card) && !has_powers(board.setting()) ? "" : suit_symbol(card)});
  message.set_title(card_title(card));
  message.set_allowance(allowance_phrase(table.allowance()));
  message.set_pack(client::pack_phrase(board, table));
  for (const int played : table.discards()) {
    message.add_played(short_card(static_cast<Card>(played)));
  }
  add_all(message.mutable_notes(), client::card_notes(board, table));
  if (const std::string roll = client::last_roll_text(board, table, displayed.log); !roll.empty()) {
    message.add_notes(roll);
  }
  return message;
}

Strings free_deployment_areas(const Board& board, const wire::Army& army) {
  std::vector<Area> zone = deployment_zone(board, army.side());
  std::erase_if(zone, [&](Area area) { return is_full(board.rules(), army, area); });
  return board.names(zone);
}

page::MapOrders orders_message(const DisplayedView& displayed) {
  const ClientState& state = displayed.state;
  const auto order = [&](const std::string& label, const std::string& command) {
    client::MenuItem item = client::order_action(displayed, label, command);
    item.fields = client::fields_after(state, item.command);
    return action_message(state, item);
  };
  page::MapOrders orders;
  orders.set_side(side_message(displayed.state.board, displayed.view.army().side()));
  *orders.mutable_move() = order("Move", "move");
  *orders.mutable_attack() = order("Attack", "attack");
  *orders.mutable_deploy() = order("Deploy", "place");
  *orders.mutable_march() = order("March", "march");
  *orders.mutable_halt() = order("Cancel the march", "halt");
  *orders.mutable_stance() = order("Set the stance", "stance");
  for (const wire::Stance stance : kStances) {
    page::MapOrders::Stance& added = *orders.add_stances();
    added.set_value(stance_word(stance));
    added.set_label(capitalised(stance_word(stance)));
    added.set_meaning(fmt::format("It {}.", stance_meaning(stance)));
  }
  orders.set_is_writing(is_writing_orders(knowledge_of(displayed)));
  if (may_deploy(knowledge_of(displayed))) {
    add_all(orders.mutable_deployment_zone(),
            free_deployment_areas(state.board, displayed.view.army()));
    if (offers(state, "transfer")) {
      *orders.mutable_transfer() = order("Give a unit to another formation", "transfer");
    }
  }
  return orders;
}

std::string town_note(const Board& board, const wire::View& view, const wire::Town& town) {
  const Side owner = known_owner(board, view, town);
  const std::string holder = known_holder(board, view, town);
  return fmt::format("{}{}, {}", town.name() == board.name(town.area()) ? "" : town.name() + ": ",
                     town_description(board, view, town),
                     is_side(owner)
                         ? "held by " + (holder.empty() ? side_name(board, owner) : holder)
                         : "neutral");
}

void add_town_notes(page::Battlefield& battlefield, const Board& board, const wire::View& view) {
  for (const wire::Town& town : board.towns()) {
    page::Battlefield::TownNote& note = *battlefield.add_notes();
    note.set_area(board.name(town.area()));
    note.set_town(town.name());
    note.set_text(town_note(board, view, town));
  }
}

void add_scores(page::Battlefield& battlefield, const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  const wire::View& view = displayed.view;
  const wire::Tally points = known_score(board, view);
  add_all(battlefield.mutable_treaties(), treaty_lines(board, view.table(), known_armies(view)));
  for (const Side side : board.sides()) {
    page::Battlefield::Score& score = *battlefield.add_scores();
    score.set_side(side_message(displayed.state.board, side));
    score.set_title(side_label(board, side));
    score.set_points(part_of(points, side));
    if (has_powers(board.setting())) {
      score.set_emblem(std::string{emblem_of(side)});
      for (const client::MenuItem& item : client::treaty_actions(displayed, side)) {
        *score.add_treaty_actions() = action_message(displayed.state, item);
      }
    }
    if (const wire::Army& army = known_army(view, side); is_side(army.side())) {
      score.set_sp(sp_of(army));
      score.set_starting_sp(army.starting_sp());
      if (army.has_replacements()) {
        score.set_replacements(army.replacements());
      }
    }
  }
}

page::Realm realm_message(const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  page::Realm realm;
  for (bool is_first = true; const Strings& row : client::resource_rows(board, displayed.view)) {
    page::Table& table = *realm.mutable_resources();
    add_all(std::exchange(is_first, false) ? table.mutable_headings()
                                           : table.add_rows()->mutable_cells(),
            row);
  }
  if (!displayed.view.table().has_ending()) {
    add_all(realm.mutable_forecast(), client::forecast_lines(board, displayed.view.army()));
  }
  add_all(realm.mutable_news(), client::realm_news(board, displayed.view));
  for (const client::MenuItem& item : client::resource_actions(displayed)) {
    *realm.add_actions() = action_message(displayed.state, item);
  }
  return realm;
}

/// Draws the pieces, over the moves of the last card on which anything was seen to move.
Html pieces_markup(const DisplayedView& displayed, const wire::View& view) {
  constexpr std::size_t kRecent = 40;
  Html traces;
  std::optional<int> card;
  for (const wire::Report& report :
       displayed.log | std::views::reverse | std::views::take(kRecent)) {
    if (report.fact().has_rewound() || report.card() < card) {
      break;
    }
    if (move_in(report.fact()).to() != wire::NO_AREA) {
      card = report.card();
      traces += trace_of(displayed.state.board, report.fact());
    }
  }
  return traces + markup_of(pieces_of(displayed.state.board, view));
}

/// Returns the area at which the map should open.
Area focus_of(const DisplayedView& displayed) {
  for (const Battle& battle : displayed.view.battles()) {
    if (battle.area() != wire::NO_AREA && !displayed.is_replay) {
      return battle.area();
    }
  }
  if (const Formation* own = find_by(displayed.view.army().formations(), &Formation::command,
                                     displayed.state.seat.command());
      own != nullptr && own->has_command() && displayed.view.table().card_number() == 0) {
    return own->area();
  }
  for (const wire::Report& report : displayed.log | std::views::reverse) {
    if (const Area area = area_of_fact(report.fact()); area != wire::NO_AREA) {
      return area;
    }
  }
  const wire::Army& army = displayed.view.army();
  return army.formations().empty() ? wire::NO_AREA : army.formations(0).area();
}

/// `view` is the displayed one, or a copy of it with more news of the towns.
page::Battlefield battlefield_from(const DisplayedView& displayed, const wire::View& view) {
  const Board& board = displayed.state.board;
  const wire::Table& table = view.table();
  page::Battlefield battlefield;
  battlefield.set_pieces_markup(pieces_markup(displayed, view).str());
  battlefield.set_supply_markup(supply_svg(board, view).str());
  if (table.card_number() > 0) {
    *battlefield.mutable_card() = card_message(displayed);
  }
  add_forces(battlefield, displayed);
  if (can_give_orders(displayed)) {
    *battlefield.add_orders() = orders_message(displayed);
    if (view.audience() == wire::UMPIRE) {
      for (const Side rival : rivals_of(displayed.state.board.sides(), view.army().side())) {
        as_commander_of(displayed, rival, [&](const DisplayedView& other) {
          *battlefield.add_orders() = orders_message(other);
        });
      }
    }
  }
  add_town_notes(battlefield, board, view);
  add_scores(battlefield, displayed);
  *battlefield.mutable_realm() = realm_message(displayed);
  if (table.has_ending()) {
    add_all(battlefield.mutable_stakes(), honours_text(board, table.ending()));
  } else {
    battlefield.set_today(today_phrase(board, view));
    add_all(battlefield.mutable_stakes(), stakes_sentences(board, view.table()));
  }
  battlefield.set_is_between_runs(table.phase() == wire::Table::ORDERS);
  battlefield.set_is_foggy(!view.has_truth() && !is_map_open(board.rules()));
  battlefield.set_focus(area_name_or_empty(board, focus_of(displayed)));
  return battlefield;
}

}  // namespace

page::Battlefield battlefield_message(const DisplayedView& displayed) {
  if (!known_armies(displayed.view).empty()) {
    return battlefield_from(displayed, displayed.view);
  }
  // A spectator knows of the towns only what the log has told.
  wire::View with_towns = displayed.view;
  add_town_news(with_towns, displayed.state.board, live_reports(displayed.log));
  return battlefield_from(displayed, with_towns);
}

}  // namespace vedette::web
