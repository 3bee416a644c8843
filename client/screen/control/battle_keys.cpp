#include "client/screen/control/battle_keys.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/screen/control/lens.h"
#include "client/screen/keys.h"
#include "client/screen/scene.h"
#include "client/seat/state/recollection.h"
#include "client/seat/text/battle_text.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "common/orders/knowledge.h"
#include "common/platoon/items.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"

namespace vedette::screen {
namespace {

BattlePage page_for(const ConsoleSession& session, int number) {
  const ClientState& state = session.state();
  return {.number = number,
          .result = result_on_show(state, number, side_on_show(session.scene())),
          .was_open = find_battle(state.view.battles(), number) != nullptr};
}

/// An item goes from kept to lost, then to captured by each enemy in turn, and round again.
wire::Loss next_fate(const Battle& battle, const BattlePage& page, bool backwards) {
  wire::Loss loss = client::fielded_items(battle).at(static_cast<std::size_t>(page.row - 1));
  std::vector<std::optional<std::string>> captors{std::nullopt, ""};
  std::ranges::copy(client::possible_captors(battle, loss), std::back_inserter(captors));
  const wire::Loss* ticked = find_loss(page.result, loss.platoon(), loss.item());
  const std::optional<std::string> next = next_among(
      captors, ticked == nullptr ? std::nullopt : std::optional{ticked->captor()}, backwards);
  loss.set_undone(!next);
  loss.set_captor(next.value_or(""));
  return loss;
}

/// The change that the key makes to the current row, if it makes one.
std::optional<wire::Result> edit_for(const Battle& battle, const BattlePage& page, Key key) {
  const bool less = key == key::kLeft || key == U'-';
  const bool more = key == key::kRight || key == U'+' || key == U' ';
  const bool is_digit = key >= U'0' && key <= U'9' && page.row > 0 && !is_platoon_battle(battle);
  if (!less && !more && !is_digit) {
    return std::nullopt;
  }
  wire::Result edit;
  if (page.row == 0) {
    // By the present winner, starting from none.
    constexpr std::array kNext{wire::RED_WINS, wire::BLACK_WINS, wire::DRAW, wire::RED_WINS};
    constexpr std::array kPrevious{wire::DRAW, wire::DRAW, wire::RED_WINS, wire::BLACK_WINS};
    edit.set_winner((more ? kNext : kPrevious).at(static_cast<std::size_t>(page.result.winner())));
    return edit;
  }
  if (is_platoon_battle(battle)) {
    *edit.add_losses() = next_fate(battle, page, less);
    return edit;
  }
  wire::Strength& unit = *edit.add_remaining() =
      client::fielded_units(battle).at(static_cast<std::size_t>(page.row - 1));
  int sp = sp_left(page.result, unit);
  if (is_digit) {
    // It is added to the figure if the unit can be that strong, and otherwise replaces it.
    const auto digit = static_cast<int>(key - U'0');
    sp = sp * 10 + digit <= unit.sp() ? sp * 10 + digit : digit;
  } else {
    sp += more ? 1 : -1;
  }
  unit.set_sp(std::clamp(sp, 0, unit.sp()));
  return edit;
}

/// An open battle's form is kept on the server as the seat's draft, so that closing it loses
/// nothing. An amendment is stored only once it has been confirmed.
void save_form(ConsoleSession& session, const Battle& battle, const BattlePage& page) {
  if (page.edited && page.was_open && session.state().online) {
    session.run(
        client::plan_whole_result(session.state(), battle, page.result, wire::BattleOrder::DRAFT));
  }
}

/// An umpire with a night's results on paper goes straight on to the next.
void go_on_from(ConsoleSession& session, int sent) {
  const ClientState& state = session.state();
  std::vector<int> waiting;
  for (const Battle& battle : state.view.battles()) {
    if (battle.number() != sent && awaits_result(state.board, state.view.table(), battle)) {
      waiting.push_back(battle.number());
    }
  }
  if (is_umpire(session.scene()) && !waiting.empty() &&
      std::holds_alternative<BattlePage>(session.ui().page)) {
    const auto later = std::ranges::upper_bound(waiting, sent);
    open_battle(session, later == waiting.end() ? waiting.front() : *later);
  }
}

/// Those that are open, and then the rest from the latest.
Menu battles_menu(const ClientState& state) {
  std::vector<int> numbers = viewable_battles(state);
  const auto is_open = [&state](int number) {
    return find_battle(state.view.battles(), number) != nullptr;
  };
  std::ranges::sort(numbers, {}, [&](int number) {
    return is_open(number) ? std::pair{0, number} : std::pair{1, -number};
  });
  Menu menu{"Battles", {}};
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
        [&session, sent = page.number] { go_on_from(session, sent); });
  }
  require_truth_on_show(client::context_of(session.state(), side_on_show(session.scene())));
  session.begin_command("", "Type the reason, and press Enter for a preview.");
  Prompt& prompt = session.ui().prompt.value();
  prompt.insists = true;
  prompt.amendment.emplace(page.result).set_battle(page.number);
}

}  // namespace

void open_battle(ConsoleSession& session, int number) {
  const ClientState& state = session.state();
  const std::vector<int> numbers = viewable_battles(state);
  if (numbers.empty()) {
    return session.refuse(state.view.battles().empty()
                              ? "There has been no battle yet."
                              : "A spectator hears only that a battle is open, and who wins.");
  }
  for (const Duty& duty : duties_of(state)) {
    number = number == 0 ? duty.battle : number;
  }
  if (const Battle* own = battle_of(state.view.battles(), session.ui().platoon);
      own != nullptr && number == 0) {
    number = own->number();
  }
  if (number == 0) {
    number = state.view.battles().empty() ? numbers.back() : state.view.battles(0).number();
  }
  // The page is live, so it cannot stand over a replay.
  if (is_replay(session.scene())) {
    return_to_present(session);
  }
  session.ui().page = page_for(session, number);
}

void press_in_battle(ConsoleSession& session, BattlePage& page, Key key) {
  const int number = page.number;
  const Battle battle = *client::known_battle(session.state(), number);
  const bool editable = can_edit_result(session.state(), number);
  if (const std::optional<wire::Result> edit =
          editable ? edit_for(battle, page, key) : std::nullopt) {
    page.result = merge_results(battle, page.result, *edit);
    page.edited = true;
    if (const Repeated<wire::Strength>& units = edit->remaining();
        key >= U'0' && key <= U'9' && units[0].sp() < static_cast<int>(key - U'0')) {
      session.refuse(fmt::format("{} fielded only {} SP.", units[0].unit(), units[0].sp()));
    }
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
      return open_battle(
          session, next_among(viewable_battles(session.state()), number, key == key::kBackTab));
    case key::kEscape:
    case U'b':
    case U'q': save_form(session, battle, page); return session.close_page();
    case U'j':
      save_form(session, battle, page);
      session.ui().page = battles_menu(session.state());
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
      return is_umpire(session.scene())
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
  if (!contains(viewable_battles(state), page.number)) {
    session.ui().page = {};
    return;
  }
  const Battle& battle = *client::known_battle(state, page.number);
  const BattlePage fresh = page_for(session, page.number);
  const int row = std::min(page.row, last_row_of(battle));
  const bool was_sent = same(fresh.result, page.result);
  const bool has_closed = page.was_open && !fresh.was_open;
  // What the user has typed is kept for as long as it can still be sent.
  if (!page.edited || was_sent || has_closed || check_draft(battle, page.result)) {
    page = fresh;
  }
  page.row = row;
}

}  // namespace vedette::screen
