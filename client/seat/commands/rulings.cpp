#include "client/seat/commands/rulings.h"

namespace vedette::client {
namespace {

FormField reason_field(const std::string& label) {
  return {.label = label, .type = FormField::Type::kText, .is_reason = true};
}

}  // namespace

Parameter<std::string> reason_for(umpire::Ruling::KindCase kind) {
  // Whether one is missing is for the server to say.
  const auto rest = [](ParseState& parse) { return parse.arguments.rest(); };
  switch (traits_of(kind).reason) {
    case ReasonPolicy::kNeeded: return {{"REASON", {reason_field("Reason")}, 0}, rest};
    case ReasonPolicy::kOptional:
      return {{.usage = "REASON", .fields = {reason_field("Reason, if any")}, .is_optional = true},
              rest};
    case ReasonPolicy::kUnasked: return {{.words = 0}, rest};
    case ReasonPolicy::kNone: break;
  }
  return {{.words = 0}, [](ParseState& /*reading*/) { return std::string{}; }};
}

CommandPlan plan_ruling(const ClientState& state, const umpire::Ruling& ruling,
                        std::string_view question) {
  const bool will_be_refused = ruling.reason().empty() && !is_solo(state.board) &&
                               traits_of(ruling.kind_case()).reason == ReasonPolicy::kNeeded;
  if (question.empty() || will_be_refused) {
    return {.request = ruling_request(ruling)};
  }
  return {.request = ruling_request(ruling),
          .question = std::string{question},
          .previewed = is_umpire(state) ? std::optional{ruling} : std::nullopt};
}

}  // namespace vedette::client
