#include <ranges>
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/text/area_text.h"
#include "client/seat/text/formation_summary.h"
#include "client/seat/text/news_text.h"
#include "client/seat/text/view_text.h"
#include "client/seat/view_models/formation_options.h"
#include "client/seat/view_models/next_actions.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/map_pieces.h"
#include "common/orders/deployment.h"
#include "common/orders/pace.h"
#include "common/orders/score.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/reports/log_queries.h"
#include "common/rulebook/cards.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

page::Card card_message(const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  const wire::Table& table = displayed.view.table();
  const Card card = table.card();
  page::Card message;
  message.set_number(table.card_number());
  message.set_side(side_message(side_of(card)));
  message.set_rank(std::string{is_joker(card) ? "★" : rank_symbol(card)});
  message.set_suit(std::string{is_joker(card) ? "" : suit_symbol(card)});
  message.set_title(card_title(card));
  message.set_allowance(allowance_phrase(table.allowance()));
  message.set_pack(client::pack_phrase(board, table));
  for (const int played : table.discards()) {
    message.add_played(short_card(static_cast<Card>(played)));
  }
  add_all(message.mutable_notes(), client::freeze_text(table));
  if (const std::string roll = client::last_roll_text(board, table, displayed.log); !roll.empty()) {
    message.add_notes(roll);
  }
  return message;
}

void add_options(page::Formation& message, const Board& board,
                 const client::FormationOptions& options) {
  message.set_takes_orders(options.takes_orders);
  message.set_can_march(options.can_march);
  message.set_hindrance(options.hindrance);
  add_all(message.mutable_route(), board.names(options.route));
  for (const client::FormationOptions::LegalStep& step : options.steps) {
    *(step.is_attack ? message.add_attacks() : message.add_moves()) = board.name(step.area);
    if (step.cost > 1) {
      page::Formation::MoveCost& cost = *message.add_costs();
      cost.set_area(board.name(step.area));
      cost.set_points(step.cost);
    }
  }
}

page::Formation formation_message(const DisplayedView& displayed,
                                  const client::FormationSummary& summary, RoutePlanner& routes) {
  const Board& board = displayed.state.board;
  const Formation& formation = summary.formation;
  page::Formation message;
  message.set_side(side_message(summary.side));
  message.set_name(formation.name());
  message.set_field_value(client::as_typed(formation.name()));
  message.set_tag(summary.tag);
  message.set_area(summary.area);
  message.set_sp(summary.sp);
  message.set_commander(formation.commander());
  message.set_command(formation.command() == formation.name() ? "" : formation.command());
  message.set_colour_classes(colour_classes(board, summary.side, formation.command()));
  message.set_is_own(leads(displayed.state.seat.command(), formation.command()));
  message.set_is_garrison(formation.garrison());
  message.set_is_holding(formation.orders().holds());
  message.set_is_supplied(summary.is_supplied);
  message.set_status(summary.progress);
  message.set_orders(summary.orders);
  message.set_stance(summary.stance);
  add_all(message.mutable_stops(), summary.stops);
  for (const wire::Unit& unit : formation.units()) {
    page::Unit& added = *message.add_units();
    added.set_name(unit.name());
    added.set_kind(unit_kind_phrase(unit));
    added.set_sp(unit.sp());
  }
  add_options(message, board,
              client::formation_options(displayed, summary.side, formation, routes));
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
  orders.set_side(side_message(displayed.view.army().side()));
  *orders.mutable_move() = order("Scout it again", "move");
  *orders.mutable_attack() = order("Attack", "attack");
  *orders.mutable_deploy() = order("Deploy", "place");
  *orders.mutable_march() = order("Give a standing order", "march");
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
  return fmt::format("{}{}, {}", town.name() == board.name(town.area()) ? "" : town.name() + ": ",
                     town_description(board, town),
                     is_side(owner) ? fmt::format("held by {}", side_name(owner)) : "neutral");
}

void add_area_notes(page::Battlefield& battlefield, const Board& board, const wire::View& view) {
  const auto fill = [&board](page::Battlefield::AreaNote* note, Area area, std::string text) {
    note->set_area(board.name(area));
    note->set_text(std::move(text));
  };
  for (const wire::Town& town : board.towns()) {
    fill(battlefield.add_notes(), town.area(), town_note(board, view, town));
  }
  for (const client::AreaNote& note : client::enemy_troops_notes(view)) {
    fill(battlefield.add_notes(), note.area, note.text);
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    fill(battlefield.add_sightings(), sighting.area(),
         client::sighting_note(sighting, view.table()));
  }
}

void add_scores(page::Battlefield& battlefield, const Board& board, const wire::View& view) {
  const wire::Tally points = known_score(board, view);
  for (const Side side : kSides) {
    page::Battlefield::Score& score = *battlefield.add_scores();
    score.set_side(side_message(side));
    score.set_title(side_title(board, side));
    score.set_points(part_of(points, side));
    if (const wire::Army& army = known_army(view, side); is_side(army.side())) {
      score.set_sp(sp_of(army));
      score.set_starting_sp(army.starting_sp());
    }
  }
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
    if (report.fact().has_moved()) {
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
  if (table.card_number() > 0) {
    *battlefield.mutable_card() = card_message(displayed);
  }
  for (const wire::Army* army : known_armies(view)) {
    RoutePlanner routes;
    for (const client::FormationSummary& summary : client::summarise_formations(board, *army)) {
      *battlefield.add_formations() = formation_message(displayed, summary, routes);
    }
    add_all(battlefield.mutable_reserves(), client::reserves_text(board, *army));
  }
  if (can_give_orders(displayed)) {
    *battlefield.mutable_orders() = orders_message(displayed);
  }
  add_area_notes(battlefield, board, view);
  add_scores(battlefield, board, view);
  if (table.has_ending()) {
    add_all(battlefield.mutable_stakes(), honours_text(table.ending()));
  } else {
    add_all(battlefield.mutable_progress(), progress_phrases(board, view));
    battlefield.add_stakes(stakes_text(board, view));
  }
  battlefield.set_is_between_runs(table.phase() == wire::Table::ORDERS);
  battlefield.set_is_foggy(!view.has_truth());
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
