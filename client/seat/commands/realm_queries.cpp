#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/text/accounts_text.h"
#include "common/map/side_names.h"
#include "common/orders/view_queries.h"
#include "common/realm/event_tables.h"
#include "common/realm/resources.h"
#include "common/text/phrases/realm_text.h"

namespace vedette::client {
namespace {

// What any seat may ask about resources and dilemmas, and its own dice.

CommandPlan plan_resources(const CommandContext& context) {
  const ClientState& state = context.state;
  wire::View view = state.view;
  // The umpire who asks as a side is shown only what that side knows.
  if (is_proxy(context)) {
    *view.mutable_army() = knowledge_of(context).army;
    view.set_audience(asker_of(context));
    view.clear_truth();
  }
  return from_log(state, asker_of(context),
                  [board = state.board, view](std::span<const wire::Report> log) {
                    Json data = realm_json(board, view);
                    data["account"] = account_json(board, log);
                    return text_reply(accounts_text(board, view, log), std::move(data));
                  });
}

CommandPlan plan_choices(const CommandContext& context) {
  return from_view(context, [board = context.state.board](const wire::View& view) {
    RichText text;
    for (const wire::Army* army : known_armies(view)) {
      for (const wire::Dilemma& dilemma : army->dilemmas()) {
        const Strings lines = dilemma_lines(board.setting(), dilemma);
        text.push_back(
            block::paragraph(fmt::format("Choice {} of {}. {}", dilemma.number(),
                                         side_name(board, army->side()), lines.front())));
        append_list(text, {lines.begin() + 1, lines.end()});
      }
    }
    if (text.empty()) {
      text.push_back(block::paragraph("No table has left a choice to make."));
    }
    return text_reply(std::move(text), {{"choices", realm_json(board, view)["choices"]}});
  });
}

/// The word "secret" may come before the dice.
Parameter<wire::ThrowDice> dice_to_throw() {
  return parameter("[secret] DICE", {"Dice, such as 2d6", FormField::Type::kWord, "2d6"},
                   [](ParseState& parse) {
                     wire::ThrowDice wanted;
                     wanted.set_is_secret(parse.arguments.accept("secret"));
                     wanted.set_dice(parse.arguments.word("kind of dice", {"d6", "2d6", "secret"}));
                     return wanted;
                   });
}

CommandPlan plan_throw(const CommandContext& context, const wire::ThrowDice& dice,
                       const std::string& reason) {
  if (dice.is_secret()) {
    require_truth_displayed(context);
  }
  wire::Request request;
  (*request.mutable_throw_dice() = dice).set_reason(reason);
  return {.request = request};
}

}  // namespace

std::vector<CommandSpec> realm_queries() {
  return {
      declare({.name = "resources",
               .purpose = "Show your resources, with an account of every change",
               .scope = ModeScope::kOnMap,
               .is_query = true,
               .needs = check_has_resources},
              plan_resources),
      declare({.name = "choices",
               .purpose = "Show the choices that event tables have left you",
               .scope = ModeScope::kOnMap,
               .is_query = true,
               .needs = check_has_event_tables},
              plan_choices),
      declare({"throw", "Roll dice on the record, in the open or for your side and the umpire"},
              plan_throw, dice_to_throw(), takes::text("REASON", "reason", "What they are for")),
  };
}

}  // namespace vedette::client
