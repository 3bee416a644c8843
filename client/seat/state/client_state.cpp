#include "client/seat/state/client_state.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "client/seat/state/view_change.h"
#include "common/battle/battles.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"

namespace vedette::client {
namespace {

void apply_personal(wire::Personal& held, const wire::Personal& sent) {
  Repeated<wire::Whisper> whispers = std::move(*held.mutable_whispers());
  whispers.MergeFrom(sent.whispers());
  held = sent;
  *held.mutable_whispers() = std::move(whispers);
}

void uncover_battles(ClientState& state) {
  for (Battle& battle : std::exchange(state.covered_battles, {})) {
    *find_by(*state.view.mutable_battles(), &Battle::number, battle.number()) = std::move(battle);
  }
}

void cover_battles(ClientState& state) {
  for (const wire::StandInPapers& papers : state.personal.papers()) {
    Battle* known =
        find_by(*state.view.mutable_battles(), &Battle::number, papers.battle().number());
    if (known != nullptr && !has_known_forces(*known)) {
      *state.covered_battles.Add() = std::exchange(*known, papers.battle());
    }
  }
}

}  // namespace

void apply_frame(ClientState& state, const wire::ServerFrame& frame) {
  uncover_battles(state);
  if (frame.has_welcome()) {
    state.personal.Clear();
    state.campaign = frame.welcome().campaign();
    state.seat = frame.welcome().seat();
    state.built_in_factions = texts_of(frame.welcome().built_in_factions(), std::identity{});
    state.board = Board{frame.welcome().setting()};
    state.first_rules =
        frame.welcome().has_first_rules() ? frame.welcome().first_rules() : state.board.rules();
  }
  for (const wire::Report& report : frame.update().reports()) {
    // A server that was restored from a backup numbers some reports again.
    state.log.add(report);
    if (const wire::Enlistment& joiner = report.fact().platoon_changed().chapter().enlistment();
        joiner.has_new_faction() && find_faction(state.board, joiner.faction()) == nullptr) {
      state.board = state.board.with_faction(joiner.new_faction());
    }
  }
  if (frame.update().has_view()) {
    state.view = frame.update().view();
  } else if (frame.update().has_change()) {
    apply_change(state.view, frame.update().change());
  }
  if (is_live(frame.update())) {
    if (const wire::Table& table = state.view.table();
        table.has_rules() && !same(table.rules(), state.board.rules())) {
      state.board = state.board.with_rules(table.rules());
    } else if (!table.has_rules() && !same(state.first_rules, state.board.rules())) {
      // An undo has taken back the only change.
      state.board = state.board.with_rules(state.first_rules);
    }
    if (plays_both_sides(state)) {
      const Side side = side_to_move(state.board, state.view.table());
      state.view = commanding(std::move(state.view), side);
    }
  }
  if (frame.has_personal()) {
    apply_personal(state.personal, frame.personal());
  }
  cover_battles(state);
  if (frame.has_monitor()) {
    std::ignore = state.monitor.ParseFromString(frame.monitor());
  }
}

SideKnowledge knowledge_of(const ClientState& state) {
  return vedette::knowledge_of(state.board, state.view, state.seat.command());
}

std::vector<Duty> duties_of(const ClientState& state) {
  return vedette::duties_of(state.board, state.view, state.seat);
}

bool is_umpire(const ClientState& state) {
  return state.seat.audience() == wire::UMPIRE;
}

bool plays_both_sides(const ClientState& state) {
  return vedette::plays_both_sides(state.board, state.seat);
}

bool plays_alone(const ClientState& state) {
  return vedette::plays_alone(state.board, state.seat);
}

bool decides_for(const ClientState& state, const wire::Platoon& platoon) {
  const wire::Seat& seat = state.seat;
  if (!seat.platoon().empty()) {
    return platoon.name() == seat.platoon();
  }
  return seat.audience() == wire::UMPIRE ||
         (is_side(platoon.side()) && platoon.side() == side_of(seat.audience()) &&
          leads_platoon(knowledge_of(state), platoon.name()));
}

bool is_wanted(const ClientState& state) {
  return state.view.table().phase() == wire::Table::FINISHED || !duties_of(state).empty();
}

wire::Setting first_setting(const ClientState& state) {
  return state.board.with_rules(state.first_rules).setting();
}

std::span<const wire::Report> read_new_reports(const ClientState& state, LogCursor& cursor) {
  if (!state.online) {
    return {};
  }
  const std::span<const wire::Report> log = state.log;
  const auto restore = std::find_if(log.rbegin(), log.rend(), [](const wire::Report& report) {
    return report.fact().has_restored();
  });
  if (restore != log.rend() &&
      std::exchange(cursor.restore_seen, restore->time()) != restore->time()) {
    cursor.reports = std::min(cursor.reports, static_cast<std::size_t>(restore->number() - 1));
  }
  return log.subspan(std::min(std::exchange(cursor.reports, log.size()), log.size()));
}

}  // namespace vedette::client
