#include "server/admin/refusals.h"

#include "common/base/words.h"
#include "server/admin/page_wording.h"

namespace vedette::admin {

FieldFailure::FieldFailure(RequestRefusal::Field field, const Failure& cause)
    : Failure(cause), refusal_(refusal_of(cause)) {
  refusal_.set_field(field);
}

RequestRefusal refusal_of(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const FieldFailure*>(&error)) {
    return failure->refusal();
  }
  RequestRefusal refusal;
  if (const auto* faults = dynamic_cast<const scenario::InvalidFileError*>(&error)) {
    *refusal.mutable_problems() = file_diagnostics(faults->problems());
    return refusal;
  }
  for (const std::string& line : split(without_terminal_advice(error.what()), '\n')) {
    refusal.add_problems()->set_text(line);
  }
  return refusal;
}

Repeated<FileDiagnostic> file_diagnostics(const std::vector<scenario::Diagnostic>& diagnostics) {
  Repeated<FileDiagnostic> messages;
  for (const scenario::Diagnostic& diagnostic : diagnostics) {
    FileDiagnostic& message = *messages.Add();
    message.set_file(diagnostic.file);
    message.set_line(diagnostic.line);
    message.set_text(diagnostic.text);
    message.set_advice(diagnostic.advice);
  }
  return messages;
}

}  // namespace vedette::admin
