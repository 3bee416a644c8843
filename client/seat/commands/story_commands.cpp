// Naming and writing up battles, and saving the gazette and the chronicle.
#include <functional>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/story_text.h"
#include "common/platform/files.h"

namespace vedette::client {
namespace {

/// Sends the request, and shows the story that comes back.
CommandPlan showing_story(const CommandContext& context, int number, const wire::Request& request) {
  if (const Battle* battle = known_battle(context.state, number);
      battle != nullptr && !may_be_shown(context.state, *battle, context.viewed_side)) {
    require_truth_displayed(context);
  }
  return {.request = request,
          .present = [&board = context.state.board](const wire::Answer& answer) {
            return text_reply(story_text(board, answer.story()),
                              {{"story", message_json(answer.story(), &board)}});
          }};
}

CommandPlan plan_edit(const CommandContext& context, int battle,
                      const std::function<void(wire::StoryEdit&)>& fill) {
  wire::Request request;
  request.mutable_edit_story()->set_battle(battle);
  fill(*request.mutable_edit_story());
  return showing_story(context, battle, request);
}

CommandPlan plan_story(const CommandContext& context, int battle) {
  wire::Request request;
  request.set_read_story(battle);
  return showing_story(context, battle, request);
}

CommandPlan plan_name(const CommandContext& context, int battle, const std::string& name) {
  return plan_edit(context, battle, [&name](wire::StoryEdit& edit) { edit.set_name(name); });
}

/// A command is one line, so " // " stands for the break between two paragraphs.
CommandPlan plan_write_up(const CommandContext& context, int battle, std::string text) {
  constexpr std::string_view kBreak = " // ";
  for (std::size_t at = text.find(kBreak); at != std::string::npos; at = text.find(kBreak, at)) {
    text.replace(at, kBreak.size(), "\n");
  }
  return plan_edit(context, battle, [&text](wire::StoryEdit& edit) { edit.set_text(text); });
}

CommandPlan plan_photograph(const CommandContext& context, int battle, const std::string& file) {
  CommandPlan plan =
      plan_edit(context, battle, [](wire::StoryEdit& edit) { edit.mutable_add_photograph(); });
  plan.attachment = file;
  return plan;
}

CommandPlan plan_publish(const CommandContext& context, int battle) {
  CommandPlan plan = plan_edit(context, battle, std::mem_fn(&wire::StoryEdit::mutable_publish));
  plan.question = "Publish your write-up? Anyone can then read it, and the battle's name.";
  return plan;
}

CommandPlan plan_take_down(const CommandContext& context, int battle,
                           const std::optional<std::string>& author) {
  CommandPlan plan = plan_edit(context, battle, [&](wire::StoryEdit& edit) {
    edit.set_take_down(author ? name_from_typed(*author) : context.state.seat.name());
  });
  plan.question = "Take the write-up down? Nobody can read it or see its photographs again.";
  return plan;
}

CommandPlan saving_page(const CommandContext& context, const wire::Request& request,
                        const std::string& file) {
  return {.request = request, .present = [context, file](const wire::Answer& answer) {
            return CommandReply{
                .file = CommandReply::SavedFile{
                    file, answer.page(), holdings_sentence(context.state, answer.page_for())}};
          }};
}

CommandPlan plan_chronicle(const CommandContext& context, const std::string& file) {
  wire::Request request;
  request.mutable_chronicle()->set_audience(asker_of(context));
  return saving_page(context, request, file);
}

/// Reads a number, "night" and "public", each of which may be left out, in any order.
wire::Gazette read_edition(ParseState& parse) {
  wire::Gazette edition;
  for (ArgumentReader& arguments = parse.arguments; !arguments.empty();) {
    if (arguments.accept("night")) {
      edition.set_by_night(true);
    } else if (arguments.accept("public")) {
      edition.set_is_public(true);
    } else {
      edition.set_number(arguments.number("turn", {"night", "public"}));
    }
  }
  return edition;
}

CommandPlan plan_gazette(const CommandContext& context, const std::string& file,
                         const wire::Gazette& edition) {
  wire::Request request;
  wire::Gazette& query = *request.mutable_gazette() = edition;
  query.set_audience(asker_of(context));
  query.set_as_markdown(is_markdown_name(file));
  return saving_page(context, request, file);
}

}  // namespace

std::vector<CommandSpec> story_commands() {
  using enum ModeScope;
  constexpr bool kQuery = true;
  const auto battle = takes::number("BATTLE", "battle's number", "Battle");
  return {
      declare({"story", "Show a battle's name and write-ups"}, plan_story, battle),
      declare({"name-battle", "Give a battle a name"}, plan_name, battle,
              takes::text("NAME", "name", "Name")),
      declare({"write-up", "Write a battle up, for its two sides"}, plan_write_up, battle,
              takes::text("TEXT", "write-up", "Text")),
      declare({"photograph", "Add a JPEG or a PNG to your write-up"}, plan_photograph, battle,
              takes::text("FILE", "file's name", "File")),
      declare({"publish", "Let anyone read your write-up"}, plan_publish, battle),
      declare({"take-down", "Remove your write-up; the umpire names its author"}, plan_take_down,
              battle, optionally(takes::text("SEAT", "author's seat", "Author"))),
      declare(
          {"gazette", "Save a turn or a club night as a newspaper's page", kAll, kQuery},
          plan_gazette, takes::word("FILE.html", "file's name", "File"),
          Parameter<wire::Gazette>{{.usage = "[TURN] [night] [public]", .words = 0}, read_edition}),
      declare({"chronicle", "Save the campaign, as far as you know it, as a page", kAll, kQuery},
              plan_chronicle, takes::page_file()),
  };
}

}  // namespace vedette::client
