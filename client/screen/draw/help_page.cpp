#include "client/screen/draw/help_page.h"

#include <string>

#include "common/base/words.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/rules_text.h"

namespace vedette::screen {
namespace {
Strings map_keys_help(const ClientState& state) {
  Strings lines{"Keys:",
                "  1 to 9, Tab    Pick a formation, or click it. After 9 come A to Z.",
                "  w e r          Step the picked formation that way. The map shows",
                "  s   f          these letters on its legal steps. The arrows, or a",
                "  x c v          click on a marked area, do the same.",
                "  Esc            Unpick. Then the arrows move the cursor, to look around.",
                "  -  +           An overview of the whole map; a close look again.",
                "  Enter          Pick what is under the cursor; in deployment, place.",
                "  d              Done: end the card, or finish deploying.",
                has_platoons(state.board)
                    ? "  o              The platoons: standings, rosters and choices."
                    : "  g              Regroup the picked formation, or say where it retreats.",
                "  n              The stakes: your briefing, the score and how it ends.",
                plays_both_sides(state)
                    ? "  z              With the command \"march\" given, have the cards spent"
                    : "  m  z           Give a standing order to march; have your cards spent",
                "                 on marches until something is met, or stop that.",
                "  b              Battles: their dice, result forms and sheets.",
                "  u  l  p        All units; the whole log; the cards played.",
                "  PgUp, PgDn     Scroll the log.",
                "  h              History: step through the campaign.",
                "  t              Talk, at first to your own side. Tab changes who hears.",
                "  :              Type a command. Tab completes, and \"help\" lists them.",
                "  q              Quit. The campaign keeps."};
  if (state.seat.audience() == wire::UMPIRE) {
    append(lines, {"  a              Switch between the truth and each side's view.",
                   "  m              The menu of rulings.",
                   "  i              Who is connected or awaited, and the server's health."});
  }
  if (is_by_orders(state.board.rules())) {
    append(lines, {"", "Written orders:",
                   "  Enter  >       March the picked formation to the cursor; and on from",
                   "                 there to the cursor. A click does the first.",
                   "  z  g           Change its stance; have it hold, or go first.",
                   "  d  y           Seal your orders, or unseal them; read the dispatch."});
  }
  append(lines, {"", "The map:", "  · open   * woods   = river   Impassable: ~ sea, ▲ mountains",
                 "  ○ place   ─── road   ... link   ▒ barrier",
                 "  ■ town   ★ capital, with r or b for its owner as far as you know",
                 "  R1, B1 a Red or Black formation, marked + in a stack, » committed,",
                 "         ! pinned, ○ watching, × engaged or # a garrison",
                 "  ?3     the enemy was sighted here 3 cards ago",
                 "  ×1     the enemy is here, in battle 1", ""});
  return lines;
}

Strings platoon_keys_help(const ClientState& state) {
  Strings lines{"Keys on the standings and rosters:",
                "  ↑ ↓, Tab       Pick a platoon, or click it. Yours has a ★.",
                "  Enter          All that you can do about the picked platoon.",
                "  r              Enter your dice, make a choice, or answer a challenge.",
                "  !  N           Put bad news away; take your seat in the next season.",
                "  b              Battles. In a result form, Space ticks what was lost,",
                "                 and again what was captured. j jumps to another.",
                "  u  h  f        Its whole roster; its history; its faction's tables.",
                "  p              Save its muster sheet for printing.",
                "  s  l           The standings in full; the whole log.",
                "  t  :  q        Talk; type a command; quit."};
  if (is_ladder(state.board)) {
    lines.emplace_back(
        state.seat.audience() == wire::UMPIRE
            ? "  m  i           The menu of rulings; who is connected or awaited."
            : "  c  d           Challenge the picked platoon; say that you are ready.");
  }
  lines.emplace_back();
  return lines;
}
}  // namespace

Pager help_page(const ClientState& state) {
  Strings lines = is_ladder(state.board) ? Strings{} : map_keys_help(state);
  if (has_platoons(state.board)) {
    append(lines, platoon_keys_help(state));
  }
  lines.emplace_back("The rules in force:");
  for (const std::string& rule : rules_text(state.board)) {
    append(lines, {"  " + rule, ""});
  }
  return {"Help", lines};
}

}  // namespace vedette::screen
