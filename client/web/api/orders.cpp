#include "client/web/api/orders.h"

#include <memory>

#include "client/web/api/actions.h"
#include "client/web/api/battle_form.h"
#include "client/web/api/parts.h"
#include "client/web/api/platoon_page.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"

namespace vedette::web {
namespace {

umpire::Ruling ruling_in(const wire::Request& request) {
  umpire::Ruling ruling;
  std::ignore = ruling.ParseFromString(request.ruling());
  return ruling;
}

bool only_reads(const wire::Request& request) {
  return request.has_read_log() || request.has_recall() || request.has_chronicle() ||
         request.has_claim_seat() || ruling_in(request).preview();
}

/// Empty if it issues no code.
std::string seat_issued_by(const umpire::Ruling& ruling) {
  if (ruling.has_add_platoon()) {
    return ruling.add_platoon().platoon();
  }
  return ruling.change_seat().change() == wire::SeatChanged::REVOKED
             ? ""
             : ruling.change_seat().seat().name();
}

Json reply_json(const client::Reply& reply) {
  if (reply.refusal) {
    return refusal_json(*reply.refusal);
  }
  if (!reply.next_code.empty()) {
    return {{"nextCode", reply.next_code}};
  }
  if (reply.page) {
    return {{"file",
             {{"name", reply.page->file},
              {"content", reply.page->content},
              {"isSpreadsheet", reply.page->is_spreadsheet},
              {"remark", reply.page->remark}}}};
  }
  return reply.sheet ? Json{{"sheet", sheet_markup(*reply.sheet).str()}}
                     : Json{{"text", reply.text}};
}

client::Plan plan_for(const ClientState& state, const Json& query) {
  if ((query.contains("position") && query.at("position") != position_mark(state)) ||
      (query.contains("decision") && !is_still_owed(state, query.at("decision")))) {
    throw client::BadCommand{
        refuse(Refusal::LATE, "Things have just moved on, so nothing was sent. Look again.")};
  }
  if (query.contains("amended")) {
    return plan_amended_entry(state, query);
  }
  return query.contains("battle") ? plan_entry(state, query)
                                  : client::plan_input(state, input_of(state, query));
}

std::string uploaded_file(const std::string& hex, const std::string& name) {
  const std::optional<std::string> bytes = from_hex(hex);
  if (!bytes || bytes->empty()) {
    throw Failure("{} is empty, or was not chosen in the form that has a button for it.",
                  quote(name));
  }
  return *bytes;
}

}  // namespace

void plan_order(const ClientState& state, const Json& query, const Send& send, std::uint64_t id,
                const Respond& respond) {
  const auto planned = std::make_shared<Json>(Json{{"question", ""}, {"details", Json::array()}});
  const auto send_or_issue = [=](wire::Request request,
                                 const client::Interpreter::OnAnswer& on_answer) {
    if (only_reads(request)) {
      return send(request, on_answer);
    }
    request.set_id(id);
    (*planned)["ticket"] = to_hex(request.SerializeAsString());
    respond(*planned);
  };
  const auto note_question = [planned](const Strings& details, const std::string& question,
                                       const std::function<void(bool)>& answered) {
    *planned = {{"question", question}, {"details", details}};
    answered(true);
  };
  // Files go to the browser, and come from it. None on this machine is ever written or read.
  const auto interpreter =
      std::make_shared<client::Interpreter>(state, send_or_issue, note_question, std::identity{});
  interpreter->run(
      with_attachment(plan_for(state, query),
                      std::bind_front(uploaded_file, query.value("file", ""))),
      [interpreter, respond](const client::Reply& reply) { respond(reply_json(reply)); });
}

void hand_in(const ClientState& state, std::string_view ticket, const Send& send,
             const Respond& respond) {
  wire::Request request;
  if (!request.ParseFromString(from_hex(ticket).value_or("")) || request.id() == 0) {
    throw client::BadCommand{refuse(Refusal::BAD_REQUEST, "That is not an order.")};
  }
  send(request, [&state, seat = seat_issued_by(ruling_in(request)),
                 is_replacement = request.has_replace_code(), respond](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return respond(refusal_json(answer.refusal()));
    }
    if (is_replacement) {
      return respond({{"newCode", answer.code()}, {"seat", state.seat.name()}});
    }
    if (answer.code().empty()) {
      return respond({{"text", seat.empty() ? Strings{} : client::code_reply(seat, "").text}});
    }
    respond({{"issued",
              {{"seat", seat},
               {"code", answer.code()},
               {"isOwn", fold_case(seat) == fold_case(state.seat.name())}}}});
  });
}

Json refusal_json(const Refusal& refusal) {
  // Whoever taps has no use for a command's syntax.
  return {{"refusal", refusal.message().substr(0, refusal.message().find(" Type: "))},
          {"code", lower_case(Refusal::Code_Name(refusal.code()))}};
}

}  // namespace vedette::web
