#include "client/web/api/orders.h"

#include <algorithm>
#include <memory>
#include <span>

#include "client/web/api/actions.h"
#include "client/web/api/battle_form.h"
#include "client/web/api/parts.h"
#include "client/web/api/platoon_details.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/text/reports/sentences.h"

namespace vedette::web {
namespace {

umpire::Ruling ruling_in(const wire::Request& request) {
  umpire::Ruling ruling;
  std::ignore = ruling.ParseFromString(request.ruling());
  return ruling;
}

bool only_reads(const wire::Request& request) {
  return request.has_read_log() || request.has_recall() || request.has_chronicle() ||
         request.has_gazette() || request.has_read_story() || request.has_claim_seat() ||
         ruling_in(request).preview();
}

/// Returns the name of the seat that the ruling issues a code for, or an empty string.
std::string seat_issued_by(const umpire::Ruling& ruling) {
  if (ruling.has_add_platoon()) {
    return ruling.add_platoon().platoon();
  }
  return ruling.change_seat().change() == wire::SeatChanged::REVOKED
             ? ""
             : ruling.change_seat().seat().name();
}

page::Outcome outcome_of_reply(const client::CommandReply& reply) {
  page::Outcome outcome;
  if (!reply.next_code.empty()) {
    outcome.set_next_season_code(reply.next_code);
  } else if (reply.file) {
    page::Outcome::Download& download = *outcome.mutable_download();
    download.set_name(reply.file->name);
    download.set_content(reply.file->content);
    download.set_kind(static_cast<page::Outcome::Download::Kind>(reply.file->kind));
    download.set_remark(reply.file->remark);
  } else if (reply.sheet) {
    outcome.set_sheet_markup(sheet_markup(*reply.sheet).str());
  } else if (page::Document body = document_message(reply.body); !body.blocks().empty()) {
    *outcome.mutable_document() = std::move(body);
  }
  return outcome;
}

/// Dice that were asked for are shown at once, since a panel may be covering the news.
client::CommandReply rolls_since(const ClientState& state, const wire::Request& request,
                                 std::size_t heard) {
  client::CommandReply reply;
  for (const wire::Report& report :
       std::span{state.log}.subspan(std::min(heard, state.log.size()))) {
    // A throw may be made in a side's view, where another's secret roll must not be shown with it.
    if (const wire::Fact& fact = report.fact();
        request.has_throw_dice() ? fact.thrown().thrower().name() == state.seat.name()
                                 : fact.has_thrown() || fact.has_table_rolled()) {
      reply.body.push_back(block::paragraph(fact_text(state.board, fact)));
    }
  }
  return reply;
}

page::Outcome outcome_of_answer(const ClientState& state, const wire::Request& request,
                                const wire::Answer& answer) {
  page::Outcome outcome;
  const std::string seat = seat_issued_by(ruling_in(request));
  if (request.has_replace_code()) {
    outcome.mutable_replacement_code()->set_new_code(answer.code());
    outcome.mutable_replacement_code()->set_seat(state.seat.name());
  } else if (!answer.code().empty()) {
    page::Outcome::IssuedCode& issued = *outcome.mutable_issued_code();
    issued.set_seat(seat);
    issued.set_code(answer.code());
    issued.set_is_own(fold_case(seat) == fold_case(state.seat.name()));
  } else if (!seat.empty()) {
    return outcome_of_reply(client::code_reply(seat, ""));
  }
  return outcome;
}

std::string uploaded_file(const std::string& hex, const std::string& name,
                          std::size_t /*max_bytes*/) {
  const std::optional<std::string> bytes = from_hex(hex);
  if (!bytes || bytes->empty()) {
    throw Failure("{} is empty, or was not chosen in the form that has a button for it.",
                  quote(name));
  }
  return *bytes;
}

client::CommandPlan plan_for(const ClientState& state, const page::PlanRequest& request) {
  const page::Action& action = request.action();
  if ((request.has_position_etag() && request.position_etag() != position_etag(state)) ||
      (action.has_decision() && !is_still_owed(state, action.decision()))) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "Things have just moved on, so nothing was sent. Look again.")};
  }
  if (request.has_result()) {
    return request.has_action() ? plan_entered_amendment(state, request)
                                : plan_entered_result(state, request.result());
  }
  const Side viewed = viewed_side(state, request.viewed_side());
  // Files come from the browser and go to it. None on this machine is ever read or written.
  return with_attachment(client::plan_input(state, command_input(action, viewed)),
                         std::bind_front(uploaded_file, request.file_hex()));
}

/// Only a user who has typed a command is given the refusal's advice on what to type.
page::Response plan_refusal(const Refusal& refusal, bool is_typed) {
  page::Response response = refusal_response(refusal);
  if (is_typed) {
    response.mutable_refusal()->set_message(refusal.message());
  }
  return response;
}

}  // namespace

void plan_order(const ClientState& state, const page::PlanRequest& request, const Send& send,
                std::uint64_t id, const Respond& respond) {
  const bool is_typed = is_typed_command(request.action());
  client::CommandPlan plan;
  try {
    plan = plan_for(state, request);
  } catch (const client::BadCommand& bad) {
    page::Response response = plan_refusal(bad.refusal(), is_typed);
    if (const std::optional<std::size_t> field = bad.field()) {
      response.mutable_refusal()->set_field(static_cast<int>(*field));
    }
    return respond(response);
  }
  const auto planned = std::make_shared<page::Response>();
  const auto send_or_issue_ticket = [=](wire::Request order,
                                        const client::CommandInterpreter::OnAnswer& on_answer) {
    if (only_reads(order)) {
      return send(order, on_answer);
    }
    order.set_id(id);
    planned->mutable_plan()->mutable_ticket()->set_request_hex(to_hex(order.SerializeAsString()));
    respond(*planned);
  };
  const auto put_question_in_ticket = [planned](const RichText& details,
                                                const std::string& question,
                                                const std::function<void(bool)>& answered) {
    page::Ticket& ticket = *planned->mutable_plan()->mutable_ticket();
    ticket.set_question(question);
    *ticket.mutable_details() = document_message(details);
    answered(true);
  };
  const auto interpreter = std::make_shared<client::CommandInterpreter>(
      state, send_or_issue_ticket, put_question_in_ticket, std::identity{});
  interpreter->run(plan, [interpreter, is_typed, respond](const client::CommandReply& reply) {
    if (reply.refusal) {
      return respond(plan_refusal(*reply.refusal, is_typed));
    }
    page::Response response;
    *response.mutable_plan()->mutable_outcome() = outcome_of_reply(reply);
    respond(response);
  });
}

void send_order(const ClientState& state, const page::SendRequest& ticket, const Send& send,
                const Respond& respond) {
  wire::Request request;
  if (!request.ParseFromString(from_hex(ticket.request_hex()).value_or("")) || request.id() == 0) {
    throw client::BadCommand{refuse(Refusal::BAD_REQUEST, "That is not an order.")};
  }
  send(request, [&state, request, respond, heard = state.log.size()](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return respond(refusal_response(answer.refusal()));
    }
    page::Response response;
    *response.mutable_send() = request.has_throw_dice() || ruling_in(request).has_roll_table()
                                   ? outcome_of_reply(rolls_since(state, request, heard))
                                   : outcome_of_answer(state, request, answer);
    respond(response);
  });
}

}  // namespace vedette::web
