#include "client/screen/draw/guidance.h"

#include "client/text/view_text.h"
#include "common/game/battles.h"
#include "common/game/deployment.h"
#include "common/game/duties.h"
#include "common/text/rules_text.h"

namespace vedette::screen {
namespace {

using Hints = std::vector<Hint>;

void add(Hints& hints, const Hints& more) {
  hints.insert(hints.end(), more.begin(), more.end());
}

std::string next_action(const Scene& scene) {
  const Formation* selected = selected_formation(scene);
  if (can_deploy(scene) && selected != nullptr) {
    return fmt::format(" Where does {} go?", selected->name());
  }
  if (can_step(scene)) {
    return selected == nullptr || offered_steps(scene).empty()
               ? " Pick a formation by its number."
               : fmt::format(" Press a marked letter to move {}.", selected->name());
  }
  return any_of(duties_of(scene.board, scene.view),
                [](const Duty& duty) { return duty.battle != 0; })
             ? " Press b."
             : "";
}

Hints battle_hints(const Scene& scene, const BattlePage& page) {
  const Battle* open = find_battle(scene.picture.view.battles(), page.number);
  Hints hints;
  if (can_edit_result(scene.picture, page.number)) {
    const bool answerable = open != nullptr && open->has_offer() &&
                            open->offer().side() != side_of(scene.picture.seat.audience());
    if (answerable && open->offer().has_result()) {
      hints.push_back({"c", "confirm", U'c'});
    }
    if (answerable && !is_umpire(scene)) {
      hints.push_back({"x", "dispute", U'x'});
    }
    add(hints, {{"↑↓←→ 0-9", "edit"}, {"Enter", open == nullptr ? "amend" : "send", key::kEnter}});
    if (open != nullptr) {
      hints.push_back({"d", "dice", U'd'});
    }
    hints.push_back(is_umpire(scene) ? Hint{"v", "void", U'v'} : Hint{"g", "give up", U'g'});
  }
  if (viewable_battles(scene.picture).size() > 1) {
    hints.push_back({"Tab", "next", key::kTab});
  }
  add(hints, {{"p", "print", U'p'}, {"s", "sheet", U's'}, {"Esc", "back", key::kEscape}});
  return hints;
}

Hints map_hints(const Scene& scene) {
  const std::size_t formations =
      scene.view.has_army() ? static_cast<std::size_t>(scene.view.army().formations_size()) : 0;
  const Hint pick{formations == 1 ? "1" : fmt::format("1-{}", std::min<std::size_t>(formations, 9)),
                  "pick", key::kTab};
  const bool selected = selected_formation(scene) != nullptr;
  Hints hints;
  if (is_umpire(scene)) {
    add(hints, {{"a", "switch view", U'a'}, {"m", "rulings", U'm'}, {"i", "seats", U'i'}});
  }
  if (can_deploy(scene)) {
    add(hints, {pick,
                {"←↑↓→", "cursor"},
                {"Enter", selected ? "place" : "pick", key::kEnter},
                {"g", "give a unit", U'g'},
                {"d", "done", U'd'}});
  } else if (scene.view.has_army() && !check_ready(outlook_of(scene.board, scene.view))) {
    hints.push_back({"d", "done: I am ready", U'd'});
  } else if (!offered_steps(scene).empty()) {
    add(hints,
        {{"letter/arrow", "step"}, pick, {"Esc", "unpick", key::kEscape}, {"d", "done", U'd'}});
  } else if (can_step(scene)) {
    add(hints, {pick, {"←↑↓→", "look"}, {"d", "done", U'd'}});
  } else {
    hints.push_back({"←↑↓→", "look"});
  }
  if (!viewable_battles(scene.picture).empty()) {
    hints.push_back({"b", "battles", U'b'});
  }
  add(hints, {{"q", "quit", U'q'},
              {"u", "units", U'u'},
              {"t", "talk", U't'},
              {"h", "history", U'h'},
              {":", "command", U':'},
              {"l", "log", U'l'},
              {"p", "played", U'p'},
              {"?", "help", U'?'}});
  return hints;
}

}  // namespace

Span situation_line(const Scene& scene) {
  if (!scene.picture.online) {
    return {"The server is away. Reconnecting… You can still look around.", kAlert};
  }
  if (is_replay(scene)) {
    return {fmt::format("Replay: card {}, step {} of {}.", scene.view.table().card_number(),
                        scene.log.size(), scene.state.lens->log.size()),
            kAccent};
  }
  const bool on_the_map =
      std::holds_alternative<std::monostate>(scene.state.page) && !scene.state.question;
  const bool to_decide = !duties_of(scene.board, scene.view).empty();
  return {(scene.state.lens ? fmt::format("As {}: ", side_name(scene.view.army().side())) : "") +
              client::situation_text(scene.board, scene.view) +
              (on_the_map ? next_action(scene) : ""),
          to_decide ? kGood : kStrong};
}

Hints key_hints(const Scene& scene) {
  const State& state = scene.state;
  if (state.question) {
    Hints hints{{"y", "yes", U'y'}, {"n", "no", U'n'}};
    if (!state.question->alternative.empty()) {
      hints.push_back({"s", state.question->alternative, U's'});
    }
    if (!state.question->details.empty()) {
      hints.push_back({"↑↓", "scroll"});
    }
    return hints;
  }
  if (std::holds_alternative<Pager>(state.page)) {
    return {{"↑↓", "scroll"}, {"Space", "next page", U' '}, {"Esc", "back", key::kEscape}};
  }
  if (std::holds_alternative<Menu>(state.page)) {
    return menu_hints();
  }
  if (const auto* form = std::get_if<Form>(&state.page)) {
    return form_hints(*form);
  }
  if (const auto* battle = std::get_if<BattlePage>(&state.page)) {
    return battle_hints(scene, *battle);
  }
  if (!is_replay(scene)) {
    return map_hints(scene);
  }
  Hints hints{{"←", "back", key::kLeft},
              {"→", "on", key::kRight},
              {"↑↓", "by card", key::kDown},
              {"Home", "start", key::kHome},
              {"End", "now", key::kEnd}};
  if (scene.picture.view.has_truth()) {
    hints.push_back({"a", "switch view", U'a'});
  }
  hints.push_back({"Esc", "leave", key::kEscape});
  return hints;
}

Hints menu_hints() {
  return {{"↑↓", "choose"}, {"Enter", "go", key::kEnter}, {"Esc", "back", key::kEscape}};
}

Hints form_hints(const Form& form) {
  const bool is_choice =
      form.fields.at(static_cast<std::size_t>(form.row)).kind == Form::Field::Kind::kChoice;
  return {is_choice ? Hint{"←→", "change", key::kRight} : Hint{"type", "to fill in"},
          {"↑↓", "field", key::kTab},
          {"Enter", form.row + 1 == std::ssize(form.fields) ? "send" : "next", key::kEnter},
          {"Esc", "cancel", key::kEscape}};
}

std::string window_title(const Picture& picture) {
  std::string_view state = duties_of(picture.board, picture.view).empty() ? "Waiting" : "Your turn";
  if (picture.view.table().has_ending()) {
    state = "Finished";
  }
  return fmt::format("{} - {} - Vedette", picture.online ? state : "Server away", picture.campaign);
}

Pager help_page(const Picture& picture) {
  Lines lines{"Keys:",
              "  1 to 9, Tab    Pick a formation, or click it. After 9 come A to Z.",
              "  w e r          Step the picked formation that way. The map shows",
              "  s   f          these letters on its legal steps. The arrows, or a",
              "  x c v          click on a marked area, do the same.",
              "  Esc            Unpick. Then the arrows move the cursor, to look around.",
              "  Enter          Pick what is under the cursor; in deployment, place.",
              "  d              Done: end the card, or finish deploying.",
              "  g              In deployment, give a unit to another formation.",
              "  b              Battles: their dice, result forms and sheets.",
              "  u  l  p        All units; the whole log; the cards played.",
              "  PgUp, PgDn     Scroll the log.",
              "  h              History: step through the campaign.",
              "  t              Talk to everyone.",
              "  :              Type a command. Tab completes, and \"help\" lists them.",
              "  q              Quit. The campaign keeps."};
  if (picture.seat.audience() == wire::UMPIRE) {
    append(lines, {"  a              Switch between the truth, Red's view and Black's.",
                   "  m              The menu of rulings.",
                   "  i              Who is connected or awaited, and the server's health."});
  }
  append(lines, {"", "The map:", "  · open   * woods   = river   Impassable: ~ sea, ▲ mountains",
                 "  ■ town   ★ capital, with r or b for its owner as far as you know",
                 "  R1, B1 a Red or Black formation, marked + in a stack, » committed,",
                 "         ! pinned, ○ watching or × engaged",
                 "  ?3     the enemy was sighted here 3 cards ago",
                 "  ×1     the enemy is here, in battle 1", "", "The rules in force:"});
  for (const std::string& rule : rules_text(picture.board.setting())) {
    append(lines, {"  " + rule, ""});
  }
  return {"Help", lines};
}

}  // namespace vedette::screen
