#include "client/screen/control/console_session.h"

#include <utility>

#include "client/screen/control/view_switching.h"
#include "client/seat/text/refusal_text.h"
#include "common/base/unicode.h"

namespace vedette::screen {

ConsoleSession::ConsoleSession(const ClientState& state, client::CommandInterpreter::Send send)
    : state_(state),
      interpreter_(
          state,
          [this, send = std::move(send)](const wire::Request& request,
                                         const client::CommandInterpreter::OnAnswer& on_answer) {
            ++requests_out_;
            send(request,
                 [this, on_answer, asked_in = displayed_side(model())](const wire::Answer& answer) {
                   --requests_out_;
                   if (answer.preview().empty() || !has_view_changed_from(asked_in)) {
                     on_answer(answer);
                   }
                 });
          },
          [this](const RichText& details, const std::string& question,
                 std::function<void(bool)> answered) {
            ui_.question = ConfirmDialog{plain_lines(details), question};
            answered_ = std::move(answered);
          }),
      view_loader_(state, std::bind_front(&ConsoleSession::ask_server, this)) {}

void ConsoleSession::run(const std::string& typed, const Callback& then,
                         const Callback& if_refused) {
  run_form(typed, {}, then, if_refused);
}

void ConsoleSession::run_form(const std::string& command,
                              const std::vector<client::FormField>& fields, const Callback& then,
                              const Callback& if_refused) {
  interpreter_.run(client::CommandInput{command, fields, displayed_side(model())},
                   on_reply(command, then, if_refused));
}

void ConsoleSession::run(const client::CommandPlan& plan, const Callback& then,
                         const Callback& if_refused) {
  interpreter_.run(plan, on_reply("", then, if_refused));
}

client::CommandInterpreter::Done ConsoleSession::on_reply(const std::string& title,
                                                          const Callback& then,
                                                          const Callback& if_refused) {
  return [this, title, then, if_refused,
          asked_in = displayed_side(model())](const client::CommandReply& reply) {
    if (then && !reply.refusal) {
      then();
    } else if (if_refused && reply.refusal && reply.refusal->code() != Refusal::NOTHING_TO_DO) {
      if_refused();
    }
    if (!has_view_changed_from(asked_in)) {
      show(reply, title);
    } else if (reply.refusal || !reply.text.empty()) {
      refuse("An answer came after the view had changed, so it is not shown.");
    }
  };
}

bool ConsoleSession::has_view_changed_from(Side asked_in) const {
  const Side viewed_side = displayed_side(model());
  return is_side(viewed_side) && viewed_side != asked_in;
}

void ConsoleSession::ask_server(const wire::Request& request,
                                const client::CommandInterpreter::OnAnswer& on_answer) {
  run(client::CommandPlan{.request = request, .present = [on_answer](const wire::Answer& answer) {
                            on_answer(answer);
                            return client::CommandReply{};
                          }});
}

void ConsoleSession::order_selected(const std::string& line, const Callback& then) {
  if (plays_both_sides(state_)) {
    return run(fmt::format("as {} {}",
                           typed_keyword(state_.board.setting(), side_to_order(model())), line),
               then);
  }
  order(line, "", then);
}

void ConsoleSession::order(const std::string& line, const std::string& question,
                           const Callback& then) {
  try {
    client::CommandPlan plan = client::plan_line(state_, for_displayed_side(model(), line));
    if (plan.question.empty()) {
      plan.question = is_umpire(state_) && !plays_both_sides(state_)
                          ? fmt::format("Give the order \"{}\"?", for_displayed_side(model(), line))
                          : question;
    }
    // Whoever gives an order has caught up with the news.
    ui_.new_until = 0;
    ui_.log_scroll = 0;
    run(plan, then);
  } catch (const client::BadCommand& bad) {
    refuse(bad.what());
  }
}

void ConsoleSession::begin_command(const std::string& line, const std::string& advice) {
  ui_.prompt = InputPrompt{.input = LineInput{line}, .reopens_if_refused = !line.empty()};
  ui_.notice = {advice};
}

void ConsoleSession::answer(bool yes) {
  ui_.question.reset();
  std::exchange(answered_, nullptr)(yes);
  if (!yes) {
    ui_.notice = {};
  }
}

void ConsoleSession::offer_alternative(std::string label, std::string line) {
  if (ui_.question) {
    ui_.question->alternative = std::move(label);
  }
  alternative_ = std::move(line);
}

void ConsoleSession::take_alternative() {
  answer(false);
  order(alternative_);
}

void ConsoleSession::show(const client::CommandReply& reply, const std::string& title) {
  if (reply.refusal) {
    // Whoever is filling in a form has no use for the command's syntax.
    refuse(std::holds_alternative<FormDialog>(ui_.page)
               ? client::message_without_advice(*reply.refusal)
               : reply.refusal->message());
  } else if (reply.then == client::CommandReply::NextStep::kQuit || !reply.next_code.empty()) {
    next_code_ = reply.next_code;
    quit();
  } else if (reply.view) {
    show_view_of(*this, reply.view->audience());
  } else if (reply.text.size() == 1) {
    ui_.notice = {reply.text.front()};
  } else if (!reply.text.empty()) {
    ui_.page = Pager{std::string{trim(title)}, reply.text};
  }
}

}  // namespace vedette::screen
