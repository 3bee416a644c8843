#include "client/screen/control/battle_keys.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/screen/control/view_switching.h"
#include "client/screen/keys.h"
#include "client/screen/screen_model.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_entry.h"
#include "client/seat/text/battle_text.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/orders/duties.h"
#include "common/orders/view_queries.h"
#include "common/platoon/items.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"

namespace vedette::screen {
namespace {

BattlePage page_for(const ConsoleSession& session, int number) {
  const ClientState& state = session.state();
  return {.number = number,
          .result = displayed_result(state, number, displayed_side(session.model())),
          .was_open = find_battle(state.view.battles(), number) != nullptr};
}

/// Row 0 is the winner, so this is also the number of units or items.
int last_row_of(const Battle& battle) {
  return static_cast<int>(client::max_values(battle).size());
}

wire::Outcome next_winner(const Battle& battle, wire::Outcome winner, bool backwards) {
  const std::array outcomes = outcomes_of(battle);
  return next_among(std::vector(outcomes.begin(), outcomes.end()), winner, backwards);
}

/// Changes the current row as the key asks. Returns false if the key does not edit.
bool edit_row(ConsoleSession& session, const Battle& battle, BattlePage& page, Key key) {
  const bool less = key == key::kLeft || key == U'-';
  const bool more = key == key::kRight || key == U'+' || key == U' ';
  const bool is_digit = key >= U'0' && key <= U'9' && page.row > 0 && !is_platoon_battle(battle);
  if (!less && !more && !is_digit) {
    return false;
  }
  page.edited = true;
  client::ResultEntry entry = client::entry_of(battle, page.result);
  if (page.row == 0) {
    entry.winner = next_winner(battle, entry.winner, less);
    page.result = result_of(battle, entry);
    return true;
  }
  const auto row = static_cast<std::size_t>(page.row - 1);
  const int max = client::max_values(battle).at(row);
  int& value = entry.values.at(row);
  if (is_digit) {
    // The digit is added to the figure if the unit can be that strong, and otherwise replaces it.
    const auto digit = static_cast<int>(key - U'0');
    value = value * 10 + digit <= max ? value * 10 + digit : digit;
    if (digit > max) {
      session.refuse(
          fmt::format("{} fielded only {} SP.", client::fielded_units(battle).at(row).unit(), max));
    }
  } else if (is_platoon_battle(battle)) {
    // An item goes from kept to lost, then to captured by each enemy in turn, and round again.
    value = (value + (more ? 1 : max)) % (max + 1);
  } else {
    value += more ? 1 : -1;
  }
  page.result = result_of(battle, entry);
  return true;
}

/// An open battle's form is kept on the server as the seat's draft, so that closing it loses
/// nothing. An amendment is stored only once it has been confirmed.
void save_form(ConsoleSession& session, const Battle& battle, const BattlePage& page) {
  if (page.edited && page.was_open && session.state().online) {
    session.run(
        client::plan_whole_result(session.state(), battle, page.result, wire::BattleOrder::DRAFT));
  }
}

/// Opens the next battle that awaits a result, for an umpire who has a night's results on paper.
void open_battle_after(ConsoleSession& session, int sent) {
  const ClientState& state = session.state();
  std::vector<int> waiting;
  for (const Battle& battle : state.view.battles()) {
    if (battle.number() != sent && awaits_result(state.board, state.view.table(), battle)) {
      waiting.push_back(battle.number());
    }
  }
  if (is_umpire(session.state()) && !waiting.empty() &&
      std::holds_alternative<BattlePage>(session.ui().page)) {
    const auto later = std::ranges::upper_bound(waiting, sent);
    open_battle(session, later == waiting.end() ? waiting.front() : *later);
  }
}

std::vector<int> battles_in(ConsoleSession& session) {
  return viewable_battles(session.state(), displayed_side(session.model()));
}

/// Lists the open battles, and then the rest from the latest.
MenuDialog battles_menu(ConsoleSession& session) {
  const ClientState& state = session.state();
  std::vector<int> numbers = battles_in(session);
  const auto is_open = [&state](int number) {
    return find_battle(state.view.battles(), number) != nullptr;
  };
  std::ranges::sort(numbers, {}, [&](int number) {
    return is_open(number) ? std::pair{0, number} : std::pair{1, -number};
  });
  MenuDialog menu{"Battles", {}};
  for (const int number : numbers) {
    menu.items.push_back(
        {.label = client::battle_title(state.board, *client::known_battle(state, number)),
         .help = is_open(number) ? "Open" : "",
         .battle = number});
  }
  return menu;
}

void submit(ConsoleSession& session, const Battle& battle, BattlePage& page) {
  if (page.result.winner() == wire::UNDECIDED) {
    page.row = 0;
    return session.refuse("Choose the winner first, with ← or →.");
  }
  if (find_battle(session.state().view.battles(), page.number) != nullptr) {
    return session.run(
        client::plan_whole_result(session.state(), battle, page.result, wire::BattleOrder::SEND),
        [&session, sent = page.number] { open_battle_after(session, sent); });
  }
  require_truth_displayed(client::context_of(session.state(), displayed_side(session.model())));
  session.begin_command("", "Type the reason, and press Enter for a preview.");
  InputPrompt& prompt = session.ui().prompt.value();
  prompt.reopens_if_refused = true;
  prompt.amendment.emplace(page.result).set_battle(page.number);
}

}  // namespace

void open_battle(ConsoleSession& session, int number) {
  const ClientState& state = session.state();
  const std::vector<int> numbers = battles_in(session);
  if (numbers.empty()) {
    return session.refuse(
        state.view.battles().empty()
            ? "There has been no battle yet."
            : "Those who are not in a battle hear only that it is open, and who wins.");
  }
  for (const Duty& duty : duties_of(state)) {
    number = number == 0 ? duty.battle : number;
  }
  if (const Battle* own = battle_of(state.view.battles(), session.ui().platoon);
      own != nullptr && number == 0) {
    number = own->number();
  }
  if (!contains(numbers, number)) {
    const auto open = std::ranges::find_if(
        numbers, [&state](int one) { return find_battle(state.view.battles(), one) != nullptr; });
    number = open == numbers.end() ? numbers.back() : *open;
  }
  // The page is live, so it cannot stand over a replay.
  if (session.model().is_replay) {
    return_to_present(session);
  }
  session.ui().page = page_for(session, number);
}

void press_in_battle(ConsoleSession& session, BattlePage& page, Key key) {
  const int number = page.number;
  const Battle battle = *client::known_battle(session.state(), number);
  const bool editable = can_edit_result(session.state(), number);
  if (editable && edit_row(session, battle, page, key)) {
    return;
  }

  switch (key) {
    case key::kUp:
    case key::kWheelUp: page.row = std::max(page.row - 1, 0); return;
    case key::kDown:
    case key::kWheelDown: page.row = std::min(page.row + 1, last_row_of(battle)); return;
    case key::kEnter: return editable ? submit(session, battle, page) : session.close_page();
    case key::kTab:
    case key::kBackTab:
      save_form(session, battle, page);
      return open_battle(session, next_among(battles_in(session), number, key == key::kBackTab));
    case key::kEscape:
    case U'b':
    case U'q': save_form(session, battle, page); return session.close_page();
    case U'j':
      save_form(session, battle, page);
      session.ui().page = battles_menu(session);
      return;
    case U's':
      save_form(session, battle, page);
      return session.run(fmt::format("sheet {}", number));
    case U'p':
      return session.begin_command(fmt::format("sheet {0} battle-{0}.html", number),
                                   "Press Enter to save the sheet under this name.");
    case U'x':
      return session.begin_command(fmt::format("dispute {} ", number),
                                   "Say what is wrong, and press Enter.");
    case U'v':
      return is_umpire(session.state())
                 ? session.begin_command(fmt::format("void {} ", number),
                                         "Type the reason, and press Enter for a preview.")
                 : void();
    case U'c': return session.run(fmt::format("confirm {}", number));
    case U'd': return session.run(fmt::format("dice {}", number));
    case U'g': return session.run(fmt::format("concede {}", number));
    default: return;
  }
}

void refresh_battle(ConsoleSession& session, BattlePage& page) {
  const ClientState& state = session.state();
  if (!contains(battles_in(session), page.number)) {
    session.ui().page = {};
    return;
  }
  const Battle& battle = *client::known_battle(state, page.number);
  const BattlePage fresh = page_for(session, page.number);
  const int row = std::min(page.row, last_row_of(battle));
  const bool was_sent = same(fresh.result, page.result);
  const bool has_closed = page.was_open && !fresh.was_open;
  // What the user has typed is kept for as long as it can still be sent.
  if (!page.edited || was_sent || has_closed || check_draft(state.board, battle, page.result)) {
    page = fresh;
  }
  page.row = row;
}

}  // namespace vedette::screen
