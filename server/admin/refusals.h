#pragma once

#include <exception>
#include <vector>

#include "common/base/failure.h"
#include "common/protocol/repeated.h"
#include "proto/admin/refusal.pb.h"
#include "server/scenario/files/diagnostics.h"

namespace vedette::admin {

/// A Failure that is the fault of one field of a form on the host's page.
class FieldFailure : public Failure {
 public:
  FieldFailure(RequestRefusal::Field field, const Failure& cause);

  const RequestRefusal& refusal() const { return refusal_; }

 private:
  RequestRefusal refusal_;
};

/// Returns the result of `read`, and blames the field for any Failure that it throws.
template <typename Read>
auto read_field(RequestRefusal::Field field, const Read& read) {
  try {
    return read();
  } catch (const Failure& failure) {
    throw FieldFailure{field, failure};
  }
}

/// Describes an error to the page, with its field and each of its problems if it has those.
RequestRefusal refusal_of(const std::exception& error);

Repeated<FileDiagnostic> file_diagnostics(const std::vector<scenario::Diagnostic>& diagnostics);

}  // namespace vedette::admin
